title: {en: Softmax, zh: Softmax}
language: cuda
level: 3
minutes: 25
skills: [reduction, numerics, synchronisation, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    Write the softmax of each row of `in` to `out`: `exp(x) / sum(exp(x))`, computed stably.

    - Both are `rows` x `cols`, row-major and contiguous, and start 256-byte aligned.
    - `rows` is from 1 to 65535. `cols` is at least 1 and need not be a multiple of 4 or 32. A row may be too long for a block's registers or shared memory.
    - Values are finite and up to 1e4 in size. A whole row may be very negative.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    把 `in` 每一行的 softmax 写到 `out`：`exp(x) / sum(exp(x))`，要求数值稳定。

    - 两个矩阵都是 `rows` x `cols`，行主序且连续，起始地址按 256 字节对齐。
    - `rows` 在 1 到 65535 之间。`cols` 至少为 1，不一定是 4 或 32 的倍数。一行可能长到一个 block 的寄存器或 shared memory 放不下。
    - 数值都是有限的，绝对值不超过 1e4。可能整行都是很小的负数，比如 -5000。
hints:
  - en: What is `expf(100.0f)`? What can be subtracted from a row without changing its softmax?
    zh: '`expf(100.0f)` 等于多少？一行里的数同时减去什么，softmax 不会变？'
  - en: Which two values does every thread of a row need, and how does each get them?
    zh: 处理同一行的每个线程都需要哪两个值？它们怎么拿到？
  - en: 'One block a row, looping over the columns: reduce the maximum, reduce the sum of `expf(x - max)`, then store. If both reductions use one shared array, put a barrier between them.'
    zh: 一个 block 处理一行，循环遍历各列：先归约最大值，再归约 `expf(x - max)` 的和，最后写出。两次归约如果共用一个 shared 数组，中间要加 barrier。
solutions:
  - name: naive
    h100_us: 2001
    slow: true
    title: {en: One thread a row, zh: 一个线程处理一行}
    explanation:
      en: 'Three passes: maximum, sum, output. It is stable, but a warp''s accesses are a whole row apart, and there are only as many threads as rows.'
      zh: 三遍：求最大值、求和、写出。数值是稳定的，但同一个 warp 的访存彼此相隔一整行，线程数也只等于行数。
    lines:
      - code: sum += expf
        says:
          en: '`expf` overflows past about 88.7. With the maximum subtracted, every term is at most 1 and the sum at least 1.'
          zh: '`expf` 的参数超过约 88.7 就会溢出。减去最大值之后，每一项都不超过 1，总和至少是 1。'
  - name: block
    h100_us: 286
    title: {en: One block a row, zh: 一个 block 处理一行}
    explanation:
      en: The accesses are coalesced, and two trees in shared memory combine the threads' values. The row is still read three times, though caches may serve the later reads.
      zh: 访存是合并的，两次 shared memory 树形归约把各线程的值汇总起来。一行仍然要读三遍，不过后两遍有可能命中 cache。
    lines:
      - code: top = partial[0]
        says:
          en: The barrier after this read keeps thread 0 from overwriting the maximum with its sum while others still need it.
          zh: 这次读之后的 barrier，是为了防止其他线程还没读到最大值，线程 0 就用自己的和把它覆盖了。
  - name: online
    h100_us: 331
    title: {en: 'Online softmax, one warp a row', zh: online softmax，一个 warp 处理一行}
    explanation:
      en: 'The maximum and the sum are found in one pass: when the maximum grows, the sum so far is rescaled. That makes two reads in place of three, for a row of any length. Where caches served the third read, the extra exponentials can cost more than that saves. FlashAttention rests on the same step.'
      zh: 一遍同时求出最大值和总和：最大值变大时，把已有的和重新缩放。不论行多长，读的次数都从三遍降到两遍。如果第三遍本来就能命中 cache，多出来的指数运算可能反而更费时间。FlashAttention 靠的也是这一步。
    lines:
      - code: float top = -FLT_MAX
        says:
          en: Finite, because merging two idle lanes subtracts their maxima, and -inf minus -inf is NaN.
          zh: 这里用有限值，因为合并两个空闲 lane 时要把它们的最大值相减，而 -inf 减 -inf 是 NaN。
      - code: float other_top
        says:
          en: The xor pattern leaves the result in every lane.
          zh: xor 模式让每个 lane 都得到最终结果。
  - name: reference
    h100_us: 181
    title: {en: The row in registers, zh: 整行放在寄存器里}
    explanation:
      en: 'A block loads its row once, as `float4`, and keeps it in registers through both reductions: one read, one write and one exponential an element, so the yardstick is a copy. Rows that are too long or not aligned take a three-pass kernel.'
      zh: block 用 `float4` 把一行读进来，两次归约期间一直留在寄存器里：每个元素读一次、写一次、算一次指数，所以衡量的标准就是拷贝的速度。太长或者不对齐的行，交给三遍的 kernel。
    lines:
      - code: __shared__
        says:
          en: The maximum and the sum use different arrays, so one barrier each is enough.
          zh: 求最大值和求和用的是不同的数组，所以各用一次 barrier 就够了。
      - code: float4 v[VECTORS]
        says:
          en: The loops over it are unrolled, so every index is a constant and it can live in registers.
          zh: 访问它的循环都展开了，下标全是常量，它才能放在寄存器里。
      - code: v[j] = i < width
        says:
          en: 'Padding is -inf: it never wins the maximum, and its exponential is 0.'
          zh: 用 -inf 填充：它不会成为最大值，取指数之后又正好是 0。
      - code: float scale
        says: {en: 'One division a thread, then only multiplications.', zh: 每个线程只做一次除法，之后都是乘法。}
      - code: int threads
        says: {en: Just enough whole warps to hold the row., zh: warp 的个数刚好够放下一行。}
      - code: cols % 4 == 0
        says:
          en: Only then does every row start on a 16-byte boundary.
          zh: 只有这时，每一行的起点才都按 16 字节对齐。
cases:
  - {name: {en: 8 rows of 128, zh: 8 行 128 列}, make: {rows: 8, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 37 rows of 1, zh: 37 行 1 列}, make: {rows: 37, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 5 rows of 3, zh: 5 行 3 列}, make: {rows: 5, cols: 3}, tags: [tiny, ragged]}
  - {name: {en: 7 rows of 31, zh: 7 行 31 列}, make: {rows: 7, cols: 31}, tags: [ragged]}
  - {name: {en: 9 rows of 100, zh: 9 行 100 列}, make: {rows: 9, cols: 100}, tags: [ragged]}
  - {name: {en: 5 rows of 258, zh: 5 行 258 列}, make: {rows: 5, cols: 258}, tags: [ragged]}
  - {name: {en: 3 rows of 1025, zh: 3 行 1025 列}, make: {rows: 3, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: 2 rows of 4100, zh: 2 行 4100 列}, make: {rows: 2, cols: 4100}, tags: [ragged, wide]}
  - {name: {en: 1 row of 16384, zh: 1 行 16384 列}, make: {rows: 1, cols: 16384}, tags: [wide]}
  - {name: {en: '4 rows of 128, near -5000', zh: 4 行 128 列，数值在 -5000 附近}, make: {rows: 4, cols: 128, mean: -5000}, tags: [negative, large-values]}
  - {name: {en: '5 rows of 21, near -200', zh: 5 行 21 列，数值在 -200 附近}, make: {rows: 5, cols: 21, mean: -200}, tags: [negative, ragged]}
  - {name: {en: '4 rows of 128, near 1000', zh: 4 行 128 列，数值在 1000 附近}, make: {rows: 4, cols: 128, mean: 1000}, tags: [large-values]}
  - {name: {en: '6 rows of 1100, spread up to 1e4', zh: 6 行 1100 列，数值分散，最大到 1e4}, make: {rows: 6, cols: 1100, std: 2500}, tags: [large-values, wide, ragged]}
  - {name: {en: '2 rows of 2052, rising steadily', zh: 2 行 2052 列，数值逐渐增大}, make: {rows: 2, cols: 2052, rise: 30}, tags: [wide, ragged]}
  - {name: {en: 1030 rows of 3, zh: 1030 行 3 列}, make: {rows: 1030, cols: 3}, tags: [many, ragged]}
  - {name: {en: '1 row of 60001, too long for shared memory', zh: 1 行 60001 列，shared memory 放不下}, make: {rows: 1, cols: 60001}, tags: [wide, ragged]}
  - {name: {en: 32 rows of 37, zh: 32 行 37 列}, make: {rows: 32, cols: 37}, tags: [ragged]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'rows 64, cols 4096', zh: rows 为 64，cols 为 4096}, make: {rows: 64, cols: 4096}}
timing: {rows: 16384, cols: 4096}
mistakes:
  not-normalised:
    says: {en: the exponentials are never divided by their sum, zh: 指数算完之后没有除以总和}
    help: {en: divide each by the row's sum., zh: 每一项都要除以这一行的总和。}
    look_for: ['\]\s*=.*exp', '\b(out|y)\w*\s*\[.*\]\s*=[^=]']
  base-two:
    says: {en: 'the exponential has base 2, not e', zh: 指数的底数是 2，而不是 e}
    help:
      en: use `expf`, or multiply by log2(e) before `exp2f`.
      zh: 改用 `expf`，或者在 `exp2f` 之前乘上 log2(e)。
    look_for: [exp2]
  maximum-starts-at-zero:
    says:
      en: a 0 takes part in the maximum, so a very negative row underflows to 0 / 0
      zh: 有一个 0 参与了求最大值，所以整行都很负时会下溢成 0 / 0
    help:
      en: start from `-FLT_MAX`, and give it to idle lanes too. `FLT_MIN` is positive.
      zh: 初值用 `-FLT_MAX`，空闲的 lane 也一样。`FLT_MIN` 是正数。
    look_for: ['(?<!-)FLT_MIN|::min\(\)', '(?i)(max|top|\bm(?![a-z]))\w*\s*=\s*0', ':\s*0\.0?f?\s*[;)]']
  no-maximum:
    says:
      en: the exponential is taken of the raw values, and overflows or underflows
      zh: 直接对原始数值取指数，发生了上溢或下溢
    help: {en: subtract the row's maximum first., zh: 先减去这一行的最大值。}
    look_for: ['expf?\s*\([^-]*\)', 'expf?\s*\(']
  down-the-columns:
    says: {en: the softmax runs down the columns, zh: softmax 是沿着列做的}
    help:
      en: 'a row''s elements are adjacent: element (r, c) is at `r * cols + c`.'
      zh: 同一行的元素是相邻的：元素 (r, c) 在 `r * cols + c`。
    look_for: [\*\s*(cols|rows)]
