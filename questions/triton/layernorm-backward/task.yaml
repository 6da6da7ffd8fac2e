title: {en: LayerNorm's backward pass, zh: LayerNorm 的反向传播}
language: triton
level: 3
minutes: 30
skills: [reduction, training, atomics, numerics]
prompt:
  en: |-
    LayerNorm computes `y = x_hat * weight + bias`, where `x_hat = (x - mean) * rstd`. Write `solve(dy, x, weight, mean, rstd)`, which returns the gradients `(dx, dw, db)` of `x`, `weight` and `bias`. With `g = dy * weight`, and each average taken over a row, `dx = (g - avg(g) - x_hat * avg(g * x_hat)) * rstd`. `dw` is the sum of `dy * x_hat` over all rows, and `db` that of `dy`.

    - `dy` and `x` are 2-D, both float32 or both float16, with from 1 to tens of thousands of rows and from 1 to 8192 columns, not always a power of two.
    - Each has its own row stride (sliced, offset or broadcast); within a row its elements are adjacent.
    - `weight` is contiguous, has one value for each column, and has `x`'s dtype. `mean` and `rstd` are contiguous float32, one for each row, saved by the forward pass.
    - `dx` has `x`'s dtype. `dw` and `db` are float32, and may be too large for float16. `x` may be tiny, or far from 0: compute in float32.
    - You may launch several kernels. They must do all the summing: a final `sum` in torch is rejected.
  zh: |-
    LayerNorm 的前向是 `y = x_hat * weight + bias`，其中 `x_hat = (x - mean) * rstd`。实现 `solve(dy, x, weight, mean, rstd)`：返回 `x`、`weight`、`bias` 的梯度 `(dx, dw, db)`。记 `g = dy * weight`，avg 表示一行之内的平均，则 `dx = (g - avg(g) - x_hat * avg(g * x_hat)) * rstd`。`dw` 是 `dy * x_hat` 对所有行求和，`db` 是 `dy` 对所有行求和。

    - `dy` 和 `x` 都是二维的，同为 float32 或同为 float16，行数从 1 到几万，列数在 1 到 8192 之间，不一定是 2 的幂。
    - 两者各有自己的行 stride（切片、带偏移或 broadcast）；同一行内的元素是连续的。
    - `weight` 是连续的，每列一个值，dtype 与 `x` 相同。`mean` 和 `rstd` 是前向保存下来的连续 float32，每行一个值。
    - `dx` 的 dtype 与 `x` 相同。`dw` 和 `db` 是 float32，数值可能超出 float16 的范围。`x` 可能很小，也可能离 0 很远：请用 float32 计算。
    - 可以启动多个 kernel，但求和必须全部由 kernel 完成：最后用 torch 的 `sum` 收尾会判为违规。
hints:
  - {en: 'Along which axis does each of the three gradients sum, and which of those sums can one program finish alone?', zh: 三个梯度各自沿哪个方向求和？其中哪些是一个 program 自己就能算完的？}
  - {en: 'Every row adds to every element of `dw`. How can many programs share that sum safely, and how can each do so less often?', zh: 每一行都会累加到 `dw` 的每个元素上。多个 program 怎样才能安全地共同求这个和？怎样让每个 program 少写几次？}
  - en: Start a few programs for each SM, and let each loop over rows, storing `dx` and keeping float32 sums for `dw` and `db`. Write those to its own row of a buffer, and sum the buffer's rows in a second kernel. `tl.atomic_add` into zeros is right too.
    zh: 每个 SM 启动少量 program，各自循环处理多行：写出 `dx`，同时用 float32 累加 `dw` 和 `db`。把部分和写到 buffer 里属于自己的那一行，再用第二个 kernel 把各行加起来。用 `tl.atomic_add` 累加到清零的 tensor 上也是对的。
solutions:
  - name: atomic
    h100_us: 1283
    slow: true
    title: {en: 'One program a row, with atomics', zh: 一个 program 处理一行，用原子操作累加}
    explanation:
      en: The version to write first. It makes two atomic additions for every element, and all rows contend for the same addresses. Their order varies, so the last bits of `dw` and `db` differ from run to run.
      zh: 面试时可以先写这个版本。每个元素要做两次原子加，而且所有行都在争同一批地址。加法的先后顺序不固定，所以 `dw` 和 `db` 的最后几位每次运行都可能不同。
    lines:
      - code: tl.atomic_add(dw_ptr
        says: {en: 'Every program adds to the same elements, so a load and a store would lose updates.', zh: 所有 program 都往同样的元素上累加，用普通的 load 加 store 会丢更新。}
      - code: dw = torch.zeros
        says: {en: Atomics add to what is already there., zh: 原子加是在原有的值上累加，所以要先清零。}
  - name: reference
    h100_us: 291
    title: {en: 'Partial sums, then a second kernel', zh: 先求部分和，再用第二个 kernel 汇总}
    explanation:
      en: '`dx` sums along rows, and `dw` and `db` down columns. A program that takes many rows does both from one read, with its column sums in registers. That is two reads and a write for each element, plus a few hundred rows of partial sums, added in a fixed order.'
      zh: '`dx` 沿行归约，`dw` 和 `db` 沿列归约。让一个 program 处理很多行，把列方向的和留在寄存器里，读一遍就能同时完成两者。每个元素读两次、写一次，外加几百行部分和，而且相加的顺序是固定的。'
    lines:
      - code: for row in tl.range
        says: {en: 'With so few programs, each must load its next rows while it works on this one; `num_stages` does that.', zh: program 很少，所以每个都得在计算当前行的同时预取后面的行，`num_stages` 就是做这件事的。}
      - code: 'x_hat = '
        says: {en: 'Spare lanes of `x_hat` are not 0, but every sum multiplies them by a `dy` that is.', zh: '`x_hat` 多余的 lane 并不是 0，但每个求和里它们都会乘上为 0 的 `dy`。'}
      - code: 'grad_mean = '
        says: {en: 'This term is the gradient through the mean, and the next is that through the variance.', zh: 这一项是经过均值传回的梯度，下一项是经过方差传回的梯度。}
      - code: tl.store(dw_parts_ptr
        says: {en: 'Each program has its own row of the buffer, so there is no race and nothing to zero.', zh: 每个 program 在 buffer 里独占一行，所以没有竞争，也不用清零。}
      - code: 'STAGES = '
        says: {en: 'Rows that are loaded ahead wait in shared memory, so the widest go without.', zh: 预取的行要放在 shared memory 里，所以行太宽时就不预取。}
      - code: sum_parts_kernel[grid]
        says: {en: 'Kernels on one stream run in order, so every partial sum is ready.', zh: 同一个 stream 上的 kernel 按顺序执行，所以这时部分和都已经写完了。}
cases:
  - {name: {en: '8 rows of 128, contiguous', zh: 8 行 128 列，连续}, make: {rows: 8, cols: 128}}
  - {name: {en: one column, zh: 只有一列}, make: {rows: 3, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 'one row of 1025, just over a block', zh: 只有一行，1025 列，比 block 多一个}, make: {rows: 1, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: 'float16, 8192 columns, the widest row', zh: float16，8192 列，最宽的行}, make: {rows: 2, cols: 8192, dtype: float16}, tags: [half, wide]}
  - {name: {en: two views with different row strides, zh: 两个 view，行 stride 不同}, make: {rows: 9, cols: 100, x_layout: sliced, dy_layout: padded}, tags: [view, ragged]}
  - {name: {en: 'x offset and near 100, dy broadcast', zh: x 带偏移且在 100 附近，dy 是 broadcast}, make: {rows: 4, cols: 128, mean: 100, x_layout: offset, dy_layout: broadcast}, tags: [view, large-values]}
  - {name: {en: values near 0.001 in size, zh: 数值的量级在 0.001 左右}, make: {rows: 4, cols: 128, mean: 0, std: 0.001}, tags: [small-values]}
  - {name: {en: 'float16, 1100 short rows whose sums pass 65504', zh: float16，1100 个短行，列和超过 65504}, make: {rows: 1100, cols: 7, dtype: float16, dy_mean: 80}, tags: [half, many, ragged, large-values]}
sizes:
  rows: {usual: 3, most: 32768}
  cols: {usual: 40, most: 8192}
timing: {rows: 32768, cols: 4096, dtype: float16, mean: 0}
mistakes:
  statistics-constant:
    says: {en: '`mean` and `rstd` are treated as constants', zh: 把 `mean` 和 `rstd` 当成了常数}
    help: {en: 'both depend on `x`, so subtract `avg(g)` and `x_hat * avg(g * x_hat)`.', zh: 它们都和 `x` 有关，所以还要减去 `avg(g)` 和 `x_hat * avg(g * x_hat)`。}
    look_for: ['\bdx = ', '(?i)store\(dx']
  no-mean-term:
    says: {en: '`dx` lacks the gradient through the mean', zh: '`dx` 少了经过均值传回的那一项'}
    help: {en: subtract `avg(g)` too; only RMSNorm has no such term., zh: 还要减去 `avg(g)`；只有 RMSNorm 才没有这一项。}
    look_for: ['\bdx = ', '(?i)store\(dx']
  sum-not-mean:
    says: {en: the two row sums in `dx` are not averaged, zh: '`dx` 里的两个行和没有求平均'}
    help: {en: divide each by the number of columns., zh: 两者都要除以列数。}
    look_for: [\bsum\(]
  mean-over-block:
    says: {en: the row sums are divided by the block's size, zh: 行和除以的是 block 的大小}
    help: {en: divide by the number of columns., zh: 应该除以列数。}
    look_for: ['/\s*[A-Z_]*(BLOCK|TILE)', \bsum\(]
  no-weight:
    says: {en: '`dx` is computed from `dy` without the weight', zh: 计算 `dx` 时，`dy` 没有乘 weight}
    help: {en: use `g = dy * weight` in all three terms., zh: 三项里都应该用 `g = dy * weight`。}
    look_for: ['= dy$', \bsum\(]
  no-rstd:
    says: {en: '`dx` is not multiplied by `rstd`', zh: '`dx` 没有乘上 `rstd`'}
    help: {en: multiply all three terms by it., zh: 三项都要乘上它。}
    look_for: ['\bdx = ', '(?i)store\(dx']
  dw-from-x:
    says: {en: '`dw` sums `dy * x`', zh: '`dw` 累加的是 `dy * x`'}
    help: {en: 'the weight multiplies the normalised row, so sum `dy * x_hat`.', zh: weight 乘的是归一化之后的值，所以应该累加 `dy * x_hat`。}
    look_for: ['dy \* x\b|\bx \* dy', '(?i)dw.*(\+=|\*)']
  dw-with-weight:
    says: {en: '`dw` includes a factor of `weight`', zh: '`dw` 多乘了一个 `weight`'}
    help: {en: 'sum `dy * x_hat`, with `dy` as it was given.', zh: 应该用原始的 `dy` 累加 `dy * x_hat`。}
    look_for: ['(?i)dw.*(\+=|hat)']
