title: {en: Matrix transpose, zh: 矩阵转置}
language: triton
level: 2
minutes: 12
skills: [strides, indexing, memory-access]
layout_is_work: true
prompt:
  en: |-
    Write `solve(x)`, which returns the transpose of `x` as a new, contiguous tensor.

    - `x` is 2-D float32. Each side is at least 1, may be several thousand, and need not be a power of two.
    - `x` may be any view: sliced, stepped, transposed, offset or broadcast.
    - The values must be copied exactly, by your kernel: `x.T.contiguous()`, or any torch copy that reorders them, is rejected.
  zh: |-
    实现 `solve(x)`：返回 `x` 的转置，结果是一个新的、连续的 tensor。

    - `x` 是二维 float32。每条边至少为 1，可能有几千，不一定是 2 的幂。
    - `x` 可以是任意 view：切片、隔列取值、转置、带偏移或 broadcast。
    - 数值必须由你的 kernel 原样搬运：`x.T.contiguous()` 或其他会重排数据的 torch 拷贝都会被拒绝。
hints:
  - en: At which offset is `x[i, j]` for any strides, and at which offset of the output does it belong?
    zh: 对任意 stride，`x[i, j]` 的偏移是多少？它在输出里的偏移又是多少？
  - en: If a program reads along a row, its writes go down a column. What shape of block makes both sides touch consecutive addresses?
    zh: program 沿着行读，就得沿着列写。什么形状的 block 能让读和写都访问连续的地址？
  - en: Use a 2-D grid of square tiles. Load at `rows[:, None] * stride0 + cols[None, :] * stride1`, and store `tl.trans(tile)` at `cols[:, None] * n_rows + rows[None, :]`, masking both axes each time.
    zh: 用二维 grid 切正方形的 tile。从 `rows[:, None] * stride0 + cols[None, :] * stride1` 读入，把 `tl.trans(tile)` 写到 `cols[:, None] * n_rows + rows[None, :]`，读写都要对两个维度做 mask。
solutions:
  - name: by_row
    h100_us: 1087
    slow: true
    title: {en: A piece of a row at a time, zh: 每次处理一行中的一段}
    explanation:
      en: Right for any strides, but only the reads coalesce. Neighbouring lanes write a whole output row apart, so each 32-byte sector that a store touches carries 4 useful bytes.
      zh: 对任意 stride 都正确，但只有读是合并的。相邻 lane 写的位置隔着输出的一整行，所以 store 碰到的每个 32 字节 sector 里只有 4 字节有用。
    lines:
      - code: values = tl.load
        says: {en: 'For a contiguous input, the lanes read consecutive addresses.', zh: 输入连续时，各 lane 读的是连续的地址。}
      - code: tl.store
        says: {en: 'The lanes write `n_rows` elements apart: this is the slow line.', zh: 各 lane 写的位置相隔 `n_rows` 个元素，慢就慢在这一行。}
  - name: reference
    h100_us: 188
    title: {en: Square tiles, zh: 正方形 tile}
    explanation:
      en: A square tile has long runs of consecutive addresses in both the input and the output, so reads and writes both coalesce. The compiler moves the values between threads through shared memory, which CUDA code does by hand.
      zh: 正方形的 tile 在输入和输出里都有成段的连续地址，所以读和写都能合并。线程之间的数据交换由编译器通过 shared memory 完成，在 CUDA 里这一步要自己写。
    lines:
      - code: rows = tl.program_id
        says: {en: 'Grid axis 0 counts tiles down the input, and axis 1 across it.', zh: grid 的第 0 维对应输入的行方向上的 tile，第 1 维对应列方向。}
      - code: 'in_x = '
        says: {en: 'A tile can hang over the bottom edge, the right edge or both.', zh: tile 可能超出下边界、右边界，或者两者都超出。}
      - code: tile = tl.load
        says:
          en: A column of row offsets plus a row of column offsets broadcasts to a tile of pointers. Both strides make any view work.
          zh: 一列行偏移加上一行列偏移，broadcast 成一个 tile 的指针。两个 stride 都用上，任何 view 都能读对。
      - code: 'in_out = '
        says: {en: 'The tile is transposed, so its mask is too.', zh: tile 转置了，mask 也要跟着转置。}
      - code: tl.store
        says: {en: 'The output has `n_cols` rows of `n_rows` elements, so its row stride is `n_rows`.', zh: 输出有 `n_cols` 行、每行 `n_rows` 个元素，所以行 stride 是 `n_rows`。}
      - code: out = torch.empty
        says: {en: '`torch.empty_like(x.T)` would keep the transposed strides; this is contiguous.', zh: '`torch.empty_like(x.T)` 会保留转置后的 stride；这样分配才是连续的。'}
      - code: TILE = 64
        says: {en: '64 floats are 256 consecutive bytes on both sides, and each of 256 threads holds 16 values.', zh: 64 个 float 在读写两侧都是连续的 256 字节，256 个线程每个持有 16 个值。}
cases:
  - {name: {en: '128 x 128, contiguous', zh: 128 x 128，连续}, make: {rows: 128, cols: 128}}
  - {name: {en: '128 x 384, more columns than rows', zh: 128 x 384，列比行多}, make: {rows: 128, cols: 384}}
  - {name: {en: '384 x 128, more rows than columns', zh: 384 x 128，行比列多}, make: {rows: 384, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: one row of 300, zh: 只有一行，300 列}, make: {rows: 1, cols: 300}, tags: [tiny, ragged]}
  - {name: {en: one column of 300, zh: 只有一列，300 行}, make: {rows: 300, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '127 x 128, a row short of a tile', zh: 127 x 128，比 tile 少一行}, make: {rows: 127, cols: 128}, tags: [ragged]}
  - {name: {en: '128 x 129, a column over a tile', zh: 128 x 129，比 tile 多一列}, make: {rows: 128, cols: 129}, tags: [ragged]}
  - {name: {en: '515 x 773, many tiles', zh: 515 x 773，很多个 tile}, make: {rows: 515, cols: 773}, tags: [ragged, many]}
  - {name: {en: '3 x 4099, long rows', zh: 3 x 4099，很长的行}, make: {rows: 3, cols: 4099}, tags: [ragged, wide]}
  - {name: {en: '4099 x 5, many rows', zh: 4099 x 5，很多行}, make: {rows: 4099, cols: 5}, tags: [ragged, many]}
  - {name: {en: '70 x 100, sliced view', zh: 70 x 100，切片 view}, make: {rows: 70, cols: 100, layout: sliced}, tags: [view, ragged]}
  - {name: {en: '150 x 261, transposed view', zh: 150 x 261，转置 view}, make: {rows: 150, cols: 261, layout: transposed}, tags: [view, ragged]}
  - {name: {en: every second column, zh: 隔列取值的 view}, make: {rows: 128, cols: 256, layout: stepped}, tags: [view]}
  - {name: {en: a view that starts one element in, zh: 起点偏移一个元素的 view}, make: {rows: 128, cols: 128, layout: offset}, tags: [view]}
  - {name: {en: one row broadcast, zh: 同一行 broadcast}, make: {rows: 128, cols: 128, layout: broadcast}, tags: [view]}
  - {name: {en: "one column broadcast", zh: 同一列 broadcast}, make: {rows: 128, cols: 128, layout: broadcast-columns}, tags: [view]}
sizes:
  rows: {usual: 24, most: 8192}
  cols: {usual: 40, most: 8192}
timing: {rows: 8192, cols: 8192}
mistakes:
  only-reshaped:
    says: {en: 'the elements are copied in their old order, as `reshape` would', zh: 元素仍按原来的顺序拷贝，相当于 `reshape`}
    help: {en: 'element (i, j) of `x` belongs at offset `j * n_rows + i` of the output.', zh: '`x` 的第 (i, j) 个元素应该写到输出的偏移 `j * n_rows + i`。'}
    look_for: [\.store\(]
  rounded-to-half:
    says: {en: the values are rounded to float16 on the way, zh: 数值中途被舍入成了 float16}
    help: {en: keep them in float32., zh: 全程保持 float32。}
    look_for: [float16|\.half\(]
