title: {en: Paged decode attention, zh: paged KV cache 上的 decode attention}
language: triton
level: 4
minutes: 45
skills: [kv-cache, attention, indexing, serving]
prompt:
  en: |-
    Write `solve(q, k_buffer, v_buffer, kv_indptr, kv_indices)`: one decoding step over a paged KV cache, with scores scaled by `1 / sqrt(dim)`. Return `[batch, heads, dim]` in float16.

    - `q` is `[batch, heads, dim]`; the buffers are `[slots, kv_heads, dim]`. All are contiguous float16. `dim` is from 16 to 128, not always a power of two.
    - Request `b` attends to the slots `kv_indices[kv_indptr[b]:kv_indptr[b + 1]]`: from one to thousands, in any order, perhaps shared with other requests. Both index tensors are int32. Other slots hold stale values.
    - `heads` is a multiple of `kv_heads`, and head `h` uses KV head `h // (heads // kv_heads)`. The group may be 1, or no power of two, or all the heads.
    - **A buffer may hold more than 2^31 elements.**
    - Scores may be in the thousands, or all far below zero; `q · k` and sums of `v` may exceed float16's range. A dot may take float16 or TF32 operands, but sum in float32.
  zh: |-
    实现 `solve(q, k_buffer, v_buffer, kv_indptr, kv_indices)`：在 paged KV cache 上完成一步 decode，score 要乘 `1 / sqrt(dim)`。返回 float16 的 `[batch, heads, dim]`。

    - `q` 是 `[batch, heads, dim]`；两个 buffer 是 `[slots, kv_heads, dim]`。都是连续的 float16。`dim` 在 16 到 128 之间，不一定是 2 的幂。
    - 请求 `b` 的 key 位于 `kv_indices[kv_indptr[b]:kv_indptr[b + 1]]` 这些 slot：少则一个，多则几千，顺序任意，也可能与其他请求共用。两个索引 tensor 都是 int32。其余 slot 里是残留的旧数据。
    - `heads` 是 `kv_heads` 的整数倍，第 `h` 个 head 使用第 `h // (heads // kv_heads)` 个 KV head。group 的大小可能是 1，可能不是 2 的幂，也可能是全部 head。
    - **一个 buffer 的元素个数可能超过 2^31。**
    - score 可能大到几千，也可能全都远小于 0；`q · k` 和 `v` 的累加和都可能超出 float16 的范围。dot 的操作数可以是 float16 或 TF32，但求和请用 float32。
hints:
  - en: For key `j` of request `b`, which loads must finish before you know its address? How large can that offset get?
    zh: 要知道请求 `b` 第 `j` 个 key 的地址，得先完成哪几次 load？这个 offset 最大能到多少？
  - en: The heads of a group need the same K and V; how could they share one read? And with a few long requests, where would more programs come from?
    zh: 同一个 group 的 head 用的是同一份 K 和 V，怎样只读一遍？请求少而长时，更多的 program 从哪里来？
  - en: First write one program for each request and head, which loads a block of slots, casts them to int64, gathers K and V, and runs the online softmax. For speed, give a program a whole group as the rows of a `tl.dot`, and one split of the keys; a second kernel merges the splits by log-sum-exp.
    zh: 先写每个 (请求, head) 一个 program 的版本：读一块 slot，转成 int64，gather 出 K 和 V，再做 online softmax。要提速，就让一个 program 把整个 group 当作 `tl.dot` 的各行，并且只处理一个 split 的 key；再用第二个 kernel 按 log-sum-exp 合并。
solutions:
  - name: per_head
    h100_us: 616
    slow: true
    title: {en: One program for each request and head, zh: 每个请求的每个 head 一个 program}
    explanation:
      en: Decode attention with one more load, which turns positions into slots. Every head of a group loads the same K and V again, and a long request is walked by a single program for each head.
      zh: 就是 decode attention 多加一次 load，把位置换成 slot。缺点是 group 里的每个 head 都要把同一份 K 和 V 再读一遍，而且再长的请求，每个 head 也只有一个 program 在扫。
    lines:
      - code: kv_head = head // group
        says: {en: Neighbouring heads share a KV head., zh: 相邻的几个 head 共用一个 KV head。}
      - code: slots = tl.load
        says: {en: Widen before multiplying by the stride; afterwards the product has already wrapped., zh: 要在乘 stride 之前转成 int64；乘完再转，乘积已经溢出了。}
  - name: reference
    h100_us: 199
    title: {en: "A group a program, and KV splits", zh: 一个 program 处理一个 group，再加 KV split}
    explanation:
      en: Decode is bound by reading the cache, so a program serves a whole group of heads from one read of K and V. That leaves only batch × kv_heads programs, so the keys are split too, and a small second kernel merges the splits. Paging costs little here, since one head of one slot is still a contiguous run, 256 bytes at dim 128.
      zh: decode 的瓶颈是读 cache，所以一个 program 读一遍 K 和 V，供整个 group 的 head 使用。这样只剩 batch × kv_heads 个 program，于是再把 key 切成多个 split，由第二个很小的 kernel 合并。分页在这里代价不大：一个 slot 里的一个 head 仍是一段连续内存，dim 128 时有 256 字节。
    lines:
      - code: kv_head = tl.program_id(0)
        says: {en: "KV heads are on the fastest axis, so programs that start together read neighbouring parts of the same slots.", zh: KV head 放在变化最快的维度上，同时启动的 program 读的是同一批 slot 里相邻的部分。}
      - code: seq_len = tl.load
        says: {en: Two neighbouring entries of `kv_indptr` give the row's start and length., zh: "`kv_indptr` 里相邻的两项给出这一行的起点和长度。"}
      - code: end_key = tl.minimum
        says: {en: A short request may leave its last splits empty., zh: 请求较短时，最后几个 split 可能为空。}
      - code: q_rows = request
        says: {en: The heads of a group are neighbours; they become the rows of one tile., zh: 同一个 group 的 head 是相邻的，正好作为一个 tile 的各行。}
      - code: slots = tl.load
        says: {en: "A slot fits in 32 bits, but slot × stride may not, so widen before multiplying.", zh: slot 本身放得进 32 位，slot × stride 却不一定，所以先转成 int64 再乘。}
      - code: kv_offsets = slots
        says: {en: Rows are scattered and each row is contiguous., zh: 行与行是分散的，每一行内部是连续的。}
      - code: scores = tl.dot
        says: {en: One read of K scores the whole group., zh: K 只读一次，就算出了整个 group 的 score。}
      - code: scores = tl.where
        says: {en: "A masked key would score 0, which is a real weight. Only -inf removes it.", zh: 被 mask 的 key 得分是 0，仍然会分到权重。只有 -inf 才能去掉它。}
      - code: alpha = tl.exp
        says: {en: This factor moves the sum and the accumulator from the old maximum to the new one., zh: 这个系数把分母和累加器从旧的最大值换算到新的最大值下。}
      - code: row_sum = tl.where
        says: {en: "An empty split stores zeros and -inf, not 0 / 0.", zh: 空的 split 写出全 0 和 -inf，而不是 0 / 0。}
      - code: tl.store(lse_ptr
        says: {en: The padding rows would land on other heads; the mask keeps them out., zh: 补出来的行会落到别的 head 上，要用 mask 挡住。}
      - code: weights = tl.exp
        says: {en: A split weighs as much as its softmax denominator. The end of the first kernel is the barrier between the stages., zh: 每个 split 的权重就是它的 softmax 分母。第一个 kernel 结束，就相当于两个阶段之间的全局同步。}
      - code: mean_len = kv_indices
        says: {en: Shapes are known on the host; reading the true lengths would wait for the GPU., zh: shape 在 host 上就知道；去读真实长度则要等 GPU 同步。}
      - code: n_splits = min
        says: {en: "Enough splits for several programs on each SM, but not so many that each has little to read.", zh: split 要多到每个 SM 都能分到几个 program，又不能多到每个 program 没多少数据可读。}
      - code: BLOCK_H=max
        says: {en: "The Tensor Core instruction used here (`mma`) takes 16 rows. The padding wastes arithmetic, which is not the limit.", zh: 这里用到的 Tensor Core 指令（`mma`）一次算 16 行。补齐浪费的是算力，而瓶颈不在算力。}
cases:
  - {name: {en: "one request of 128 keys, no grouping", zh: 一个请求，128 个 key，不分 group}, make: {lengths: [128], heads: 2, kv_heads: 2, dim: 64}}
  - {name: {en: groups of 4 heads, zh: 每个 group 4 个 head}, make: {lengths: [128, 128], heads: 8, kv_heads: 2, dim: 32}}
  - {name: {en: "one key, one slot, one head", zh: 一个 key，一个 slot，一个 head}, make: {lengths: [1], heads: 1, kv_heads: 1, dim: 16, spare: 0}, tags: [tiny, ragged]}
  - {name: {en: lengths just under and over a block, zh: 长度比 block 少一个或多一个}, make: {lengths: [63, 129, 1, 65, 127], heads: 2, kv_heads: 2, dim: 32}, tags: [ragged]}
  - {name: {en: "groups of 7 heads, dim 80", zh: 每个 group 7 个 head，dim 80}, make: {lengths: [33, 15], heads: 14, kv_heads: 2, dim: 80}, tags: [ragged]}
  - {name: {en: 40 heads on one KV head, zh: 40 个 head 共用一个 KV head}, make: {lengths: [17, 31], heads: 40, kv_heads: 1, dim: 16}, tags: [many, ragged]}
  - {name: {en: "9 requests with a shared prefix, dim 20", zh: 9 个请求共用一段前缀，dim 20}, make: {lengths: [9, 20, 12], repeat: 3, heads: 6, kv_heads: 3, dim: 20, prefix: 8}, tags: [many, ragged]}
  - {name: {en: 4501 keys beside 2, zh: 一个请求 4501 个 key，另一个只有 2 个}, make: {lengths: [2, 4501], heads: 2, kv_heads: 1, dim: 16}, tags: [wide, ragged]}
  - {name: {en: buffers of just over 2^31 elements, zh: buffer 的元素个数刚超过 2^31}, make: {lengths: [24, 7], heads: 4, kv_heads: 2, dim: 128, huge: true}, tags: [huge-offsets, ragged]}
  - {name: {en: scores that differ by hundreds, zh: score 之间相差好几百}, make: {lengths: [257, 257], heads: 8, kv_heads: 2, dim: 16, values: spread}, tags: [large-values, ragged, wide]}
  - {name: {en: "q · k beyond float16's range", zh: q · k 超出 float16 的范围}, make: {lengths: [128], heads: 4, kv_heads: 2, dim: 128, values: huge-scores}, tags: [large-values]}
  - {name: {en: all scores near -200, zh: 全部 score 都在 -200 附近}, make: {lengths: [100, 9], heads: 2, kv_heads: 2, dim: 64, values: negative}, tags: [negative, large-values, ragged]}
  - {name: {en: equal weights on values near 20000, zh: 权重几乎相等，v 在 20000 附近}, make: {lengths: [256], heads: 2, kv_heads: 2, dim: 32, values: huge-values}, tags: [large-values]}
  - {name: {en: "4096 keys, nearly all the weight on the first", zh: 4096 个 key，权重几乎都在第一个上}, make: {lengths: [4096], heads: 3, kv_heads: 1, dim: 16, values: sink}, tags: [wide]}
  - {name: {en: "1 and 2100 keys, all scores near -200", zh: 1 个和 2100 个 key，全部 score 都在 -200 附近}, make: {lengths: [1, 2100], heads: 1, kv_heads: 1, dim: 64, values: negative}, tags: [wide, ragged, negative, large-values]}
sizes:
  kv_heads: {usual: 2, most: 32}
  group: {usual: 3, most: 64}
  length: {usual: 37, most: 4096}
  dim: {usual: 24, least: 16, most: 128}
timing: {lengths: [8192], repeat: 16, heads: 32, kv_heads: 8, dim: 128}
mistakes:
  no-scale:
    says: {en: the scores are not scaled by 1/sqrt(dim), zh: score 没有乘 1/sqrt(dim)}
    help: {en: multiply q · k by 1/sqrt(dim) before the softmax., zh: 做 softmax 之前，先把 q · k 乘上 1/sqrt(dim)。}
    look_for: ['(?i)\b(scores?|s|qk|logits?|att\w*)\s*\+?=.*\.(dot|sum)\(', '\.dot\(', '\.sum\(.*\*']
  divided-by-dim:
    says: {en: "the scores are divided by dim, not by its square root", zh: score 除的是 dim，而不是 dim 的平方根}
    help: {en: "the scale is 1/sqrt(dim), applied once.", zh: scale 是 1/sqrt(dim)，并且只乘一次。}
    look_for: ['(?i)scale\w*\s*=', '\b1(\.0*)?\s*/', '(?i)\*=?\s*\w*scale']
  base-two:
    says: {en: "the exponential has base 2, not e", zh: 指数的底是 2 而不是 e}
    help: {en: "fold log2(e) = 1.442695 into the scale, or use `tl.exp`.", zh: 把 log2(e) = 1.442695 乘进 scale，或者改用 `tl.exp`。}
    look_for: ['(?i)^\s*\w*scale\w*\s*=', 'exp2\(']
  not-normalised:
    says: {en: the weighted sum is never divided by the sum of the weights, zh: 加权和最后没有除以权重之和}
    help: {en: "after the loop, divide the accumulator by the running sum.", zh: 循环结束后，把累加器除以累计的权重和。}
    look_for: ['\.store\(']
  padded-scale:
    says: {en: "the scale comes from the padded block, not from dim", zh: scale 用的是补齐后的 block 大小，而不是 dim}
    help: {en: "scale by 1/sqrt(dim), with dim as it was before rounding up.", zh: scale 是 1/sqrt(dim)，这里的 dim 是向上取整之前的值。}
    look_for: ['sqrt\(', '\*\*\s*\(?-?0?\.5', '(?i)scale\w*\s*=']
  kv-head-by-remainder:
    says: {en: head h reads KV head h % kv_heads, zh: 第 h 个 head 读的是第 h % kv_heads 个 KV head}
    help: {en: "neighbouring heads share a KV head: use h // (heads // kv_heads).", zh: 共用一个 KV head 的是相邻的 head，应该用 h // (heads // kv_heads)。}
    look_for: ['(?i)^\s*\w*(kv|hk)\w*\s*=.*%', '%', '(?i)\*\s*\w*kv_?h\w*']
  positions-as-slots:
    says: {en: positions in `kv_indices` are used as slots, zh: 把 `kv_indices` 里的位置直接当成了 slot}
    help: {en: "load the slots from `kv_indices`, and address the buffers by them.", zh: 先从 `kv_indices` 读出 slot，再用它去访问 buffer。}
    look_for: ['(?i)\[(:, None|None, :)\].*\*\s*\w*(slot|stride)', '(?i)\.load\(\s*k(_|\b)']
  row-start-ignored:
    says: {en: every request reads `kv_indices` from its beginning, zh: 每个请求都是从 `kv_indices` 的开头读的}
    help: {en: "request b's slots begin at `kv_indptr[b]`; add it to the position.", zh: "请求 b 的 slot 从 `kv_indptr[b]` 开始，位置要加上它。"}
    look_for: ['(?i)\.load\(\s*\w*(indices|idx)']
