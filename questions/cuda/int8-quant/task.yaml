title: {en: Per-row INT8 quantisation, zh: 按行 INT8 量化}
language: cuda
level: 2
minutes: 20
skills: [quantisation, reduction, numerics, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, int8_t* q, float* scales, int rows, int cols)
    ```

    Quantise each row `x` of `in` symmetrically. Write `scale = max(max(abs(x)), 1e-10) / 127` to `scales[row]`, and `x / scale`, rounded to the nearest integer, to that row of `q`.

    - A tie goes to the even integer, as in `torch.round`: 2.5 gives 2, and -3.5 gives -4. Ties occur only where the scale is a power of two, and no other quotient is near one, so you may divide or multiply by the reciprocal.
    - `in` and `q` are `rows` x `cols`, row-major and contiguous. All arrays start 256-byte aligned.
    - `rows` and `cols` are from 1 to 65535, with fewer than 2^31 elements in all. `cols` need not be a multiple of 4 or 32. A row may be too long for a block's registers or shared memory.
    - Values are finite. A row may be all zeros, all negative, tiny or large.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, int8_t* q, float* scales, int rows, int cols)
    ```

    对 `in` 的每一行 `x` 做对称量化：把 `scale = max(max(abs(x)), 1e-10) / 127` 写到 `scales[row]`，把 `x / scale` 舍入到最近的整数，写到 `q` 的对应行。

    - 恰好在两个整数正中间时取偶数，和 `torch.round` 一致：2.5 得 2，-3.5 得 -4。这种情况只出现在 scale 是 2 的幂的行里，其他的商都离中点较远，所以用除法或者乘倒数都可以。
    - `in` 和 `q` 都是 `rows` x `cols`，行主序且连续。所有数组的起始地址都按 256 字节对齐。
    - `rows` 和 `cols` 都在 1 到 65535 之间，元素总数少于 2^31。`cols` 不一定是 4 或 32 的倍数。一行可能长到一个 block 的寄存器或 shared memory 放不下。
    - 数值都是有限的。一行可能全是 0、全是负数、很小或很大。
hints:
  - en: What must be known about a row before its first element can be quantised? How many bytes must move for each element?
    zh: 量化一行的第一个元素之前，必须先知道这一行的什么？每个元素至少要搬运多少字节？
  - en: What does a cast make of 2.7 and -2.7? What does `roundf` make of 2.5?
    zh: 强制类型转换会把 2.7 和 -2.7 变成什么？`roundf` 又会把 2.5 变成什么？
  - en: 'One block a row: reduce `fabsf(x)` with `fmaxf`, give every thread the result, and apply the floor. One thread stores the scale; all round with `__float2int_rn`. Pack four results into a `char4`.'
    zh: 一个 block 处理一行：用 `fmaxf` 归约 `fabsf(x)`，让每个线程都拿到结果，再加上下限。由一个线程写 scale，所有线程用 `__float2int_rn` 舍入。四个结果可以打包成一个 `char4` 写出。
solutions:
  - name: naive
    h100_us: 1521
    slow: true
    title: {en: One thread a row, zh: 一个线程处理一行}
    explanation:
      en: Find the largest magnitude, then scale and round. A warp's lanes are a whole row apart, so each one-byte store goes to a sector of its own.
      zh: 先找绝对值的最大值，再缩放、舍入。一个 warp 里各 lane 相隔一整行，每写一个字节都要单独访问一个 sector。
    lines:
      - code: __float2int_rn
        says:
          en: To nearest, with ties to even. A cast truncates, and `roundf` takes ties away from zero.
          zh: 就近舍入，正中间时取偶数。强制转换是截断，`roundf` 在正中间时则向远离 0 的方向舍入。
  - name: warp
    h100_us: 260
    title: {en: 'Two passes, one warp a row', zh: 两遍，一个 warp 处理一行}
    explanation:
      en: Accesses coalesce, and shuffles find the maximum with no barrier. But the row is read twice, and a warp stores only 32 bytes at a time.
      zh: 访存是合并的，用 shuffle 求最大值也不需要 barrier。但一行要读两遍，而且一个 warp 每次只写 32 个字节。
    lines:
      - code: __shfl_xor_sync
        says:
          en: Every lane needs the maximum, and the XOR pattern leaves it in all of them.
          zh: 每个 lane 都需要最大值，用 XOR 方式归约正好让它们都拿到。
      - code: float scale =
        says:
          en: The floor keeps a row of zeros from computing 0 / 0.
          zh: 有了下限，全 0 的行就不会算出 0 / 0。
  - name: reference
    h100_us: 116
    title: {en: 'One read, and packed stores', zh: 只读一次，打包写出}
    explanation:
      en: The row waits in registers while its maximum is found, so each element moves 5 bytes and not 9. Each `float4` becomes one `char4`. Rows that are too long or not aligned take two passes.
      zh: 求最大值期间这一行留在寄存器里，所以每个元素只搬运 5 个字节，而不是 9 个。每个 `float4` 变成一个 `char4`。太长或者不对齐的行，仍然走两遍。
    lines:
      - code: return __float2int_rn
        says:
          en: 'No clamp is needed: the scale comes from this row, so nothing rounds past 127. A scale calibrated in advance would need one.'
          zh: 不需要 clamp：scale 就是从这一行算出来的，舍入后不会超过 127。如果 scale 是事先校准好的，就需要 clamp。
      - code: i < n_vectors ?
        says:
          en: Zero is a safe padding for a maximum of magnitudes.
          zh: 求的是绝对值的最大值，所以用 0 填充是安全的。
      - code: return 1.0f / scale
        says:
          en: One division a thread; the elements only multiply.
          zh: 倒数每个线程只算一次，之后每个元素只做乘法。
      - code: cols % 4 == 0
        says:
          en: Only then is every row aligned, both for `float4` and for `char4`.
          zh: 只有这时，每一行对 `float4` 和 `char4` 来说才都是对齐的。
cases:
  - {name: {en: 8 rows of 128, zh: 8 行 128 列}, make: {rows: 8, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '5 rows of 258, all negative', zh: 5 行 258 列，全是负数}, make: {rows: 5, cols: 258, kind: negative}, tags: [ragged, negative]}
  - {name: {en: '4 rows of 128, with ties', zh: 4 行 128 列，商恰好落在正中间}, make: {rows: 4, cols: 128, kind: ties}}
  - {name: {en: '6 rows of 100, every other one zeros', zh: 6 行 100 列，每隔一行全是 0}, make: {rows: 6, cols: 100, kind: zero-rows}, tags: [ragged, small-values]}
  - {name: {en: '3 rows of 4100, near 1e6', zh: 3 行 4100 列，数值在 1e6 量级}, make: {rows: 3, cols: 4100, step: 10000.0}, tags: [ragged, wide, large-values]}
  - {name: {en: '1030 rows of 7, near 1e-5', zh: 1030 行 7 列，数值在 1e-5 量级}, make: {rows: 1030, cols: 7, step: 1.0e-07}, tags: [many, ragged, small-values]}
  - {name: {en: '1 row of 60004, too long for shared memory', zh: 1 行 60004 列，shared memory 放不下}, make: {rows: 1, cols: 60004}, tags: [wide, ragged]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'rows 64, cols 4096', zh: rows 为 64，cols 为 4096}, make: {rows: 64, cols: 4096}}
timing: {rows: 16384, cols: 4096}
mistakes:
  truncated:
    says: {en: 'the quotient is truncated, not rounded', zh: 商被截断了，而不是舍入}
    help:
      en: a cast drops the fraction; round with `__float2int_rn`.
      zh: 强制转换会直接丢掉小数部分，应该用 `__float2int_rn` 舍入。
    look_for: [\((int8_t|int|signed char|char)\), static_cast, '\bq\w*\s*\[']
  ties-away:
    says: {en: ties are rounded away from zero, zh: 正中间的值向远离 0 的方向舍入了}
    help:
      en: '`rintf` and `__float2int_rn` take them to the even integer.'
      zh: '`rintf` 和 `__float2int_rn` 才是取偶数。'
    look_for: ['roundf?\s*\(', 0\.5]
  add-half:
    says:
      en: 0.5 is added and the sum truncated, which is wrong below zero
      zh: 先加 0.5 再截断，这对负数是错的
    help: {en: round with `__float2int_rn`., zh: 应该用 `__float2int_rn` 舍入。}
    look_for: [0\.5]
  no-abs:
    says:
      en: the scale comes from the largest value, not the largest magnitude
      zh: scale 是用最大值算的，而不是绝对值的最大值
    help: {en: take `fabsf` of each element first., zh: 先对每个元素取 `fabsf`。}
    look_for: ['maxf?\s*\(']
  no-floor:
    says: {en: a row of zeros gets a scale of 0, zh: 全 0 的行得到的 scale 是 0}
    help:
      en: raise the maximum to at least 1e-10 before dividing by 127.
      zh: 除以 127 之前，先让最大值不小于 1e-10。
    look_for: ['127']
  inverse-scale:
    says: {en: '`scales` holds the reciprocal of the scale', zh: '`scales` 里存的是 scale 的倒数'}
    help:
      en: store the factor that turns `q` back into `x`.
      zh: 要存的是把 `q` 还原成 `x` 时乘的那个系数。
    look_for: ['scales\s*\[']
