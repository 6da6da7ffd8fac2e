title: {en: Merge splits by log-sum-exp, zh: 用 log-sum-exp 合并各个 split}
language: triton
level: 2
minutes: 15
skills: [attention, numerics, reduction]
prompt:
  en: |-
    Write `solve(partial, lse)`, the second stage of split-KV decode. Return the attention output over all the keys, as float32 `[batch, heads, dim]`.

    - `partial` is contiguous float32 `[batch, heads, splits, dim]`: each split's attention output, already normalised over its own keys.
    - `lse` is contiguous float32 `[batch, heads, splits]`: the natural log of the sum of `exp(score)` over the split. So a split's weight is proportional to `exp(lse)`.
    - An empty split has an `lse` of `-inf`, and zeros. Any split may be empty, the first included, but never all of a head's.
    - `splits` and `dim` are from 1 to several hundred, not always powers of two.
    - `lse` may be thousands above or below zero, and `partial` beyond float16's range. Compute in float32.
  zh: |-
    实现 `solve(partial, lse)`，即 split-KV decode 的第二阶段。返回在全部 key 上做 attention 的结果，float32 的 `[batch, heads, dim]`。

    - `partial` 是连续的 float32 `[batch, heads, splits, dim]`：每个 split 的 attention 结果，已经在它自己的 key 上归一化。
    - `lse` 是连续的 float32 `[batch, heads, splits]`：该 split 上 `exp(score)` 之和的自然对数。因此每个 split 的权重正比于 `exp(lse)`。
    - 空的 split，`lse` 为 `-inf`，`partial` 为全 0。任何一个 split 都可能为空，包括第一个，但同一个 head 不会全空。
    - `splits` 和 `dim` 从 1 到几百不等，不一定是 2 的幂。
    - `lse` 可能是正负几千，`partial` 可能超出 float16 的范围。请用 float32 计算。
hints:
  - en: Each split was divided by its own sum of exponentials. What share of the whole sum is that?
    zh: 每个 split 都除过自己的指数和。这个和在总的指数和里占多大比例？
  - en: What is exp(1000) in float32? And if you merge split by split, what is -inf minus -inf?
    zh: exp(1000) 用 float32 表示是多少？如果逐个 split 合并，-inf 减 -inf 又是多少？
  - en: The weights are the softmax of `lse` over the splits. Load all of a head's `lse` with `other=-inf`, subtract the maximum, take `tl.exp`, and divide the weighted sum of the rows by the sum of the weights.
    zh: 权重就是 `lse` 在 split 维上的 softmax。用 `other=-inf` 一次读入一个 head 的全部 `lse`，减去最大值后取 `tl.exp`，再把各行的加权和除以权重之和。
solutions:
  - name: reference
    h100_us: 103
    title: {en: All the splits in one tile, zh: 一个 tile 装下所有 split}
    explanation:
      en: exp(lse) is a split's softmax denominator, so the merge is a mean of the rows weighted by softmax(lse), and equals attention over all the keys. With every split in one tile, the loads are all in flight at once, and the maximum is known before any exponential, so an empty split needs no special case.
      zh: exp(lse) 就是一个 split 的 softmax 分母，所以合并就是以 softmax(lse) 为权重对各行求加权平均，结果与在全部 key 上直接做 attention 相同。所有 split 放进一个 tile，load 可以同时在途；取指数之前最大值就已经确定，空 split 也不需要特殊处理。
    lines:
      - code: dims = tl.program_id(1)
        says: {en: "Columns are independent, so a wide head may be shared among programs.", zh: 各列互不依赖，较宽的 head 可以分给多个 program。}
      - code: rows = batch_head
        says: {en: "One index serves both tensors: an element of `lse`, and a row of `partial`.", zh: 同一个下标两用：既是 `lse` 的元素下标，也是 `partial` 的行号。}
      - code: lse = tl.load
        says: {en: A spare lane looks just like an empty split., zh: 多余的 lane 看起来就是一个空 split。}
      - code: partial = tl.load
        says: {en: "A weight of 0 is not enough, since 0 times an undefined value may be NaN; so `other` is 0.", zh: 光靠权重为 0 不够，0 乘未定义的值可能得到 NaN，所以 `other` 要填 0。}
      - code: weights = tl.exp
        says: {en: "Some split has keys, so the maximum is finite. No weight exceeds 1, and an empty split's is 0.", zh: 总有一个 split 非空，所以最大值是有限的。权重都不超过 1，空 split 的权重是 0。}
      - code: merged = tl.sum
        says: {en: The subtracted maximum cancels in the ratio., zh: 减掉的最大值在分子分母里正好抵消。}
      - code: BLOCK_D = min
        says: {en: "With many splits the tile narrows, so that it still fits in registers.", zh: split 很多时把 tile 变窄，保证它仍然放得进寄存器。}
      - code: num_warps=1
        says:
          en: "With one warp, the sum over the splits stays in its registers. Several warps would each hold some splits, and meet through shared memory."
          zh: "只用一个 warp，对 split 的求和就在它自己的寄存器里完成。多个 warp 会各拿一部分 split，再通过 shared memory 汇总。"
cases:
  - {name: {en: "8 splits, dim 64", zh: 8 个 split，dim 64}, make: {batch: 2, heads: 4, splits: 8, dim: 64}}
  - {name: {en: one element, zh: 只有一个元素}, make: {batch: 1, heads: 1, splits: 1, dim: 1}, tags: [tiny]}
  - {name: {en: one split, zh: 只有一个 split}, make: {batch: 2, heads: 3, splits: 1, dim: 64}, tags: [tiny]}
  - {name: {en: "5 splits, no power of two", zh: 5 个 split，不是 2 的幂}, make: {batch: 3, heads: 2, splits: 5, dim: 64}, tags: [ragged]}
  - {name: {en: "dim 80, no power of two", zh: dim 80，不是 2 的幂}, make: {batch: 2, heads: 3, splits: 8, dim: 80}, tags: [ragged]}
  - {name: {en: "dim 513, just over a block", zh: dim 513，比 block 多一个}, make: {batch: 2, heads: 2, splits: 3, dim: 513}, tags: [ragged, wide]}
  - {name: {en: 257 splits, zh: 257 个 split}, make: {batch: 2, heads: 3, splits: 257, dim: 31, lse_std: 1.5}, tags: [ragged, wide]}
  - {name: {en: 37 requests of 7 heads, zh: 37 个请求，各 7 个 head}, make: {batch: 37, heads: 7, splits: 3, dim: 31}, tags: [many, ragged]}
  - {name: {en: the last splits empty, zh: 末尾的 split 为空}, make: {batch: 2, heads: 3, splits: 8, dim: 64, empty: last}, tags: [empty]}
  - {name: {en: the first splits empty, zh: 开头的 split 为空}, make: {batch: 2, heads: 3, splits: 8, dim: 64, empty: first}, tags: [empty]}
  - {name: {en: up to 256 empty splits before a live one, zh: 非空 split 之前最多有 256 个空的}, make: {batch: 1, heads: 3, splits: 257, dim: 31, empty: first}, tags: [empty, ragged, wide]}
  - {name: {en: "lse near -3000, empty splits anywhere", zh: lse 在 -3000 附近，空 split 位置随机}, make: {batch: 3, heads: 4, splits: 7, dim: 64, lse_mean: -3000, empty: anywhere}, tags: [empty, negative, large-values, ragged]}
  - {name: {en: lse near 3000, zh: lse 在 3000 附近}, make: {batch: 2, heads: 3, splits: 8, dim: 64, lse_mean: 3000}, tags: [large-values]}
  - {name: {en: lse values that differ by hundreds, zh: lse 之间相差好几百}, make: {batch: 3, heads: 4, splits: 8, dim: 64, lse_std: 300}, tags: [large-values]}
  - {name: {en: partial results near 200000, zh: partial 的值在 200000 附近}, make: {batch: 2, heads: 3, splits: 8, dim: 64, mean: 200000}, tags: [large-values]}
sizes:
  batch: {usual: 2, most: 512}
  heads: {usual: 3, most: 64}
  splits: {usual: 5, most: 300}
  dim: {usual: 24, most: 300}
timing: {batch: 512, heads: 32, splits: 32, dim: 128}
mistakes:
  not-normalised:
    says: {en: the weighted sum is never divided by the sum of the weights, zh: 加权和没有除以权重之和}
    help: {en: divide by the sum of exp(lse - max)., zh: 应该除以 exp(lse - max) 之和。}
    look_for: ['^\s*(out|merged|o|res\w*)\s*=.*\.sum\(', '\.store\(']
  plain-mean:
    says: {en: every split gets the same weight, zh: 每个 split 的权重都一样}
    help: {en: weigh a split by exp(lse - max); splits hold different shares of the attention., zh: 每个 split 要按 exp(lse - max) 加权，各个 split 分到的 attention 并不一样多。}
    look_for: ['(?i)[^/]/\s*(\w*splits?|S)\b', '\.sum\(', '\.store\(']
  divided-by-splits:
    says: {en: the weighted sum is divided by the number of splits, zh: 加权和除的是 split 的个数}
    help: {en: divide by the sum of the weights., zh: 应该除以权重之和。}
    look_for: ['(?i)[^/]/\s*(\w*splits?|S)\b', '[^/]/[^/]']
  base-two:
    says: {en: "the weights are powers of 2, but `lse` is a natural log", zh: 权重按 2 的幂来算，而 `lse` 是自然对数}
    help: {en: "use `tl.exp`, or multiply `lse` by log2(e) = 1.442695 first.", zh: 改用 `tl.exp`，或者先给 `lse` 乘上 log2(e) = 1.442695。}
    look_for: ['exp2\(']
  zero-padding:
    says: {en: lanes past the last split count as splits with an `lse` of 0, zh: 最后一个 split 之后的 lane 被当成了 `lse` 为 0 的 split}
    help: {en: 'load `lse` with `other=-float("inf")`, whose weight is 0.', zh: 读 `lse` 时用 `other=-float("inf")`，它的权重才是 0。}
    look_for: ['(?i)\.load\(\s*\w*lse', 'other\s*=\s*0']
