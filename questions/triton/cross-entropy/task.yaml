title: {en: Cross-entropy loss, zh: 交叉熵 loss}
language: triton
level: 3
minutes: 20
skills: [reduction, numerics, masks, training]
prompt:
  en: |-
    Write `solve(logits, targets, ignore_index)`, which returns each row's loss as [rows] float32: `log(sum(exp(row))) - row[target]`.

    - `logits` is [rows, vocab], float32 or float16. There are from 1 to thousands of rows, and from 1 to 262144 columns, not always a power of two.
    - `logits` may have any row stride (sliced, offset or broadcast); within a row its elements are adjacent. Leave it unchanged.
    - `targets` is contiguous [rows] int64. Each is a column, or `ignore_index`, in which case the row's loss is 0. `ignore_index` is an int: often -100, but it may also be a valid column.
    - Logits are finite. They may be in the thousands, or all far below 0, and the largest may be anywhere in its row. Compute in float32.
  zh: |-
    实现 `solve(logits, targets, ignore_index)`：返回每一行的 loss `log(sum(exp(row))) - row[target]`，结果是 [rows] 的 float32。

    - `logits` 是 [rows, vocab] 的 float32 或 float16。行数从 1 到几千，列数在 1 到 262144 之间，不一定是 2 的幂。
    - `logits` 的行 stride 可以是任意值（切片、带偏移或 broadcast）；同一行内的元素是连续的。不要修改它。
    - `targets` 是连续的 [rows] int64，每个值要么是列号，要么等于 `ignore_index`；后一种情况下这一行的 loss 为 0。`ignore_index` 是 int，通常是 -100，但也可能是某个合法的列号。
    - logit 都是有限值，可能大到几千，也可能全都远小于 0；最大值可能出现在一行的任何位置。请用 float32 计算。
hints:
  - {en: 'A row may be too wide to hold at once. What must you remember of the part that you have already read?', zh: 一行可能宽到一次装不下。对已经读过的部分，你需要记住什么？}
  - {en: 'What happens to the sum so far when a later block has a larger maximum? Which address does a target of -100 point to?', zh: 后面的 block 出现更大的最大值时，已有的和该怎么办？target 为 -100 时，它指向哪个地址？}
  - en: One program a row; if it is ignored, store 0 and return. Otherwise loop over blocks loaded with `other=-inf`, keeping a maximum `m` and a sum `s`, which you multiply by `exp(m - new_m)` at each step. Store `m - row[target] + log(s)`.
    zh: 每个 program 处理一行；被忽略的行直接写 0 并返回。否则逐个 block 循环，用 `other=-inf` 读入，维护最大值 `m` 和指数和 `s`，每一步先给 `s` 乘上 `exp(m - new_m)`。最后写回 `m - row[target] + log(s)`。
solutions:
  - name: two_pass
    h100_us: 700
    slow: true
    title: {en: 'The maximum, then the sum', zh: 先求最大值，再求和}
    explanation:
      en: A stable softmax's first two passes. With a wide vocabulary, the rows in flight are far larger than L2, so the second pass reads from DRAM again. It also reads the rows that are ignored.
      zh: 就是稳定版 softmax 的前两遍。词表很宽时，同时在处理的那些行加起来远大于 L2，所以第二遍还得从显存重读。被忽略的行它也照读不误。
    lines:
      - code: target_logit = tl.load
        says: {en: 'An ignored target need not be a column, so the load is masked. `tl.where` alone would not stop it.', zh: 被忽略的 target 不一定是合法的列号，所以这个 load 要带 mask；只靠 `tl.where` 是拦不住访存的。}
  - name: reference
    h100_us: 358
    title: {en: One pass with an online sum, zh: 用 online softmax 一遍读完}
    explanation:
      en: Each logit is read once, and no probability is ever written, so it is bound by read bandwidth. Torch writes the whole log-softmax first, which for 4096 rows of 128256 is 2.1 GB in float32.
      zh: 每个 logit 只读一次，也不写出任何概率，所以瓶颈就是读带宽。torch 要先写出完整的 log-softmax，4096 行、128256 列时，float32 要占 2.1 GB。
    lines:
      - code: row = tl.program_id
        says: {en: 'In training, rows times vocabulary can pass 2^31, where a 32-bit offset wraps.', zh: 训练时行数乘词表大小可能超过 2^31，32 位的偏移会溢出。}
      - code: if target ==
        says: {en: 'An ignored row reads no logits, but its 0 must still be written.', zh: 被忽略的行不读任何 logit，但 0 还是要写。}
      - code: x = tl.load
        says: {en: 'Spare lanes hold -inf, which neither wins the maximum nor adds to the sum.', zh: 多余的 lane 填 -inf，既不影响最大值，也不影响求和。}
      - code: row_sum = row_sum *
        says: {en: 'The sum so far is brought to the new maximum. At the first step the factor is `exp(-inf)`, which is 0.', zh: 把已有的和换算到新的最大值上。第一步的因子是 `exp(-inf)`，也就是 0。}
      - code: tl.log(row_sum)
        says: {en: 'The sum is at least 1, so its logarithm is safe. The target''s probability could underflow to 0, so it is never formed.', zh: 这个和至少是 1，取对数是安全的。target 的概率可能下溢成 0，所以不去算它。}
cases:
  - {name: {en: '8 rows of 128, contiguous', zh: 8 行 128 列，连续}, make: {rows: 8, cols: 128}}
  - {name: {en: one column, zh: 只有一列}, make: {rows: 3, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '1100 short rows, a third ignored', zh: 1100 个短行，三分之一被忽略}, make: {rows: 1100, cols: 7, ignored: true}, tags: [many, ragged]}
  - {name: {en: 'ignore_index 0, sliced view', zh: ignore_index 为 0，切片 view}, make: {rows: 9, cols: 100, layout: sliced, ignore_index: 0, ignored: true}, tags: [view, ragged]}
  - {name: {en: 'float16, one row broadcast', zh: float16，同一行 broadcast}, make: {rows: 5, cols: 128, dtype: float16, layout: broadcast}, tags: [half, view]}
  - {name: {en: 'logits near -1000, offset view', zh: logit 在 -1000 附近，带偏移的 view}, make: {rows: 4, cols: 127, mean: -1000, layout: offset}, tags: [negative, large-values, ragged, view]}
  - {name: {en: 'float16, logits in the thousands', zh: float16，logit 大到几千}, make: {rows: 6, cols: 128, dtype: float16, std: 2000}, tags: [half, large-values]}
  - {name: {en: '20001 columns, rising or falling by 200', zh: 20001 列，沿行升高或降低 200}, make: {rows: 2, cols: 20001, slope: 200}, tags: [wide, ragged, large-values]}
  - {name: {en: 'float16, 262144 nearly equal logits', zh: float16，262144 个几乎相等的 logit}, make: {rows: 1, cols: 262144, dtype: float16, std: 0.1}, tags: [half, wide]}
sizes:
  rows: {usual: 3, most: 8192}
  cols: {usual: 40, most: 262144}
timing: {rows: 4096, cols: 128256, dtype: float16}
mistakes:
  negated:
    says: {en: 'the result is the log-probability, not the loss', zh: 结果是对数概率，不是 loss}
    help: {en: subtract the target's logit from the log of the sum., zh: 应该用指数和的对数减去 target 的 logit。}
    look_for: ['loss\w* = .* - ', 'log\(', \.store\(]
  maximum-not-restored:
    says: {en: 'the maximum is subtracted inside the sum, but not from the target''s logit', zh: 求和时减了最大值，target 的 logit 却没有减}
    help: {en: the loss is `max + log(sum) - target_logit`., zh: loss 应该是 `max + log(sum) - target_logit`。}
    look_for: ['log\(']
  base-two:
    says: {en: the logarithm is to base 2, zh: 对数用的是以 2 为底}
    help: {en: 'use `tl.log`, or multiply by ln 2.', zh: 改用 `tl.log`，或者再乘上 ln 2。}
    look_for: [log2]
  fixed-ignore-index:
    says: {en: 'only negative targets are ignored, whatever `ignore_index` is', zh: 不管 `ignore_index` 是多少，都只忽略负的 target}
    help: {en: compare each target with `ignore_index`., zh: 应该把每个 target 和 `ignore_index` 比较。}
    look_for: ['-100', '(<|>=) *0\b', ignore]
