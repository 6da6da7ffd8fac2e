title: {en: Histogram, zh: 直方图}
language: cuda
level: 2
minutes: 20
skills: [atomics, shared-memory, synchronisation]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const int* in, int* counts, int n, int bins)
    ```

    Set `counts[b]` to the number of elements of `in` that equal `b`. Aim for few atomics on global memory.

    - `bins` is from 1 to 1024, and every value is in [0, `bins`). Some bins may be empty, and one may get every value.
    - `n` is at least 1, may be less than `bins` or run to many millions, and need not be a multiple of 4 or of your block size.
    - The arrays are on the device and start 256-byte aligned. `counts` arrives holding garbage.
  zh: |-
    ```cuda
    extern "C" void solve(const int* in, int* counts, int n, int bins)
    ```

    把 `in` 中等于 `b` 的元素个数写到 `counts[b]`。目标是尽量少用全局内存上的原子操作。

    - `bins` 在 1 到 1024 之间，所有的值都在 [0, `bins`) 之内。有的 bin 可能是空的，也可能所有的值都落在同一个 bin。
    - `n` 至少为 1，可能比 `bins` 小，也可能达到数千万，不一定是 4 或 block 大小的倍数。
    - 数组都在 device 上，起始地址按 256 字节对齐。`counts` 的初始内容是垃圾值。
hints:
  - en: What happens when two threads increment one counter at once? What do the counters hold at the start?
    zh: 两个线程同时给一个计数器加一会怎样？计数器一开始是什么值？
  - en: Where could a block count on its own? What if there are more bins than threads?
    zh: 一个 block 可以在哪里自己计数？bin 比线程多的时候怎么办？
  - en: 'Zero `counts`. In each block: zero a shared histogram, barrier, count many elements into it with `atomicAdd`, barrier, then add each bin to `counts` atomically.'
    zh: 先把 `counts` 清零。每个 block：清零 shared memory 里的直方图，barrier，用 `atomicAdd` 统计大量元素，barrier，最后把每个 bin 原子地加到 `counts` 上。
solutions:
  - name: global
    h100_us: 17293
    slow: true
    title: {en: Atomics on global memory, zh: 直接在全局内存上做原子操作}
    explanation:
      en: Every element costs an atomic in the L2 cache, and all the SMs contend for the same few lines. The fewer the bins, or the more skewed the data, the longer the queue.
      zh: 每个元素都要在 L2 cache 里做一次原子操作，所有 SM 争抢同样的几条 cache line。bin 越少、数据越集中，排队就越久。
    lines:
      - code: cudaMemsetAsync
        says: {en: The size is in bytes., zh: 大小的单位是字节。}
  - name: private
    h100_us: 2932
    title: {en: A private histogram for each block, zh: 每个 block 一份私有直方图}
    explanation:
      en: Counting moves into shared memory, where only one block's threads contend. But a block counts just 256 elements and then merges up to `bins` counters, so unless the bins are few, most of the global atomics remain.
      zh: 计数挪到了 shared memory，只有同一个 block 的线程互相竞争。但一个 block 只统计 256 个元素，就要合并多达 `bins` 个计数器，所以除非 bin 很少，大部分全局原子操作还在。
    lines:
      - code: local[bin] = 0
        says:
          en: Shared memory starts undefined. A loop, since there may be more bins than threads.
          zh: shared memory 的初始内容是未定义的。bin 可能比线程多，所以要用循环。
      - code: if (i < n)
        says:
          en: 'A guard, not a `return`: threads with no element still have bins to merge.'
          zh: 这里用判断而不是 `return`：没有元素的线程还要负责合并 bin。
  - name: coarsened
    h100_us: 137
    title: {en: 'Private, with many elements a block', zh: 私有直方图，每个 block 处理大量元素}
    explanation:
      en: A capped grid and a grid-stride loop spread the cost of zeroing and merging over many elements. Global atomics now number at most blocks times bins, whatever `n` is.
      zh: 限制 grid 的大小并使用 grid-stride 循环，清零和合并的开销就分摊到了大量元素上。不论 `n` 多大，全局原子操作最多只有 block 数乘以 bin 数那么多次。
    lines:
      - code: <<<
        says:
          en: The third launch parameter is the size of the `extern` array, in bytes.
          zh: 第三个启动参数是 `extern` 数组的大小，单位是字节。
  - name: reference
    h100_us: 101
    title: {en: 'Private, coarsened, with int4 loads', zh: 私有直方图，加上 int4 load}
    explanation:
      en: With the atomics out of the way the limit is reading the input, so each load brings four values.
      zh: 原子操作不再是瓶颈之后，限制就变成了读输入，所以每条 load 一次取四个值。
    lines:
      - code: local[bin] = 0
        says:
          en: Shared memory starts undefined. No thread may count until the barrier that follows.
          zh: shared memory 的初始内容是未定义的。过了后面的 barrier，线程才能开始计数。
      - code: local[v.x]
        says:
          en: 'Still atomic: threads of one block may hit the same bin.'
          zh: 仍然要用原子操作：同一个 block 的线程可能命中同一个 bin。
      - code: n % 4
        says:
          en: The first threads of the grid count the elements that fill no vector.
          zh: 凑不满一个向量的元素，由 grid 最前面的几个线程来统计。
      - code: if (local[bin] > 0)
        says:
          en: After the second barrier the block's counts are final. At most one global atomic a bin.
          zh: 第二次 barrier 之后，这个 block 的计数就确定了。每个 bin 最多一次全局原子操作。
      - code: int blocks
        says:
          en: Enough blocks to fill the GPU; more would only add merges.
          zh: block 数够占满显卡就行，再多只会增加合并的次数。
cases:
  - {name: {en: 4096 values in 64 bins, zh: 4096 个值，64 个 bin}, make: {n: 4096, bins: 64}}
  - {name: {en: 1 value in 1 bin, zh: 1 个值，1 个 bin}, make: {n: 1, bins: 1}, tags: [tiny, ragged]}
  - {name: {en: 3 values in 7 bins, zh: 3 个值，7 个 bin}, make: {n: 3, bins: 7}, tags: [tiny, ragged]}
  - {name: {en: 31 values in 1024 bins, zh: 31 个值，1024 个 bin}, make: {n: 31, bins: 1024}, tags: [tiny, ragged, wide]}
  - {name: {en: 255 values in 10 bins, zh: 255 个值，10 个 bin}, make: {n: 255, bins: 10}, tags: [ragged]}
  - {name: {en: 257 values in 256 bins, zh: 257 个值，256 个 bin}, make: {n: 257, bins: 256}, tags: [ragged]}
  - {name: {en: 1025 values in 257 bins, zh: 1025 个值，257 个 bin}, make: {n: 1025, bins: 257}, tags: [ragged, wide]}
  - {name: {en: 2050 values in 1 bin, zh: 2050 个值，1 个 bin}, make: {n: 2050, bins: 1}, tags: [ragged]}
  - {name: {en: 8192 values in 1024 bins, zh: 8192 个值，1024 个 bin}, make: {n: 8192, bins: 1024}, tags: [wide, many]}
  - {name: {en: 9003 values in 1000 bins, zh: 9003 个值，1000 个 bin}, make: {n: 9003, bins: 1000}, tags: [wide, ragged, many]}
  - {name: {en: 16384 values in 2 bins, zh: 16384 个值，2 个 bin}, make: {n: 16384, bins: 2}, tags: [many]}
  - {name: {en: '70001 values in 256 bins, all in the last', zh: 70001 个值，256 个 bin，全部落在最后一个}, make: {n: 70001, bins: 256, low: 255}, tags: [many, ragged]}
  - {name: {en: 300007 values in 100 bins, zh: 300007 个值，100 个 bin}, make: {n: 300007, bins: 100}, tags: [many, ragged]}
sizes:
  n: {usual: 250, most: 67108864}
  bins: {usual: 20, most: 1024}
timing: {n: 67108864, bins: 256}
mistakes:
  tail-dropped:
    says: {en: the last `n % 4` values are not counted, zh: 最后 `n % 4` 个值没有被统计}
    help:
      en: count the values that fill no vector one by one, in one place.
      zh: 凑不满一个向量的值要逐个统计，而且只统计一次。
    look_for: [\bn\s*(/\s*4|>>\s*2), \+\s*3\s*<]
