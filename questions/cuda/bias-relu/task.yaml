title: {en: Fused bias and ReLU, zh: 融合 bias 与 ReLU}
language: cuda
level: 1
minutes: 10
skills: [memory-access, indexing, roofline]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* x, const float* bias, float* out, int rows, int cols)
    ```

    Set `out[r][c] = max(x[r][c] + bias[c], 0)`. Two kernels pass; aim for one.

    - `x` and `out` are `rows` x `cols`, row-major and contiguous; `bias` has `cols` values. All start 256-byte aligned.
    - Both sizes are at least 1 and need not be multiples of 4. There may be more than 65535 rows, or many thousands of columns.
  zh: |-
    ```cuda
    extern "C" void solve(const float* x, const float* bias, float* out, int rows, int cols)
    ```

    计算 `out[r][c] = max(x[r][c] + bias[c], 0)`。用两个 kernel 也能通过，但目标是只用一个。

    - `x` 和 `out` 都是 `rows` x `cols`，行主序且连续；`bias` 有 `cols` 个值。起始地址都按 256 字节对齐。
    - 行数和列数至少为 1，不一定是 4 的倍数。行数可能超过 65535，列数也可能成千上万。
hints:
  - en: How many bytes an element do two kernels move, and how many does one?
    zh: 用两个 kernel，每个元素要搬多少字节？只用一个呢？
  - en: Given a flat index, how do you find its column? When may four elements be loaded as one?
    zh: 已知一维下标，怎么求列号？什么情况下可以一次读四个元素？
  - en: Use a flat grid and store `fmaxf(x[i] + bias[i % cols], 0.0f)`. When `cols % 4 == 0`, do the same with `float4`.
    zh: 用一维 grid，写出 `fmaxf(x[i] + bias[i % cols], 0.0f)`。`cols % 4 == 0` 时改用 `float4` 做同样的事。
solutions:
  - name: two-kernels
    h100_us: 467
    slow: true
    title: {en: Two kernels, zh: 两个 kernel}
    explanation:
      en: 'What an eager framework does. The sum goes out to memory and comes back, so each element is read twice and written twice: 16 bytes where 8 would do. There are also two launches, and at small sizes those are most of the time.'
      zh: 这就是 eager 框架的做法。中间结果先写回显存再读出来，每个元素读两次、写两次：本来 8 字节就够，却搬了 16 字节。此外还要启动两次 kernel，规模小的时候，启动开销占了大部分时间。
    lines:
      - code: relu_kernel<<<
        says:
          en: Kernels in one stream run in order, so nothing need be synchronised between them.
          zh: 同一个 stream 里的 kernel 按顺序执行，两者之间不需要额外同步。
  - name: fused
    h100_us: 246
    title: {en: One fused kernel, zh: 融合成一个 kernel}
    explanation:
      en: The sum stays in a register. The arithmetic is the same, but the traffic and the launches are halved, and so, nearly, is the time.
      zh: 中间结果留在寄存器里。计算量没变，但访存量和启动次数都减半，耗时也就差不多减半。
    lines:
      - code: if (i < rows
        says:
          en: A flat index needs only the grid's x axis; y and z stop at 65535 blocks.
          zh: 用一维下标就只需要 grid 的 x 维；y 和 z 维最多只有 65535 个 block。
  - name: reference
    h100_us: 182
    title: {en: 'Fused, with float4', zh: 融合，并使用 float4}
    explanation:
      en: One read and one write an element, 16 bytes at a time. The bias is small and stays in cache, so the kernel runs at the speed of a copy. Widths that are not multiples of 4 take the same kernel with scalars.
      zh: 每个元素读一次、写一次，每次 16 字节。bias 很小，一直留在 cache 里，所以这个 kernel 和单纯的拷贝一样快。行宽不是 4 的倍数时，用同一个 kernel 的标量版本。
    lines:
      - code: __device__ float bias_relu
        says: {en: 'The fusion: the sum never leaves a register.', zh: 融合就在这里：相加的结果不离开寄存器。}
      - code: if (i < total)
        says:
          en: Indices count values of type `T`, and the remainder by the row's width is the column.
          zh: 下标以 `T` 为单位，对行宽取余就是列号。
      - code: int blocks
        says:
          en: A flat grid serves any shape, and wastes no threads on narrow rows.
          zh: 一维的 grid 适用于任何 shape，行很窄时也不浪费线程。
      - code: cols % 4 == 0
        says:
          en: Only then does no vector straddle two rows, and do `x` and `bias` line up.
          zh: 只有这时，向量才不会跨行，`x` 和 `bias` 也才能对得上。
cases:
  - {name: {en: 8 rows of 256, zh: 8 行 256 列}, make: {rows: 8, cols: 256}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1, mean: 6}, tags: [tiny, ragged]}
  - {name: {en: 37 rows of 1, zh: 37 行 1 列}, make: {rows: 37, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 8 rows of 6, zh: 8 行 6 列}, make: {rows: 8, cols: 6}, tags: [tiny, ragged]}
  - {name: {en: 32 rows of 32, zh: 32 行 32 列}, make: {rows: 32, cols: 32}}
  - {name: {en: 7 rows of 255, zh: 7 行 255 列}, make: {rows: 7, cols: 255}, tags: [ragged]}
  - {name: {en: 33 rows of 100, zh: 33 行 100 列}, make: {rows: 33, cols: 100}, tags: [ragged]}
  - {name: {en: 3 rows of 1025, zh: 3 行 1025 列}, make: {rows: 3, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: 2 rows of 4102, zh: 2 行 4102 列}, make: {rows: 2, cols: 4102}, tags: [ragged, wide]}
  - {name: {en: 1 row of 5000, zh: 1 行 5000 列}, make: {rows: 1, cols: 5000}, tags: [ragged, wide]}
  - {name: {en: '4 rows of 128, all negative', zh: 4 行 128 列，全部为负}, make: {rows: 4, cols: 128, mean: -50}, tags: [negative]}
  - {name: {en: '4 rows of 128, values near 1e6', zh: 4 行 128 列，数值在 1e6 量级}, make: {rows: 4, cols: 128, std: 1000000.0}, tags: [large-values]}
  - {name: {en: 65537 rows of 2, zh: 65537 行 2 列}, make: {rows: 65537, cols: 2}, tags: [many, ragged]}
  - {name: {en: '1 row of 17001, too long for constant memory', zh: 1 行 17001 列，constant memory 放不下}, make: {rows: 1, cols: 17001}, tags: [wide, ragged]}
  - {name: {en: 32 rows of 37, zh: 32 行 37 列}, make: {rows: 32, cols: 37}, tags: [ragged]}
sizes:
  rows: {usual: 3, most: 70000}
  cols: {usual: 40, most: 16384}
large_cases:
  - {name: {en: 'rows 128, cols 4096', zh: rows 为 128，cols 为 4096}, make: {rows: 128, cols: 4096}}
timing: {rows: 16384, cols: 4096}
mistakes:
  relu-first:
    says: {en: ReLU is applied before the bias is added, zh: 先做了 ReLU，之后才加 bias}
    help: {en: 'add first: `fmaxf(x + bias, 0.0f)`.', zh: '应该先加：`fmaxf(x + bias, 0.0f)`。'}
    look_for: ['\bf?maxf?\s*\(', '>\s*0']
  no-relu:
    says: {en: negative sums are stored as they are, zh: 为负的和被原样写了出去}
    help: {en: 'store `fmaxf(sum, 0.0f)`.', zh: '写出的应该是 `fmaxf(sum, 0.0f)`。'}
    look_for: ['\bf?maxf?\s*\(', 'out\w*\s*\[.*\]\s*=']
  no-bias:
    says: {en: the bias never reaches the result, zh: bias 没有加到结果里}
    help: {en: 'apply ReLU to the sum, not to `x`.', zh: ReLU 的输入应该是加完 bias 的和，而不是 `x`。}
    look_for: ['\bf?maxf?\s*\(', 'out\w*\s*\[.*\]\s*=']
  bias-by-row:
    says: {en: the bias is indexed by the row, zh: bias 是按行号取的}
    help:
      en: 'there is one bias a column: index it by `i % cols`.'
      zh: bias 每列一个，下标应该是 `i % cols`。
    look_for: ['bias\w*\s*\[', /\s*cols]
