title: {en: "Split-KV decode, stage one", zh: split-KV decode 的第一阶段}
language: triton
level: 3
minutes: 30
skills: [attention, kv-cache, numerics, masks]
prompt:
  en: |-
    Write `solve(q, k, v, seq_lens, splits)`, which cuts each request's keys into `splits` runs, attends to each run alone, and returns `(partial, lse)`.

    - `q` is `[batch, heads, dim]`; `k` and `v` are `[batch, heads, max_seq, dim]`. All are contiguous float16. `dim` is from 1 to 256, and no size need be a power of two.
    - `seq_lens` is int32 `[batch]`, each from 1 to `max_seq`, which may be thousands. Past its length, a cache holds stale, finite values. `splits` is a Python int, at least 1.
    - With `size = ceil(seq_lens[b] / splits)`, split `s` of request `b` covers the keys from `s * size` up to but not including `min((s + 1) * size, seq_lens[b])`.
    - `partial` is float32 `[batch, heads, splits, dim]`: the attention output over that split alone, already normalised. `lse` is float32 `[batch, heads, splits]`: the natural log of the sum of `exp(score)` over the split, where `score = q · k / sqrt(dim)`.
    - A split with no keys gives zeros, and an `lse` of `-inf`.
    - Scores may be in the thousands, or all far below zero; `q · k` and sums of `v` may exceed float16's range. Sum in float32.
  zh: |-
    实现 `solve(q, k, v, seq_lens, splits)`：把每个请求的 key 切成 `splits` 段，每段单独做 attention，返回 `(partial, lse)`。

    - `q` 是 `[batch, heads, dim]`；`k` 和 `v` 是 `[batch, heads, max_seq, dim]`。都是连续的 float16。`dim` 在 1 到 256 之间，各个维度都不一定是 2 的幂。
    - `seq_lens` 是 int32 的 `[batch]`，取值从 1 到 `max_seq`，`max_seq` 可能有几千。超出长度的位置是残留的旧数据（有限值）。`splits` 是 Python 的 int，至少为 1。
    - 记 `size = ceil(seq_lens[b] / splits)`，请求 `b` 的第 `s` 个 split 覆盖从 `s * size` 到 `min((s + 1) * size, seq_lens[b])`（不含）的 key。
    - `partial` 是 float32 的 `[batch, heads, splits, dim]`：只在该 split 上做 attention 的结果，已经归一化。`lse` 是 float32 的 `[batch, heads, splits]`：该 split 上 `exp(score)` 之和的自然对数，其中 `score = q · k / sqrt(dim)`。
    - 没有 key 的 split，`partial` 为全 0，`lse` 为 `-inf`。
    - score 可能大到几千，也可能全都远小于 0；`q · k` 和 `v` 的累加和都可能超出 float16 的范围。求和请用 float32。
hints:
  - en: Take 5 keys and 4 splits. Where does each split begin and end?
    zh: 假设有 5 个 key、4 个 split，每个 split 从哪里开始、到哪里结束？
  - en: The online softmax ends with a maximum and a sum. How do they give the log-sum-exp, and what are they if the loop never ran?
    zh: online softmax 结束时手里有最大值和分母，怎么由它们得到 log-sum-exp？如果循环一次都没跑，它们又是多少？
  - en: One program for each request, head and split. Run decode attention's loop from the split's first key to its end, masking by that end. Store `acc / l` and `m + log(l)`. For an empty split, replace `l` by 1, which gives zeros and -inf.
    zh: 每个 (请求, head, split) 一个 program。从 split 的起点到终点跑 decode attention 的循环，mask 也以这个终点为准。写出 `acc / l` 和 `m + log(l)`。split 为空时把 `l` 换成 1，正好得到全 0 和 -inf。
solutions:
  - name: reference
    h100_us: 191
    title: {en: One program for each split, zh: 每个 split 一个 program}
    explanation:
      en: A few long requests give too few programs to keep the memory system busy. Splitting the keys multiplies the programs while K and V are still read once. The price is one row and one number for each split, which a second kernel merges; the log-sum-exp is all that it needs to weigh them.
      zh: 请求少而长时，program 太少，喂不饱显存带宽。把 key 切开后 program 数成倍增加，而 K 和 V 仍然只读一遍。代价是每个 split 多写一行结果和一个数，再由第二个 kernel 合并；合并时的权重只需要 log-sum-exp 就能算出来。
    lines:
      - code: split_size = tl.cdiv
        says: {en: "Rounding up leaves no key out. Each request is cut by its own length, so its splits share the work.", zh: 向上取整才不会漏掉 key。每个请求按自己的长度切分，工作量才能分摊到各个 split。}
      - code: end_key = tl.minimum
        says: {en: "The last splits may be short, or even start past the length.", zh: 最后几个 split 可能不满，甚至起点就已经超出了长度。}
      - code: base = batch_head
        says: {en: "Every head has room for `max_seq` keys, however many it uses.", zh: 不管实际用了多少，每个 head 都占 `max_seq` 个 key 的空间。}
      - code: for start in
        says:
          en: "For an empty split the loop never runs, so no block is ever all -inf. `num_stages` on the loop fetches the next block while this one is reduced."
          zh: "split 为空时循环一次也不执行，所以不会出现整块都是 -inf 的情况。循环上的 `num_stages` 让下一块的读取和当前块的归约重叠。"
      - code: in_split = keys
        says: {en: "Mask by the split's end, not the request's, or a block would take keys of the next split.", zh: mask 要以 split 的终点为准，而不是请求的长度，否则会把下一个 split 的 key 也算进来。}
      - code: scores = tl.where
        says: {en: "A masked key would score 0, which is a real weight. Only -inf removes it.", zh: 被 mask 的 key 得分是 0，仍然会分到权重。只有 -inf 才能去掉它。}
      - code: alpha = tl.exp
        says: {en: This factor moves the sum and the accumulator from the old maximum to the new one., zh: 这个系数把分母和累加器从旧的最大值换算到新的最大值下。}
      - code: row_sum = tl.where
        says: {en: "An empty split would give 0 / 0. With a sum of 1 it gives zeros, and -inf + log(1) = -inf.", zh: 空的 split 会算出 0 / 0。把分母换成 1，结果就是全 0，而 -inf + log(1) 仍是 -inf。}
      - code: tl.store(partial_ptr
        says: {en: "Each program has a row of its own, so no atomics are needed.", zh: 每个 program 写自己的一行，不需要原子操作。}
      - code: tl.store(lse_ptr
        says: {en: The sum is relative to the maximum; adding the maximum back makes splits comparable., zh: 分母是相对最大值算的，把最大值加回去，各个 split 之间才可以比较。}
      - code: num_warps=1
        says:
          en: "Splitting gives programs enough, so each can be one warp. Its reductions are then shuffles alone, with no wait for other warps."
          zh: "切分之后 program 已经足够多，每个只用一个 warp 就行。这样归约只需要 shuffle，不用等其他 warp。"
cases:
  - {name: {en: "256 keys in 2 even splits, dim 64", zh: 256 个 key 均分成 2 个 split，dim 64}, make: {lengths: [256, 256], heads: 3, max_seq: 256, dim: 64, splits: 2}}
  - {name: {en: "one key, one split, dim 1", zh: 一个 key，一个 split，dim 1}, make: {lengths: [1], heads: 1, max_seq: 1, dim: 1, splits: 1}, tags: [tiny, ragged]}
  - {name: {en: whole blocks in a longer cache, zh: 长度是整数个 block，cache 更长}, make: {lengths: [256, 512], heads: 1, max_seq: 768, dim: 32, splits: 2}, tags: [wide]}
  - {name: {en: splits just under and over a block, zh: split 比 block 少一个或多一个 key}, make: {lengths: [189, 387, 193, 380], heads: 2, max_seq: 387, dim: 32, splits: 3}, tags: [ragged, wide]}
  - {name: {en: more splits than keys, zh: split 比 key 还多}, make: {lengths: [1, 3], heads: 2, max_seq: 48, dim: 32, splits: 5}, tags: [empty, tiny, ragged]}
  - {name: {en: "5 and 9 keys in 4 splits, the last empty", zh: 5 个和 9 个 key 分成 4 个 split，最后一个为空}, make: {lengths: [5, 9], heads: 3, max_seq: 16, dim: 32, splits: 4}, tags: [empty, tiny, ragged]}
  - {name: {en: "dim 80, no power of two", zh: dim 80，不是 2 的幂}, make: {lengths: [70, 37], heads: 2, max_seq: 70, dim: 80, splits: 3}, tags: [ragged]}
  - {name: {en: "dim 256, one split", zh: dim 256，只有一个 split}, make: {lengths: [20, 40], heads: 2, max_seq: 48, dim: 256, splits: 1}, tags: [ragged, wide]}
  - {name: {en: "33 splits, dim 20", zh: 33 个 split，dim 20}, make: {lengths: [100, 66], heads: 2, max_seq: 100, dim: 20, splits: 33}, tags: [many, empty, ragged]}
  - {name: {en: 4501 keys in 2 splits, zh: 4501 个 key 分成 2 个 split}, make: {lengths: [4501], heads: 1, max_seq: 4512, dim: 16, splits: 2}, tags: [wide, ragged]}
  - {name: {en: scores that differ by hundreds, zh: score 之间相差好几百}, make: {lengths: [258, 258], heads: 3, max_seq: 272, dim: 16, splits: 2, values: spread}, tags: [large-values, ragged]}
  - {name: {en: "q · k beyond float16's range", zh: q · k 超出 float16 的范围}, make: {lengths: [128], heads: 2, max_seq: 128, dim: 128, splits: 2, values: huge-scores}, tags: [large-values]}
  - {name: {en: all scores near -200, zh: 全部 score 都在 -200 附近}, make: {lengths: [100, 9], heads: 2, max_seq: 112, dim: 64, splits: 2, values: negative}, tags: [negative, large-values, ragged]}
  - {name: {en: equal weights on values near 20000, zh: 权重几乎相等，v 在 20000 附近}, make: {lengths: [256], heads: 2, max_seq: 256, dim: 32, splits: 2, values: huge-values}, tags: [large-values]}
  - {name: {en: "4096 keys, nearly all the weight on the first", zh: 4096 个 key，权重几乎都在第一个上}, make: {lengths: [4096], heads: 3, max_seq: 4096, dim: 16, splits: 1, values: sink}, tags: [wide]}
sizes:
  heads: {usual: 3, most: 64}
  length: {usual: 37, most: 4096}
  dim: {usual: 24, most: 256}
  splits: {usual: 3, most: 64}
timing: {lengths: [8192], repeat: 4, heads: 32, max_seq: 8192, dim: 128, splits: 16}
mistakes:
  no-scale:
    says: {en: the scores are not scaled by 1/sqrt(dim), zh: score 没有乘 1/sqrt(dim)}
    help: {en: multiply q · k by 1/sqrt(dim) before the softmax., zh: 做 softmax 之前，先把 q · k 乘上 1/sqrt(dim)。}
    look_for: ['(?i)\b(scores?|s|qk|logits?|att\w*)\s*\+?=.*\.(dot|sum)\(', '\.dot\(', '\.sum\(.*\*']
  not-normalised:
    says: {en: "`partial` is never divided by the split's sum of weights", zh: "`partial` 没有除以本 split 的权重之和"}
    help: {en: "after the loop, divide the accumulator by the running sum.", zh: 循环结束后，把累加器除以累计的权重和。}
    look_for: ['(?i)\.store\(\s*\w*(part|out|mid|o_|p_)', '\.store\(']
  lse-without-max:
    says: {en: "`lse` lacks the maximum that was subtracted from the scores", zh: "`lse` 里少了先前从 score 中减掉的最大值"}
    help: {en: store the maximum plus the log of the sum., zh: 应该写出最大值加上分母的对数。}
    look_for: ['\.log2?\(']
  lse-without-sum:
    says: {en: "`lse` holds only the maximum score", zh: "`lse` 里只有最大的 score"}
    help: {en: store the maximum plus the log of the sum., zh: 应该写出最大值加上分母的对数。}
    look_for: ['(?i)^\s*lse\w*\s*=(?!.*torch)', '(?i)\.store\(\s*\w*lse']
  lse-base-two:
    says: {en: "`lse` is a base-2 logarithm, not a natural one", zh: "`lse` 是以 2 为底的对数，而不是自然对数"}
    help: {en: multiply it by ln(2) = 0.693147 before the store., zh: store 之前乘上 ln(2) = 0.693147。}
    look_for: ['tl\.(math\.)?log2\(', '(?i)\.store\(\s*\w*lse']
  empty-lse-zero:
    says: {en: an empty split has an `lse` of 0, zh: 空 split 的 `lse` 是 0}
    help: {en: "give it -inf: an lse of 0 means a sum of 1, which would take weight in the merge.", zh: 应该是 -inf：lse 为 0 表示指数和为 1，合并时会分走权重。}
    look_for: ['(?i)lse\w*\s*=.*zeros', '\.where\(.*\.log2?\(', '(?i)\.store\(\s*\w*lse']
  size-rounded-down:
    says: {en: "a split's size is rounded down, so the last keys belong to no split", zh: split 的大小向下取整了，最后几个 key 不属于任何 split}
    help: {en: "use `tl.cdiv(length, splits)`.", zh: "改用 `tl.cdiv(length, splits)`。"}
    look_for: ['(?i)(len\w*|\bn|\bL)\s*//\s*\w*(split|\bS\b)', '//']
  size-from-max-seq:
    says: {en: "the splits are cut from `max_seq`, not from the request's length", zh: split 是按 `max_seq` 切的，而不是按请求的实际长度}
    help: {en: "a split covers ceil(seq_lens[b] / splits) keys.", zh: "每个 split 覆盖 ceil(seq_lens[b] / splits) 个 key。"}
    look_for: ['(?i)cdiv\(\s*\w*max', '(?i)max\w*.*//', 'cdiv\(']
