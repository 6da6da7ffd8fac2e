title: {en: 'Copy: a bandwidth test', zh: 拷贝：测带宽}
language: cuda
level: 1
minutes: 8
skills: [memory-access, roofline, indexing]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    Copy `n` floats from `in` to `out` with your own kernel, not with `cudaMemcpy`, as near to the GPU's memory bandwidth as you can.

    - `n` is at least 1, may run to many millions, and need not be a multiple of 4 or of your block size.
    - The arrays are on the device, do not overlap, and start 256-byte aligned.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    用你自己的 kernel（不能用 `cudaMemcpy`）把 `n` 个 float 从 `in` 复制到 `out`，尽量接近显卡的显存带宽。

    - `n` 至少为 1，可能达到数千万，不一定是 4 或 block 大小的倍数。
    - 两个数组都在 device 上，互不重叠，起始地址按 256 字节对齐。
hints:
  - en: Which addresses should the 32 threads of a warp touch in one instruction?
    zh: 一条指令里，一个 warp 的 32 个线程应该访问哪些地址？
  - en: How can one thread ask for more than 4 bytes at once, and what is then left over?
    zh: 怎样让一个线程一次取超过 4 字节？这样做之后会剩下什么？
  - en: Copy `n / 4` values of type `float4`, one a thread, and let the first `n % 4` threads copy the rest as floats.
    zh: 每个线程复制一个 `float4`，共 `n / 4` 个；剩下的由最前面的 `n % 4` 个线程按 float 复制。
solutions:
  - name: naive
    h100_us: 228
    title: {en: One thread an element, zh: 一个线程处理一个元素}
    explanation:
      en: Coalesced, but each thread has only 4 bytes in flight. Bandwidth is bytes in flight divided by latency, so on a fast GPU even a full SM of such threads asks for too little to keep the memory busy.
      zh: 访存是合并的，但每个线程同一时刻只有 4 字节在途。带宽等于在途字节数除以延迟，所以在带宽很高的卡上，即使 SM 占满，发出的请求也不足以喂饱显存。
  - name: reference
    h100_us: 181
    title: {en: 16 bytes a thread, zh: 每个线程搬 16 字节}
    explanation:
      en: One `float4` a thread puts four times as many bytes in flight. The bandwidth reached is 8n bytes over the time, as each element is read and written. It is the practical ceiling against which to judge every memory-bound kernel, and it lies below the data sheet's figure.
      zh: 每个线程搬一个 `float4`，在途字节数变成四倍。每个元素读一次、写一次，所以实际带宽是 8n 字节除以耗时。它是衡量所有访存受限 kernel 的实际上限，比规格书上的数字要低。
    lines:
      - code: int whole
        says: {en: 'Rounded down: the vectors that lie wholly inside the array.', zh: 向下取整：完全落在数组之内的向量个数。}
      - code: if (i < whole)
        says:
          en: After the cast, `i` counts vectors. A warp moves 512 consecutive bytes with one load and one store.
          zh: 转换指针类型之后，`i` 的单位是向量。一个 warp 用一条 load 和一条 store 搬运连续的 512 字节。
      - code: if (i < n % 4)
        says:
          en: The first threads of the grid also copy the up to three elements left over.
          zh: grid 最前面的几个线程顺便复制剩下的至多三个元素。
      - code: int vectors
        says:
          en: Rounded up, so that even `n` = 1 launches a block.
          zh: 向上取整，这样 `n` = 1 时也会启动一个 block。
cases:
  - {name: {en: 1024 elements, zh: 1024 个元素}, make: {n: 1024}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 elements, less than a float4', zh: 3 个元素，不够一个 float4}, make: {n: 3}, tags: [tiny, ragged]}
  - {name: {en: '31 elements, less than a warp', zh: 31 个元素，不满一个 warp}, make: {n: 31}, tags: [tiny, ragged]}
  - {name: {en: '255 elements, just under a block', zh: 255 个元素，比 block 少一个}, make: {n: 255}, tags: [ragged]}
  - {name: {en: '257 elements, just over a block', zh: 257 个元素，比 block 多一个}, make: {n: 257}, tags: [ragged]}
  - {name: {en: 1025 elements, zh: 1025 个元素}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: '2052 elements, a multiple of 4 but not of a block', zh: 2052 个元素，是 4 的倍数但不是 block 的倍数}, make: {n: 2052}, tags: [ragged]}
  - {name: {en: 4098 elements, zh: 4098 个元素}, make: {n: 4098}, tags: [ragged]}
  - {name: {en: 16384 elements, zh: 16384 个元素}, make: {n: 16384}, tags: [many]}
  - {name: {en: values near 1e30, zh: 数值在 1e30 量级}, make: {n: 512, std: 1.0e+30}, tags: [large-values]}
  - {name: {en: '300007 elements, more than 1024 blocks', zh: 300007 个元素，超过 1024 个 block}, make: {n: 300007}, tags: [many, ragged]}
sizes:
  n: {usual: 100, most: 67108864}
timing: {n: 67108864}
layout_is_work: true
