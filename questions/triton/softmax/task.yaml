title: {en: Row softmax, zh: 按行 softmax}
language: triton
level: 2
minutes: 15
skills: [reduction, masks, numerics]
line_standard: 20
prompt:
  en: |-
    Write `solve(x)`, which returns the softmax of each row of `x`, in `x`'s dtype.

    - `x` is 2-D, float32 or float16, with from 1 to tens of thousands of rows and from 1 to 16384 columns, not always a power of two.
    - `x` may be any view: sliced, stepped, transposed, offset or broadcast.
    - Values are finite and up to 1e4 in size; a whole row may be negative. Sum in float32.
  zh: |-
    实现 `solve(x)`：对 `x` 的每一行做 softmax，返回结果的 dtype 与 `x` 相同。

    - `x` 是二维的 float32 或 float16，行数从 1 到几万，列数在 1 到 16384 之间，不一定是 2 的幂。
    - `x` 可以是任意 view：切片、隔列取值、转置、带偏移或 broadcast。
    - 数值都是有限的，绝对值最大到 1e4；整行都可能是负数。求和请用 float32。
hints:
  - en: How much of the work is independent, and can one program hold all that one result needs?
    zh: 哪些计算是彼此独立的？一个 program 能不能装下算一个结果所需的全部数据？
  - en: A block is a power of two and the row is not. What should the spare lanes hold, so that they change neither the maximum nor the sum?
    zh: block 的大小是 2 的幂，行长却不是。多出来的 lane 应该填什么值，才能既不影响最大值也不影响求和？
  - en: One program a row. Load it with both strides, a mask and `other=-inf`; convert to float32; subtract `tl.max`, take `tl.exp`, divide by `tl.sum`, and store under the same mask.
    zh: 每个 program 处理一行：用两个 stride、mask 和 `other=-inf` 读入，转成 float32，减去 `tl.max`，取 `tl.exp`，除以 `tl.sum`，再用同一个 mask 写回。
solutions:
  - name: reference
    h100_us: 182
    title: {en: One program a row, zh: 一个 program 处理一行}
    explanation:
      en: The row stays in registers from the load to the store, so each element is read once and written once. That is the least any softmax can move, and the kernel is bound by memory bandwidth.
      zh: 整行数据从 load 到 store 一直留在寄存器里，每个元素只读一次、写一次。这已经是 softmax 访存量的下限，kernel 的瓶颈是显存带宽。
    lines:
      - code: row = tl.program_id(0)
        says: {en: "Rows are independent, so each program takes one.", zh: 各行互不依赖，所以每个 program 负责一行。}
      - code: cols = tl.arange
        says: {en: The length of `tl.arange` must be a power of two known at compile time., zh: "`tl.arange` 的长度必须是编译期已知的 2 的幂。"}
      - code: in_row = cols
        says: {en: Lanes past the row's end must touch no memory., zh: 超出行尾的 lane 不能访问内存。}
      - code: x = tl.load
        says:
          en: Both strides make any view work. Spare lanes hold -inf, which never wins the maximum and whose exponential is 0.
          zh: 用上两个 stride，任何 view 都能读对。多余的 lane 填 -inf：它不会成为最大值，取指数后又正好是 0。
      - code: x = x.to(tl.float32)
        says: {en: The arithmetic is float32 whatever the input is., zh: 无论输入是什么类型，都用 float32 计算。}
      - code: numerator = tl.exp
        says:
          en: Subtracting the maximum leaves the result unchanged and makes every exponent at most 0, so nothing overflows.
          zh: 减去最大值不改变结果，却让每个指数都不大于 0，因此不会溢出。
      - code: probs = numerator
        says: {en: "The sum is at least 1, because the maximum contributes exp(0).", zh: 最大值那一项是 exp(0)，所以分母至少为 1。}
      - code: tl.store
        says:
          en: The output is contiguous, so its row stride is `n_cols`. The store converts to the pointer's dtype.
          zh: 输出是连续的，行 stride 就是 `n_cols`。store 会自动转换成指针的 dtype。
      - code: num_warps = min
        says: {en: "Wider rows get more warps, so that each thread holds few elements and nothing spills.", zh: 行越宽，warp 越多，这样每个线程只持有少量元素，不会 register spill。}
cases:
  - {name: {en: "8 rows of 128, contiguous", zh: 8 行 128 列，连续}, make: {rows: 8, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: "127 columns, just under a block", zh: 127 列，比 block 少一个}, make: {rows: 7, cols: 127}, tags: [ragged]}
  - {name: {en: "1025 columns, just over a block", zh: 1025 列，比 block 多一个}, make: {rows: 3, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: "16384 columns, the widest row", zh: 16384 列，最宽的行}, make: {rows: 2, cols: 16384, rise: 12}, tags: [wide]}
  - {name: {en: "66001 short rows", zh: 66001 个短行}, make: {rows: 66001, cols: 3}, tags: [many, ragged]}
  - {name: {en: "100 columns, sliced view", zh: 100 列，切片 view}, make: {rows: 8, cols: 100, layout: sliced}, tags: [view, ragged]}
  - {name: {en: "781 columns, transposed view", zh: 781 列，转置 view}, make: {rows: 5, cols: 781, layout: transposed}, tags: [view, ragged]}
  - {name: {en: "4099 columns, transposed view", zh: 4099 列，转置 view}, make: {rows: 2, cols: 4099, layout: transposed}, tags: [view, ragged, wide]}
  - {name: {en: every second column, zh: 隔列取值的 view}, make: {rows: 6, cols: 128, layout: stepped}, tags: [view]}
  - {name: {en: a view that starts one element in, zh: 起点偏移一个元素的 view}, make: {rows: 4, cols: 128, layout: offset}, tags: [view]}
  - {name: {en: one row broadcast, zh: 同一行 broadcast}, make: {rows: 6, cols: 128, layout: broadcast}, tags: [view]}
  - {name: {en: values up to 1e4, zh: 数值大到 1e4}, make: {rows: 8, cols: 128, std: 4000}, tags: [large-values]}
  - {name: {en: all values near -1e4, zh: 全部数值都在 -1e4 附近}, make: {rows: 7, cols: 100, mean: -9998, std: 1}, tags: [negative, large-values, ragged]}
  - {name: {en: "float16, 100 columns, sliced view", zh: float16，100 列，切片 view}, make: {rows: 9, cols: 100, dtype: float16, layout: sliced, std: 8}, tags: [half, view, ragged]}
  - {name: {en: "float16, 16001 nearly equal values, with or without one peak", zh: float16，16001 个几乎相等的值，部分行带一个峰值}, make: {rows: 3, cols: 16001, dtype: float16, mean: 20, std: 0.1, peak: 14.7}, tags: [half, wide, ragged]}
  - {name: {en: "one column broadcast", zh: 同一列 broadcast}, make: {rows: 6, cols: 128, layout: broadcast-columns}, tags: [view]}
  - {name: {en: "9001 columns near -1e4, stepped view", zh: 9001 列，数值在 -1e4 附近，隔列取值的 view}, make: {rows: 2, cols: 9001, layout: stepped, mean: -9998, std: 1}, tags: [wide, ragged, view, negative, large-values]}
sizes:
  rows: {usual: 3, most: 66001}
  cols: {usual: 40, most: 16384}
timing: {rows: 16384, cols: 4096}
mistakes:
  not-normalised:
    says: {en: the exponentials are never divided by their sum, zh: 指数没有除以它们的和}
    help: {en: divide by the row's sum before the store., zh: store 之前先除以整行的和。}
    look_for: ['\.store\(']
  base-two:
    says: {en: "the exponential has base 2, not e", zh: 指数的底是 2 而不是 e}
    help: {en: "multiply by log2(e) = 1.442695 before `exp2`, or use `tl.exp`.", zh: 在 `exp2` 之前乘上 log2(e) = 1.442695，或者改用 `tl.exp`。}
    look_for: ['exp2\(']
  divided-by-max:
    says: {en: "the row is divided by its maximum, not by its sum", zh: 除数是这一行的最大值，而不是指数之和}
    help: {en: divide by the sum of the exponentials., zh: 应该除以指数之和。}
    look_for: ['[^/]/[^/]']
  zero-padding:
    says: {en: the lanes past the row's end take part as if they held 0, zh: 行尾之外的 lane 被当成 0 参与了计算}
    help: {en: load them with `other=-float("inf")`., zh: load 时应该用 `other=-float("inf")`。}
    look_for: ['other\s*=\s*0', '\.where\(.*,\s*0(\.0?)?\)', '\.load\(']
  down-the-columns:
    says: {en: the softmax is taken down each column, zh: softmax 是沿着列做的}
    help: {en: reduce along the last axis., zh: 应该沿最后一维归约。}
    look_for: ['axis\s*=\s*0', '\.sum\(']
