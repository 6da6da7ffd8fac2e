names:
  softmax_kernel: [_softmax_fwd, row_softmax]
  x_ptr: [input_ptr, X]
  out_ptr: [output_ptr, Y]
  x_row_stride: [input_row_stride, stride_m]
  x_col_stride: [input_col_stride, stride_n]
  n_rows: [num_rows, M]
  n_cols: [num_cols, N]
  row: [row_idx, pid]
  cols: [col_offsets, offs]
  in_row: [col_mask, valid]
  BLOCK_SIZE: [BLOCK, BLOCK_N]
  rows: [row_offsets, offs_m]
  in_tile: [tile_mask, inside]
  BLOCK_ROWS: [ROWS_PER_BLOCK, BLOCK_M]
knobs:
  - {text: 'min(triton.next_power_of_2(n_cols), {})', values: [256, 512, 1024, 2048]}
  - {text: 'BLOCK_ROWS = {}', values: [2, 4, 8]}
bugs:
  - id: dense-rows
    kind: stride
    difficulty: 1
    edits:
      reference: [{old: row * x_row_stride, new: row * n_cols}]
      online: [{old: row * x_row_stride, new: row * n_cols}]
      tiled: [{old: '* x_row_stride', new: '* n_cols'}]
    hints:
      - {en: 'What do the failing cases have in common?', zh: 失败的用例有什么共同点？}
      - {en: 'In a slice of a wider tensor, how far apart are two rows in memory?', zh: 如果 `x` 是从更宽的 tensor 里切出来的，相邻两行在内存里相隔多远？}
      - {en: The kernel steps from row to row of the input by `n_cols`; it must step by `x_row_stride`., zh: kernel 按 `n_cols` 在输入的行之间移动，应该按 `x_row_stride`。}
    explanation:
      en: The distance between rows is the row stride. It equals `n_cols` only for a contiguous tensor, so every test on a fresh tensor passes and a slice of the columns or a transpose reads the wrong elements.
      zh: 行与行之间的距离是行 stride。只有连续的 tensor 它才等于 `n_cols`，所以用新建的 tensor 测试总能通过，一遇到列切片或转置就读错位置。
  - id: output-uses-input-stride
    kind: stride
    difficulty: 2
    edits:
      reference: [{old: out_ptr + row * n_cols, new: out_ptr + row * x_row_stride}]
      online: [{old: out_ptr + row * n_cols, new: out_ptr + row * x_row_stride}]
      tiled: [{old: 'rows[:, None] * n_cols', new: 'rows[:, None] * x_row_stride'}]
    hints:
      - {en: 'Is it the reading or the writing that goes wrong?', zh: 出错的是读还是写？}
      - {en: 'Do the input and the output have the same layout when the input is a view?', zh: 输入是 view 的时候，输入和输出的布局还一样吗？}
      - {en: The output is contiguous; its rows are `n_cols` apart whatever `x_row_stride` is., zh: 输出是连续的，不管 `x_row_stride` 是多少，它的行间距都是 `n_cols`。}
    explanation:
      en: Strides belong to a tensor, not to a shape. The output is freshly allocated, so stepping through it by the input's row stride skips rows and runs past its end.
      zh: stride 属于某个具体的 tensor，而不是属于 shape。输出是新分配的，用输入的行 stride 去访问它，会跳过一些行并写出末尾。
  - id: mask-off-by-one
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: in_row = cols < n_cols, new: in_row = cols <= n_cols}]
      online: [{old: in_row = cols < n_cols, new: in_row = cols <= n_cols}]
      tiled: [{old: 'cols[None, :] < n_cols', new: 'cols[None, :] <= n_cols'}]
    hints:
      - {en: 'Why would 128 columns pass and 127 fail?', zh: 为什么 128 列能过，127 列却不行？}
      - {en: 'What is the last valid column index?', zh: 最后一个合法的列下标是多少？}
      - {en: The mask lets column `n_cols` through; compare with `<`., zh: mask 放过了第 `n_cols` 列，比较符应该是 `<`。}
    explanation:
      en: Columns run from 0 to `n_cols - 1`. With `<=`, one lane more touches the next row, or memory past the tensor. A width that fills the block exactly has no such lane, which hides the bug.
      zh: 列下标从 0 到 `n_cols - 1`。写成 `<=` 会多出一个 lane，碰到下一行甚至 tensor 之外的内存。行宽恰好等于 block 时没有这个 lane，bug 就被掩盖了。
  - id: zero-padding
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: other=-float("inf"), new: other=0.0}]
      online: [{old: other=-float("inf"), new: other=0.0}]
      tiled: [{old: other=-float("inf"), new: other=0.0}]
    hints:
      - {en: 'Do the rows of the wrong outputs sum to 1?', zh: 出错的那些行，加起来等于 1 吗？}
      - {en: 'What do the lanes past the row''s end hold, and what do they add to the sum?', zh: 行尾之外的 lane 里是什么值？它们给求和贡献了多少？}
      - {en: Masked lanes enter the maximum and the sum; load them with `other=-float("inf")`., zh: 被 mask 掉的 lane 也参与了求最大值和求和，load 时应该用 `other=-float("inf")`。}
    explanation:
      en: A mask stops a lane from touching memory, not from taking part in a reduction. A padding 0 adds exp(0 - max) to the sum, and becomes the maximum of a negative row; -inf changes neither.
      zh: mask 只是不让 lane 访问内存，并不会让它退出归约。填 0 会给分母加上 exp(0 - max)，整行为负时还会变成最大值；填 -inf 则两者都不受影响。
  - id: no-max
    kind: stability
    difficulty: 1
    edits:
      reference: [{old: 'tl.exp(x - tl.max(x, axis=0))', new: tl.exp(x)}]
      tiled: [{old: 'x - tl.max(x, axis=1, keep_dims=True)', new: x}]
    hints:
      - {en: 'Do the failures depend on the shape or on the values?', zh: 失败和 shape 有关，还是和数值有关？}
      - {en: 'What is exp(100) in float32?', zh: exp(100) 用 float32 表示是多少？}
      - {en: Subtract the row's maximum before `tl.exp`., zh: 在 `tl.exp` 之前先减去这一行的最大值。}
    explanation:
      en: float32's exp overflows above about 88.7, giving inf / inf, and a very negative row underflows to 0 / 0. Softmax is unchanged by a shift, so subtract the maximum.
      zh: float32 的 exp 在输入超过约 88.7 时溢出，得到 inf / inf；整行都很小时又会下溢成 0 / 0。softmax 对平移不变，所以先减去最大值。
  - id: no-rescale
    kind: formula
    difficulty: 3
    edits:
      online: [{old: row_sum * tl.exp(row_max - new_max) + tl.sum, new: row_sum + tl.sum}]
    hints:
      - {en: 'Which widths fail? How many times does the first loop run for them?', zh: 哪些行宽会失败？这时第一个循环跑了几次？}
      - {en: 'The terms already in `row_sum` were computed against which maximum?', zh: 已经累加进 `row_sum` 的那些项，是相对哪个最大值算的？}
      - {en: 'When the maximum grows, multiply the old `row_sum` by `tl.exp(row_max - new_max)`.', zh: 最大值变大时，要把旧的 `row_sum` 乘上 `tl.exp(row_max - new_max)`。}
    explanation:
      en: An online softmax keeps its sum relative to the running maximum. When a later chunk raises the maximum, the earlier terms must be rescaled to it, or they weigh too much. A row that fits one block never shows this.
      zh: online softmax 的累加和是相对当前最大值的。后面的分块抬高了最大值，前面的项就必须重新缩放，否则权重偏大。一行能装进一个 block 时看不出这个问题。
  - id: capped-block
    kind: grid
    difficulty: 2
    edits:
      reference: [{old: BLOCK_SIZE = triton.next_power_of_2(n_cols), new: 'BLOCK_SIZE = min(triton.next_power_of_2(n_cols), 1024)'}]
    hints:
      - {en: 'Where in each row do the wrong cells begin?', zh: 每一行从哪一列开始出错？}
      - {en: 'How many columns can one program reach?', zh: 一个 program 最多能覆盖多少列？}
      - {en: 'The kernel has no loop, so `BLOCK_SIZE` must hold the whole row; remove the cap.', zh: kernel 里没有循环，`BLOCK_SIZE` 必须装得下一整行，去掉这个上限。}
    explanation:
      en: A kernel that loads its row once needs a block at least as wide as the row. Capping the block without adding a loop leaves the rest of a wide row unread and unwritten.
      zh: 只 load 一次的 kernel，block 必须不小于行宽。给 block 加了上限却没有加循环，宽行的后半部分就既没被读也没被写。
  - id: no-column-stride
    kind: stride
    difficulty: 2
    edits:
      reference: [{old: ' * x_col_stride', new: ''}]
      online: [{old: 'cols * x_col_stride, mask=in_row', new: 'cols, mask=in_row'}]
      tiled: [{old: ' * x_col_stride', new: ''}]
    hints:
      - {en: 'Sliced views pass. What is different about the views that fail?', zh: 切片 view 能过。失败的那些 view 有什么不同？}
      - {en: 'In a transposed tensor, how far apart are two neighbours in a row?', zh: 在转置过的 tensor 里，同一行相邻的两个元素相隔多远？}
      - {en: A load takes columns to be adjacent; multiply them by `x_col_stride`., zh: 有一个 load 假设了相邻的列在内存里也相邻，列下标要乘上 `x_col_stride`。}
    explanation:
      en: The last stride is 1 for contiguous tensors and their plain slices, but not after a transpose or a step such as `x[:, ::2]`. An address needs one stride for each axis.
      zh: 连续的 tensor 和它的普通切片，最后一维的 stride 都是 1；但转置或 `x[:, ::2]` 这样带步长的切片就不是了。算地址时每个维度都要乘上自己的 stride。
  - id: output-like-input
    kind: stride
    difficulty: 3
    edits:
      reference: [{old: 'torch.empty((n_rows, n_cols), device=x.device, dtype=x.dtype)', new: torch.empty_like(x)}]
      online: [{old: 'torch.empty((n_rows, n_cols), device=x.device, dtype=x.dtype)', new: torch.empty_like(x)}]
      tiled: [{old: 'torch.empty((n_rows, n_cols), device=x.device, dtype=x.dtype)', new: torch.empty_like(x)}]
    hints:
      - {en: 'Sliced and stepped views pass. Which layout fails?', zh: 切片和隔列的 view 都能过。哪种布局会失败？}
      - {en: 'Which strides does the kernel assume for `out`, and which does it have?', zh: kernel 假设 `out` 的 stride 是什么？实际上又是什么？}
      - {en: '`torch.empty_like` keeps a transposed input''s strides; allocate with `torch.empty`.', zh: '`torch.empty_like` 会保留转置输入的 stride，应该用 `torch.empty` 分配。'}
    explanation:
      en: '`torch.empty_like` copies the layout of any input that has no gaps or overlaps. For a transposed input the output is then column-major, while the kernel writes it row by row.'
      zh: 只要输入在内存里没有空隙也没有重叠，`torch.empty_like` 就会照搬它的布局。输入是转置的，输出就成了列主序，而 kernel 仍然按行主序去写。
  - id: false-alignment
    kind: alignment
    difficulty: 3
    edits:
      reference: [{old: row * x_row_stride, new: 'tl.multiple_of(row * x_row_stride, 16)'}]
      online: [{old: row * x_row_stride, new: 'tl.multiple_of(row * x_row_stride, 16)'}]
    hints:
      - {en: 'What do the failing cases have in common?', zh: 失败的用例有什么共同点？}
      - {en: 'What does the kernel promise the compiler, and is that true of every input?', zh: kernel 向编译器保证了什么？这个保证对所有输入都成立吗？}
      - {en: A row's offset is not always a multiple of 16; remove `tl.multiple_of`., zh: 行的偏移不一定是 16 的倍数，去掉 `tl.multiple_of`。}
    explanation:
      en: '`tl.multiple_of` checks nothing: the compiler believes it, and may emit wide loads that need the alignment. Triton already notes at launch which integers and pointers are multiples of 16, so the hint gains nothing here.'
      zh: '`tl.multiple_of` 不做任何检查：编译器会直接相信它，并可能生成要求对齐的宽 load。Triton 在 launch 时本来就会记下哪些整数和指针是 16 的倍数，所以这个提示在这里没有任何好处。'
  - id: unmasked-store
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: 'probs, mask=in_row', new: probs}]
      online: [{old: 'row_sum, mask=in_row', new: row_sum}]
      tiled: [{old: 'probs, mask=in_tile', new: probs}]
    hints:
      - {en: 'Do sizes that fill the block exactly fail too?', zh: 刚好填满 block 的大小也会失败吗？}
      - {en: 'Where do the lanes past the end write?', zh: 超出末尾的那些 lane 写到哪里去了？}
      - {en: 'The store needs a mask, as the loads do.', zh: store 和 load 一样需要 mask。}
    explanation:
      en: A mask belongs to one load or store; it does not travel with the value. Without its own, the store writes the spare lanes over whatever comes next in memory.
      zh: mask 只作用于某一次 load 或 store，不会跟着数据走。store 自己不带 mask，就会把多余的 lane 写到后面的内存上。
  - id: rows-unmasked
    kind: mask
    difficulty: 2
    edits:
      tiled: [{old: '(rows[:, None] < n_rows) & (cols[None, :] < n_cols)', new: 'cols[None, :] < n_cols'}]
    hints:
      - {en: 'Which axis is ragged in the cases that fail?', zh: 失败的用例里，哪个维度不是 block 的整数倍？}
      - {en: 'A tile can hang over two edges. Which of them does the mask check?', zh: 一个 tile 可能在两个方向上超出边界，mask 检查了哪一个？}
      - {en: 'The mask leaves out the rows; combine it with `rows[:, None] < n_rows`.', zh: 'mask 漏掉了行方向，要再与上 `rows[:, None] < n_rows`。'}
    explanation:
      en: A 2-D tile needs a bound on each axis, joined by `&`. A mask on one axis broadcasts over the other without complaint, so the lanes past that edge still touch memory.
      zh: 二维 tile 的每个维度都要有边界条件，再用 `&` 连起来。只写一个维度的 mask 会悄悄 broadcast 到另一个维度，那个方向越界的 lane 照样会访存。
  - id: where-as-guard
    kind: mask
    difficulty: 3
    edits:
      reference: [{old: 'tl.load(x_ptr + row * x_row_stride + cols * x_col_stride, mask=in_row, other=-float("inf"))', new: 'tl.where(in_row, tl.load(x_ptr + row * x_row_stride + cols * x_col_stride), -float("inf"))'}]
      tiled: [{old: 'tl.load(x_ptrs, mask=in_tile, other=-float("inf"))', new: 'tl.where(in_tile, tl.load(x_ptrs), -float("inf"))'}]
    hints:
      - {en: 'The values may all be right. Is every access legal?', zh: 数值可能全对，但每一次访存都合法吗？}
      - {en: 'Does `tl.where` stop its arguments from being evaluated?', zh: '`tl.where` 会阻止它的参数被求值吗？'}
      - en: The load from `x` runs for every lane before `tl.where` chooses; pass the condition to the load as its mask.
        zh: '`tl.where` 做选择之前，从 `x` 读数据的 load 已经在所有 lane 上执行了；应该把条件作为 mask 传给 load。'
    explanation:
      en: '`tl.where` selects between two values that have both been computed. It hides what was read out of bounds but does not prevent the read; only the load''s own mask does.'
      zh: '`tl.where` 是在两个已经算好的值之间做选择。它能盖住越界读到的值，却阻止不了这次读取；只有 load 自己的 mask 才可以。'
  - id: no-other
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: ', other=-float("inf")', new: ''}]
      online: [{old: ', other=-float("inf")', new: ''}]
      tiled: [{old: ', other=-float("inf")', new: ''}]
    hints:
      - {en: 'No access is out of bounds. Which widths fail?', zh: 没有越界访问。哪些行宽会失败？}
      - {en: 'What do the masked lanes hold when the maximum and the sum are taken?', zh: 求最大值和求和的时候，被 mask 掉的 lane 里是什么值？}
      - {en: The load that feeds them needs `other=-float("inf")`., zh: 参与归约的那个 load 需要 `other=-float("inf")`。}
    explanation:
      en: A mask stops a lane from touching memory, not from taking part in a reduction. Without `other` its value is undefined, and even the 0 that it often holds adds to the sum.
      zh: mask 只是不让 lane 访问内存，并不会让它退出归约。不写 `other`，它的值就是未定义的；即使碰巧是 0，也会让分母变大。
  - id: maximum-starts-at-zero
    kind: init
    difficulty: 2
    edits:
      online: [{old: row_max = -float("inf"), new: row_max = 0.0}]
    hints:
      - {en: 'Do the failures depend on the shape or on the values?', zh: 失败和 shape 有关，还是和数值有关？}
      - {en: 'What is `row_max` at the end for a row whose values are all near -10000?', zh: 一行的值都在 -10000 附近时，最后的 `row_max` 是多少？}
      - {en: Start `row_max` at `-float("inf")`., zh: '`row_max` 的初始值应该是 `-float("inf")`。'}
    explanation:
      en: A running maximum must start below every value. From 0, a very negative row is never shifted up, so all its exponentials underflow and the result is 0 / 0.
      zh: 维护最大值时，初始值必须比所有的值都小。从 0 开始的话，很负的一行就不会被平移上来，所有指数都下溢，结果是 0 / 0。
  - id: grid-rounds-down
    kind: grid
    difficulty: 1
    edits:
      tiled: [{old: 'triton.cdiv(n_rows, BLOCK_ROWS)', new: n_rows // BLOCK_ROWS}]
    hints:
      - {en: 'Where are the cells that were never written?', zh: 没被写到的元素在什么位置？}
      - {en: 'How many programs start when the size is not a multiple of the block?', zh: 大小不是 block 的整数倍时，会启动多少个 program？}
      - {en: The grid rounds down; use `triton.cdiv`., zh: grid 向下取整了，应该用 `triton.cdiv`。}
    explanation:
      en: Floor division drops the last, partial block, and launches nothing at all for an input smaller than one block. Round up, and let the mask switch off the spare lanes.
      zh: 向下取整会丢掉最后那个不满的 block；输入不足一个 block 时甚至什么都不启动。应该向上取整，再用 mask 关掉多余的 lane。
