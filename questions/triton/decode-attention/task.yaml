title: {en: Decode attention, zh: decode 阶段的 attention}
language: triton
level: 3
minutes: 30
skills: [attention, kv-cache, masks, numerics]
prompt:
  en: |-
    Write `solve(q, k, v, seq_lens)`: one decoding step. Each head of request `b` has one query, which attends to the first `seq_lens[b]` keys of its cache, with scores scaled by `1 / sqrt(dim)`. Return `[batch, heads, dim]` in float16.

    - `q` is `[batch, heads, dim]`; `k` and `v` are `[batch, heads, max_seq, dim]`. All are contiguous float16.
    - `seq_lens` is int32 `[batch]`, each from 1 to `max_seq`, which may be thousands. Past its length, a cache holds stale, finite values.
    - `dim` is from 1 to 256. No size need be a power of two.
    - Scores may be in the thousands, or all far below zero; `q · k` and sums of `v` may exceed float16's range. Sum in float32.
  zh: |-
    实现 `solve(q, k, v, seq_lens)`，完成一步 decode：请求 `b` 的每个 head 只有一个 query，对 cache 里前 `seq_lens[b]` 个 key 做 attention，score 要乘 `1 / sqrt(dim)`。返回 float16 的 `[batch, heads, dim]`。

    - `q` 是 `[batch, heads, dim]`；`k` 和 `v` 是 `[batch, heads, max_seq, dim]`。都是连续的 float16。
    - `seq_lens` 是 int32 的 `[batch]`，取值从 1 到 `max_seq`，`max_seq` 可能有几千。超出长度的位置是残留的旧数据（有限值）。
    - `dim` 在 1 到 256 之间。各个维度都不一定是 2 的幂。
    - score 可能大到几千，也可能全都远小于 0；`q · k` 和 `v` 的累加和都可能超出 float16 的范围。求和请用 float32。
hints:
  - en: With one query, how often is each key used? Is it arithmetic or memory that limits the kernel, and what is left to run in parallel?
    zh: 只有一个 query 时，每个 key 会被用几次？瓶颈是计算还是访存？还有哪些维度可以并行？
  - en: Which of `max_seq` and `seq_lens[b]` tells where a head's cache starts, and which tells where to stop? What score should a masked key get?
    zh: "`max_seq` 和 `seq_lens[b]`，哪个决定一个 head 的 cache 从哪里开始，哪个决定读到哪里为止？被 mask 掉的 key，score 应该是多少？"
  - en: One program for each request and head. Loop over blocks of keys up to the length; take scores with `tl.sum(q[None, :] * k, axis=1)` in float32, set those past the length to -inf, and keep an online maximum, sum and accumulator. Mask `dim` too.
    zh: 每个 (请求, head) 一个 program。按块遍历 key 直到实际长度；用 float32 的 `tl.sum(q[None, :] * k, axis=1)` 算 score，把超出长度的置为 -inf，在线维护最大值、分母和累加器。`dim` 方向也要加 mask。
solutions:
  - name: reference
    h100_us: 194
    title: {en: One program for each request and head, zh: 每个请求的每个 head 一个 program}
    explanation:
      en: Each cached element is read once and used in one multiply-add, about 1 FLOP a byte, so decode is bound by memory where prefill is bound by arithmetic. The kernel's job is to keep loads in flight. That takes batch × heads well above the number of SMs; with few, long requests, split the keys across programs too, as `triton/split-decode` does.
      zh: cache 里的每个元素只读一次、只参与一次乘加，大约每字节 1 FLOP，所以 decode 的瓶颈在访存，不像 prefill 那样在计算。kernel 要做的就是让足够多的 load 同时在途。这要求 batch × heads 远大于 SM 的数量；请求少而长时，还要像 `triton/split-decode` 那样把 key 也切给多个 program。
    lines:
      - code: seq_len = tl.load
        says: {en: "The length is read on the device, so the host never waits for it. All heads of a request share it.", zh: 长度在 device 上读取，host 不用为它同步。同一个请求的所有 head 共用这个长度。}
      - code: in_dim = dims
        says: {en: A head of 80 sits in a block of 128; the spare lanes load zeros and add nothing to a score., zh: 80 维的 head 放在 128 的 block 里；多出的 lane 读成 0，对 score 没有贡献。}
      - code: q = tl.load
        says: {en: Scaling the query once scales every score., zh: 给 query 乘一次 scale，就等于给所有 score 都乘了。}
      - code: base = batch_head
        says: {en: "Every head has room for `max_seq` keys, however many it uses.", zh: 不管实际用了多少，每个 head 都占 `max_seq` 个 key 的空间。}
      - code: for start in
        says:
          en: "The loop stops at the request's own length, so padding costs no bandwidth. `num_stages` fetches the next block while this one is reduced. It must be on `tl.range`: as a launch option it covers only loads that feed a `tl.dot`."
          zh: "循环到本请求的实际长度就停，padding 不消耗带宽。`num_stages` 让下一块的读取和当前块的归约重叠。它必须写在 `tl.range` 上：作为 launch 参数时，它只对喂给 `tl.dot` 的 load 生效。"
      - code: v = tl.load
        says: {en: "V's address does not depend on the scores, so both loads can be in flight together.", zh: V 的地址不依赖 score，两个 load 可以同时在途。}
      - code: scores = tl.sum
        says: {en: "One query makes a matrix-vector product, which gains little from `tl.dot`. Float32 keeps the sum from overflowing.", zh: 只有一个 query，这是矩阵乘向量，用 `tl.dot` 没什么收益。用 float32 求和才不会溢出。}
      - code: scores = tl.where
        says: {en: "A masked key loads as zeros and scores 0, which is a real weight. Only -inf removes it.", zh: 被 mask 的 key 读成 0，得分也是 0，仍然会分到权重。只有 -inf 才能去掉它。}
      - code: alpha = tl.exp
        says: {en: This factor moves the sum and the accumulator from the old maximum to the new one., zh: 这个系数把分母和累加器从旧的最大值换算到新的最大值下。}
      - code: tl.store
        says: {en: "There is at least one key, so the sum is at least 1.", zh: 至少有一个 key，所以分母至少为 1。}
      - code: scale = head_dim
        says: {en: "The scale comes from the true dimension, not the padded block.", zh: scale 用的是真实的维度，而不是补齐后的 block。}
cases:
  - {name: {en: "full caches of 256 keys, dim 64", zh: 写满的 cache，256 个 key，dim 64}, make: {lengths: [256, 256], heads: 3, max_seq: 256, dim: 64}}
  - {name: {en: "one key, dim 1", zh: 只有一个 key，dim 1}, make: {lengths: [1], heads: 1, max_seq: 1, dim: 1}, tags: [tiny, ragged]}
  - {name: {en: "lengths of 1, 2 and 5 in a cache of 48", zh: cache 容量 48，长度为 1、2、5}, make: {lengths: [1, 2, 5], heads: 2, max_seq: 48, dim: 64}, tags: [tiny, ragged]}
  - {name: {en: whole blocks in a longer cache, zh: 长度是整数个 block，cache 更长}, make: {lengths: [128, 256], heads: 2, max_seq: 384, dim: 32}}
  - {name: {en: lengths just under and over a block, zh: 长度比 block 少一个或多一个}, make: {lengths: [63, 129, 65, 127, 33], heads: 2, max_seq: 129, dim: 32}, tags: [ragged]}
  - {name: {en: "dim 80, no power of two", zh: dim 80，不是 2 的幂}, make: {lengths: [70, 37], heads: 3, max_seq: 70, dim: 80}, tags: [ragged]}
  - {name: {en: "dim 256, the widest head", zh: dim 256，最宽的 head}, make: {lengths: [20, 40], heads: 2, max_seq: 48, dim: 256}, tags: [ragged, wide]}
  - {name: {en: "18 requests of 5 heads, dim 20", zh: 18 个请求，各 5 个 head，dim 20}, make: {lengths: [17, 3, 15], repeat: 6, heads: 5, max_seq: 17, dim: 20}, tags: [many, ragged]}
  - {name: {en: 4500 keys beside 3, zh: 一个请求 4500 个 key，另一个只有 3 个}, make: {lengths: [3, 4500], heads: 1, max_seq: 4512, dim: 16}, tags: [wide, ragged]}
  - {name: {en: scores that differ by hundreds, zh: score 之间相差好几百}, make: {lengths: [257, 257], heads: 6, max_seq: 272, dim: 16, values: spread}, tags: [large-values, ragged, wide]}
  - {name: {en: "q · k beyond float16's range", zh: q · k 超出 float16 的范围}, make: {lengths: [128], heads: 3, max_seq: 128, dim: 128, values: huge-scores}, tags: [large-values]}
  - {name: {en: all scores near -200, zh: 全部 score 都在 -200 附近}, make: {lengths: [100, 9], heads: 2, max_seq: 112, dim: 64, values: negative}, tags: [negative, large-values, ragged]}
  - {name: {en: equal weights on values near 20000, zh: 权重几乎相等，v 在 20000 附近}, make: {lengths: [256], heads: 2, max_seq: 256, dim: 32, values: huge-values}, tags: [large-values]}
  - {name: {en: "4096 keys, nearly all the weight on the first", zh: 4096 个 key，权重几乎都在第一个上}, make: {lengths: [4096], heads: 3, max_seq: 4096, dim: 16, values: sink}, tags: [wide]}
  - {name: {en: "1 and 2100 keys, all scores near -200", zh: 1 个和 2100 个 key，全部 score 都在 -200 附近}, make: {lengths: [1, 2100], heads: 1, max_seq: 2112, dim: 64, values: negative}, tags: [wide, ragged, negative, large-values]}
sizes:
  batch: {usual: 2, most: 64}
  heads: {usual: 3, most: 64}
  length: {usual: 37, most: 4096}
  dim: {usual: 24, most: 256}
timing: {lengths: [512], repeat: 64, heads: 32, max_seq: 512, dim: 128}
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
  length-ignored:
    says: {en: all `max_seq` keys take part, zh: 全部 `max_seq` 个 key 都参与了计算}
    help: {en: "mask the keys by `seq_lens[b]`; what lies past it is stale.", zh: "要按 `seq_lens[b]` 对 key 做 mask，它之后的都是残留数据。"}
    look_for: ['(?i)<\s*(max_\w+|\w+_max|S\b|T\b)', '\.where\(', 'for .* in .*range\(']
  one-key-more:
    says: {en: the key just past the length takes part, zh: 长度之后的那一个 key 也参与了计算}
    help: {en: "keys run from 0 to the length less one, so compare with `<`.", zh: key 的下标是 0 到长度减一，比较符应该是 `<`。}
    look_for: ['<=', '\+\s*1\b']
  first-length:
    says: {en: every request uses the first request's length, zh: 所有请求用的都是第一个请求的长度}
    help: {en: add the request's index to the pointer into `seq_lens`., zh: 读 `seq_lens` 时，指针要加上请求的下标。}
    look_for: ['(?i)\.load\(\s*\w*len', '(?i)len\w*\[0\]']
