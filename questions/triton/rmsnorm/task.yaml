title: {en: RMSNorm, zh: RMSNorm}
language: triton
level: 2
minutes: 12
skills: [reduction, numerics, masks]
prompt:
  en: |-
    Write `solve(x, weight, eps)`, which returns `x / sqrt(mean(x * x) + eps) * weight` in `x`'s dtype, with the mean taken over each row.

    - `x` is 2-D, float32 or float16, with from 1 to thousands of rows and from 1 to 16384 columns, not always a power of two.
    - `x` may have any row stride (sliced, offset or broadcast); within a row its elements are adjacent.
    - `weight` is contiguous, has one value for each column, and has `x`'s dtype. `eps` is a positive float that varies.
    - A row may be tiny, all negative or all zero. Its squares may be too large or too small for float16: square and sum in float32.
  zh: |-
    实现 `solve(x, weight, eps)`：返回 `x / sqrt(mean(x * x) + eps) * weight`，dtype 与 `x` 相同，其中均值按行计算。

    - `x` 是二维的 float32 或 float16，行数从 1 到几千，列数在 1 到 16384 之间，不一定是 2 的幂。
    - `x` 的行 stride 可以是任意值（切片、带偏移或 broadcast）；同一行内的元素是连续的。
    - `weight` 是连续的，每列一个值，dtype 与 `x` 相同。`eps` 是正的浮点数，各用例不同。
    - 一行可能数值很小、全为负数或全为 0。平方对 float16 来说可能太大或太小：平方和求和都请用 float32。
hints:
  - {en: 'Which one number does a row need before any of it can be written?', zh: 写出一行的任何一个结果之前，必须先算出哪一个数？}
  - {en: 'What is 300 squared in float16, and what should the lanes past the row''s end add to the sum?', zh: 300 的平方用 float16 表示是多少？行尾之外的 lane 应该给求和贡献多少？}
  - en: One program a row. Load with `other=0.0`, convert to float32 before squaring, divide the sum by the number of columns, and store `x * tl.rsqrt(mean_square + eps) * weight`.
    zh: 每个 program 处理一行：用 `other=0.0` 读入，先转成 float32 再平方，和除以列数，写回 `x * tl.rsqrt(mean_square + eps) * weight`。
solutions:
  - name: reference
    h100_us: 93
    title: {en: One program a row, zh: 一个 program 处理一行}
    explanation:
      en: RMSNorm is LayerNorm without the mean and the bias, so it has one reduction instead of two. It moves the same bytes, one read and one write of each element, and is bound by memory bandwidth just the same.
      zh: RMSNorm 就是去掉均值和 bias 的 LayerNorm，归约从两次变成一次。它搬运的字节数不变，每个元素读一次、写一次，瓶颈同样是显存带宽。
    lines:
      - code: row = tl.program_id(0)
        says: {en: 'Rows are independent, so each program takes one.', zh: 各行互不依赖，所以每个 program 负责一行。}
      - code: in_row = cols
        says: {en: The block is a power of two and the row need not be; the spare lanes must touch no memory., zh: block 是 2 的幂，行长却不一定是；多余的 lane 不能访问内存。}
      - code: x = tl.load
        says:
          en: 'Spare lanes hold 0, whose square adds nothing. Convert before squaring: 256 squared already overflows float16.'
          zh: 多余的 lane 填 0，平方后不影响求和。要先转换再平方：256 的平方就已经超出 float16 了。
      - code: weight = tl.load
        says: {en: 'Asked for before the reduction, so that the wait for it overlaps the wait for the row.', zh: 在归约之前就发出这个 load，等它的时间可以和等这一行的时间重叠。}
      - code: 'mean_square = '
        says: {en: 'Divide by the row''s true length, not the block''s.', zh: 除以真实的行长，而不是 block 的大小。}
      - code: 'rstd = '
        says: {en: '`eps` goes under the root, and keeps a row of zeros from giving NaN.', zh: '`eps` 加在根号里面，全 0 的行就不会得到 NaN。'}
      - code: tl.store
        says:
          en: The output is contiguous, so its row stride is `n_cols`. The store converts to the pointer's dtype.
          zh: 输出是连续的，行 stride 就是 `n_cols`。store 会自动转换成指针的 dtype。
      - code: num_warps = min
        says: {en: 'Wider rows get more warps, so that each thread holds few elements and nothing spills.', zh: 行越宽，warp 越多，这样每个线程只持有少量元素，不会 register spill。}
cases:
  - {name: {en: '8 rows of 128, contiguous', zh: 8 行 128 列，连续}, make: {rows: 8, cols: 128}}
  - {name: {en: one column, zh: 只有一列}, make: {rows: 3, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 'one row of 127, just under a block', zh: 只有一行，127 列，比 block 少一个}, make: {rows: 1, cols: 127}, tags: [ragged]}
  - {name: {en: '1025 columns, just over a block', zh: 1025 列，比 block 多一个}, make: {rows: 5, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: '16384 columns, the widest row', zh: 16384 列，最宽的行}, make: {rows: 2, cols: 16384}, tags: [wide]}
  - {name: {en: 2115 short rows, zh: 2115 个短行}, make: {rows: 2115, cols: 7}, tags: [many, ragged]}
  - {name: {en: '100 columns, sliced view', zh: 100 列，切片 view}, make: {rows: 9, cols: 100, layout: sliced}, tags: [view, ragged]}
  - {name: {en: a view that starts one element in, zh: 起点偏移一个元素的 view}, make: {rows: 4, cols: 128, layout: offset}, tags: [view]}
  - {name: {en: one row broadcast, zh: 同一行 broadcast}, make: {rows: 6, cols: 128, layout: broadcast}, tags: [view]}
  - {name: {en: 'values near 0.001 in size, eps 1e-6', zh: 数值的量级在 0.001 左右，eps 为 1e-6}, make: {rows: 8, cols: 128, mean: 0, std: 0.001, eps: 1.0e-06}, tags: [small-values]}
  - {name: {en: 'float16, squares too small for it', zh: float16，平方小到无法表示}, make: {rows: 4, cols: 128, dtype: float16, mean: -0.0001, std: 1.0e-05, eps: 1.0e-08}, tags: [half, small-values, negative]}
  - {name: {en: rows of zeros, zh: 全为 0 的行}, make: {rows: 4, cols: 128, mean: 0, std: 0}, tags: [small-values]}
  - {name: {en: 'float16, 128 columns, eps 0.1', zh: float16，128 列，eps 为 0.1}, make: {rows: 8, cols: 128, dtype: float16, eps: 0.1}, tags: [half]}
  - {name: {en: 'float16, 100 columns with gaps between rows', zh: float16，100 列，行与行之间有间隔}, make: {rows: 7, cols: 100, dtype: float16, layout: padded}, tags: [half, view, ragged]}
  - {name: {en: 'float16, squares past 65504', zh: float16，平方超过 65504}, make: {rows: 4, cols: 128, dtype: float16, std: 3000}, tags: [half, large-values]}
  - {name: {en: 'float16, 4099 values whose sum passes 65504', zh: float16，4099 个值，总和超过 65504}, make: {rows: 3, cols: 4099, dtype: float16, mean: 80}, tags: [half, wide, ragged]}
  - {name: {en: "9001 columns, sliced view, eps 0.1", zh: 9001 列，切片 view，eps 为 0.1}, make: {rows: 2, cols: 9001, layout: sliced, eps: 0.1}, tags: [wide, ragged, view]}
sizes:
  rows: {usual: 3, most: 16384}
  cols: {usual: 40, most: 16384}
timing: {rows: 16384, cols: 4096, dtype: float16, mean: 0}
mistakes:
  eps-outside-root:
    says: {en: '`eps` is added after the square root', zh: '`eps` 加在了开方之后'}
    help: {en: 'add it to the mean square, under the root: `sqrt(mean_square + eps)`.', zh: 应该在根号里面加到平方的均值上：`sqrt(mean_square + eps)`。}
    look_for: [sqrt\(.*\)\s*\+\s*\w*eps, '(?i)\+\s*\w*eps', sqrt]
  no-eps:
    says: {en: '`eps` is left out', zh: 漏掉了 `eps`}
    help: {en: divide by `sqrt(mean_square + eps)`., zh: 应该除以 `sqrt(mean_square + eps)`。}
    look_for: [sqrt]
  fixed-eps:
    says: {en: '`eps` is always 1e-5, whatever is passed', zh: 不管传入什么，`eps` 始终是 1e-5}
    help: {en: pass `solve`'s `eps` to the kernel., zh: 把 `solve` 收到的 `eps` 传给 kernel。}
    look_for: ['\+\s*1e-0?5', '1e-0?5|0\.00001', sqrt]
  sum-not-mean:
    says: {en: the squares are summed but not averaged, zh: 平方只求了和，没有求平均}
    help: {en: divide the sum by the number of columns., zh: 和还要除以列数。}
    look_for: [\bsum\(, sqrt]
  mean-over-block:
    says: {en: the sum of squares is divided by the block's size, zh: 平方和除以的是 block 的大小}
    help: {en: divide by the number of columns., zh: 应该除以列数。}
    look_for: ['/\s*[A-Z_]*(BLOCK|TILE)', \bsum\(]
  centred:
    says: {en: 'the mean is subtracted, as in LayerNorm', zh: 像 LayerNorm 那样减去了均值}
    help: {en: RMSNorm only scales the row; leave the mean in., zh: RMSNorm 只做缩放，不减均值。}
    look_for: ['(?i)-\s*\w*(mean|mu|avg|tl\.sum)']
  no-root:
    says: {en: 'the row is divided by the mean square, not by its root', zh: 除数是平方的均值，没有开方}
    help: {en: divide by `sqrt(mean_square + eps)`., zh: 应该除以 `sqrt(mean_square + eps)`。}
    look_for: ['(?i)\+\s*\w*eps']
  no-weight:
    says: {en: the weight is never applied, zh: 没有乘上 weight}
    help: {en: multiply the normalised row by `weight`., zh: 归一化之后再乘上 `weight`。}
    look_for: [\.store\(]
