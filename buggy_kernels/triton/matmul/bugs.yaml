names:
  matmul_kernel: [gemm_kernel, _matmul_fwd]
  a_ptr: [A, lhs_ptr]
  b_ptr: [B, rhs_ptr]
  c_ptr: [C, out_ptr]
  rows: [offs_m, rm]
  cols: [offs_n, rn]
  ks: [offs_k, rk]
  acc: [accumulator, total]
  start: [k0, k_start]
  in_a: [a_mask, mask_a]
  in_b: [b_mask, mask_b]
  in_c: [c_mask, mask_c]
  stride_am: [a_row_stride, sam]
  stride_ak: [a_col_stride, sak]
  stride_bk: [b_row_stride, sbk]
  stride_bn: [b_col_stride, sbn]
  BLOCK_M: [TILE_M, BM]
  BLOCK_N: [TILE_N, BN]
  BLOCK_K: [TILE_K, BK]
knobs:
  - {text: 'BLOCK_M = {}', values: [64, 128]}
  - {text: 'BLOCK_N = {}', values: [32, 64, 128]}
  - {text: 'BLOCK_K={}', values: [32, 64]}
  - {text: 'GROUP_M={}', values: [4, 8]}
  - {text: 'SPLIT_K = {}', values: [2, 4]}
bugs:
  - id: dense-a
    kind: stride
    difficulty: 1
    edits:
      tiled: [{old: '* stride_am', new: '* K'}]
      grouped: [{old: '* stride_am', new: '* K'}]
      split_k: [{old: '* stride_am', new: '* K'}]
    hints:
      - {en: 'What do the failing cases have in common?', zh: 失败的用例有什么共同点？}
      - {en: 'In a slice of a wider tensor, how far apart are two rows in memory?', zh: 如果输入是从更宽的 tensor 里切出来的，相邻两行在内存里相隔多远？}
      - {en: The kernel steps from row to row of the input by `K`; it must step by `stride_am`., zh: kernel 按 `K` 在输入的行之间移动，应该按 `stride_am`。}
    explanation:
      en: The distance between rows is the row stride. It equals `K` only for a contiguous tensor, so every test on a fresh tensor passes and a slice reads the wrong elements.
      zh: 行与行之间的距离是行 stride。只有连续的 tensor 它才等于 `K`，所以用新建的 tensor 测试总能通过，一遇到切片就读错位置。
  - id: b-columns-adjacent
    kind: stride
    difficulty: 2
    edits:
      tiled: [{old: ' * stride_bn', new: ''}]
      grouped: [{old: ' * stride_bn', new: ''}]
      split_k: [{old: ' * stride_bn', new: ''}]
    hints:
      - {en: 'Sliced views pass. What is different about the views that fail?', zh: 切片 view 能过。失败的那些 view 有什么不同？}
      - {en: 'In a transposed tensor, how far apart are two neighbours in a row?', zh: 在转置过的 tensor 里，同一行相邻的两个元素相隔多远？}
      - {en: The load of `b` takes its columns to be adjacent; multiply them by `stride_bn`., zh: 读 `b` 时假设了相邻的列在内存里也相邻，列下标要乘上 `stride_bn`。}
    explanation:
      en: A linear layer computes `x @ w.T`, so a transposed second operand is the usual case, and its last stride is not 1. An address needs one stride for each axis.
      zh: 线性层算的是 `x @ w.T`，所以第二个操作数是转置 view 很常见，它最后一维的 stride 不是 1。算地址时每个维度都要乘上自己的 stride。
  - id: step-ignores-stride
    kind: stride
    difficulty: 3
    edits:
      grouped: [{old: BLOCK_K * stride_ak, new: BLOCK_K}]
    hints:
      - {en: 'Which layouts of `a` fail?', zh: '`a` 的哪些布局会失败？'}
      - {en: 'The first tile of `a` is read correctly. Where does the second begin?', zh: '`a` 的第一个 tile 读对了，第二个是从哪里开始的？'}
      - {en: '`a_ptrs` must advance by `BLOCK_K * stride_ak`.', zh: '`a_ptrs` 每次应该前进 `BLOCK_K * stride_ak`。'}
    explanation:
      en: Advancing a pointer is address arithmetic too, and needs the stride. It is 1 along K for a row-major `a`, so the fault shows only for a transposed or stepped `a` with K longer than one tile.
      zh: 移动指针也是在算地址，同样要乘 stride。行主序的 `a` 在 K 方向的 stride 是 1，所以只有 `a` 是转置或隔列的 view、且 K 超过一个 tile 时才会出错。
  - id: output-row-length
    kind: stride
    difficulty: 1
    edits:
      tiled: [{old: 'rows[:, None] * N', new: 'rows[:, None] * M'}]
      grouped: [{old: 'rows[:, None] * N', new: 'rows[:, None] * M'}]
      split_k: [{old: 'rows[:, None] * N', new: 'rows[:, None] * M'}]
    hints:
      - {en: 'Which sizes are equal in the cases that pass?', zh: 通过的用例里，哪些维度是相等的？}
      - {en: 'How long is a row of the result?', zh: 结果的一行有多长？}
      - {en: 'The result''s rows are `N` apart, not `M`.', zh: 结果的行间距是 `N`，不是 `M`。}
    explanation:
      en: A row-major matrix's row stride is its number of columns. Square tests cannot tell the sizes apart, so test with three different ones.
      zh: 行主序矩阵的行 stride 是它的列数。方阵测试分不出这几个维度，所以测试时三个维度要各不相同。
  - id: k-unmasked
    kind: mask
    difficulty: 1
    edits:
      tiled: [{old: '(ks[:, None] < K) & (cols[None, :] < N)', new: 'cols[None, :] < N'}]
      grouped: [{old: 'b_ptrs, mask=ks[:, None] < K - start, other=0.0', new: b_ptrs}]
      split_k: [{old: '(ks[:, None] < K) & (cols[None, :] < N)', new: 'cols[None, :] < N'}]
    hints:
      - {en: 'Which of the three sizes is ragged in every case that fails?', zh: 所有失败的用例里，三个维度中哪一个不是 tile 的整数倍？}
      - {en: 'What does the last step of the loop read?', zh: 循环的最后一步读到了什么？}
      - {en: The load of `b` does not stop at `K`; mask it along that axis as well., zh: 读 `b` 的 load 没有在 `K` 处停下，这个维度也要做 mask。}
    explanation:
      en: Both operands need the mask along K. Zeros in `a` do not make the read past the end of `b` legal, and 0 times a NaN found there is NaN.
      zh: 两个操作数在 K 方向都需要 mask。`a` 里填了 0，并不能让 `b` 的越界读变得合法；而且那里要是有 NaN，0 乘 NaN 还是 NaN。
  - id: k-mask-stands-still
    kind: mask
    difficulty: 2
    edits:
      grouped:
        - {old: 'ks[None, :] < K - start', new: 'ks[None, :] < K'}
        - {old: 'ks[:, None] < K - start', new: 'ks[:, None] < K'}
    hints:
      - {en: 'A ragged K passes while it is below one tile. What changes above that?', zh: K 不足一个 tile 时，即使不整除也能过。超过一个 tile 后有什么不同？}
      - {en: 'The pointers move at each step. Does the mask?', zh: 指针每一步都在移动，mask 呢？}
      - {en: '`ks` counts from the tile''s start, so compare it with `K - start`.', zh: '`ks` 是从当前 tile 的起点算起的，应该和 `K - start` 比较。'}
    explanation:
      en: When the pointers advance and the indices do not, the mask must count what is left of K. Compared with all of K, it is true for every lane of the last, partial tile.
      zh: 指针在前进而下标不变时，mask 必须和 K 剩下的长度比较。和整个 K 比较的话，最后那个不满的 tile 里每个 lane 都是 True。
  - id: store-masks-rows-only
    kind: mask
    difficulty: 2
    edits:
      tiled: [{old: 'in_c = (rows[:, None] < M) & (cols[None, :] < N)', new: 'in_c = rows[:, None] < M'}]
      grouped: [{old: 'in_c = (rows[:, None] < M) & (cols[None, :] < N)', new: 'in_c = rows[:, None] < M'}]
      split_k: [{old: 'in_c = (rows[:, None] < M) & (cols[None, :] < N)', new: 'in_c = rows[:, None] < M'}]
    hints:
      - {en: 'Which axis is ragged in the cases that fail?', zh: 失败的用例里，哪个维度不是 block 的整数倍？}
      - {en: 'A tile can hang over two edges. Which of them does the mask check?', zh: 一个 tile 可能在两个方向上超出边界，mask 检查了哪一个？}
      - {en: 'The mask leaves out the columns; combine it with `cols[None, :] < N`.', zh: 'mask 漏掉了列方向，要再与上 `cols[None, :] < N`。'}
    explanation:
      en: A 2-D tile needs a bound on each axis, joined by `&`. A mask on one axis broadcasts over the other without complaint, so the lanes past that edge still touch memory.
      zh: 二维 tile 的每个维度都要有边界条件，再用 `&` 连起来。只写一个维度的 mask 会悄悄 broadcast 到另一个维度，那个方向越界的 lane 照样会访存。
  - id: no-other
    kind: padding
    difficulty: 3
    edits:
      tiled:
        - {old: 'in_a, other=0.0', new: in_a}
        - {old: 'in_b, other=0.0', new: in_b}
      grouped:
        - {old: 'ks[None, :] < K - start, other=0.0', new: 'ks[None, :] < K - start'}
        - {old: 'ks[:, None] < K - start, other=0.0', new: 'ks[:, None] < K - start'}
      split_k:
        - {old: 'in_a, other=0.0', new: in_a}
        - {old: 'in_b, other=0.0', new: in_b}
    hints:
      - {en: 'No access is out of bounds. Which size is ragged when it fails?', zh: 没有越界访问。失败时是哪个维度不整除？}
      - {en: 'What do masked lanes hold, and does `tl.dot` skip them?', zh: 被 mask 掉的 lane 里是什么值？`tl.dot` 会跳过它们吗？}
      - {en: Both loads need `other=0.0`., zh: 两个 load 都需要 `other=0.0`。}
    explanation:
      en: Without `other`, a masked lane's value is undefined, and along K those lanes enter every sum. They often happen to be 0, so the kernel may pass on one GPU and compiler and fail on the next.
      zh: 不写 `other`，被 mask 掉的 lane 的值就是未定义的，而 K 方向的这些 lane 会进入每一个和。它们常常碰巧是 0，所以 kernel 可能在这块 GPU、这个编译器上能过，换一个就不行。
  - id: half-accumulator
    kind: precision
    difficulty: 2
    edits:
      tiled:
        - {old: dtype=tl.float32, new: dtype=tl.float16}
        - {old: 'tl.dot(a, b)', new: 'tl.dot(a, b).to(tl.float16)'}
      grouped:
        - {old: dtype=tl.float32, new: dtype=tl.float16}
        - {old: 'tl.dot(a, b)', new: 'tl.dot(a, b).to(tl.float16)'}
    hints:
      - {en: 'Does the error grow with M, N or K?', zh: 误差是随 M、N 还是 K 增大的？}
      - {en: 'How many bits does the running sum keep, and how large can it get?', zh: 累加中的和保留了多少位精度？最大能到多少？}
      - {en: 'Make `acc` float32, and convert once after the loop.', zh: '`acc` 要用 float32，循环结束后再转换一次类型。'}
    explanation:
      en: float16 has 11 significant bits and ends at 65504. A float16 accumulator rounds at every step, so its error grows with K, and a large partial sum becomes inf for good.
      zh: float16 只有 11 位有效数字（二进制），最大到 65504。用它做累加器，每一步都要舍入，误差随 K 增大；部分和一旦溢出成 inf 就再也回不来了。
  - id: sum-overwritten
    kind: formula
    difficulty: 1
    edits:
      tiled: [{old: acc += tl.dot, new: acc = tl.dot}]
      grouped: [{old: acc += tl.dot, new: acc = tl.dot}]
      split_k: [{old: acc += tl.dot, new: acc = tl.dot}]
    hints:
      - {en: 'Which values of K pass?', zh: K 取哪些值时能过？}
      - {en: 'After the loop, how many of its steps does `acc` reflect?', zh: 循环结束后，`acc` 里包含了几步的结果？}
      - {en: Each step replaces `acc`; it must add to it., zh: 每一步都覆盖了 `acc`，应该累加上去。}
    explanation:
      en: '`tl.dot(a, b)` is the product of one pair of tiles. Assigning it keeps only the last step along K; use `+=`, or pass the accumulator as the third argument.'
      zh: '`tl.dot(a, b)` 只是一对 tile 的乘积。直接赋值就只留下了 K 方向的最后一步；应该用 `+=`，或者把累加器作为第三个参数传入。'
  - id: last-group-full
    kind: index
    difficulty: 3
    edits:
      grouped: [{old: 'tl.minimum(tiles_m - first_m, GROUP_M)', new: GROUP_M}]
    hints:
      - {en: 'Are the unwritten cells scattered, or whole tiles? Where?', zh: 没写到的元素是零散的还是整块的 tile？在什么位置？}
      - {en: 'How many rows of tiles does the last group have?', zh: 最后一组有几行 tile？}
      - {en: '`group_height` must be `tl.minimum(tiles_m - first_m, GROUP_M)`.', zh: '`group_height` 应该是 `tl.minimum(tiles_m - first_m, GROUP_M)`。'}
    explanation:
      en: The last group is shorter unless `GROUP_M` divides the rows of tiles. Treated as full, it sends programs to rows that do not exist, and the tiles to the right get none.
      zh: 除非 tile 的行数能被 `GROUP_M` 整除，否则最后一组是不满的。把它当成满的，一些 program 就会被派到不存在的行上，右侧的 tile 反而没人算。
  - id: splits-overwrite
    kind: race
    difficulty: 2
    edits:
      split_k: [{old: 'tl.atomic_add(c_ptrs, acc, mask=in_c)', new: 'tl.store(c_ptrs, tl.load(c_ptrs, mask=in_c) + acc, mask=in_c)'}]
    hints:
      - {en: 'How many programs write each cell of the result?', zh: 结果的每个元素有几个 program 在写？}
      - {en: 'What happens when two of them read the old value before either writes?', zh: 如果两个 program 都先读了旧值，然后才各自写回，会怎样？}
      - {en: The splits add to the same tile; use `tl.atomic_add`., zh: 各个 split 要往同一个 tile 上累加，应该用 `tl.atomic_add`。}
    explanation:
      en: Programs run in no fixed order, and many at once. A load, an add and a store are three steps, so one split's update can overwrite another's.
      zh: program 的执行顺序不确定，而且很多是同时运行的。load、加法、store 是三个步骤，一个 split 的更新可能覆盖另一个的。
  - id: sum-into-garbage
    kind: init
    difficulty: 2
    edits:
      split_k: [{old: torch.zeros(, new: torch.empty(}]
    hints:
      - {en: 'Does the kernel overwrite the result, or add to it?', zh: kernel 是覆盖结果，还是往结果上累加？}
      - {en: 'What does the result hold before the first program runs?', zh: 第一个 program 运行之前，结果 tensor 里是什么？}
      - {en: Allocate it with `torch.zeros`., zh: 应该用 `torch.zeros` 分配。}
    explanation:
      en: '`torch.empty` returns whatever the memory last held. Fresh memory is often zero, so an atomic sum into it passes the first test and fails once the allocator reuses a block.'
      zh: '`torch.empty` 返回的是那块内存上次留下的内容。新申请的显存常常是 0，所以往上面做原子累加，第一次测试能过，等 allocator 复用内存块时就错了。'
