names:
  layernorm_kernel: [_layer_norm_fwd, ln_forward]
  centred: [x_centered, diff]
  variance: [var, sigma2]
  rstd: [inv_std, rsigma]
  x_ptr: [input_ptr, X]
  out_ptr: [output_ptr, Y]
  weight_ptr: [gamma_ptr, W]
  bias_ptr: [b_ptr, B]
  x_row_stride: [input_row_stride, stride_m]
  n_rows: [num_rows, M]
  n_cols: [num_cols, N]
  row: [row_idx, pid]
  rows: [row_offsets, offs_m]
  cols: [col_offsets, offs_n]
  in_row: [col_mask, valid]
  in_tile: [tile_mask, inside]
  BLOCK_SIZE: [BLOCK, BLOCK_N]
  BLOCK_ROWS: [ROWS_PER_BLOCK, BLOCK_M]
knobs:
  - {text: 'min(triton.next_power_of_2(n_cols), {})', values: [256, 512, 1024, 2048]}
  - {text: 'BLOCK_ROWS = {}', values: [2, 4, 8]}
bugs:
  - id: dense-rows
    kind: stride
    difficulty: 1
    edits:
      reference: [{old: '* x_row_stride', new: '* n_cols'}]
      chunked: [{old: '* x_row_stride', new: '* n_cols'}]
      tiled: [{old: '* x_row_stride', new: '* n_cols'}]
    hints:
      - {en: 'What do the failing cases have in common?', zh: 失败的用例有什么共同点？}
      - {en: 'In a slice of a wider tensor, how far apart are two rows in memory?', zh: 如果输入是从更宽的 tensor 里切出来的，相邻两行在内存里相隔多远？}
      - {en: The kernel steps from row to row of the input by `n_cols`; it must step by `x_row_stride`., zh: kernel 按 `n_cols` 在输入的行之间移动，应该按 `x_row_stride`。}
    explanation:
      en: The distance between rows is the row stride. It equals `n_cols` only for a contiguous tensor, so every test on a fresh tensor passes and a slice reads the wrong elements.
      zh: 行与行之间的距离是行 stride。只有连续的 tensor 它才等于 `n_cols`，所以用新建的 tensor 测试总能通过，一遇到切片就读错位置。
  - id: output-uses-input-stride
    kind: stride
    difficulty: 2
    edits:
      reference: [{old: out_ptr + row * n_cols, new: out_ptr + row * x_row_stride}]
      chunked: [{old: out_ptr + row * n_cols, new: out_ptr + row * x_row_stride}]
      tiled: [{old: 'out_ptr + rows[:, None] * n_cols', new: 'out_ptr + rows[:, None] * x_row_stride'}]
    hints:
      - {en: 'Is it the reading or the writing that goes wrong?', zh: 出错的是读还是写？}
      - {en: 'Do the input and the output have the same layout when the input is a view?', zh: 输入是 view 的时候，输入和输出的布局还一样吗？}
      - {en: 'The output is contiguous; step through it by `n_cols`, whatever `x_row_stride` is.', zh: 输出是连续的，不管 `x_row_stride` 是多少，都应该按 `n_cols` 移动。}
    explanation:
      en: Strides belong to a tensor, not to a shape. The output is freshly allocated, so stepping through it by the input's stride skips some of it and may run past its end.
      zh: stride 属于某个具体的 tensor，而不是属于 shape。输出是新分配的，用输入的 stride 去访问它，会漏掉一部分，还可能写出末尾。
  - id: mask-off-by-one
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: in_row = cols < n_cols, new: in_row = cols <= n_cols}]
      chunked: [{old: in_row = cols < n_cols, new: in_row = cols <= n_cols}]
      tiled: [{old: in_row = cols < n_cols, new: in_row = cols <= n_cols}]
    hints:
      - {en: 'Why would a size that fills the block exactly pass, and one just under it fail?', zh: 为什么刚好填满 block 的大小能过，少一个反而不行？}
      - {en: 'What is the last valid index, and what is the last one that the mask lets through?', zh: 最后一个合法的下标是多少？mask 放过的最后一个下标又是多少？}
      - {en: The mask lets index `n_cols` through; compare with `<`., zh: mask 放过了下标 `n_cols`，比较符应该是 `<`。}
    explanation:
      en: Indices run from 0 to `n_cols - 1`. With `<=`, one lane more touches memory that is not its own. A size that fills the block exactly has no such lane, which hides the bug.
      zh: 下标从 0 到 `n_cols - 1`。写成 `<=` 会多出一个 lane，碰到不属于它的内存。大小恰好填满 block 时没有这个 lane，bug 就被掩盖了。
  - id: unmasked-weight
    kind: mask
    difficulty: 2
    edits:
      reference: [{old: 'weight_ptr + cols, mask=in_row', new: weight_ptr + cols}]
      chunked: [{old: 'weight_ptr + cols, mask=in_row', new: weight_ptr + cols}]
      tiled: [{old: 'weight_ptr + cols, mask=in_row', new: weight_ptr + cols}]
    hints:
      - {en: 'The values may all be right. Is every access legal?', zh: 数值可能全对，但每一次访存都合法吗？}
      - {en: 'Which addresses do the lanes past the end read?', zh: 超出末尾的那些 lane 读的是哪些地址？}
      - {en: The load from `weight_ptr` has no mask; give it one., zh: 从 `weight_ptr` 读数据的 load 没有 mask，给它加上。}
    explanation:
      en: A load reads every lane that is not masked, even if the value is thrown away later. Reading past a tensor often goes unnoticed, because the allocator holds the memory next to it, and then faults on the day that it does not.
      zh: 只要没被 mask 掉，load 就会去读，哪怕读到的值后来被丢弃。越界读常常没有症状，因为相邻的显存也在 allocator 手里；哪天不在了，就会报 illegal memory access。
  - id: weight-stands-still
    kind: index
    difficulty: 3
    edits:
      chunked: [{old: weight_ptr + cols, new: 'weight_ptr + tl.arange(0, BLOCK_SIZE)'}]
    hints:
      - {en: 'From which column on is a wide row wrong?', zh: 很宽的行是从哪一列开始出错的？}
      - {en: 'In the loop''s second step, which part of `weight_ptr` is read?', zh: 循环的第二步读的是 `weight_ptr` 的哪一段？}
      - {en: 'Index `weight_ptr` by `cols`, which includes the chunk''s start.', zh: '`weight_ptr` 应该用 `cols` 索引，它包含了当前分块的起点。'}
    explanation:
      en: Everything indexed by column must move with the chunk. Indexed by lane alone, the first chunk's weights are used again for every later one, which no row narrower than a block reveals.
      zh: 所有按列索引的数据都要跟着分块移动。只用 lane 编号索引，后面每一块用的都是第一块的权重；行宽不超过一个 block 时看不出来。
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
  - id: rows-unmasked
    kind: mask
    difficulty: 2
    edits:
      tiled: [{old: '(rows[:, None] < n_rows) & in_row[None, :]', new: 'in_row[None, :]'}]
    hints:
      - {en: 'Which axis is ragged in the cases that fail?', zh: 失败的用例里，哪个维度不是 block 的整数倍？}
      - {en: 'A tile can hang over two edges. Which of them does the mask check?', zh: 一个 tile 可能在两个方向上超出边界，mask 检查了哪一个？}
      - {en: 'The mask leaves out the rows; combine it with `rows[:, None] < n_rows`.', zh: 'mask 漏掉了行方向，要再与上 `rows[:, None] < n_rows`。'}
    explanation:
      en: A 2-D tile needs a bound on each axis, joined by `&`. A mask on one axis broadcasts over the other without complaint, so the lanes past that edge still touch memory.
      zh: 二维 tile 的每个维度都要有边界条件，再用 `&` 连起来。只写一个维度的 mask 会悄悄 broadcast 到另一个维度，那个方向越界的 lane 照样会访存。
  - id: padding-in-variance
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: 'tl.where(in_row, x - mean, 0.0)', new: x - mean}]
      chunked: [{old: 'tl.where(cols < n_cols, chunk - mean, 0.0)', new: chunk - mean}]
      tiled: [{old: 'tl.where(in_tile, x - mean, 0.0)', new: x - mean}]
    hints:
      - {en: 'Which widths fail? Is it the mean or the spread of the output that is off?', zh: 哪些行宽会失败？不对的是输出的均值，还是幅度？}
      - {en: 'A spare lane is loaded as 0. What is it after the mean is subtracted?', zh: 多余的 lane 读进来是 0，减去均值之后是多少？}
      - {en: Zero the spare lanes of `centred` with `tl.where` before squaring., zh: 平方之前，先用 `tl.where` 把 `centred` 里多余的 lane 清零。}
    explanation:
      en: 0 is neutral for the first sum only. After centring, each spare lane adds the square of the mean to the second. Tests with zero-mean data all but hide this.
      zh: 0 只对第一次求和没有影响。去均值之后，每个多余的 lane 都会给第二次求和加上均值的平方。用均值为 0 的数据测试，几乎看不出这个问题。
  - id: no-other
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: ', other=0.0', new: ''}]
      chunked: [{old: 'total += tl.load(x_row + cols, mask=cols < n_cols, other=0.0)', new: 'total += tl.load(x_row + cols, mask=cols < n_cols)'}]
      tiled: [{old: ', other=0.0', new: ''}]
    hints:
      - {en: 'No access is out of bounds. Which widths fail?', zh: 没有越界访问。哪些行宽会失败？}
      - {en: 'What do the masked lanes hold when the row is summed?', zh: 对这一行求和时，被 mask 掉的 lane 里是什么值？}
      - {en: The load that feeds the sum needs `other=0.0`., zh: 参与求和的那个 load 需要 `other=0.0`。}
    explanation:
      en: A mask stops a lane from touching memory, not from taking part in a reduction. Without `other` its value is undefined; that it is often 0 on a GPU is luck.
      zh: mask 只是不让 lane 访问内存，并不会让它退出归约。不写 `other`，它的值就是未定义的；在 GPU 上常常是 0，那只是运气。
  - id: mean-over-block
    kind: formula
    difficulty: 1
    edits:
      reference: [{old: 'tl.sum(x, axis=0) / n_cols', new: 'tl.sum(x, axis=0) / BLOCK_SIZE'}]
      chunked: [{old: 'tl.sum(total, axis=0) / n_cols', new: 'tl.sum(total, axis=0) / BLOCK_SIZE'}]
      tiled: [{old: 'tl.sum(x, axis=1, keep_dims=True) / n_cols', new: 'tl.sum(x, axis=1, keep_dims=True) / BLOCK_SIZE'}]
    hints:
      - {en: 'Which widths pass?', zh: 哪些行宽能过？}
      - {en: 'How many values does a row have, and how many lanes does the block?', zh: 一行有多少个值？block 有多少个 lane？}
      - {en: 'Divide the sum by `n_cols`, not by `BLOCK_SIZE`.', zh: 和应该除以 `n_cols`，而不是 `BLOCK_SIZE`。}
    explanation:
      en: Padding with zeros keeps a sum right, but a mean must still divide by the true count. The two are equal only when the row fills exactly one block.
      zh: 用 0 填充能保证求和正确，但求均值还得除以真实的个数。只有一行恰好填满一个 block 时两者才相等。
  - id: eps-outside-root
    kind: formula
    difficulty: 2
    edits:
      reference: [{old: tl.rsqrt(variance + eps), new: 1 / (tl.sqrt(variance) + eps)}]
      chunked: [{old: tl.rsqrt(variance + eps), new: 1 / (tl.sqrt(variance) + eps)}]
      tiled: [{old: tl.rsqrt(variance + eps), new: 1 / (tl.sqrt(variance) + eps)}]
    hints:
      - {en: 'What is special about the values, or about `eps`, where it fails most?', zh: 错得最厉害的用例，数值或 `eps` 有什么特别之处？}
      - {en: 'Is `eps` added before or after the square root?', zh: '`eps` 是在开方之前加的，还是之后？'}
      - {en: '`eps` belongs under the root, added to `variance`.', zh: '`eps` 应该放在根号里，加到 `variance` 上。'}
    explanation:
      en: Under the root, an `eps` of 1e-6 keeps the divisor above 0.001; outside it, only above 0.000001. The two nearly agree on values of size 1, and differ widely on small ones.
      zh: 放在根号里，1e-6 的 `eps` 保证除数不小于 0.001；放在外面则只保证不小于 0.000001。数值在 1 左右时两者几乎一样，数值很小时就差得很远。
  - id: half-statistics
    kind: precision
    difficulty: 2
    edits:
      reference: [{old: other=0.0).to(tl.float32), new: other=0.0)}]
      tiled: [{old: other=0.0).to(tl.float32), new: other=0.0)}]
    hints:
      - {en: 'Which dtype fails, and on which rows?', zh: 哪种 dtype 会失败？是什么样的行？}
      - {en: 'In which dtype is the row summed, and how large does the sum get?', zh: 这一行是用什么 dtype 求和的？和会有多大？}
      - {en: Convert the row to float32 as it is loaded., zh: load 之后立刻把这一行转成 float32。}
    explanation:
      en: '`tl.sum` of float16 values is float16, which has 11 significant bits and ends at 65504. A few thousand modest values overflow it.'
      zh: 对 float16 做 `tl.sum`，结果还是 float16：只有 11 位有效数字（二进制），最大到 65504。几千个不大的数加起来就会溢出。
  - id: one-pass-variance
    kind: stability
    difficulty: 3
    edits:
      reference:
        - {old: 'tl.where(in_row, x - mean, 0.0)', new: x - mean}
        - {old: 'tl.sum(centred * centred, axis=0) / n_cols', new: 'tl.sum(x * x, axis=0) / n_cols - mean * mean'}
      tiled:
        - {old: 'tl.where(in_tile, x - mean, 0.0)', new: x - mean}
        - {old: 'tl.sum(centred * centred, axis=1, keep_dims=True) / n_cols', new: 'tl.sum(x * x, axis=1, keep_dims=True) / n_cols - mean * mean'}
    hints:
      - {en: 'Do the failures depend on the shape or on the values?', zh: 失败和 shape 有关，还是和数值有关？}
      - en: With a mean of 100 and a variance of 0.0025, which two numbers are subtracted, and how many digits does float32 keep?
        zh: 均值 100、方差 0.0025 时，相减的是哪两个数？float32 能保留几位有效数字？
      - {en: 'Compute `variance` from the squares of `centred`, with its spare lanes zeroed.', zh: 先把 `centred` 里多余的 lane 清零，再用它的平方求 `variance`。}
    explanation:
      en: E[x²] - E[x]² is right on paper. In float32, both terms are near 10000, where neighbouring numbers are 0.001 apart, so a small variance is mostly rounding error and may even be negative.
      zh: E[x²] - E[x]² 在数学上没错。但在 float32 里，两项都在 10000 附近，相邻的可表示数相差 0.001，很小的方差就基本只剩舍入误差，甚至可能是负数。
