names:
  q_ptr: [Q, query_ptr]
  k_ptr: [K, key_ptr]
  v_ptr: [V, value_ptr]
  row_max: [m_i, e_max]
  new_max: [m_new, next_max]
  row_sum: [l_i, e_sum]
  alpha: [correction, rescale]
  scores: [qk, logits]
  keys: [offs_n, key_idx]
  dims: [offs_d, dim_idx]
  scale: [sm_scale, softmax_scale]
  head_dim: [D, head_size]
  n_heads: [H, num_heads]
  BLOCK_N: [BLOCK_KV, TILE_N]
  split_decode_kernel: [_decode_stage1, partial_attention]
  partial_ptr: [Mid_O, partial_out_ptr]
  lse_ptr: [Mid_LSE, logsumexp_ptr]
  seq_len: [cur_len, n_keys]
  split_size: [chunk, keys_per_split]
  first_key: [lo, split_start]
  end_key: [hi, split_end]
  in_split: [mask_n, key_valid]
  in_dim: [mask_d, dim_valid]
  n_splits: [S, num_splits]
  batch_head: [bh, head_idx]
  BLOCK_D: [BLOCK_DMODEL, TILE_D]
knobs:
  - {text: "BLOCK_N={}", values: [16, 32]}
bugs:
  - id: mask-by-length
    kind: mask
    difficulty: 2
    edits:
      reference: [{old: in_split = keys < end_key, new: in_split = keys < seq_len}]
      base_two: [{old: in_split = keys < end_key, new: in_split = keys < seq_len}]
    hints:
      - {en: "Which split of each head is right?", zh: 每个 head 里，哪个 split 是对的？}
      - {en: "A split ends in the middle of a block. Whose keys fill the rest of that block?", zh: 一个 split 在 block 的中间结束，这个 block 剩下的位置是谁的 key？}
      - {en: "`in_split` must compare with `end_key`.", zh: "`in_split` 应该和 `end_key` 比较。"}
    explanation:
      en: The loop's bound only decides where blocks start. Masked by the request's length, a split's last block also takes keys of the next split, which the merge would then count twice.
      zh: 循环的上界只决定每个 block 从哪里开始。按请求的长度做 mask，split 的最后一个 block 就会把下一个 split 的 key 也算进来，合并时它们被算了两次。
  - id: unclamped-end
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: "tl.minimum(first_key + split_size, seq_len)", new: first_key + split_size}]
      base_two: [{old: "tl.minimum(first_key + split_size, seq_len)", new: first_key + split_size}]
    hints:
      - {en: "Which splits are wrong, and for which lengths?", zh: 哪些 split 是错的？在哪些长度下出错？}
      - {en: "With 5 keys in 4 splits, where does split 2 end?", zh: 5 个 key 分成 4 个 split 时，第 2 个 split（从 0 数起）到哪里结束？}
      - {en: Clamp `end_key` to `seq_len`., zh: "`end_key` 不能超过 `seq_len`。"}
    explanation:
      en: The size is rounded up, so the splits together may cover more than the length. Unclamped, the last ones read stale keys, or run past the cache.
      zh: split 的大小是向上取整的，加起来可能超过实际长度。不截断的话，最后几个 split 会读到残留的 key，甚至越过 cache 的末尾。
  - id: size-rounded-down
    kind: grid
    difficulty: 1
    edits:
      reference: [{old: "tl.cdiv(seq_len, n_splits)", new: seq_len // n_splits}]
      base_two: [{old: "tl.cdiv(seq_len, n_splits)", new: seq_len // n_splits}]
    hints:
      - {en: "How do the length and the number of splits relate in the passing cases?", zh: 通过的用例里，长度和 split 个数是什么关系？}
      - {en: "With 9 keys in 4 splits, which split gets key 8?", zh: 9 个 key 分成 4 个 split 时，下标为 8 的 key 归哪个 split？}
      - {en: "Round `split_size` up, with `tl.cdiv`.", zh: "`split_size` 要用 `tl.cdiv` 向上取整。"}
    explanation:
      en: Rounding down leaves the remainder, the newest keys, in no split. With fewer keys than splits, every split is empty.
      zh: 向下取整后，余下的那几个 key（恰好是最新的）不属于任何 split。key 比 split 还少时，所有 split 都是空的。
  - id: packed-cache
    kind: stride
    difficulty: 2
    edits:
      reference: [{old: batch_head * max_seq * head_dim, new: batch_head * seq_len * head_dim}]
      base_two: [{old: head * kv_head_stride, new: head * seq_len * head_dim}]
    hints:
      - {en: "Which request and head is always right? Do full caches fail?", zh: 哪个请求的哪个 head 总是对的？写满的 cache 会失败吗？}
      - {en: "How much room does a head take in the cache when its request is short?", zh: 请求较短时，一个 head 在 cache 里占多大空间？}
      - {en: "Heads are max_seq keys apart, whatever `seq_len` is.", zh: 不管 `seq_len` 是多少，相邻 head 都相隔 max_seq 个 key。}
    explanation:
      en: The length says how many keys are valid, and the allocation says where they are. Stepping by the length finds the right head only when the cache is full.
      zh: 长度决定有多少 key 有效，分配的形状决定它们在哪里。按长度去跳，只有 cache 写满时才能找对 head。
  - id: block-as-stride
    kind: stride
    difficulty: 1
    edits:
      reference: [{old: out_row * head_dim, new: out_row * BLOCK_D}]
      base_two: [{old: out_row * head_dim, new: out_row * BLOCK_D}]
    hints:
      - {en: "Which values of dim pass?", zh: 哪些 dim 能通过？}
      - {en: "With dim 80, how far apart are two rows of `partial` in memory, and what is `BLOCK_D`?", zh: dim 为 80 时，相邻两个 split 的结果在内存里相隔多远？`BLOCK_D` 又是多少？}
      - {en: "Step by `head_dim`, not by `BLOCK_D`.", zh: 步长应该是 `head_dim`，而不是 `BLOCK_D`。}
    explanation:
      en: The block is padded to a power of two, but the tensor is not. The two sizes agree for dim 64 or 128, which hides the bug until a model with another head size arrives.
      zh: 补齐到 2 的幂的是 block，不是 tensor。dim 为 64 或 128 时两者相等，所以要等换了别的 head 大小，bug 才会暴露。
  - id: empty-split
    kind: stability
    difficulty: 2
    edits:
      reference: [{old: "    row_sum = tl.where(first_key < end_key, row_sum, 1.0)\n", new: ""}]
      base_two: [{old: "if first_key < end_key:", new: "if first_key <= end_key:"}]
    hints:
      - {en: "Which splits hold NaN?", zh: 哪些 split 的结果是 NaN？}
      - {en: "If the loop never runs, what are `acc` and `row_sum`?", zh: 循环一次都没执行时，`acc` 和 `row_sum` 各是多少？}
      - {en: A split with `first_key >= end_key` must not divide by its sum of 0., zh: "`first_key >= end_key` 的 split 分母是 0，不能做除法。"}
    explanation:
      en: An empty split divides 0 by 0. The merge gives it a weight of 0, but 0 times NaN is NaN, so one empty split would spoil the whole head.
      zh: 空的 split 会算出 0 / 0。合并时它的权重是 0，但 0 乘 NaN 还是 NaN，一个空 split 就会毁掉整个 head。
  - id: empty-lse-zero
    kind: init
    difficulty: 2
    edits:
      base_two: [{old: "torch.full((batch, n_heads, splits), -math.inf,", new: "torch.zeros((batch, n_heads, splits),"}]
    hints:
      - {en: "Which output is wrong, and for which splits?", zh: 哪个输出是错的？错在哪些 split？}
      - {en: "Who writes an empty split's `lse`, and what is the log of an empty sum?", zh: 空 split 的 `lse` 是谁写的？空的求和取对数是多少？}
      - {en: "Fill `lse` with -inf, not with zeros.", zh: "`lse` 应该用 -inf 初始化，而不是 0。"}
    explanation:
      en: The kernel skips empty splits, so they keep the initial value. An lse of 0 claims a sum of 1, and in the merge it would take weight from the real splits.
      zh: kernel 会跳过空 split，它们保留的是初始值。lse 为 0 表示指数和为 1，合并时会从真正的 split 那里分走权重。
  - id: lse-without-max
    kind: formula
    difficulty: 1
    edits:
      reference: [{old: row_max + tl.log(row_sum), new: tl.log(row_sum)}]
      base_two: [{old: (row_max + tl.log2(row_sum)), new: tl.log2(row_sum)}]
    hints:
      - {en: "Which of the two outputs is wrong?", zh: 两个输出里，哪一个是错的？}
      - {en: "Is `row_sum` the sum of the exponentials of the scores themselves?", zh: "`row_sum` 是 score 本身的指数和吗？"}
      - {en: Add `row_max` back to the logarithm., zh: 取对数之后，要把 `row_max` 加回去。}
    explanation:
      en: The sum was taken after subtracting the split's own maximum. That cancels in the normalised output, but not in the log-sum-exp, by which splits with different maxima are compared.
      zh: 求和之前减掉了本 split 自己的最大值。它在归一化的输出里会抵消，在 log-sum-exp 里却不会，而最大值不同的 split 正是靠它来比较的。
  - id: lse-base-two
    kind: formula
    difficulty: 3
    edits:
      reference: [{old: tl.log(row_sum), new: tl.log2(row_sum)}]
      base_two: [{old: (row_max + tl.log2(row_sum)) * LN2, new: row_max + tl.log2(row_sum) * LN2}]
    hints:
      - {en: "Which of the two outputs is wrong?", zh: 两个输出里，哪一个是错的？}
      - {en: "`lse` has two terms. In which base is each?", zh: "`lse` 由两项组成，它们各自以什么为底？"}
      - {en: Both `row_max` and the logarithm of `row_sum` must be in natural-log units when they are stored., zh: 写出时，`row_max` 和 `row_sum` 的对数都必须换算成自然对数的单位。}
    explanation:
      en: Inside the kernel any base works, so long as it is used throughout. The log-sum-exp leaves the kernel, and the merge takes exp of it, so a term left in base 2 is 1.44 times too large.
      zh: 在 kernel 内部用什么底都行，前后一致即可。但 log-sum-exp 要交给合并阶段去取 exp，留在以 2 为底的那一项就成了正确值的 1.44 倍。
  - id: padding-keys
    kind: padding
    difficulty: 2
    edits:
      reference: [{old: "tl.where(in_split, scores, -float(\"inf\"))", new: "tl.where(in_split, scores, 0.0)"}]
      base_two: [{old: "tl.where(in_split, scores, -float(\"inf\"))", new: "tl.where(in_split, scores, 0.0)"}]
    hints:
      - {en: "Which lengths fail, and are the wrong outputs too large or too small?", zh: 哪些长度会失败？出错的输出是偏大还是偏小？}
      - {en: "A masked key loads as zeros. What is its score, and what weight does that earn?", zh: 被 mask 的 key 读进来是全 0。它的 score 是多少？会分到多少权重？}
      - {en: Set the scores of masked keys to -inf before the maximum and the sum., zh: 在求最大值和求和之前，把被 mask 的 key 的 score 置为 -inf。}
    explanation:
      en: Masking the load protects memory, not the softmax. A padding key scores 0 and adds exp(0 - max) to the denominator, which shrinks the output; where all real scores are very negative it takes all the weight. Lengths that fill their blocks hide the bug.
      zh: 给 load 加 mask 保护的是内存，不是 softmax。padding key 的 score 是 0，会给分母加上 exp(0 - max)，使输出偏小；真实 score 都很负时，它会拿走全部权重。长度恰好填满 block 时看不出这个问题。
  - id: block-max
    kind: stability
    difficulty: 3
    edits:
      reference: [{old: "tl.maximum(row_max, tl.max(scores, axis=0))", new: "tl.max(scores, axis=0)"}]
      base_two: [{old: "tl.maximum(row_max, tl.max(scores, axis=0))", new: "tl.max(scores, axis=0)"}]
    hints:
      - {en: "Does the failure depend on the shape or on the values?", zh: 失败和 shape 有关，还是和数值有关？}
      - {en: "If this block's scores are 100 below the previous block's, what is `alpha`?", zh: 如果这一块的 score 比上一块低 100，`alpha` 是多少？}
      - {en: "`new_max` must be the larger of `row_max` and this block's maximum.", zh: "`new_max` 应该取 `row_max` 和本块最大值中较大的那个。"}
    explanation:
      en: Any shift gives the same softmax on paper, so ordinary data passes. But only a maximum that never falls keeps `alpha` at most 1; after a drop of about 89 in the scores, it overflows float32 and the result is NaN.
      zh: 数学上减去任何值，softmax 都不变，所以普通数据能通过。但只有最大值单调不减，`alpha` 才不会超过 1；score 下降约 89 以上，它就在 float32 里溢出，结果变成 NaN。
