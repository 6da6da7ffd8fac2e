title: {en: Matmul with int8 weights (W8A16), zh: int8 权重的矩阵乘（W8A16）}
language: triton
level: 3
minutes: 30
skills: [quantisation, matmul, masks, serving]
prompt:
  en: |-
    Write `solve(x, w, scales, group)`, which returns `x @ W.T` as M x N float16, where `W[n, k] = w[n, k] * scales[n, k // group]`.

    - `x` is M x K float16. It may have any row stride (sliced, offset or broadcast); within a row its elements are adjacent.
    - `w` is N x K contiguous int8, from -128 to 127, with a row for each output channel. `scales` is contiguous float16, N x (K / group).
    - `group` is either K, which gives one scale for each channel, or a multiple of 32 that divides K. It need not be a power of two.
    - M, N and K are at least 1, may be many thousands, and need not be multiples of any tile size. Speed is measured at M = 16 with groups of 128, as in decoding.
    - Accumulate in float32: a partial sum may be too large for float16 even though the result is not.
  zh: |-
    实现 `solve(x, w, scales, group)`：返回 M x N 的 float16 `x @ W.T`，其中 `W[n, k] = w[n, k] * scales[n, k // group]`。

    - `x` 是 M x K 的 float16，行 stride 可以是任意值（切片、带偏移或 broadcast）；同一行内的元素是连续的。
    - `w` 是 N x K 的连续 int8，取值从 -128 到 127，每个输出 channel 一行。`scales` 是 N x (K / group) 的连续 float16。
    - `group` 要么等于 K，即 per-channel 量化；要么是能整除 K 的 32 的倍数。它不一定是 2 的幂。
    - M、N、K 至少为 1，可能成千上万，不一定是 tile 大小的整数倍。测速时 M = 16、group 为 128，对应 decode 的场景。
    - 请用 float32 累加：即使最终结果在 float16 的范围内，中间的部分和也可能超出。
hints:
  - {en: 'With 16 rows of `x`, which tensor makes up nearly all the bytes moved, and what does that mean for where you dequantise?', zh: '`x` 只有 16 行时，访存量几乎都来自哪个 tensor？这对在哪里做反量化意味着什么？'}
  - {en: 'When can a scale be taken out of a sum over K? Does that hold for a tile of 64 and groups of 96?', zh: 什么条件下可以把 scale 提到沿 K 的求和之外？tile 为 64、group 为 96 时，这个条件成立吗？}
  - en: Write a tiled matmul whose step along K lies within one group. In each step, load the int8 tile, convert it to float16, and add `tl.dot` times that group's scales to a float32 accumulator. Mask all three axes, with zeros past K.
    zh: 写一个分块的 matmul，让沿 K 的每一步都落在同一组之内。每一步读入 int8 的 tile，转成 float16，把 `tl.dot` 的结果乘上这一组的 scale，再加到 float32 累加器上。三个方向都要 mask，超出 K 的位置填 0。
solutions:
  - name: dequantised
    h100_us: 731
    slow: true
    title: {en: Dequantise each tile, zh: 逐个 tile 反量化}
    explanation:
      en: An ordinary matmul with two more lines, and right for any group. The float16 weights never reach global memory. But every weight has its own 2-byte load of a scale, so it is bound by load instructions, not by bandwidth.
      zh: 就是普通的 matmul 再加两行，对任何 group 都正确，float16 的权重也不会写回显存。但每个权重都要单独读一次 2 字节的 scale，所以瓶颈在 load 指令上，而不是带宽。
    lines:
      - code: w = tl.load
        says: {en: 'The offsets put K first, so the tile arrives transposed.', zh: 偏移里把 K 放在第一维，读进来的 tile 就已经是转置好的。}
      - code: scale = tl.load
        says: {en: 'Each weight finds its own group, so a tile may span several.', zh: 每个权重各自找所在的组，所以一个 tile 可以跨好几组。}
  - name: scaled
    h100_us: 211
    title: {en: Scale each step's product, zh: 对每一步的乘积做缩放}
    explanation:
      en: With few rows, the time goes on reading the weights, so int8 can be up to twice as fast as float16. The arithmetic is still float16, so a large batch gains nothing. `int8_to_half` is a refinement; in an interview, `w.to(tl.float16)` is enough.
      zh: 行数很少时，时间都花在读权重上，所以 int8 最多能比 float16 快一倍。计算仍然是 float16 的，batch 大了就没有收益。`int8_to_half` 是进一步的优化，面试时写 `w.to(tl.float16)` 就够了。
    lines:
      - code: '0x6480'
        says:
          en: From 1024 to 2047, float16 steps by 1, and 0x6480 is 1152. Adding `w` to those bits gives exactly 1152 + w, and avoids the slow conversion instruction.
          zh: 在 1024 到 2047 之间，float16 的间隔正好是 1，而 0x6480 就是 1152。把 `w` 加到这个位模式上，得到的恰好是 1152 + w，这样就避开了较慢的类型转换指令。
      - code: acc = tl.zeros
        says: {en: 'The tile is transposed. Hopper''s Tensor Cores take a left operand of 64 rows from registers, which suits the weights.', zh: 这里算的是转置后的 tile。Hopper 的 Tensor Core 左操作数有 64 行，而且可以来自寄存器，正适合放权重。}
      - code: scale = tl.load
        says: {en: 'A step lies within one group, so each channel needs one scale.', zh: 每一步都落在同一组之内，所以每个 channel 只需要一个 scale。}
      - code: acc += tl.dot
        says: {en: 'The scale multiplies the small float32 product, not each weight. It changes along K, so it cannot wait for the loop''s end.', zh: scale 乘在较小的 float32 乘积上，而不是每个权重上。它沿 K 会变，所以不能等循环结束再乘。}
      - code: math.gcd
        says: {en: 'The step must divide the group: groups of 96 get steps of 32.', zh: 步长必须能整除 group：group 为 96 时，步长就是 32。}
  - name: reference
    h100_us: 180
    title: {en: 'Split K among the warps', zh: 把 K 分给各个 warp}
    explanation:
      en: 'With 16 rows there are few tiles, and each has only a thin strip of weights on its way. Here a program takes fewer channels and four slices of K at once. That makes twice the programs, and each reads 512 adjacent bytes of a channel, so more loads are in flight and memory runs near its limit.'
      zh: '只有 16 行时，tile 的数量很少，每个 tile 在途的权重也只有窄窄一条。这里让一个 program 少管几个 channel，但一次处理 K 上的四段。program 数变成两倍，每个 channel 一次连续读 512 字节，在途的 load 更多，带宽接近上限。'
    lines:
      - code: acc = tl.zeros
        says:
          en: One accumulator for each slice. A batched dot gives each warp a slice of its own.
          zh: 每一段各有一个累加器。batched dot 让每个 warp 负责其中一段。
      - code: scale = tl.load
        says:
          en: Each slice lies within one group.
          zh: 每一段都落在同一组之内。
      - code: tl.sum(acc
        says:
          en: The slices are added once, at the end, with no atomics and no second kernel.
          zh: 各段最后只相加一次，不需要原子操作，也不需要第二个 kernel。
fallback:
  edits:
    - {old: '(16, 32, 128, 4)', new: '(16, 64, 32, 1)'}
cases:
  - {name: {en: '16 x 256 by 64 channels, groups of 128', zh: 16 x 256，64 个 channel，group 为 128}, make: {m: 16, n: 64, k: 256, group: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {m: 1, n: 1, k: 1, group: 1}, tags: [tiny, ragged]}
  - {name: {en: 'one row, 257 channels, groups of 32', zh: 只有一行，257 个 channel，group 为 32}, make: {m: 1, n: 257, k: 160, group: 32}, tags: [ragged]}
  - {name: {en: 'groups of 96, no power of two', zh: group 为 96，不是 2 的幂}, make: {m: 5, n: 33, k: 288, group: 96}, tags: [ragged]}
  - {name: {en: '130 rows, a scale for each channel, K of 77', zh: 130 行，per-channel，K 为 77}, make: {m: 130, n: 70, k: 77, group: 77}, tags: [ragged, many]}
  - {name: {en: 'sliced view, groups of 64', zh: 切片 view，group 为 64}, make: {m: 19, n: 24, k: 128, group: 64, layout: sliced}, tags: [view, ragged]}
  - {name: {en: 'one row broadcast, groups of 512', zh: 同一行 broadcast，group 为 512}, make: {m: 3, n: 16, k: 1536, group: 512, layout: broadcast}, tags: [view, ragged, wide]}
  - {name: {en: 'partial sums past 65504, a scale for each channel', zh: 部分和超过 65504，per-channel}, make: {m: 16, n: 16, k: 1024, group: 1024, cancel: true}, tags: [large-values, wide]}
sizes:
  m: {usual: 3, most: 8192}
  n: {usual: 20, most: 32768}
  k: {usual: 64, most: 16384}
timing: {m: 16, n: 57344, k: 8192, group: 128}
mistakes:
  no-scale:
    says: {en: the scales are never applied, zh: 没有乘上 scale}
    help: {en: 'multiply the weights, or each step''s product, by the group''s scale.', zh: 权重或者每一步的乘积，要乘上所在组的 scale。}
    look_for: [\.dot\(, \.store\(]
  first-group-scale:
    says: {en: a whole channel uses its first group's scale, zh: 整个 channel 用的都是第一组的 scale}
    help: {en: 'load the scale inside the loop, at `k // group`.', zh: 要在循环里按 `k // group` 读 scale。}
    look_for: ['(?i)load\(.*scale', '(?i)\b(s|scales?)_?ptrs?\b']
  last-group-scale:
    says: {en: a whole channel uses its last group's scale, zh: 整个 channel 用的都是最后一组的 scale}
    help: {en: 'the scale changes along K, so apply it inside the loop.', zh: scale 沿 K 会变，必须在循环里面乘。}
    look_for: ['(?i)acc\w* *(\*=|\*) *s', '(?i)load\(.*scale']
  scales-transposed:
    says: {en: the scales are read as groups by channels, zh: 'scale 被当成了 [组数, channel 数] 的布局'}
    help: {en: they have a row for each channel; the offset is `n * (K // group) + k // group`., zh: 它是每个 channel 一行，偏移应该是 `n * (K // group) + k // group`。}
    look_for: ['(?i)load\(.*scale', '(?i)\b(s|scales?)_?ptrs?\b']
  weights-transposed:
    says: {en: '`w` is read as K x N', zh: '`w` 被当成了 K x N'}
    help: {en: it is N x K; the offset is `n * K + k`., zh: 它是 N x K，偏移应该是 `n * K + k`。}
    look_for: ['(?i)\b(w|b|weights?)(_ptr)? *\+']
  unsigned:
    says: {en: the weights are read as unsigned, zh: 权重被当成了无符号数}
    help: {en: 'they are int8, from -128 to 127.', zh: 它们是 int8，取值从 -128 到 127。}
    look_for: ['uint8|0x[fF]{2}\b|\b255\b']
