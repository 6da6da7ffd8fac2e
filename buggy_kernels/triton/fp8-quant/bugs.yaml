names:
  quant_kernel: [_group_quant_fp8, fp8_quantize]
  q_ptr: [quant_ptr, Q]
  scale_ptr: [s_ptr, S]
  group: [group_size, G]
  group_id: [g_idx, pid_g]
  groups: [group_ids, offs_g]
  n_groups: [num_groups, NG]
  lanes: [idx, offs_k]
  offsets: [positions, offs]
  in_group: [group_mask, ok]
  absmax: [amax, max_abs]
  BLOCK_GROUPS: [GROUPS_PER_BLOCK, BLOCK_G]
  x_ptr: [input_ptr, X]
  n_rows: [num_rows, M]
  n_cols: [num_cols, N]
  row: [row_idx, pid]
  in_tile: [tile_mask, inside]
  BLOCK_SIZE: [BLOCK, BLOCK_N]
knobs:
  - {text: 'triton.cdiv({}, BLOCK_SIZE)', values: [1024, 2048, 4096]}
  - {text: 'num_warps={}', values: [1, 2, 4]}
bugs:
  - id: groups-a-block-apart
    kind: stride
    difficulty: 2
    edits:
      per_group: [{old: group_id * group, new: group_id * BLOCK_SIZE}]
      tiled: [{old: 'groups[:, None] * group', new: 'groups[:, None] * BLOCK_SIZE'}]
    hints:
      - {en: 'Which values of `group` pass?', zh: '`group` 取哪些值时能过？'}
      - {en: 'With groups of 96, where does the second group begin?', zh: group 为 96 时，第二组从哪里开始？}
      - {en: 'Groups are `group` apart, not `BLOCK_SIZE`.', zh: 组与组相隔 `group`，不是 `BLOCK_SIZE`。}
    explanation:
      en: The block is padded to a power of two in registers only; memory has no such padding. The usual group of 128 makes the two equal.
      zh: block 只是在寄存器里补齐到 2 的幂，内存里并没有这些 padding。常用的 group 是 128，这时两者恰好相等。
  - id: scale-row-length
    kind: stride
    difficulty: 1
    edits:
      per_group: [{old: row * (n_cols // group), new: row * n_cols}]
    hints:
      - {en: 'Which row is always right?', zh: 哪一行总是对的？}
      - {en: 'How long is a row of the scales?', zh: scale 的一行有多长？}
      - {en: 'Rows of the scales are `n_cols // group` apart, not `n_cols`.', zh: scale 的行间距是 `n_cols // group`，不是 `n_cols`。}
    explanation:
      en: Each tensor has its own row stride. The scales have one entry for each group, so stepping through them by the data's row length soon leaves the tensor.
      zh: 每个 tensor 都有自己的行 stride。scale 每组只有一个，按数据的行长去移动，很快就越界了。
  - id: mask-off-by-one
    kind: mask
    difficulty: 1
    edits:
      per_group: [{old: lanes < group, new: lanes <= group}]
      tiled: [{old: 'lanes[None, :] < group', new: 'lanes[None, :] <= group'}]
    hints:
      - {en: 'Why would a size that fills the block exactly pass, and one just under it fail?', zh: 为什么刚好填满 block 的大小能过，少一个反而不行？}
      - {en: 'What is the last valid index, and what is the last one that the mask lets through?', zh: 最后一个合法的下标是多少？mask 放过的最后一个下标又是多少？}
      - {en: The mask lets index `group` through; compare with `<`., zh: mask 放过了下标 `group`，比较符应该是 `<`。}
    explanation:
      en: Indices run from 0 to `group - 1`. With `<=`, one lane more touches memory that is not its own. A size that fills the block exactly has no such lane, which hides the bug.
      zh: 下标从 0 到 `group - 1`。写成 `<=` 会多出一个 lane，碰到不属于它的内存。大小恰好填满 block 时没有这个 lane，bug 就被掩盖了。
  - id: unmasked-scale-store
    kind: mask
    difficulty: 2
    edits:
      tiled: [{old: 'scale, mask=groups < n_groups', new: scale}]
    hints:
      - {en: 'Which of the two results is written out of bounds?', zh: 两个结果里，哪一个被写越界了？}
      - {en: 'Does the last program have a full tile of groups?', zh: 最后一个 program 的 tile 里，组是满的吗？}
      - {en: The store to `scale_ptr` needs the mask `groups < n_groups`., zh: 写 `scale_ptr` 的 store 需要 mask `groups < n_groups`。}
    explanation:
      en: Every output needs its own mask. The last program computes a scale for each of its spare groups too, and writes them past the end.
      zh: 每个输出都需要自己的 mask。最后一个 program 也会给多余的组算出 scale，并把它们写到末尾之外。
  - id: lanes-unmasked
    kind: mask
    difficulty: 2
    edits:
      tiled: [{old: '(groups[:, None] < n_groups) & (lanes[None, :] < group)', new: 'groups[:, None] < n_groups'}]
    hints:
      - {en: 'Which axis is ragged in the cases that fail?', zh: 失败的用例里，哪个维度不是 block 的整数倍？}
      - {en: 'A tile can hang over two edges. Which of them does the mask check?', zh: 一个 tile 可能在两个方向上超出边界，mask 检查了哪一个？}
      - {en: 'The mask leaves out the lanes of a group; combine it with `lanes[None, :] < group`.', zh: 'mask 漏掉了组内方向，要再与上 `lanes[None, :] < group`。'}
    explanation:
      en: A 2-D tile needs a bound on each axis, joined by `&`. A mask on one axis broadcasts over the other without complaint, so the lanes past that edge still touch memory.
      zh: 二维 tile 的每个维度都要有边界条件，再用 `&` 连起来。只写一个维度的 mask 会悄悄 broadcast 到另一个维度，那个方向越界的 lane 照样会访存。
  - id: minus-infinity-padding
    kind: padding
    difficulty: 3
    edits:
      per_group: [{old: other=0.0, new: other=-float("inf")}]
      tiled: [{old: other=0.0, new: other=-float("inf")}]
    hints:
      - {en: 'Which values of `group` fail, and what are their scales?', zh: '`group` 取哪些值时会失败？这时 scale 是多少？'}
      - {en: 'What does a spare lane hold after `tl.abs`?', zh: 经过 `tl.abs` 之后，多余的 lane 里是什么值？}
      - {en: Load with `other=0.0`., zh: load 时应该用 `other=0.0`。}
    explanation:
      en: -inf is the neutral value for a maximum, but the absolute value comes first and turns it into +inf. The padding must be neutral when it reaches the reduction; here that is 0.
      zh: -inf 对求最大值没有影响，可是这里先取了绝对值，它就成了 +inf。padding 必须在到达归约的那一刻是中性的；在这里就是 0。
  - id: no-abs
    kind: formula
    difficulty: 1
    edits:
      per_group: [{old: tl.abs(x), new: x}]
      tiled: [{old: tl.abs(x), new: x}]
    hints:
      - {en: 'In a group that comes out wrong, what is the sign of the element of largest magnitude?', zh: 出错的组里，绝对值最大的元素是正还是负？}
      - {en: 'Which element must map to the end of FP8''s range?', zh: 应该把哪个元素映射到 FP8 范围的端点？}
      - {en: Take the maximum of `tl.abs(x)`., zh: 应该对 `tl.abs(x)` 求最大值。}
    explanation:
      en: The scale must fit the largest magnitude, of either sign. Without the absolute value, a larger negative element is clipped, and an all-negative group gets the floor for its scale.
      zh: scale 必须容纳绝对值最大的元素，不论正负。不取绝对值，更大的负数会被截断，全为负数的组则只能得到下限对应的 scale。
  - id: no-floor
    kind: stability
    difficulty: 2
    edits:
      per_group: [{old: 'tl.maximum(absmax, 1e-10)', new: absmax}]
      tiled: [{old: 'tl.maximum(absmax, 1e-10)', new: absmax}]
    hints:
      - {en: 'Do the failures depend on the shape or on the values?', zh: 失败和 shape 有关，还是和数值有关？}
      - {en: 'What is the scale of a group of zeros, and what is `x` divided by it?', zh: 全 0 的组 scale 是多少？`x` 除以它又是多少？}
      - {en: 'Use `tl.maximum(absmax, 1e-10)`.', zh: '应该用 `tl.maximum(absmax, 1e-10)`。'}
    explanation:
      en: Random tests never hold a group of zeros; padded tokens often do. Its scale is 0, and 0 / 0 puts NaN into `q`, from where it spreads through the next matmul.
      zh: 随机测试里不会出现全 0 的组，padding 的 token 却常常如此。它的 scale 是 0，0 / 0 会把 NaN 写进 `q`，再经过下一个矩阵乘扩散开。
  - id: rounded-to-integer
    kind: precision
    difficulty: 3
    edits:
      per_group: [{old: (x / scale), new: tl.floor(x / scale + 0.5)}]
      tiled: [{old: '(x / scale[:, None])', new: 'tl.floor(x / scale[:, None] + 0.5)'}]
    hints:
      - {en: 'The scales are right. Which values does `q` take between -8 and 8?', zh: scale 是对的。`q` 在 -8 到 8 之间取到了哪些值？}
      - {en: 'Are FP8 values evenly spaced, as int8''s are?', zh: FP8 的值像 int8 那样是等间距的吗？}
      - {en: Do not round to an integer; convert the quotient itself to FP8., zh: 不要先舍入成整数，直接把商转换成 FP8。}
    explanation:
      en: Rounding to an integer belongs to int8 quantisation. FP8 is a floating-point format whose values crowd towards 0, down to 2^-9; rounding first throws that precision away.
      zh: 舍入成整数是 int8 量化的做法。FP8 是浮点格式，越靠近 0 越密，最小到 2^-9；先取整就把这些精度丢掉了。
  - id: grid-rounds-down
    kind: grid
    difficulty: 1
    edits:
      tiled: [{old: 'triton.cdiv(scales.numel(), BLOCK_GROUPS)', new: scales.numel() // BLOCK_GROUPS}]
    hints:
      - {en: 'Where are the cells that were never written?', zh: 没被写到的元素在什么位置？}
      - {en: 'How many programs start when the size is not a multiple of the block?', zh: 大小不是 block 的整数倍时，会启动多少个 program？}
      - {en: The grid rounds down; use `triton.cdiv`., zh: grid 向下取整了，应该用 `triton.cdiv`。}
    explanation:
      en: Floor division drops the last, partial block, and launches nothing at all for an input smaller than one block. Round up, and let the mask switch off the spare lanes.
      zh: 向下取整会丢掉最后那个不满的 block；输入不足一个 block 时甚至什么都不启动。应该向上取整，再用 mask 关掉多余的 lane。
