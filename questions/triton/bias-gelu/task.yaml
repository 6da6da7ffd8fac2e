title: {en: Fused bias and GELU, zh: 融合的 bias 加 GELU}
language: triton
level: 2
minutes: 12
skills: [indexing, strides, numerics]
prompt:
  en: |-
    Write `solve(x, bias)`, which returns `gelu(x + bias)` in float16, where `gelu(z) = 0.5 * z * (1 + erf(z / sqrt(2)))`.

    - `x` is 2-D float16. Each side is at least 1, may be many thousands, and need not be a power of two; the width has no upper limit.
    - `x` may have any row stride (sliced, offset or broadcast); within a row its elements are adjacent.
    - `bias` is contiguous float16, with one value for each column.
    - Values may be tiny, or thousands in size. Use the erf form, in float32: the tanh and sigmoid approximations are too far off.
  zh: |-
    实现 `solve(x, bias)`：返回 float16 的 `gelu(x + bias)`，其中 `gelu(z) = 0.5 * z * (1 + erf(z / sqrt(2)))`。

    - `x` 是二维 float16。每条边至少为 1，可能成千上万，不一定是 2 的幂；列数没有上限。
    - `x` 的行 stride 可以是任意值（切片、带偏移或 broadcast）；同一行内的元素是连续的。
    - `bias` 是连续的 float16，每列一个值。
    - 数值可能很小，也可能大到几千。请用 float32 按 erf 形式计算：tanh 和 sigmoid 近似的误差太大。
hints:
  - en: Nothing is reduced here. Does a program need a whole row, and what must it know to find an element's bias?
    zh: 这里没有归约。一个 program 需要处理一整行吗？要找到一个元素对应的 bias，需要知道什么？
  - {en: 'Do the input and the output have the same row stride? Which dtypes does `tl.erf` take?', zh: 输入和输出的行 stride 一样吗？`tl.erf` 接受哪些 dtype？}
  - en: Give each program a block of one row. Load `x` by its row stride and `bias` by column, both masked; add in float32; and store `0.5 * z * (1 + tl.erf(z * 0.70710678))`.
    zh: 每个 program 负责一行中的一个 block：按行 stride 读 `x`，按列读 `bias`，都带 mask；用 float32 相加；写回 `0.5 * z * (1 + tl.erf(z * 0.70710678))`。
solutions:
  - name: library_erf
    h100_us: 107
    title: {en: One program a block of a row, zh: 一个 program 处理一行中的一个 block}
    explanation:
      en: Eager torch writes `x + bias` to memory and reads it back, which moves 8 bytes an element. Fused, the sum stays in registers and 4 bytes remain, so the kernel can be up to twice as fast. This is the version to write in an interview.
      zh: eager 模式的 torch 会把 `x + bias` 写到显存再读回来，每个元素要搬 8 字节。融合之后，和留在寄存器里，只剩 4 字节，所以最多能快一倍。面试时写这个版本就够了。
    lines:
      - code: row = pid //
        says: {en: 'One division for the whole program, where a flat index would need one for each element.', zh: 整个 program 只做一次除法；如果用一维的元素下标，每个元素都得做一次。}
      - code: cols = (pid
        says: {en: 'Consecutive programs take consecutive blocks of a row, so any width works.', zh: 相邻的 program 处理同一行里相邻的 block，所以行再宽也可以。}
      - code: in_row = cols
        says: {en: The row's last block may be partial., zh: 一行的最后一个 block 可能不满。}
      - code: x = tl.load
        says: {en: 'The row stride makes views work. Spare lanes are never stored, so they need no `other`.', zh: 用行 stride 才能正确处理 view。多余的 lane 不会被写回，所以不需要 `other`。}
      - code: bias = tl.load
        says: {en: 'Indexed by column alone. Every row reads the same values, so they come from cache.', zh: 只按列索引。每一行读的都是同样的值，所以会命中 cache。}
      - code: z = x.to
        says: {en: '`tl.erf` takes only float32 or float64.', zh: '`tl.erf` 只接受 float32 或 float64。'}
      - code: y = 0.5
        says: {en: z times the normal distribution's CDF at z. The constant is 1 / sqrt(2)., zh: z 乘以标准正态分布在 z 处的 CDF，常数是 1 / sqrt(2)。}
      - code: tl.store
        says: {en: 'The output is contiguous, so its row stride is `n_cols`. The store rounds to float16.', zh: 输出是连续的，行 stride 就是 `n_cols`。store 会舍入到 float16。}
  - name: reference
    h100_us: 93
    title: {en: A cheaper erf, zh: 更省指令的 erf}
    explanation:
      en: An elementwise kernel is not always bound by memory. In the time that an H100 takes to move an element's 4 bytes, it can issue only about 40 instructions for it, and the version with `tl.erf` needs about that many. A short series for the same function cuts them to under 30, and memory is the limit again. Nobody expects you to recall the constants; what counts is seeing that arithmetic was the limit.
      zh: elementwise kernel 的瓶颈不一定是访存。H100 搬运一个元素的 4 字节所花的时间里，只够为它发射大约 40 条指令，而用 `tl.erf` 的版本差不多就要这么多。改用一个短级数算同一个函数，指令降到 30 条以内，瓶颈又回到访存。没人要求你背下这些常数，关键是能看出瓶颈在计算。
    lines:
      - code: series = t
        says:
          en: "The published coefficients times 1 / sqrt(2π). The tail is right to about 1e-7; the tanh form's is off by up to 2e-4."
          zh: "这些系数是公式里的系数乘上 1 / sqrt(2π)。尾部概率的误差约为 1e-7，而 tanh 近似的误差可达 2e-4。"
      - code: return series
        says:
          en: "exp(-a² / 2), with the half and log2(e) folded into one constant."
          zh: "即 exp(-a² / 2)，把 1/2 和 log2(e) 合成了一个常数。"
      - code: y = tl.maximum
        says:
          en: "The normal distribution is symmetric, so on both sides GELU is ReLU less |z| times the tail. No branch is needed."
          zh: "正态分布是对称的，所以无论正负，GELU 都等于 ReLU 减去 |z| 乘尾部概率，不需要分支。"
cases:
  - {name: {en: '16 rows of 128, contiguous', zh: 16 行 128 列，连续}, make: {rows: 16, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: one column, zh: 只有一列}, make: {rows: 37, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '127 columns, just under a block', zh: 127 列，比 block 少一个}, make: {rows: 67, cols: 127}, tags: [ragged]}
  - {name: {en: '1025 columns, just over a block', zh: 1025 列，比 block 多一个}, make: {rows: 5, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: '8 rows of 4096, whole blocks', zh: 8 行 4096 列，都是完整的 block}, make: {rows: 8, cols: 4096}, tags: [wide]}
  - {name: {en: 16500 columns, zh: 16500 列}, make: {rows: 2, cols: 16500}, tags: [ragged, wide]}
  - {name: {en: 2115 short rows, zh: 2115 个短行}, make: {rows: 2115, cols: 7}, tags: [many, ragged]}
  - {name: {en: '100 columns, sliced view', zh: 100 列，切片 view}, make: {rows: 9, cols: 100, layout: sliced}, tags: [view, ragged]}
  - {name: {en: 128 columns with gaps between rows, zh: 128 列，行与行之间有间隔}, make: {rows: 16, cols: 128, layout: padded}, tags: [view]}
  - {name: {en: a view that starts one element in, zh: 起点偏移一个元素的 view}, make: {rows: 16, cols: 128, layout: offset}, tags: [view]}
  - {name: {en: one row broadcast, zh: 同一行 broadcast}, make: {rows: 16, cols: 128, layout: broadcast}, tags: [view]}
  - {name: {en: 'values near -3, where GELU is small', zh: 数值在 -3 附近，GELU 很小}, make: {rows: 16, cols: 128, mean: -3, std: 0.5}, tags: [negative]}
  - {name: {en: values in the thousands, zh: 数值大到几千}, make: {rows: 16, cols: 128, std: 3000}, tags: [large-values]}
  - {name: {en: values near 0.001 in size, zh: 数值的量级在 0.001 左右}, make: {rows: 16, cols: 128, std: 0.001}, tags: [small-values]}
  - {name: {en: "9001 columns, sliced view", zh: 9001 列，切片 view}, make: {rows: 2, cols: 9001, layout: sliced}, tags: [wide, ragged, view]}
sizes:
  rows: {usual: 3, most: 16384}
  cols: {usual: 40, most: 16384}
timing: {rows: 16384, cols: 4096}
mistakes:
  tanh-form:
    says: {en: this is the tanh approximation of GELU, zh: 这是 GELU 的 tanh 近似}
    help: {en: use `tl.erf`; near -3 the approximation is off by about 10% of the value., zh: 请用 `tl.erf`；在 -3 附近，近似的相对误差有十分之一。}
    look_for: [0\.0447, tanh]
  sigmoid-form:
    says: {en: this is the sigmoid approximation of GELU, zh: 这是 GELU 的 sigmoid 近似}
    help: {en: use `0.5 * z * (1 + tl.erf(z / sqrt(2)))`., zh: 请用 `0.5 * z * (1 + tl.erf(z / sqrt(2)))`。}
    look_for: [1\.702, sigmoid]
  erf-unscaled:
    says: {en: erf's argument is not divided by sqrt(2), zh: erf 的参数没有除以 sqrt(2)}
    help: {en: multiply it by 0.70710678., zh: 把参数乘上 0.70710678。}
    look_for: [erf\(]
  erf-scale-inverted:
    says: {en: erf's argument is multiplied by sqrt(2), zh: erf 的参数乘了 sqrt(2)}
    help: {en: 'divide by sqrt(2), which is to multiply by 0.70710678.', zh: 应该除以 sqrt(2)，也就是乘 0.70710678。}
    look_for: [erf\(]
  no-half:
    says: {en: the result is twice too large, zh: 结果大了一倍}
    help: {en: '`1 + erf` runs from 0 to 2; multiply by 0.5.', zh: '`1 + erf` 的范围是 0 到 2，还要乘 0.5。'}
    look_for: [erf\(]
  bias-afterwards:
    says: {en: the bias is added after GELU, zh: bias 加在了 GELU 之后}
    help: {en: add it first., zh: 应该先加 bias。}
    look_for: ['(?i)\+=?\s*(b|bias)\b', erf\(]
  no-bias:
    says: {en: the bias is never added, zh: 没有加上 bias}
    help: {en: take GELU of `x + bias`., zh: 应该对 `x + bias` 求 GELU。}
    look_for: [erf\(]
