title: {en: LayerNorm, zh: LayerNorm}
language: triton
level: 2
minutes: 15
skills: [reduction, numerics, masks]
line_standard: 20
prompt:
  en: |-
    Write `solve(x, weight, bias, eps)`, which returns `(x - mean) / sqrt(variance + eps) * weight + bias` in `x`'s dtype. The mean and the variance are those of each row, and the variance is biased: it divides by the number of columns.

    - `x` is 2-D, float32 or float16, with from 1 to thousands of rows and from 1 to 16384 columns, not always a power of two.
    - `x` may have any row stride (sliced, offset or broadcast); within a row its elements are adjacent.
    - `weight` and `bias` are contiguous, have one value for each column, and have `x`'s dtype. `eps` is a positive float that varies.
    - A row may be constant, tiny, or have a large mean and a tiny variance. Its sum and its squares may be too large for float16: keep the statistics in float32.
  zh: |-
    实现 `solve(x, weight, bias, eps)`：返回 `(x - mean) / sqrt(variance + eps) * weight + bias`，dtype 与 `x` 相同。均值和方差按行计算，方差是有偏的，即除以列数。

    - `x` 是二维的 float32 或 float16，行数从 1 到几千，列数在 1 到 16384 之间，不一定是 2 的幂。
    - `x` 的行 stride 可以是任意值（切片、带偏移或 broadcast）；同一行内的元素是连续的。
    - `weight` 和 `bias` 是连续的，每列一个值，dtype 与 `x` 相同。`eps` 是正的浮点数，各用例不同。
    - 一行可能全部相等、数值很小，或者均值很大而方差很小。一行的和以及平方可能超出 float16 的范围：统计量请用 float32。
hints:
  - en: If one program holds a whole row, how many times must it read that row to get both the mean and the variance?
    zh: 如果一个 program 装得下一整行，求均值和方差一共需要从显存读几遍？
  - en: A spare lane loaded as 0 adds nothing to the sum. What does it hold once the mean is subtracted?
    zh: 多余的 lane 填 0，对求和没有影响。可是减去均值之后，它变成了什么？
  - en: One program a row. Load with `other=0.0` and convert to float32; take the mean; centre with `tl.where(mask, x - mean, 0.0)`; average the squares; multiply by `tl.rsqrt(variance + eps)` and the weight, add the bias and store.
    zh: 每个 program 处理一行：用 `other=0.0` 读入并转成 float32；求均值；用 `tl.where(mask, x - mean, 0.0)` 去均值；对平方求平均；乘上 `tl.rsqrt(variance + eps)` 和 weight，加上 bias，写回。
solutions:
  - name: reference
    h100_us: 94
    title: {en: One program a row, zh: 一个 program 处理一行}
    explanation:
      en: 'The row stays in registers, so the stable two-pass variance costs no second read: each element is read once and written once. Every program reads the same `weight` and `bias`, which therefore come from cache.'
      zh: 整行数据一直留在寄存器里，所以数值稳定的两遍法求方差并不需要再读一次：每个元素只读一次、写一次。所有 program 读的是同一份 `weight` 和 `bias`，它们会命中 cache。
    lines:
      - code: row = tl.program_id(0)
        says: {en: 'Rows are independent, so each program takes one.', zh: 各行互不依赖，所以每个 program 负责一行。}
      - code: in_row = cols
        says: {en: The block is a power of two and the row need not be; the spare lanes must touch no memory., zh: block 是 2 的幂，行长却不一定是；多余的 lane 不能访问内存。}
      - code: x = tl.load
        says:
          en: Spare lanes hold 0, which adds nothing to the sum. The statistics are float32 whatever the input is.
          zh: 多余的 lane 填 0，不影响求和。无论输入是什么类型，统计量都用 float32。
      - code: mean = tl.sum
        says: {en: 'Divide by the row''s true length, not the block''s.', zh: 除以真实的行长，而不是 block 的大小。}
      - code: centred = tl.where
        says: {en: 'After the subtraction the spare lanes would hold `-mean`, so they are zeroed again.', zh: 减去均值后，多余的 lane 会变成 `-mean`，所以要再清一次零。}
      - code: 'variance = '
        says:
          en: Centring first is stable. E[x²] - E[x]² subtracts two nearly equal numbers when the mean is large.
          zh: 先去均值再平方是稳定的。均值很大时，E[x²] - E[x]² 是两个几乎相等的数相减。
      - code: 'rstd = '
        says: {en: '`eps` goes under the root, and keeps a constant row from dividing by zero.', zh: '`eps` 加在根号里面，整行相等时就不会除以 0。'}
      - code: weight = tl.load
        says: {en: 'The weight is only `n_cols` long, so it needs the mask too.', zh: weight 只有 `n_cols` 个，同样需要 mask。}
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
  - {name: {en: 'a mean of -100, a deviation of 0.05', zh: 均值 -100，标准差 0.05}, make: {rows: 8, cols: 128, mean: -100, std: 0.05}, tags: [negative, large-values]}
  - {name: {en: constant rows, zh: 每行的值全部相等}, make: {rows: 4, cols: 128, mean: 0.75, std: 0}}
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
    help: {en: 'add it to the variance, under the root: `sqrt(variance + eps)`.', zh: 应该在根号里面加到方差上：`sqrt(variance + eps)`。}
    look_for: [sqrt\(.*\)\s*\+\s*\w*eps, '(?i)\+\s*\w*eps', sqrt]
  no-eps:
    says: {en: '`eps` is left out', zh: 漏掉了 `eps`}
    help: {en: divide by `sqrt(variance + eps)`., zh: 应该除以 `sqrt(variance + eps)`。}
    look_for: [sqrt]
  fixed-eps:
    says: {en: '`eps` is always 1e-5, whatever is passed', zh: 不管传入什么，`eps` 始终是 1e-5}
    help: {en: pass `solve`'s `eps` to the kernel., zh: 把 `solve` 收到的 `eps` 传给 kernel。}
    look_for: ['\+\s*1e-0?5', '1e-0?5|0\.00001', sqrt]
  unbiased:
    says: {en: the variance divides by n - 1, zh: 方差除以的是 n - 1}
    help: {en: 'LayerNorm''s variance is biased: divide by the number of columns.', zh: LayerNorm 的方差是有偏的，应该除以列数。}
    look_for: ['/\s*\(.*-\s*1(\.0?)?\s*\)', -\s*1\b]
  padding-in-variance:
    says: {en: 'the lanes past the row''s end enter the variance, each as `mean` squared', zh: 行尾之外的 lane 混进了方差，每个贡献一份 `mean` 的平方}
    help: {en: 'zero them again after subtracting the mean: `tl.where(mask, x - mean, 0.0)`.', zh: '减去均值之后再清一次零：`tl.where(mask, x - mean, 0.0)`。'}
    look_for: ['(?i)-\s*\w*(mean|mu|avg)', '(?i)var\w*\s*\+?=']
  no-root:
    says: {en: 'the row is divided by the variance, not by its square root', zh: 除数是方差，而不是方差的平方根}
    help: {en: divide by `sqrt(variance + eps)`., zh: 应该除以 `sqrt(variance + eps)`。}
    look_for: ['(?i)\+\s*\w*eps']
  no-bias:
    says: {en: the bias is never added, zh: 没有加上 bias}
    help: {en: add `bias` after multiplying by `weight`., zh: 乘完 `weight` 之后再加上 `bias`。}
    look_for: ['(?i)\*\s*(w|weight|gamma|g)\b', \.store\(]
  weight-and-bias-swapped:
    says: {en: '`weight` and `bias` have changed places', zh: '`weight` 和 `bias` 用反了'}
    help: {en: multiply by `weight` and add `bias`; check the order of the launch's arguments., zh: 应该乘 `weight`、加 `bias`；检查一下 launch 时参数的顺序。}
    look_for: ['(?i)\b(b|bias|beta)\w*,\s*(w|weight|gamma)', '(?i)\*\s*(b|bias|beta)\b', '\]\(']
