title: {en: Scatter-add, zh: Scatter-add}
language: cuda
level: 2
minutes: 15
skills: [atomics, memory-access, indexing]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* src, const int* index, float* out, int n, int rows, int cols)
    ```

    Set row `r` of `out` to the sum of all the rows `src[i]` for which `index[i] == r`. This is the backward pass of an embedding lookup.

    - `src` is `n` x `cols` and `out` is `rows` x `cols`, both float32, row-major and contiguous. All arrays start 256-byte aligned.
    - `index` has `n` values in [0, `rows`), in no order. They may repeat, or all be the same.
    - `out` arrives holding garbage. A row that no index names must become zeros. Sum in float32, in any order.
    - `n` and `rows` are from 1 to 262144, and either may be the larger. `cols` is from 1 to 4096, and need not be a multiple of 4 or 32.
  zh: |-
    ```cuda
    extern "C" void solve(const float* src, const int* index, float* out, int n, int rows, int cols)
    ```

    把所有满足 `index[i] == r` 的行 `src[i]` 加起来，写到 `out` 的第 `r` 行。embedding 查表的反向传播就是这个操作。

    - `src` 是 `n` x `cols`，`out` 是 `rows` x `cols`，都是 float32，行主序且连续。所有数组的起始地址都按 256 字节对齐。
    - `index` 有 `n` 个值，都在 [0, `rows`) 之内，没有排序。它们可能重复，甚至全部相同。
    - `out` 的初始内容是垃圾值。没有被任何下标指到的行必须是全 0。用 float32 求和，顺序不限。
    - `n` 和 `rows` 都在 1 到 262144 之间，谁大谁小不一定。`cols` 在 1 到 4096 之间，不一定是 4 或 32 的倍数。
hints:
  - en: What can go wrong when two indices are equal? Who writes a row that no index names?
    zh: 两个下标相同时会出什么问题？没有被任何下标指到的行，由谁来写？
  - en: Should neighbouring threads take neighbouring rows of `src`, or neighbouring columns?
    zh: 相邻的线程应该处理 `src` 的相邻行，还是相邻列？
  - en: Zero `out` with `cudaMemsetAsync`. Then give each row of `src` a warp, whose lanes step along the columns and `atomicAdd` into row `index[i]`.
    zh: 先用 `cudaMemsetAsync` 把 `out` 清零。然后一个 warp 处理 `src` 的一行，各 lane 沿着列前进，用 `atomicAdd` 加到第 `index[i]` 行上。
solutions:
  - name: naive
    h100_us: 953
    slow: true
    title: {en: One thread a source row, zh: 一个线程处理 src 的一行}
    explanation:
      en: Atomics make repeated indices safe. But a warp's lanes work on 32 different rows of `src`, so each load and each atomic touches up to 32 sectors.
      zh: 有了原子操作，下标重复也不会出错。但一个 warp 的各 lane 处理的是 `src` 的 32 个不同的行，每条 load 和每次原子操作最多要访问 32 个 sector。
    lines:
      - code: cudaMemsetAsync
        says:
          en: This starts every sum, and is also the answer for rows that no index names.
          zh: 这既是每个和的初值，也是没被指到的那些行的最终结果。
  - name: elementwise
    h100_us: 218
    title: {en: One thread an element, zh: 一个线程处理一个元素}
    explanation:
      en: Neighbouring threads take neighbouring columns, so loads and atomics both coalesce. Each element still costs a division and a load of its index, and a thread has only 4 bytes of `src` in flight.
      zh: 相邻线程处理相邻的列，load 和原子操作都能合并。但每个元素仍要做一次除法、读一次下标，而且每个线程只有 4 个字节的 `src` 在途。
    lines:
      - code: atomicAdd
        says:
          en: The result is unused, so the thread need not wait for it.
          zh: 返回值没有用到，线程不必等它完成。
  - name: reference
    h100_us: 153
    title:
      en: One warp a row, with several loads in flight
      zh: 一个 warp 处理一行，多条 load 同时在途
    explanation:
      en: A warp reads its index once, and streams the row. Atomics are done in L2, so while `out` fits there, DRAM mostly just supplies `src`, and L2's rate of atomics is the other limit. Their order varies, and with it the last bits of a sum. Sorting by index and reducing each run is repeatable, and better when a few rows get most of the updates.
      zh: 一个 warp 只读一次下标，然后顺序处理整行。原子操作在 L2 里完成，只要 `out` 放得进 L2，DRAM 基本上就只需要提供 `src`，另一个限制则是 L2 处理原子操作的吞吐。原子操作的顺序不固定，和的最后几位也会随之变化。先按下标排序再分段归约，结果可以复现，更新集中在少数几行时也更合适。
    lines:
      - code: float values[ITEMS]
        says:
          en: All the loads are issued before the first atomic waits for one.
          zh: 先把所有 load 发出去，再执行需要等数据的原子操作。
      - code: atomicAdd
        says:
          en: A warp's atomics fall on 32 neighbouring floats, and travel together. From compute capability 9.0, `atomicAdd` also takes a `float4`.
          zh: 一个 warp 的原子操作落在相邻的 32 个 float 上，可以合并发出。从 compute capability 9.0 起，`atomicAdd` 还支持 `float4`。
cases:
  - {name: {en: 64 rows of 128 into 16, zh: 64 行 128 列，加到 16 行}, make: {n: 64, rows: 16, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1, rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 5 rows of 33 into 40, zh: 5 行 33 列，加到 40 行}, make: {n: 5, rows: 40, cols: 33}, tags: [ragged, empty]}
  - {name: {en: '37 rows of 6 into 37, with no index repeated', zh: 37 行 6 列，加到 37 行，下标不重复}, make: {n: 37, rows: 37, cols: 6, pattern: distinct}, tags: [ragged]}
  - {name: {en: '1030 rows of 12, all into the last of 3', zh: 1030 行 12 列，全部加到 3 行中的最后一行}, make: {n: 1030, rows: 3, cols: 12, pattern: same}, tags: [ragged, many, wide, empty]}
  - {name: {en: 7 rows of 1028 into 3, zh: 7 行 1028 列，加到 3 行}, make: {n: 7, rows: 3, cols: 1028}, tags: [ragged, wide]}
  - {name: {en: 3 rows of 1 into 70001, zh: 3 行 1 列，加到 70001 行}, make: {n: 3, rows: 70001, cols: 1}, tags: [ragged, many, empty]}
  - {name: {en: 66001 rows of 1 into 1000, zh: 66001 行 1 列，加到 1000 行}, make: {n: 66001, rows: 1000, cols: 1}, tags: [ragged, many]}
sizes:
  n: {usual: 9, most: 262144}
  rows: {usual: 5, most: 262144}
  cols: {usual: 12, most: 4096}
large_cases:
  - {name: {en: 'n 1024, rows 64, cols 512', zh: n 为 1024，rows 为 64，cols 为 512}, make: {n: 1024, rows: 64, cols: 512}}
timing: {n: 131072, rows: 4096, cols: 512}
mistakes:
  overwritten:
    says: {en: each row holds only the last row sent to it, zh: 每一行只留下了最后写入的那一行}
    help: {en: add with `atomicAdd`., zh: 要用 `atomicAdd` 累加。}
    look_for: [atomicExch, '\bout\w*\s*\[']
  source-indexed:
    says:
      en: '`index` is applied to `src` as well as to `out`'
      zh: '`index` 不只用在了 `out` 上，也用在了 `src` 上'
    help:
      en: read row `i`, and add it to row `index[i]`.
      zh: 应该读第 `i` 行，加到第 `index[i]` 行上。
    look_for: ['\bsrc\s*[\[+]']
  tail-dropped:
    says: {en: the last `cols % 4` columns get nothing, zh: 最后 `cols % 4` 列没有被累加}
    help: {en: add the columns that fill no vector one by one., zh: 凑不满一个向量的列要逐个累加。}
    look_for: [\bcols\s*(/\s*4|>>\s*2)]
