names:
  merge_kernel: [_decode_stage2, combine_splits]
  partial_ptr: [Mid_O, partial_out_ptr]
  lse_ptr: [Mid_LSE, logsumexp_ptr]
  out_ptr: [Out, output_ptr]
  n_splits: [S, num_splits]
  head_dim: [D, head_size]
  n_heads: [H, num_heads]
  batch_head: [bh, head_idx]
  dims: [offs_d, dim_idx]
  in_dim: [mask_d, dim_valid]
  in_splits: [mask_s, split_valid]
  weights: [w, factors]
  lse_max: [m_i, e_max]
  total: [l_i, e_sum]
  alpha: [correction, rescale]
  BLOCK_D: [BLOCK_DMODEL, TILE_D]
  BLOCK_S: [BLOCK_SPLITS, TILE_S]
knobs:
  - {text: "triton.cdiv({}, BLOCK_S)", values: [1024, 2048, 4096]}
bugs:
  - id: block-as-stride
    kind: stride
    difficulty: 1
    edits:
      reference: [{old: out_ptr + batch_head * head_dim, new: out_ptr + batch_head * BLOCK_D}]
      online: [{old: out_ptr + batch_head * head_dim, new: out_ptr + batch_head * BLOCK_D}]
    hints:
      - {en: "Which values of dim pass?", zh: 哪些 dim 能通过？}
      - {en: "With dim 80, how far apart are two heads of the output in memory, and what is `BLOCK_D`?", zh: dim 为 80 时，相邻两个 head 的输出在内存里相隔多远？`BLOCK_D` 又是多少？}
      - {en: "Step by `head_dim`, not by `BLOCK_D`.", zh: 步长应该是 `head_dim`，而不是 `BLOCK_D`。}
    explanation:
      en: The block is padded to a power of two, but the tensor is not. The two sizes agree for dim 64 or 128, which hides the bug until a model with another head size arrives.
      zh: 补齐到 2 的幂的是 block，不是 tensor。dim 为 64 或 128 时两者相等，所以要等换了别的 head 大小，bug 才会暴露。
  - id: padded-splits
    kind: stride
    difficulty: 2
    edits:
      reference: [{old: batch_head * n_splits + splits, new: batch_head * BLOCK_S + splits}]
    hints:
      - {en: "Which numbers of splits pass, and which head is always right?", zh: split 个数为多少时能通过？哪个 head 总是对的？}
      - {en: "With 5 splits, where does the second head's `lse` begin?", zh: 有 5 个 split 时，第二个 head 的 `lse` 从哪里开始？}
      - {en: "Heads are `n_splits` rows apart, not `BLOCK_S`.", zh: 相邻 head 相隔 `n_splits` 行，而不是 `BLOCK_S` 行。}
    explanation:
      en: Only the tile is padded to a power of two. Stepping by the padded size drifts further into other heads' splits with each head, and finally past the tensor.
      zh: 补齐到 2 的幂的只是 tile。按补齐后的大小去跳，每过一个 head 就多偏一点，先读到别的 head 的 split，最后越过 tensor 的末尾。
  - id: swapped-strides
    kind: stride
    difficulty: 1
    edits:
      online: [{old: "partial.stride(1), partial.stride(2)", new: "partial.stride(2), partial.stride(1)"}]
    hints:
      - {en: "Why would one split pass?", zh: 为什么只有一个 split 时能通过？}
      - {en: "Which axis of `partial` is the splits, and which stride does `split_stride` receive?", zh: "`partial` 的哪一维是 split？`split_stride` 实际收到的是哪个 stride？"}
      - {en: The launch passes the head's and the split's strides in the wrong order., zh: launch 时把 head 和 split 的 stride 传反了。}
    explanation:
      en: Strides are plain integers, so nothing checks their order. With one split the two are equal, which hides the swap.
      zh: stride 只是普通的整数，顺序传错不会有任何检查。只有一个 split 时两者相等，传反了也看不出来。
  - id: mask-off-by-one
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: in_dim = dims < head_dim, new: in_dim = dims <= head_dim}]
      online: [{old: in_dim = dims < head_dim, new: in_dim = dims <= head_dim}]
    hints:
      - {en: "Why would dim 64 pass and dim 80 fail?", zh: 为什么 dim 64 能过，dim 80 却不行？}
      - {en: "What is the last valid index along dim?", zh: dim 方向最后一个合法的下标是多少？}
      - {en: "`in_dim` lets lane `head_dim` through; compare with `<`.", zh: "`in_dim` 放过了第 `head_dim` 个 lane，比较符应该是 `<`。"}
    explanation:
      en: One lane more reads the next row and writes the next head's first element, or memory past the tensor. A dim that fills its block has no such lane.
      zh: 多出的那个 lane 会读到下一行，并写到下一个 head 的第一个元素上，甚至越过 tensor。dim 恰好填满 block 时没有这个 lane。
  - id: zero-padding
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: other=-float("inf"), new: other=0.0}]
    hints:
      - {en: "Which numbers of splits fail, and are the results too large or too small?", zh: split 个数为多少时会失败？结果偏大还是偏小？}
      - {en: "What weight does an `lse` of 0 stand for?", zh: "`lse` 为 0 对应多大的权重？"}
      - {en: Load the spare lanes of `lse` as -inf., zh: "`lse` 多余的 lane 应该填 -inf。"}
    explanation:
      en: In the log domain, an empty sum is -inf, and 0 means a sum of 1. Each spare lane then acts as a split of zeros with real weight, and pulls the result towards zero.
      zh: 在对数域里，“没有”是 -inf，而 0 表示和为 1。于是每个多余的 lane 都成了一个有真实权重的全 0 split，把结果往 0 拉。
  - id: undefined-padding
    kind: padding
    difficulty: 3
    edits:
      reference: [{old: "mask=tile_mask, other=0.0)", new: mask=tile_mask)}]
    hints:
      - {en: "Which numbers of splits fail?", zh: split 个数为多少时会失败？}
      - {en: "What does a masked lane hold when the load has no `other`? Does a weight of 0 remove every possible value?", zh: load 没写 `other` 时，被 mask 的 lane 里是什么？权重为 0 能消掉任何值吗？}
      - {en: Load `partial` with `other=0.0`., zh: 读 `partial` 时加上 `other=0.0`。}
    explanation:
      en: Without `other`, masked lanes are undefined. They are multiplied by 0 and summed, but 0 times an inf or a NaN is NaN. The kernel may work on one compiler version and still be wrong.
      zh: 不写 `other`，被 mask 的 lane 就是未定义的。它们会乘 0 再求和，但 0 乘 inf 或 NaN 得到的是 NaN。这样的 kernel 可能在某个编译器版本上恰好能跑对，但仍然是错的。
  - id: no-max
    kind: stability
    difficulty: 1
    edits:
      reference: [{old: "tl.exp(lse - tl.max(lse, axis=0))", new: tl.exp(lse)}]
    hints:
      - {en: "Do the failures depend on the shape or on the values?", zh: 失败和 shape 有关，还是和数值有关？}
      - {en: "What is exp(3000) in float32, and exp(-3000)?", zh: exp(3000) 用 float32 表示是多少？exp(-3000) 呢？}
      - {en: Subtract the largest `lse` before `tl.exp`., zh: 在 `tl.exp` 之前先减去最大的 `lse`。}
    explanation:
      en: The first stage stores a logarithm because the sum itself may not fit in float32. Taking exp directly brings the overflow back, as inf / inf or 0 / 0.
      zh: 第一阶段之所以存对数，就是因为指数和本身可能超出 float32 的范围。直接取 exp 又把溢出带了回来，得到 inf / inf 或 0 / 0。
  - id: leading-empty
    kind: stability
    difficulty: 3
    edits:
      online:
        - {old: "        shift = tl.where(new_max == -float(\"inf\"), 0.0, new_max)\n", new: ""}
        - {old: lse_max - shift, new: lse_max - new_max}
        - {old: (lse - shift, new: (lse - new_max}
    hints:
      - {en: "Empty splits at the end pass. Where are they in the failing cases?", zh: 空 split 在末尾时能通过。失败的用例里，它们在什么位置？}
      - {en: "If the first split is empty, what is `lse_max - new_max`?", zh: 如果第一个 split 是空的，`lse_max - new_max` 是多少？}
      - {en: "While `new_max` is still -inf, subtract 0 in its place, or skip the split.", zh: "`new_max` 还是 -inf 的时候，改成减 0，或者跳过这个 split。"}
    explanation:
      en: Until a live split arrives, the running maximum is -inf, and -inf minus -inf is NaN. It enters the accumulator, and no later rescale removes it.
      zh: 在遇到非空的 split 之前，当前最大值一直是 -inf，而 -inf 减 -inf 是 NaN。它一旦进了累加器，后面怎么缩放都去不掉。
  - id: no-rescale
    kind: formula
    difficulty: 2
    edits:
      online: [{old: total = total * alpha + weight, new: total += weight}]
    hints:
      - {en: "Are the wrong rows off at random, or each by one factor?", zh: 出错的行是随机偏差，还是整行差同一个倍数？}
      - {en: "When the maximum grows, which running values were computed against the old one?", zh: 最大值变大时，哪些累计量是相对旧的最大值算的？}
      - {en: "`total` must be multiplied by `alpha`, just as `acc` is.", zh: "`total` 要和 `acc` 一样乘上 `alpha`。"}
    explanation:
      en: The numerator and the denominator must refer to the same maximum. A denominator that is never rescaled is too large, so the row comes out too small, unless the first live split is the largest.
      zh: 分子和分母必须相对同一个最大值。分母从不缩放就会偏大，整行结果因此偏小，除非第一个非空 split 恰好就是最大的。
