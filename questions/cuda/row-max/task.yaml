title: {en: Row maximum with warp shuffles, zh: 用 warp shuffle 求每行最大值}
language: cuda
level: 2
minutes: 15
skills: [reduction, execution-model, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    Set `out[r]` to the largest value in row `r` of `in`. Aim to combine the threads' values with warp shuffles.

    - `in` is `rows` x `cols`, row-major and contiguous. Both arrays start 256-byte aligned; `out` arrives holding garbage.
    - `rows` is from 1 to 65535. `cols` is at least 1, may run to tens of thousands, and need not be a multiple of 4 or 32.
    - Values are finite and up to 1e20 in size. A whole row may be negative.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    把 `in` 第 `r` 行的最大值写到 `out[r]`。目标是用 warp shuffle 合并各线程的值。

    - `in` 是 `rows` x `cols`，行主序且连续。两个数组的起始地址都按 256 字节对齐；`out` 的初始内容是垃圾值。
    - `rows` 在 1 到 65535 之间。`cols` 至少为 1，可能达到数万，不一定是 4 或 32 的倍数。
    - 数值都是有限的，绝对值不超过 1e20。可能整行都是负数。
hints:
  - en: If one thread takes one row, how far apart are a warp's loads? What should share a row?
    zh: 一个线程负责一行时，同一个 warp 的 load 相隔多远？一行应该交给谁来分担？
  - en: What should a lane hold if the row has no element for it, and may it skip the shuffle?
    zh: 某个 lane 分不到元素时，它应该持有什么值？它可以不参加 shuffle 吗？
  - en: 'One warp a row: start at `-INFINITY`, step through the columns by 32, then combine with `__shfl_down_sync` at offsets 16, 8, 4, 2 and 1. Lane 0 stores.'
    zh: 一个 warp 负责一行：从 `-INFINITY` 开始，以 32 为步长遍历各列，再用 `__shfl_down_sync` 按 16、8、4、2、1 的偏移合并，最后由 lane 0 写出。
solutions:
  - name: naive
    h100_us: 269
    slow: true
    title: {en: One thread a row, zh: 一个线程处理一行}
    explanation:
      en: Nothing has to be combined, but a warp's loads are a whole row apart, so each touches 32 sectors. There are also only as many threads as rows, too few to hide the latency.
      zh: 不需要任何合并，但同一个 warp 的 load 彼此相隔一整行，每条 load 要访问 32 个 sector。线程数也只等于行数，不足以掩盖访存延迟。
  - name: shared
    h100_us: 98
    title:
      en: One block a row, through shared memory
      zh: 一个 block 处理一行，经过 shared memory
    explanation:
      en: The loads are coalesced. The threads' maxima meet in a tree, each step of which costs shared-memory traffic and a barrier for the whole block. That matters most when rows are short.
      zh: load 是合并的。各线程的最大值通过树形归约汇总，每一步都要读写 shared memory，还要整个 block 做一次 barrier。行越短，这部分开销越明显。
    lines:
      - code: float best
        says:
          en: The identity of max. `FLT_MIN` is the smallest positive normal float, and is wrong here.
          zh: max 的单位元。`FLT_MIN` 是最小的正规格化数，用在这里是错的。
  - name: reference
    h100_us: 100
    title: {en: 'One warp a row, with shuffles', zh: 一个 warp 处理一行，用 shuffle 合并}
    explanation:
      en: Lanes read each other's registers, so there is no shared memory and no barrier, and warps never wait for one another. It needs enough rows to fill the GPU; a few very long rows would be better split among blocks.
      zh: lane 之间直接读对方的寄存器，不用 shared memory，也没有 barrier，warp 之间从不互相等待。前提是行数多到能占满显卡；如果只有几行而且很长，更适合把一行拆给多个 block。
    lines:
      - code: if (row >= rows)
        says:
          en: The row is the same for all 32 lanes, so a warp leaves whole and the full mask below stays true.
          zh: 32 个 lane 的行号相同，warp 要退出就整个退出，下面的全 mask 因此仍然成立。
      - code: float best
        says:
          en: Lanes with no element keep this value, which never wins.
          zh: 分不到元素的 lane 一直保持这个值，它不会成为最大值。
      - code: cols % 4
        says:
          en: Only then does every row start on a 16-byte boundary.
          zh: 只有这时，每一行的起点才都按 16 字节对齐。
      - code: '#pragma unroll'
        says:
          en: Several loads are issued before the first is needed.
          zh: 在用到第一条 load 的结果之前，先把多条 load 发出去。
      - code: __shfl_down_sync
        says:
          en: Each step halves the lanes that matter; after five, lane 0 has the row's maximum.
          zh: 每一步让有效的 lane 减半；五步之后，lane 0 拿到整行的最大值。
cases:
  - {name: {en: 16 rows of 128, zh: 16 行 128 列}, make: {rows: 16, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 37 rows of 1, zh: 37 行 1 列}, make: {rows: 37, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 5 rows of 3, zh: 5 行 3 列}, make: {rows: 5, cols: 3}, tags: [tiny, ragged]}
  - {name: {en: '31 rows of 31, maxima from the last column to the first', zh: 31 行 31 列，最大值的位置从最后一列排到第一列}, make: {rows: 31, cols: 31, planted: true}, tags: [ragged]}
  - {name: {en: '33 rows of 33, maxima from the last column to the first', zh: 33 行 33 列，最大值的位置从最后一列排到第一列}, make: {rows: 33, cols: 33, planted: true}, tags: [ragged]}
  - {name: {en: '130 rows of 130, maxima from the last column to the first', zh: 130 行 130 列，最大值的位置从最后一列排到第一列}, make: {rows: 130, cols: 130, planted: true}, tags: [ragged, many]}
  - {name: {en: '67 rows of 260, maxima from the last column to the first', zh: 67 行 260 列，最大值的位置从最后一列排到第一列}, make: {rows: 67, cols: 260, planted: true}, tags: [ragged]}
  - {name: {en: '41 rows of 1025, maxima from the last column to the first', zh: 41 行 1025 列，最大值的位置从最后一列排到第一列}, make: {rows: 41, cols: 1025, planted: true}, tags: [ragged, wide]}
  - {name: {en: '9 rows of 4100, maxima from the last column to the first', zh: 9 行 4100 列，最大值的位置从最后一列排到第一列}, make: {rows: 9, cols: 4100, planted: true}, tags: [ragged, wide]}
  - {name: {en: '2 rows of 33002, maxima from the last column to the first', zh: 2 行 33002 列，最大值的位置从最后一列排到第一列}, make: {rows: 2, cols: 33002, planted: true}, tags: [ragged, wide]}
  - {name: {en: '8 rows of 128, all negative', zh: 8 行 128 列，全部为负}, make: {rows: 8, cols: 128, mean: -50}, tags: [negative]}
  - {name: {en: '7 rows of 21, all negative', zh: 7 行 21 列，全部为负}, make: {rows: 7, cols: 21, mean: -50}, tags: [negative, ragged]}
  - {name: {en: '7 rows of 100, near -1e19', zh: 7 行 100 列，数值在 -1e19 附近}, make: {rows: 7, cols: 100, mean: -1.0e+19, std: 1.0e+18}, tags: [negative, ragged, large-values]}
  - {name: {en: 1030 rows of 5, zh: 1030 行 5 列}, make: {rows: 1030, cols: 5}, tags: [many, ragged]}
  - {name: {en: 32 rows of 37, zh: 32 行 37 列}, make: {rows: 32, cols: 37}, tags: [ragged]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 50000}
large_cases:
  - {name: {en: 'rows 128, cols 2048', zh: rows 为 128，cols 为 2048}, make: {rows: 128, cols: 2048}}
timing: {rows: 32768, cols: 2048}
mistakes:
  starts-at-zero:
    says:
      en: no result is ever below 0, so a 0 takes part in the maximum
      zh: 结果从不小于 0，说明有一个 0 参与了求最大值
    help:
      en: start from `-INFINITY`, and give it to idle lanes too. `FLT_MIN` is positive.
      zh: 初值用 `-INFINITY`，空闲的 lane 也一样。`FLT_MIN` 是正数。
    look_for: ['(?<!-)FLT_MIN|::min\(\)', '[=:]\s*0\.0?f?\s*[;)]', float.*=\s*0]
  first-32-columns:
    says: {en: only the first 32 columns are looked at, zh: 只看了前 32 列}
    help:
      en: loop over the row, and combine the warps if several share it.
      zh: 要循环遍历整行；多个 warp 分担一行时，还要把它们合并。
    look_for: [lane\w*\s*<\s*cols, __shfl]
  lane-zero-only:
    says: {en: the result is lane 0's own maximum, zh: 结果只是 lane 0 自己的最大值}
    help:
      en: 'a shuffle returns the other lane''s value: keep the larger of it and your own.'
      zh: shuffle 返回的是另一个 lane 的值，要把它和自己的值取较大者并保存下来。
    look_for: [__shfl]
