title: {en: LayerNorm, zh: LayerNorm}
language: cuda
level: 3
minutes: 25
skills: [reduction, numerics, synchronisation, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, const float* bias, float* out, int rows, int cols,
                          float eps)
    ```

    For each row `x` of `in`, write `(x - mean) / sqrt(variance + eps) * weight + bias` to `out`. The variance is biased: it divides by `cols`.

    - `in` and `out` are `rows` x `cols`, row-major and contiguous; `weight` and `bias` have `cols` values. All start 256-byte aligned.
    - `rows` is from 1 to 65535. `cols` is at least 1 and need not be a multiple of 4 or 32. A row may be too long for a block's registers or shared memory.
    - `eps` is positive and varies. A row may be constant, tiny, large, or have a large mean and a tiny variance.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, const float* bias, float* out, int rows, int cols,
                          float eps)
    ```

    对 `in` 的每一行 `x`，把 `(x - mean) / sqrt(variance + eps) * weight + bias` 写到 `out`。方差是有偏的，即除以 `cols`。

    - `in` 和 `out` 都是 `rows` x `cols`，行主序且连续；`weight` 和 `bias` 各有 `cols` 个值。起始地址都按 256 字节对齐。
    - `rows` 在 1 到 65535 之间。`cols` 至少为 1，不一定是 4 或 32 的倍数。一行可能长到一个 block 的寄存器或 shared memory 放不下。
    - `eps` 是正数，取值会变。一行的值可能全部相等、很小、很大，也可能均值很大而方差极小。
hints:
  - en: Which two statistics does every thread of a row need, and how does each get them?
    zh: 处理同一行的每个线程都需要哪两个统计量？它们怎么拿到？
  - en: With a mean of 100 and a deviation of 0.05, how many digits survive in the mean of squares minus the squared mean?
    zh: 均值是 100、标准差是 0.05 时，用“平方的均值减去均值的平方”还能剩下几位有效数字？
  - en: 'One block a row: reduce the sum for the mean, reduce the squares of `x - mean` for the variance, then store with `rsqrtf(variance + eps)`.'
    zh: 一个 block 处理一行：先归约求和得到均值，再归约 `x - mean` 的平方得到方差，最后乘 `rsqrtf(variance + eps)` 写出。
solutions:
  - name: three-pass
    h100_us: 254
    title: {en: 'Three passes, one block a row', zh: 三遍，一个 block 处理一行}
    explanation:
      en: 'Mean, variance, output: the row is read three times. Centring before squaring keeps the variance accurate however large the mean is.'
      zh: 均值、方差、写出：一行要读三遍。先减均值再平方，所以均值很大时方差依然准确。
    lines:
      - code: total += partial[warp]
        says:
          en: The barrier after this keeps the next call from overwriting `partial` while it is being read.
          zh: 这之后的 barrier，是为了防止 `partial` 还在被读，下一次调用就把它覆盖了。
  - name: welford
    h100_us: 366
    title: {en: 'Welford, one warp a row', zh: Welford，一个 warp 处理一行}
    explanation:
      en: A running count, mean and sum of squared deviations give both statistics in one pass, without the cancellation of a sum of raw squares. The row is read twice, for the price of a division an element; where caches serve the third read, that is no gain.
      zh: 维护计数、均值和离差平方和，一遍就能得到两个统计量，又不会像直接累加平方那样发生抵消。一行只读两遍，代价是每个元素一次除法；如果第三遍本来就能命中 cache，这样做并不划算。
    lines:
      - code: squares += delta
        says:
          en: The deviation from the old mean times that from the new.
          zh: 相对旧均值的偏差，乘以相对新均值的偏差。
      - code: float share
        says:
          en: Two idle lanes have a count of 0 between them, which must not be the divisor.
          zh: 两个空闲 lane 的计数加起来是 0，不能拿它做除数。
      - code: squares += other_squares
        says:
          en: Merging two groups adds a term for the gap between their means.
          zh: 合并两组数据时，还要加上两组均值之差带来的那一项。
  - name: reference
    h100_us: 182
    title: {en: One read and one write, zh: 只读一次、写一次}
    explanation:
      en: The row stays in registers, so the accurate two-step variance costs no second read. `weight` and `bias` are shared by all rows and stay in cache, so the yardstick is a copy. Rows that are too long or not aligned take a three-pass kernel.
      zh: 一行始终留在寄存器里，所以用准确的两步法求方差也不必再读一遍。`weight` 和 `bias` 被所有行共用，一直在 cache 里，所以衡量的标准就是拷贝的速度。太长或者不对齐的行，交给三遍的 kernel。
    lines:
      - code: float4 v[VECTORS]
        says:
          en: The loops over it are unrolled, so every index is a constant and it can live in registers.
          zh: 访问它的循环都展开了，下标全是常量，它才能放在寄存器里。
      - code: if (i < width) squares
        says:
          en: Padding was 0, but after centring it is minus the mean, so it must be left out.
          zh: 填充的值原来是 0，减去均值之后就不是 0 了，所以必须排除。
      - code: int threads
        says: {en: Just enough whole warps to hold the row., zh: warp 的个数刚好够放下一行。}
      - code: float* partial) {
        says:
          en: Each reduction is given its own array, so one barrier is enough.
          zh: 每次归约各用一个数组，所以一次 barrier 就够了。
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
  - {name: {en: '8 rows of 128, near 0.001, eps 1e-6', zh: 8 行 128 列，数值在 0.001 量级，eps 为 1e-6}, make: {rows: 8, cols: 128, mean: 0, std: 0.001, eps: 1.0e-06}, tags: [small-values]}
  - {name: {en: '8 rows of 128, a mean of -100, a deviation of 0.05', zh: 8 行 128 列，均值 -100，标准差 0.05}, make: {rows: 8, cols: 128, mean: -100, std: 0.05}, tags: [negative, large-values]}
  - {name: {en: '4 rows of 128, each constant', zh: 4 行 128 列，每行的值全部相等}, make: {rows: 4, cols: 128, mean: 0.75, std: 0}}
  - {name: {en: '4 rows of 128, eps 0.1', zh: 4 行 128 列，eps 为 0.1}, make: {rows: 4, cols: 128, eps: 0.1}}
  - {name: {en: '4 rows of 128, near 1e6', zh: 4 行 128 列，数值在 1e6 量级}, make: {rows: 4, cols: 128, std: 1000000.0}, tags: [large-values]}
  - {name: {en: 1030 rows of 7, zh: 1030 行 7 列}, make: {rows: 1030, cols: 7}, tags: [many, ragged]}
  - {name: {en: '1 row of 60001, too long for shared memory', zh: 1 行 60001 列，shared memory 放不下}, make: {rows: 1, cols: 60001}, tags: [wide, ragged]}
  - {name: {en: 32 rows of 37, zh: 32 行 37 列}, make: {rows: 32, cols: 37}, tags: [ragged]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'rows 64, cols 4096', zh: rows 为 64，cols 为 4096}, make: {rows: 64, cols: 4096, mean: 0}}
timing: {rows: 16384, cols: 4096, mean: 0}
mistakes:
  eps-outside-root:
    says: {en: '`eps` is added after the square root', zh: '`eps` 加在了开方之后'}
    help:
      en: divide by `sqrtf(variance + eps)`.
      zh: 应该除以 `sqrtf(variance + eps)`。
    look_for: ['r?sqrt']
  no-eps:
    says: {en: '`eps` is never added to the variance', zh: 方差上没有加 `eps`}
    help:
      en: divide by `sqrtf(variance + eps)`.
      zh: 应该除以 `sqrtf(variance + eps)`。
    look_for: ['r?sqrt']
  fixed-eps:
    says: {en: a fixed 1e-5 stands in for the argument `eps`, zh: 用固定的 1e-5 代替了参数 `eps`}
    help: {en: pass `eps` to the kernel and use it., zh: 把 `eps` 传给 kernel 并使用它。}
    look_for: ['1e-0?5', 'r?sqrt']
  unbiased:
    says: {en: the variance divides by `cols - 1`, zh: 方差除的是 `cols - 1`}
    help: {en: LayerNorm's variance divides by `cols`., zh: LayerNorm 的方差除以 `cols`。}
    look_for: [/\s*\(.*-\s*1, 'r?sqrt']
  no-root:
    says: {en: 'the row is divided by the variance, not by its root', zh: 除的是方差，而不是它的平方根}
    help:
      en: multiply by `rsqrtf(variance + eps)`.
      zh: 应该乘 `rsqrtf(variance + eps)`。
    look_for: [\+\s*eps]
  no-bias:
    says: {en: '`bias` never reaches the result', zh: '`bias` 没有加到结果里'}
    help: {en: add it after multiplying by `weight`., zh: 乘完 `weight` 之后要加上它。}
    look_for: ['weight\w*\s*\[']
