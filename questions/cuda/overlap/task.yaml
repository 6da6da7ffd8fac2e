title: {en: Overlap copies with compute, zh: 让拷贝与计算重叠}
language: cuda
level: 3
minutes: 20
skills: [streams, synchronisation, indexing]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* host_in, float* host_out, int n)
    ```

    Set `host_out[i] = 2 * host_in[i] + 1`, computed on the GPU. Use streams so that copies in, kernels and copies out overlap. A version with no overlap passes, slowly.

    - Both pointers are to pinned host memory. Allocate the device memory and the streams yourself; that counts in your time.
    - `n` is at least 1 and may run to many millions. It need not be a multiple of your number of chunks, and may be less than it.
    - `host_out` is read after the whole device has been synchronised.
  zh: |-
    ```cuda
    extern "C" void solve(const float* host_in, float* host_out, int n)
    ```

    在 GPU 上计算 `host_out[i] = 2 * host_in[i] + 1`。用 stream 让拷入、kernel 和拷出互相重叠。没有重叠的版本也能通过，只是比较慢。

    - 两个指针都指向 pinned（锁页）的 host 内存。显存和 stream 由你自己申请，这部分也计入耗时。
    - `n` 至少为 1，可能达到数千万。它不一定是分块数的倍数，甚至可能比分块数还小。
    - 整个 device 同步之后，才会读取 `host_out`。
hints:
  - en: While the last element is being copied in, what could already be on its way back?
    zh: 最后一个元素还在拷入的时候，哪些数据其实已经可以往回拷了？
  - en: Which operations must stay in order, and what keeps them so? Which stream does a launch use if you name none?
    zh: 哪些操作必须保持先后顺序？靠什么来保证？启动 kernel 时不指定 stream，用的是哪一个？
  - en: Cut the array into chunks. For each, put `cudaMemcpyAsync` in, the kernel and `cudaMemcpyAsync` out on one stream, taking a few streams in turn. The last chunk may be shorter.
    zh: 把数组切成若干块。每一块的 `cudaMemcpyAsync` 拷入、kernel、`cudaMemcpyAsync` 拷出都放在同一个 stream 上，几个 stream 轮流使用。最后一块可能比较短。
solutions:
  - name: serial
    h100_us: 12053
    slow: true
    title: {en: 'Copy, compute, copy', zh: 拷入、计算、拷出}
    explanation:
      en: The three steps take turns, so the time is their sum. Nearly all of it is the two copies, and each direction of the link is idle while the other works.
      zh: 三个步骤依次进行，总耗时是三者之和。其中几乎全是两次拷贝，而且链路的一个方向工作时，另一个方向是空闲的。
  - name: reference
    h100_us: 10227
    title: {en: Chunks on a ring of streams, zh: 分块，轮流使用几个 stream}
    explanation:
      en: 'While one chunk is copied out, the next is computed and a third copied in. PCIe carries both directions at once, so with a copy engine for each, the time approaches that of one copy. The kernel is tiny by comparison: the gain comes from overlapping the two copies.'
      zh: 一块数据在拷出的同时，下一块在计算，再下一块在拷入。PCIe 可以双向同时传输，只要两个方向各有一个 copy engine，总耗时就能接近单次拷贝。相比之下 kernel 的耗时微不足道：收益主要来自两个方向的拷贝互相重叠。
    lines:
      - code: int chunk
        says:
          en: The first copy in and the last copy out overlap nothing, so chunks should be small; but each costs three calls.
          zh: 第一次拷入和最后一次拷出无法重叠，所以块要小；但每一块都要付出三次调用的开销。
      - code: cudaStreamCreateWithFlags
        says:
          en: These streams do not synchronise with the default stream.
          zh: 这些 stream 不会和默认 stream 隐式同步。
      - code: int count = min
        says: {en: The last chunk may be shorter., zh: 最后一块可能比较短。}
      - code: float* part
        says:
          en: Each stream has its own buffer, and its order makes reusing that buffer safe.
          zh: 每个 stream 有自己的 buffer，stream 内部的顺序保证了复用是安全的。
      - code: cudaMemcpyHostToDevice
        says:
          en: It can overlap because the host memory is pinned; pageable memory would be staged by the driver.
          zh: host 内存是 pinned 的，拷贝才能重叠；换成可分页内存，驱动就得先中转一次。
      - code: <<<
        says:
          en: The stream is the fourth launch parameter; the third is shared memory.
          zh: stream 是第四个启动参数，第三个是 shared memory 的大小。
      - code: cudaStreamSynchronize
        says:
          en: Wait once, at the end. Waiting inside the loop would undo the overlap.
          zh: 只在最后等一次。在循环里等待会让重叠失效。
cases:
  - {name: {en: 16384 elements, zh: 16384 个元素}, make: {n: 16384}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 elements, fewer than the chunks', zh: 3 个元素，比分块数还少}, make: {n: 3}, tags: [tiny, ragged]}
  - {name: {en: 17 elements, zh: 17 个元素}, make: {n: 17}, tags: [tiny, ragged]}
  - {name: {en: 255 elements, zh: 255 个元素}, make: {n: 255}, tags: [ragged]}
  - {name: {en: 1025 elements, zh: 1025 个元素}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: 4098 elements, zh: 4098 个元素}, make: {n: 4098}, tags: [ragged]}
  - {name: {en: '4096 elements, near 1e30', zh: 4096 个元素，数值在 1e30 量级}, make: {n: 4096, std: 1.0e+30}, tags: [large-values]}
  - {name: {en: 65536 elements, zh: 65536 个元素}, make: {n: 65536}, tags: [many]}
  - {name: {en: 70001 elements, zh: 70001 个元素}, make: {n: 70001}, tags: [many, ragged]}
  - {name: {en: 300007 elements, zh: 300007 个元素}, make: {n: 300007}, tags: [many, ragged]}
large_cases:
  - {name: {en: 5000011 elements, zh: 5000011 个元素}, make: {n: 5000011}}
  - {name: {en: 20000006 elements, zh: 20000006 个元素}, make: {n: 20000006}}
sizes:
  n: {usual: 100, most: 67108864}
timing: {n: 67108864}
mistakes:
  unchanged:
    says: {en: the data comes back unchanged, zh: 数据原样拷了回来}
    help:
      en: the kernel must run between the two copies, on the buffer that is copied out.
      zh: kernel 必须在两次拷贝之间运行，并且写的是要拷出的那个 buffer。
    look_for: [<<<]
  applied-twice:
    says: {en: 2 * x + 1 is applied twice, zh: 2 * x + 1 被算了两次}
    help: {en: each launch should cover only its own chunk., zh: 每次启动只应该处理它自己的那一块。}
    look_for: [<<<]
