title: {en: FlashAttention forward, zh: FlashAttention 前向}
language: triton
level: 4
minutes: 40
skills: [attention, matmul, numerics, masks]
prompt:
  en: |-
    Write `solve(q, k, v, causal)`, which returns `softmax(q @ k^T / sqrt(dim)) @ v` for each batch and head, in float16. Aim never to store the score matrix.

    - `q`, `k` and `v` are contiguous float16 tensors of one shape, `[batch, heads, seq, dim]`; `dim` is 16, 32, 64 or 128.
    - `seq` is at least 1, and not always a multiple of your block.
    - `causal` is a Python bool. If it is true, query `i` sees keys 0 to `i`, itself included.
    - Scores may be in the thousands, or all far below zero; `q · k` and sums of `v` may exceed float16's range. A dot may take float16 or TF32 operands, but keep scores, statistics and the accumulator in float32.
  zh: |-
    实现 `solve(q, k, v, causal)`：对每个 batch 和 head 计算 `softmax(q @ k^T / sqrt(dim)) @ v`，返回 float16。目标是不把 score 矩阵写进显存。

    - `q`、`k`、`v` 是 shape 相同的连续 float16 tensor，`[batch, heads, seq, dim]`；`dim` 是 16、32、64 或 128。
    - `seq` 至少为 1，不一定是 block 的整数倍。
    - `causal` 是 Python 的 bool。为真时，第 `i` 个 query 只能看到第 0 到第 `i` 个 key（包括自己）。
    - score 可能大到几千，也可能全都远小于 0；`q · k` 和 `v` 的累加和都可能超出 float16 的范围。dot 的操作数可以是 float16 或 TF32，但 score、统计量和累加器要用 float32。
hints:
  - en: If a program owns a block of queries and sees the keys a block at a time, what must it remember for each query between blocks?
    zh: 如果一个 program 负责一块 query，每次只看一块 key，那么在两块之间，它要为每个 query 记住哪些量？
  - en: A later block raises a row's maximum. By what factor are the sum and the weighted values so far now too large? And what score should a key past the end get?
    zh: 后面的块抬高了某一行的最大值，之前累计的分母和加权和各自偏大了多少倍？序列末尾之外的 key，score 又该是多少？
  - en: Keep a maximum `m`, a sum `l` and an accumulator in float32. For each key block, set hidden scores to -inf, find the new maximum, multiply `l` and the accumulator by `exp(m - new_m)`, and add the row sums of `p = exp(scores - new_m)` and `tl.dot(p.to(v.dtype), v)`. Divide by `l` once, at the end.
    zh: 用 float32 维护最大值 `m`、分母 `l` 和累加器。对每一块 key：把不可见的 score 置为 -inf，求出新的最大值，把 `l` 和累加器乘上 `exp(m - new_m)`，再分别加上 `p = exp(scores - new_m)` 的行和与 `tl.dot(p.to(v.dtype), v)`。最后只除一次 `l`。
solutions:
  - name: one_loop
    h100_us: 2750
    slow: true
    title: {en: One loop over all the keys, zh: 一个循环扫完所有 key}
    explanation:
      en: The online softmax at its plainest, and the one to write first in an interview. It masks every block, and in the causal case it computes the blocks above the diagonal only to throw them away, which nearly doubles the work.
      zh: 最朴素的 online softmax，面试时先写这个版本。它对每一块都做 mask；causal 时对角线上方的块也照算不误，算完再丢掉，计算量几乎多了一倍。
    lines:
      - code: k = tl.load
        says: {en: "Keys run along the columns, so the tile arrives transposed.", zh: key 沿着列方向排，读进来的 tile 就已经是转置好的。}
      - code: alpha = tl.exp
        says: {en: This factor moves what was summed against the old maximum to the new one., zh: 这个系数把相对旧最大值累计的量换算到新的最大值下。}
  - name: reference
    h100_us: 1193
    title: {en: "Skip hidden blocks, mask only the edge", zh: 跳过不可见的块，只在边缘做 mask}
    explanation:
      en: A program keeps 128 queries on the chip and streams K and V past them. Scores live for one iteration only, so memory grows with seq, not with its square, and the kernel is bound by arithmetic. What is left to save is the work around the two dots, so blocks that every row sees whole skip the score masks, and blocks that no row sees are never visited.
      zh: 一个 program 把 128 个 query 留在片上，让 K 和 V 一块块流过。score 只存活一次迭代，所以显存占用随 seq 线性增长而不是平方增长，kernel 的瓶颈在计算。剩下能省的是两次 dot 之外的开销：所有行都完全可见的块不对 score 做 mask，所有行都看不到的块根本不访问。
    lines:
      - code: in_seq = (keys
        says:
          en: "Only an edge block can pass the end. In the main loop `in_seq` is true at compile time, so its loads lose their masks."
          zh: "只有边缘的块才可能越过末尾。主循环里的 `in_seq` 在编译期就恒为真，load 的 mask 会被优化掉。"
      - code: k = tl.load
        says: {en: "Keys past the end load as zeros, so the dot sees no undefined lane.", zh: 末尾之外的 key 读成 0，dot 就不会碰到未定义的 lane。}
      - code: scores = tl.dot
        says: {en: Float16 operands run on Tensor Cores; the result is float32., zh: float16 操作数走 Tensor Core，结果是 float32。}
      - code: "if EDGE:"
        says: {en: "A constexpr, so the main loop is compiled without these lines.", zh: 这是 constexpr，主循环编译出来不含下面这几行。}
      - code: scores = tl.where(in_seq
        says: {en: "A zero key scores 0, which is a real weight. Only -inf removes it from the softmax.", zh: 全 0 的 key 得分是 0，仍然会分到权重。只有 -inf 才能把它从 softmax 里去掉。}
      - code: scores = tl.where(keys
        says: {en: A query sees itself and what came before., zh: query 能看到自己和它之前的 key。}
      - code: new_max = tl.maximum
        says: {en: "Every row sees key 0, so the maximum is finite from the first block on, and -inf minus -inf never arises.", zh: 每一行都能看到第 0 个 key，所以从第一块起最大值就是有限的，不会出现 -inf 减 -inf。}
      - code: p = tl.exp2
        says: {en: "Scaling and subtracting fuse into one multiply-add, and base 2 is the exponential that the hardware has.", zh: 乘 scale 和减最大值合成一条乘加指令；硬件直接支持的指数运算以 2 为底。}
      - code: alpha = tl.exp2
        says: {en: This factor moves what was summed against the old maximum to the new one. On the first block it is 0., zh: 这个系数把相对旧最大值累计的量换算到新的最大值下。第一块时它是 0。}
      - code: acc = tl.dot
        says: {en: "Weights lie between 0 and 1, so float16 serves for the operand. The rescaled accumulator stays float32.", zh: 权重在 0 到 1 之间，作为操作数用 float16 就够了。缩放后的累加器仍然是 float32。}
      - code: first_row = (tl.num_programs
        says: {en: "Under causality the last queries see the most keys. Taking them first leaves the short programs to fill the gaps at the end.", zh: causal 时最后面的 query 看到的 key 最多。先做它们，把耗时短的 program 留到最后填补空隙。}
      - code: base = tl.program_id(1)
        says: {en: "The tensors are contiguous, so batch and head fold into one index.", zh: tensor 是连续的，batch 和 head 可以合并成一个下标。}
      - code: q = tl.load
        says: {en: The queries are loaded once and serve every key block., zh: query 只读一次，供所有 key 块复用。}
      - code: edge = first_row
        says: {en: Every row sees all the keys before the block's first row. `BLOCK_M` must be a multiple of `BLOCK_N` for the two loops to meet here., zh: 本块第一行之前的 key 对所有行都可见。`BLOCK_M` 必须是 `BLOCK_N` 的整数倍，两个循环才能正好在这里衔接。}
      - code: end = tl.minimum
        says: {en: "No row sees a key after the block's last row, which saves about half the work.", zh: 本块最后一行之后的 key 谁也看不到，这样省掉大约一半的计算。}
      - code: edge = seq_len //
        says: {en: "Without causality, only a last, partial block needs its scores masked.", zh: 非 causal 时，只有最后那个不满的块需要对 score 做 mask。}
      - code: tl.store
        says: {en: "One division, after the loop, normalises the row.", zh: 循环结束后只做一次除法完成归一化。}
      - code: scale = math.log2
        says: {en: "exp(x) = exp2(x · log2(e)), so the change of base rides on the scale for free.", zh: exp(x) = exp2(x · log2(e))，换底的系数并进 scale，没有额外开销。}
      - code: grid = (
        says: {en: "Query blocks are on the fastest axis, so programs that run together share a head's K and V in the L2 cache.", zh: query 块放在变化最快的维度上，同时运行的 program 就能在 L2 cache 里共用同一个 head 的 K 和 V。}
      - code: num_warps=8
        says: {en: Eight warps share the 128-row accumulator; the stages load the next K and V while this block is computed., zh: 8 个 warp 分摊 128 行的累加器；多级流水让下一块 K、V 的读取和当前块的计算重叠。}
  - name: tma
    h100_us: 1025
    title: {en: 'On Hopper: tensor descriptors', zh: Hopper 上：tensor descriptor}
    explanation:
      en: 'On Hopper a descriptor makes a load use TMA, which works out addresses and bounds itself. That frees the registers and instructions for blocks of 128 keys. It runs on older GPUs too, with ordinary loads. You need none of it for full marks. What is left is to overlap the softmax with the dots, as FlashAttention-3 does.'
      zh: '在 Hopper 上，descriptor 让 load 走 TMA，地址和边界都由硬件自己算。省下的寄存器和指令，让每块可以放 128 个 key。它在更老的 GPU 上也能运行，只是换成普通的 load。拿满分并不需要这些。再往上，就要像 FlashAttention-3 那样让 softmax 和 dot 重叠。'
    lines:
      - code: block = desc.load
        says:
          en: The head is a dimension of its own, so a block never runs on into the next head.
          zh: head 单独占一个维度，所以一个块不会读到下一个 head 里去。
      - code: if start >= edge
        says:
          en: Keys past the end arrive as zeros, but a score of 0 is a real weight, so the scores still need their mask.
          zh: 末尾之外的 key 读进来是 0，但 score 为 0 仍然会分到权重，所以 score 还是要做 mask。
      - code: out_desc.store
        says:
          en: Rows past the end are dropped.
          zh: 末尾之外的行会被直接丢弃。
fallback:
  edits:
    - {old: BLOCK_M = 128, new: BLOCK_M = 32}
    - {old: 'BLOCK_N=64, num_warps=8, num_stages=3', new: 'BLOCK_N=32, num_warps=8, num_stages=1'}
cases:
  - {name: {en: "256 tokens, dim 64", zh: 256 个 token，dim 64}, make: {batch: 1, heads: 1, seq: 256, dim: 64}}
  - {name: {en: "256 tokens, causal", zh: 256 个 token，causal}, make: {batch: 1, heads: 1, seq: 256, dim: 64, causal: true}}
  - {name: {en: "2 batches of 3 heads, dim 32", zh: 2 个 batch，每个 3 个 head，dim 32}, make: {batch: 2, heads: 3, seq: 128, dim: 32}, tags: [many]}
  - {name: {en: "one token, causal", zh: 只有一个 token，causal}, make: {batch: 1, heads: 1, seq: 1, dim: 16, causal: true}, tags: [tiny, ragged]}
  - {name: {en: "7 tokens, fewer than any block", zh: 7 个 token，比任何 block 都短}, make: {batch: 3, heads: 2, seq: 7, dim: 16}, tags: [tiny, ragged, many]}
  - {name: {en: "127 tokens, just under a block", zh: 127 个 token，比 block 少一个}, make: {batch: 1, heads: 2, seq: 127, dim: 64}, tags: [ragged]}
  - {name: {en: "129 tokens, just over a block, causal, dim 128", zh: 129 个 token，比 block 多一个，causal，dim 128}, make: {batch: 2, heads: 1, seq: 129, dim: 128, causal: true}, tags: [ragged]}
  - {name: {en: "300 tokens, causal, 2 batches of 3 heads", zh: 300 个 token，causal，2 个 batch 各 3 个 head}, make: {batch: 2, heads: 3, seq: 300, dim: 16, causal: true}, tags: [ragged, many, wide]}
  - {name: {en: scores that differ by hundreds, zh: score 之间相差好几百}, make: {batch: 1, heads: 1, seq: 257, dim: 16, values: spread}, tags: [large-values, ragged, wide]}
  - {name: {en: "q · k beyond float16's range, causal", zh: q · k 超出 float16 的范围，causal}, make: {batch: 1, heads: 1, seq: 128, dim: 128, causal: true, values: huge-scores}, tags: [large-values]}
  - {name: {en: all scores near -200, zh: 全部 score 都在 -200 附近}, make: {batch: 1, heads: 1, seq: 100, dim: 64, values: negative}, tags: [negative, large-values, ragged]}
  - {name: {en: equal weights on values near 20000, zh: 权重几乎相等，v 在 20000 附近}, make: {batch: 1, heads: 1, seq: 256, dim: 32, values: huge-values}, tags: [large-values]}
  - {name: {en: "1500 tokens, nearly all the weight on the first", zh: 1500 个 token，权重几乎都在第一个上}, make: {batch: 1, heads: 1, seq: 1500, dim: 16, values: sink}, tags: [wide, ragged]}
  - {name: {en: "all scores near -280, causal, dim 128", zh: 全部 score 都在 -280 附近，causal，dim 128}, make: {batch: 1, heads: 1, seq: 70, dim: 128, causal: true, values: negative}, tags: [negative, large-values, ragged]}
sizes:
  batch: {usual: 2, most: 8}
  heads: {usual: 3, most: 32}
  seq: {usual: 37, most: 4096}
timing: {batch: 4, heads: 32, seq: 4096, dim: 128, causal: true}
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
  never-causal:
    says: {en: queries see later keys although `causal` is true, zh: "`causal` 为真，query 却看到了后面的 key"}
    help: {en: "pass `causal` to the kernel, and set the scores of later keys to -inf.", zh: 把 `causal` 传进 kernel，并把后面那些 key 的 score 置为 -inf。}
    look_for: ['(?i)causal\w*\s*=\s*False', '(?i)if .*causal', '\.where\(', '\.dot\(']
  always-causal:
    says: {en: later keys are hidden although `causal` is false, zh: "`causal` 为假，后面的 key 却被挡住了"}
    help: {en: apply the causal mask and the shortened loop only when `causal` is true., zh: 只有 `causal` 为真时才加 causal mask、缩短循环。}
    look_for: ['(?i)causal\w*\s*=\s*True', '\[:, None\]\s*>=.*\[None, :\]', '\[None, :\]\)?\s*<=.*\[:, None\]']
  no-diagonal:
    says: {en: the causal mask hides each query's own key, zh: causal mask 把 query 自己对应的 key 也挡住了}
    help: {en: "query i sees key i, so keep key <= query.", zh: 第 i 个 query 能看到第 i 个 key，保留的条件是 key <= query。}
    look_for: ['\[:, None\]\s*>[^=&]*\[None, :\]', '\[None, :\]\)?\s*<[^=&,]*\[:, None\]', '\.where\(']
  causal-reversed:
    says: {en: the causal mask keeps the later keys and hides the earlier ones, zh: causal mask 方向反了，留下了后面的 key，挡住了前面的}
    help: {en: rows are queries and columns are keys; keep key <= query., zh: 行是 query，列是 key，保留的条件是 key <= query。}
    look_for: ['\[:, None\]\s*<=.*\[None, :\]', '\[None, :\]\)?\s*>=.*\[:, None\]', '\.where\(']
