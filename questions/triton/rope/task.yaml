title: {en: Rotary position embedding, zh: 旋转位置编码 RoPE}
language: triton
level: 3
minutes: 20
skills: [indexing, strides, attention]
prompt:
  en: |-
    Write `solve(x, cos, sin)`, which returns `x` with rotary position embedding applied, in a new float16 tensor. With `a` the first half of a head and `b` the second, the result's halves are `a * cos - b * sin` and `b * cos + a * sin`.

    - `x` is [tokens, heads, dim] float16, and `dim` is even. No size need be a power of two: there may be thousands of tokens and over a hundred heads, and `dim` may be 2 or over a thousand.
    - `x` may have any token stride, as when it is cut from a fused QKV projection, offset or broadcast; within a token it is contiguous.
    - `cos` and `sin` are contiguous float32, [tokens, dim / 2]. All heads of a token share its row.
    - Values may be thousands in size. Leave `x` unchanged.
  zh: |-
    实现 `solve(x, cos, sin)`：对 `x` 施加旋转位置编码，返回一个新的 float16 tensor。记一个 head 的前一半为 `a`、后一半为 `b`，结果的两半分别是 `a * cos - b * sin` 和 `b * cos + a * sin`。

    - `x` 是 [tokens, heads, dim] 的 float16，`dim` 是偶数。各维都不一定是 2 的幂：token 可能有几千个，head 可能有一百多个，`dim` 可能是 2，也可能上千。
    - `x` 的 token stride 可以是任意值，比如从融合的 QKV 投影里切出来、带偏移或 broadcast；同一个 token 内部是连续的。
    - `cos` 和 `sin` 是连续的 float32，形状为 [tokens, dim / 2]。同一个 token 的所有 head 共用一行。
    - 数值可能大到几千。不要修改 `x`。
hints:
  - {en: 'Which two elements of `x` does each result need, and which entries of the tables?', zh: 每个结果要用到 `x` 的哪两个元素？又要用到表里的哪些项？}
  - en: How far apart are two tokens in `x`, in the tables and in the output? Where does the second half begin if `dim` is 80?
    zh: 相邻两个 token 在 `x`、在表里、在输出里各相隔多远？`dim` 为 80 时，后一半从哪里开始？
  - en: Give each program one token and a block of heads. Load the token's `cos` and `sin` once, load the halves as two tiles `dim // 2` apart, masked on heads and on `dim // 2`, and store both rotated halves.
    zh: 每个 program 负责一个 token 的一组 head：这个 token 的 `cos` 和 `sin` 只读一次；把前后两半作为相隔 `dim // 2` 的两个 tile 读入，对 head 和 `dim // 2` 都做 mask；再把旋转后的两半写回。
solutions:
  - name: per_head
    h100_us: 319
    slow: true
    title: {en: One program a head, zh: 一个 program 处理一个 head}
    explanation:
      en: The simplest indexing, but each program moves only a few hundred bytes, and every head loads its token's angles again. Starting so many tiny programs takes longer than moving the data.
      zh: 索引最简单，但每个 program 只搬几百字节，而且每个 head 都要把同一个 token 的角度重读一遍。启动这么多小 program 花的时间比搬数据还长。
    lines:
      - code: head = tl.program_id
        says: {en: 'Tokens go on grid axis 0, because the other axes hold at most 65535 programs.', zh: token 放在 grid 的第 0 维，因为另外两维最多只能有 65535 个 program。}
      - code: x_ptrs = x_ptr
        says: {en: Only the token stride is free; heads are `dim` apart., zh: 只有 token stride 是任意的；head 之间相隔 `dim`。}
  - name: reference
    h100_us: 99
    title: {en: A token's heads in one tile, zh: 一个 token 的多个 head 放进一个 tile}
    explanation:
      en: One load of the angles serves a whole tile of heads, and a program moves enough bytes to be worth starting. Loading the halves separately puts both members of a pair in the same lane, so no thread needs another's value of `x`.
      zh: 角度读一次就能供整个 tile 的 head 使用，每个 program 搬运的数据量也足以摊薄启动开销。前后两半分开 load，配对的两个元素就落在同一个 lane 里，线程之间不需要交换 `x` 的值。
    lines:
      - code: 'dim: tl.constexpr'
        says:
          en: A model has one head size, so compiling for it costs little, and tells the compiler how the halves are aligned.
          zh: 一个模型只有一种 head 大小，针对它编译的代价很小，还能让编译器知道两半的对齐情况。
      - code: 'in_half = '
        says: {en: 'The block is a power of two, and half of 80 or 96 is not.', zh: block 是 2 的幂，而 80 或 96 的一半不是。}
      - code: cos = tl.load
        says: {en: 'A row of a table is `half` long, not `dim`.', zh: 表的一行长度是 `half`，不是 `dim`。}
      - code: 'in_tile = '
        says: {en: The tile may have spare heads as well as spare pairs., zh: tile 在 head 方向和 pair 方向上都可能有多余的 lane。}
      - code: x_ptrs = x_ptr
        says: {en: 'The token stride lets `x` be a slice of a fused QKV tensor, with no copy.', zh: 有了 token stride，`x` 可以直接是融合 QKV tensor 的切片，不需要拷贝。}
      - code: out_ptrs = out_ptr
        says: {en: The output is contiguous whatever the input is., zh: 不管输入如何，输出都是连续的。}
      - code: b = tl.load
        says: {en: 'The second half begins at `half`, not at `BLOCK_HALF`.', zh: 后一半从 `half` 开始，不是从 `BLOCK_HALF` 开始。}
      - code: 'rotated_a = '
        says:
          en: Each pair (a, b) is a point in a plane, turned by its angle. The angles broadcast over the heads.
          zh: 每一对 (a, b) 是平面上的一个点，按各自的角度旋转。角度会 broadcast 到所有 head。
      - code: 'rotated_b = '
        says: {en: 'This needs the old `a`, so the results get new names.', zh: 这里要用旧的 `a`，所以结果另起了名字。}
      - code: BLOCK_HEADS = min
        says: {en: 'Up to about 2048 pairs a program, however wide a head is.', zh: 不论 head 多宽，每个 program 最多处理约 2048 对。}
cases:
  - {name: {en: '8 tokens, 4 heads of 128', zh: 8 个 token，4 个 head，dim 128}, make: {tokens: 8, heads: 4, dim: 128}}
  - {name: {en: 'one token, one head of 2', zh: 1 个 token，1 个 head，dim 2}, make: {tokens: 1, heads: 1, dim: 2}, tags: [tiny, ragged]}
  - {name: {en: one head of 64, zh: 1 个 head，dim 64}, make: {tokens: 33, heads: 1, dim: 64}, tags: [tiny, ragged]}
  - {name: {en: 'dim 80, no power of two', zh: dim 80，不是 2 的幂}, make: {tokens: 8, heads: 4, dim: 80}, tags: [ragged]}
  - {name: {en: 'dim 126, an odd half', zh: dim 126，一半是奇数}, make: {tokens: 5, heads: 2, dim: 126}, tags: [ragged]}
  - {name: {en: 7 heads of 128, zh: 7 个 head，dim 128}, make: {tokens: 8, heads: 7, dim: 128}, tags: [ragged]}
  - {name: {en: 131 heads of 66, zh: 131 个 head，dim 66}, make: {tokens: 3, heads: 131, dim: 66}, tags: [many, ragged]}
  - {name: {en: dim 1030, zh: dim 1030}, make: {tokens: 2, heads: 3, dim: 1030}, tags: [wide, ragged]}
  - {name: {en: 2115 tokens, zh: 2115 个 token}, make: {tokens: 2115, heads: 2, dim: 6}, tags: [many, ragged]}
  - {name: {en: a view cut from a fused QKV tensor, zh: 从融合的 QKV tensor 切出的 view}, make: {tokens: 8, heads: 4, dim: 128, layout: padded}, tags: [view]}
  - {name: {en: '3 heads of 80, sliced view', zh: 3 个 head，dim 80，切片 view}, make: {tokens: 9, heads: 3, dim: 80, layout: sliced}, tags: [view, ragged]}
  - {name: {en: a view that starts one element in, zh: 起点偏移一个元素的 view}, make: {tokens: 8, heads: 4, dim: 128, layout: offset}, tags: [view]}
  - {name: {en: one token broadcast, zh: 同一个 token broadcast}, make: {tokens: 8, heads: 4, dim: 128, layout: broadcast}, tags: [view]}
  - {name: {en: values in the thousands, zh: 数值大到几千}, make: {tokens: 8, heads: 4, dim: 128, std: 3000}, tags: [large-values]}
sizes:
  tokens: {usual: 3, most: 16384}
  heads: {usual: 3, most: 128}
  half: {usual: 12, most: 512}
timing: {tokens: 16384, heads: 32, dim: 128}
mistakes:
  interleaved:
    says: {en: 'neighbouring elements are paired, as in GPT-J', zh: 配对的是相邻的元素，这是 GPT-J 的做法}
    help: {en: pair element i with element i + dim / 2., zh: 第 i 个元素应该和第 i + dim / 2 个配对。}
    look_for: ['(?i)[+=]\s*2\s*\*\s*\w|\*\s*2\b', \.split\(, \.load\(]
  backwards:
    says: {en: 'the rotation goes the wrong way: both signs are flipped', zh: 旋转方向反了：两个符号都写反了}
    help: {en: the halves are `a * cos - b * sin` and `b * cos + a * sin`., zh: 两半应该是 `a * cos - b * sin` 和 `b * cos + a * sin`。}
    look_for: [\+\s*\w+\s*\*\s*\w*(sin|\bs\b), \*\s*sin]
  both-added:
    says: {en: the first half adds `b * sin`, zh: 前一半加上了 `b * sin`}
    help: {en: it is `a * cos - b * sin`., zh: 应该是 `a * cos - b * sin`。}
    look_for: [\+\s*\w+\s*\*\s*\w*(sin|\bs\b), \*\s*sin]
  both-subtracted:
    says: {en: the second half subtracts `a * sin`, zh: 后一半减去了 `a * sin`}
    help: {en: it is `b * cos + a * sin`., zh: 应该是 `b * cos + a * sin`。}
    look_for: [-\s*(a|\w*1|\w*(lo|first|left)\w*)\s*\*\s*\w*(sin|\bs\b), -\s*\w+\s*\*\s*\w*(sin|\bs\b)]
  tables-swapped:
    says: {en: '`cos` and `sin` have changed places', zh: '`cos` 和 `sin` 用反了'}
    help: {en: 'check the order of the launch''s arguments, and which pointer each load uses.', zh: 检查 launch 时参数的顺序，以及每个 load 用的是哪个指针。}
    look_for: ['(?i)\bsin\w*,\s*cos', '(?i)cos\w*\s*=.*load\(\s*sin', \*\s*cos]
  first-token-angles:
    says: {en: every token is turned by the first token's angles, zh: 所有 token 用的都是第一个 token 的角度}
    help: {en: add `token * (dim // 2)` to the offsets into both tables., zh: 两张表的偏移都要加上 `token * (dim // 2)`。}
    look_for: ['(?i)load\(\s*cos', '(?i)cos\w*\s*\+']
  first-half-reused:
    says: {en: the second half is computed from the first half's result, zh: 后一半是用前一半旋转后的结果算的}
    help: {en: keep the old first half until both results are computed., zh: 两个结果都算完之前，要保留旧的前一半。}
    look_for: [\+\s*\w+\s*\*\s*\w*(sin|\bs\b), \*\s*sin]
