title: {en: 'Scaled, masked softmax', zh: 带缩放和 mask 的 softmax}
language: triton
level: 3
minutes: 20
skills: [numerics, masks, reduction]
prompt:
  en: |-
    Write `solve(x, mask, scale)`, which returns the softmax of each row of `x * scale` over the cells that `mask` keeps. Every other cell of the result is 0.

    - `x` is 2-D, contiguous and float32, with from 1 to thousands of rows and from 1 to 16384 columns, not always a power of two.
    - `mask` is a contiguous bool tensor of the same shape; True keeps a cell. Any pattern may occur, and a row that keeps nothing gives all zeros.
    - `scale` is a float of any sign, and may be 0.
    - Values are finite and up to 1e4 in size before scaling. A whole row may be negative, and the dropped cells may hold the largest values.
  zh: |-
    实现 `solve(x, mask, scale)`：对 `x * scale` 的每一行，只在 `mask` 保留的位置上做 softmax，其余位置的结果为 0。

    - `x` 是二维、连续的 float32，行数从 1 到几千，列数在 1 到 16384 之间，不一定是 2 的幂。
    - `mask` 是形状相同、连续的 bool tensor，True 表示保留。任何分布都可能出现；一个都不保留的行，结果全为 0。
    - `scale` 是浮点数，可正可负，也可能是 0。
    - 数值都是有限的，缩放前绝对值最大到 1e4。整行都可能是负数，被丢弃的位置上也可能放着最大的值。
hints:
  - en: Two kinds of lane must stay out of the maximum and the sum. Which are they, and can one condition cover both?
    zh: 有两类 lane 不能参与求最大值和求和。是哪两类？能不能用一个条件同时处理？
  - {en: 'What is -inf times a negative scale? And what is -inf minus -inf, in a row that keeps nothing?', zh: -inf 乘以负的 scale 是多少？一个都不保留的行里，-inf 减 -inf 又是多少？}
  - en: Load the mask with `other=False`. Scale first, then set the dropped cells to -inf with `tl.where`; take the usual stable softmax; and store `tl.where(keep, probs, 0.0)`.
    zh: 用 `other=False` 读入 mask。先缩放，再用 `tl.where` 把丢弃的位置设成 -inf；照常做数值稳定的 softmax；最后写回 `tl.where(keep, probs, 0.0)`。
solutions:
  - name: online
    h100_us: 313
    title: {en: Two passes over chunks, zh: 分块扫两遍}
    explanation:
      en: A running maximum and sum handle a row of any width with a small block. The price is a second read of the scores and the mask, though it often comes from cache.
      zh: 边扫描边维护最大值与累加和，用很小的 block 就能处理任意宽的行。代价是 score 和 mask 要再读一遍，不过第二遍常常能命中 cache。
    lines:
      - code: shift = tl.where
        says:
          en: Until a kept cell is seen the maximum is -inf, and -inf - -inf would leave NaN in the sum for good.
          zh: 在遇到第一个保留的位置之前，最大值一直是 -inf；-inf 减 -inf 会让 NaN 永远留在累加和里。
      - code: row_sum = row_sum *
        says: {en: The terms so far are rescaled to the new maximum., zh: 把已经累加的项按新的最大值重新缩放。}
  - name: reference
    h100_us: 204
    title: {en: One program a row, zh: 一个 program 处理一行}
    explanation:
      en: 'Scaling, masking and softmax are fused, so a cell costs 9 bytes: 4 for the score, 1 for the mask and 4 for the result. Eager torch writes the whole matrix out, and reads it back, between each of those steps.'
      zh: 缩放、mask 和 softmax 融合在一起，每个位置只搬 9 字节：score 4 字节，mask 1 字节，结果 4 字节。eager 模式的 torch 在每两步之间都要把整个矩阵写出去再读回来。
    lines:
      - code: 'row_start = '
        says:
          en: All three tensors are contiguous and of one shape. Offsets count elements, so the 1-byte mask shares them.
          zh: 三个 tensor 都是连续的，形状也相同。偏移的单位是元素，所以 1 字节的 mask 也用同一个偏移。
      - code: in_row = cols
        says: {en: The block is a power of two and the row need not be; the spare lanes must touch no memory., zh: block 是 2 的幂，行长却不一定是；多余的 lane 不能访问内存。}
      - code: keep = tl.load
        says: {en: 'With `other=False`, a lane past the row''s end is just one more dropped cell.', zh: 用了 `other=False`，行尾之外的 lane 就和被丢弃的位置没有区别。}
      - code: x = tl.load
        says:
          en: Masking this load by `keep` would make it wait for the other, and a mask that varies from lane to lane prevents wide loads.
          zh: 如果用 `keep` 做这个 load 的 mask，它就得等上一个 load 完成，而且逐 lane 变化的 mask 会让宽 load 用不上。
      - code: scores = tl.where
        says: {en: 'Scale first: -inf times a negative scale is +inf, and times 0 is NaN.', zh: 要先缩放：-inf 乘负数得 +inf，乘 0 得 NaN。}
      - code: numerator = tl.exp
        says: {en: 'The maximum is over the kept, scaled scores, so the largest term is exactly 1.', zh: 最大值只在保留的、缩放后的 score 里取，所以最大的一项正好是 1。}
      - code: probs = tl.where
        says:
          en: A row that keeps nothing is all NaN by now. `tl.where` discards that; multiplying by the mask would not.
          zh: 一个都不保留的行到这里已经全是 NaN。`tl.where` 能把它丢掉，乘以 mask 则不行。
      - code: tl.store
        says: {en: 'Masked by `in_row`, not `keep`: the zeros must be written too.', zh: mask 用的是 `in_row` 而不是 `keep`：那些 0 也必须写出去。}
      - code: num_warps = min
        says: {en: 'Wider rows get more warps, so that each thread holds few elements and nothing spills.', zh: 行越宽，warp 越多，这样每个线程只持有少量元素，不会 register spill。}
cases:
  - {name: {en: '8 rows of 128, a random mask', zh: 8 行 128 列，随机 mask}, make: {rows: 8, cols: 128}}
  - {name: {en: 'one element, kept', zh: 只有一个元素，保留}, make: {rows: 1, cols: 1, keep: 1}, tags: [tiny, ragged]}
  - {name: {en: '127 columns, all kept', zh: 127 列，全部保留}, make: {rows: 7, cols: 127, keep: 1}, tags: [ragged]}
  - {name: {en: 'a causal mask, 70 x 100', zh: causal mask，70 x 100}, make: {rows: 70, cols: 100, keep: 1, pattern: causal, scale: 0.125}, tags: [ragged]}
  - {name: {en: '1025 columns, just over a block', zh: 1025 列，比 block 多一个}, make: {rows: 3, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: 16384 columns that rise along the row, zh: 16384 列，数值沿行递增}, make: {rows: 2, cols: 16384, rise: 12}, tags: [wide]}
  - {name: {en: '4099 columns, kept only at one end', zh: 4099 列，只保留一端}, make: {rows: 4, cols: 4099, keep: 1, pattern: end-or-start}, tags: [wide, ragged]}
  - {name: {en: '2115 short rows, some keeping nothing', zh: 2115 个短行，有些行一个都不保留}, make: {rows: 2115, cols: 5}, tags: [many, ragged, empty]}
  - {name: {en: every second row keeps nothing, zh: 每隔一行就一个都不保留}, make: {rows: 8, cols: 128, pattern: odd-rows}, tags: [empty]}
  - {name: {en: a negative scale, zh: scale 为负}, make: {rows: 7, cols: 100, scale: -1.5}, tags: [negative, ragged]}
  - {name: {en: a scale of 0, zh: scale 为 0}, make: {rows: 8, cols: 128, scale: 0}}
  - {name: {en: values up to 1e4, zh: 数值大到 1e4}, make: {rows: 8, cols: 128, std: 4000}, tags: [large-values]}
  - {name: {en: 'values up to 1e4, a negative scale', zh: 数值大到 1e4，scale 为负}, make: {rows: 8, cols: 128, std: 4000, scale: -0.25}, tags: [large-values, negative]}
  - {name: {en: all scores near -18000, zh: 所有 score 都在 -18000 附近}, make: {rows: 8, cols: 128, mean: -9000, std: 1, scale: 2}, tags: [large-values, negative]}
  - {name: {en: the dropped cells hold 1e4, zh: 被丢弃的位置上是 1e4}, make: {rows: 8, cols: 128, dropped: 10000.0}, tags: [large-values]}
  - {name: {en: "9001 columns, a row that keeps nothing, scores near -18000", zh: 9001 列，有一行一个都不保留，score 在 -18000 附近}, make: {rows: 2, cols: 9001, pattern: odd-rows, mean: 9000, std: 1, scale: -2}, tags: [wide, ragged, empty, negative, large-values]}
sizes:
  rows: {usual: 3, most: 16384}
  cols: {usual: 40, most: 16384}
timing: {rows: 16384, cols: 4096, scale: 0.125}
mistakes:
  no-scale:
    says: {en: '`scale` is never applied', zh: 没有乘上 `scale`}
    help: {en: multiply `x` by `scale` before taking the maximum., zh: 求最大值之前先把 `x` 乘上 `scale`。}
    look_for: [\.where\(, '\.exp2?\(']
  divided-by-scale:
    says: {en: '`x` is divided by `scale`', zh: '`x` 除以了 `scale`'}
    help: {en: multiply by it., zh: 应该是乘。}
    look_for: ['(?i)/=?\s*\w*scale']
  mask-inverted:
    says: {en: the mask is read the wrong way round, zh: mask 的含义弄反了}
    help: {en: True keeps a cell; False drops it., zh: True 表示保留，False 表示丢弃。}
    look_for: ['\.where\([^,]+,\s*(-|float\(.-)', ==\s*(0|False)|~, \.where\(]
  mask-ignored:
    says: {en: the mask has no effect, zh: mask 没有起作用}
    help: {en: 'load it, and set the dropped scores to -inf.', zh: 把它读进来，并把丢弃位置的 score 设成 -inf。}
    look_for: [\.where\(, \.max\(]
  masked-afterwards:
    says: {en: 'the dropped cells are zeroed only after the softmax, so they still count in the sum', zh: 丢弃的位置在 softmax 之后才清零，所以仍然算进了分母}
    help: {en: set them to -inf before the maximum and the sum., zh: 在求最大值和求和之前就把它们设成 -inf。}
    look_for: [\.sum\(, \.where\(]
  zero-fill:
    says: {en: 'the dropped scores are set to 0, whose exponential is 1', zh: 丢弃位置的 score 被设成了 0，而 exp(0) 是 1}
    help: {en: set them to -inf., zh: 应该设成 -inf。}
    look_for: ['\.where\(.*,\s*0(\.0?)?\)', '(?i)\*\s*\w*(keep|mask)', other=0]
  finite-fill:
    says: {en: 'a row that keeps nothing comes out uniform, because its cells all hold the same finite fill', zh: 一个都不保留的行变成了均匀分布，因为它们填的都是同一个有限值}
    help: {en: 'zero the dropped cells at the end: `tl.where(keep, probs, 0.0)`.', zh: '最后把丢弃的位置清零：`tl.where(keep, probs, 0.0)`。'}
    look_for: ['-\s*\d[\d.]*e\+?\d|-\s*\d{4,}', \.where\(]
  empty-row-nan:
    says: {en: 'a row that keeps nothing gives NaN, from -inf - -inf or 0 / 0', zh: 一个都不保留的行得到了 NaN，来自 -inf 减 -inf 或者 0 / 0}
    help: {en: 'zero the dropped cells at the end: `tl.where(keep, probs, 0.0)`.', zh: '最后把丢弃的位置清零：`tl.where(keep, probs, 0.0)`。'}
    look_for: ['[^/]/[^/]', '\.exp2?\(']
