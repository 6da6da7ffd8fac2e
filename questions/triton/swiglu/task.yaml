title: {en: SwiGLU, zh: SwiGLU}
language: triton
level: 2
minutes: 10
skills: [indexing, strides, numerics]
prompt:
  en: |-
    Write `solve(gate, up)`, which returns `silu(gate) * up` in float16, where `silu(z) = z * sigmoid(z)`.

    - `gate` and `up` are 2-D float16, of the same shape. Each side is at least 1, may be tens of thousands, and need not be a power of two.
    - Each has its own row stride, as when it is cut from a fused projection, offset or broadcast; within a row its elements are adjacent.
    - Values may be tiny, or in the hundreds, of either sign. The result fits float16, but `gate * up` may not: compute in float32.
  zh: |-
    实现 `solve(gate, up)`：返回 float16 的 `silu(gate) * up`，其中 `silu(z) = z * sigmoid(z)`。

    - `gate` 和 `up` 是 shape 相同的二维 float16。每条边至少为 1，可能有几万，不一定是 2 的幂。
    - 两者各有自己的行 stride，比如从融合的投影里切出来、带偏移或 broadcast；同一行内的元素是连续的。
    - 数值可能很小，也可能大到几百，可正可负。结果在 float16 的范围内，但 `gate * up` 不一定：请用 float32 计算。
hints:
  - {en: 'What must a program know to find the same element in all three tensors?', zh: 要在三个 tensor 里找到同一个位置的元素，program 需要知道哪些信息？}
  - {en: 'Do the three share a row stride? What does your sigmoid give for 100, and for -100?', zh: 三者的行 stride 一样吗？输入是 100 和 -100 时，你写的 sigmoid 各得到什么？}
  - en: Give each program a block of one row. Load each input by its own row stride, convert to float32, and store `gate * tl.sigmoid(gate) * up` at `row * n_cols + cols`, all under one mask.
    zh: 每个 program 处理一行里的一个 block：两个输入各按自己的行 stride 读入，转成 float32，把 `gate * tl.sigmoid(gate) * up` 写到 `row * n_cols + cols`，读写都用同一个 mask。
solutions:
  - name: row_loop
    h100_us: 246
    title: {en: One program a row, zh: 一个 program 处理一行}
    explanation:
      en: The simplest indexing, and fast when there are thousands of rows. When decoding a few tokens it starts only a few programs, and most of the GPU is idle.
      zh: 索引最简单，行数上千时也足够快。但 decode 少量 token 时只会启动几个 program，GPU 大部分都闲着。
    lines:
      - code: for start in
        says: {en: 'A row may be far wider than a block, so the program walks along it.', zh: 一行可能比 block 宽得多，所以要沿着这一行循环。}
  - name: reference
    h100_us: 235
    title: {en: One program a block, zh: 一个 program 处理一个 block}
    explanation:
      en: Nothing is reduced, so a row can be shared among programs. Fused, an element costs two reads and a write, 6 bytes. Eager torch writes the SiLU and reads it back, 10 bytes, so fusing can be at most about 1.7 times as fast.
      zh: 这里没有归约，一行可以分给多个 program。融合之后每个元素读两次、写一次，共 6 字节；eager 模式的 torch 要先写出 SiLU 再读回来，共 10 字节，所以融合最多快到约 1.7 倍。
    lines:
      - code: row = pid //
        says: {en: 'A 1-D grid, since the other axes of a grid stop at 65535.', zh: 用一维 grid，因为 grid 的另外两维最多只能到 65535。}
      - code: up = tl.load
        says: {en: 'Each input has its own stride, so halves of a fused projection need no copy.', zh: 每个输入用自己的 stride，融合投影的两半就不需要先拷贝出来。}
      - code: 'silu = '
        says: {en: '`tl.sigmoid` is `1 / (1 + exp(-z))`. If the exponential overflows, that is 0, which is right.', zh: '`tl.sigmoid` 就是 `1 / (1 + exp(-z))`。即使指数溢出，结果也是 0，仍然正确。'}
      - code: tl.store
        says: {en: 'The output is contiguous, and the store rounds to float16 once.', zh: 输出是连续的，store 时只舍入一次到 float16。}
cases:
  - {name: {en: '8 rows of 128, contiguous', zh: 8 行 128 列，连续}, make: {rows: 8, cols: 128}}
  - {name: {en: one column, zh: 只有一列}, make: {rows: 3, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '1025 columns, just over a block', zh: 1025 列，比 block 多一个}, make: {rows: 3, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: one row of 28672, zh: 只有一行，28672 列}, make: {rows: 1, cols: 28672}, tags: [wide]}
  - {name: {en: 2115 short rows, zh: 2115 个短行}, make: {rows: 2115, cols: 7}, tags: [many, ragged]}
  - {name: {en: two views with different row strides, zh: 两个 view，行 stride 不同}, make: {rows: 9, cols: 100, gate_layout: padded, up_layout: sliced}, tags: [view, ragged]}
  - {name: {en: 'gate offset, up broadcast', zh: gate 带偏移，up 是 broadcast}, make: {rows: 4, cols: 128, gate_layout: offset, up_layout: broadcast}, tags: [view]}
  - {name: {en: values in the hundreds, zh: 数值大到几百}, make: {rows: 4, cols: 128, large: true}, tags: [large-values]}
  - {name: {en: values near 0.02, zh: 数值在 0.02 左右}, make: {rows: 4, cols: 128, std: 0.02}, tags: [small-values]}
sizes:
  rows: {usual: 3, most: 32768}
  cols: {usual: 40, most: 65536}
timing: {rows: 8192, cols: 14336}
mistakes:
  swapped:
    says: {en: the activation is applied to `up`, zh: 激活函数作用在了 `up` 上}
    help: {en: it is `silu(gate) * up`., zh: 应该是 `silu(gate) * up`。}
    look_for: ['sigmoid|exp']
  sigmoid-only:
    says: {en: 'the activation is a sigmoid, which makes it a plain GLU', zh: 激活函数只有 sigmoid，这是普通的 GLU}
    help: {en: SiLU is `gate * sigmoid(gate)`., zh: SiLU 是 `gate * sigmoid(gate)`。}
    look_for: ['sigmoid|exp']
  sign-flipped:
    says: {en: the sigmoid's exponent has the wrong sign, zh: sigmoid 里指数的符号反了}
    help: {en: it is `1 / (1 + exp(-z))`., zh: 应该是 `1 / (1 + exp(-z))`。}
    look_for: ['exp|sigmoid']
  silu-of-product:
    says: {en: the activation is applied to the product, zh: 激活函数作用在了乘积上}
    help: {en: 'apply it to `gate` alone, and then multiply by `up`.', zh: 只对 `gate` 做激活，然后再乘 `up`。}
    look_for: ['sigmoid|exp']
  no-up:
    says: {en: '`up` is never applied', zh: 没有乘上 `up`}
    help: {en: multiply `silu(gate)` by it., zh: '`silu(gate)` 还要乘上它。'}
    look_for: [\.store\(]
