title: {en: Vector addition, zh: 向量加法}
language: cuda
level: 1
minutes: 8
skills: [indexing, masks, execution-model]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* c, int n)
    ```

    Set `c[i] = a[i] + b[i]` for `n` floats.

    - `n` is at least 1, may run to many millions, and need not be a multiple of 4 or of your block size.
    - The arrays are on the device and start 256-byte aligned. `c` arrives holding garbage.
  zh: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* c, int n)
    ```

    对 `n` 个 float 计算 `c[i] = a[i] + b[i]`。

    - `n` 至少为 1，可能达到数千万，不一定是 4 或 block 大小的倍数。
    - 数组都在 device 上，起始地址按 256 字节对齐。`c` 的初始内容是垃圾值。
hints:
  - {en: 'How does a thread work out which element is its own?', zh: 一个线程怎么算出自己负责哪个元素？}
  - en: If `n` is 257 and a block has 256 threads, how many blocks do you need, and what must the spare threads do?
    zh: '`n` 是 257、每个 block 有 256 个线程时，需要几个 block？多出来的线程该怎么办？'
  - en: Take `i = blockIdx.x * blockDim.x + threadIdx.x`, add only if `i < n`, and launch `(n + 255) / 256` blocks of 256.
    zh: 令 `i = blockIdx.x * blockDim.x + threadIdx.x`，只在 `i < n` 时相加，启动 `(n + 255) / 256` 个 block，每个 256 线程。
solutions:
  - name: naive
    h100_us: 298
    title: {en: One thread an element, zh: 一个线程处理一个元素}
    explanation:
      en: 'Neighbouring threads touch neighbouring floats, so every access is coalesced and this is already close to the bandwidth ceiling. Each addition moves 12 bytes, so only memory matters. On an H100, blocks of 128, 256 and 1024 are within 10% of each other; blocks of 64 take twice as long.'
      zh: 相邻线程访问相邻的 float，所有访存都是合并的，所以这个版本已经接近带宽上限。每做一次加法要搬 12 字节，性能只取决于访存。在 H100 上，block 取 128、256、1024 时耗时相差不到 10%；取 64 则要慢一倍。
    lines:
      - code: int i =
        says: {en: The thread's place in the whole grid., zh: 线程在整个 grid 中的编号。}
      - code: if (i < n)
        says: {en: The last block may have threads with no element., zh: 最后一个 block 里可能有线程没有对应的元素。}
      - code: int blocks
        says: {en: 'Round up, or the last elements get no thread.', zh: 向上取整，否则末尾的元素分不到线程。}
  - name: reference
    h100_us: 268
    title: {en: 'Four elements a thread, as float4', zh: 每个线程用 float4 处理四个元素}
    explanation:
      en: The bytes moved are the same, but each load asks for 16 of them, so a quarter as many instructions and blocks keep more bytes in flight. That is what it takes to reach the bandwidth ceiling of a fast GPU.
      zh: 搬运的字节数没变，但每条 load 一次取 16 字节，只用四分之一的指令和 block，就能让更多数据同时在途。在带宽很高的卡上，这样才能跑到上限。
    lines:
      - code: __global__
        says:
          en: '`__restrict__` promises that the arrays do not overlap, which frees the compiler to reorder loads and stores.'
          zh: '`__restrict__` 承诺这些数组互不重叠，编译器因此可以重排 load 和 store。'
      - code: int i =
        says: {en: The first of this thread's four elements., zh: 本线程负责的四个元素中的第一个。}
      - code: if (i + 3 < n)
        says: {en: A vector is used only if its last element exists., zh: 向量的最后一个元素存在，才能用向量访问。}
      - code: float4 u
        says:
          en: 'A `float4` needs a 16-byte aligned address: the array is aligned and `i` is a multiple of 4.'
          zh: '`float4` 要求地址按 16 字节对齐：数组本身是对齐的，`i` 又是 4 的倍数。'
      - code: for (int j
        says:
          en: One thread finishes the last one to three elements; for threads past the end the loop is empty.
          zh: 最后一到三个元素由一个线程收尾；对于超出末尾的线程，这个循环一次也不执行。
      - code: int vectors
        says: {en: 'Rounded up, so that the tail gets a thread too.', zh: 向上取整，让尾部也分到一个线程。}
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
