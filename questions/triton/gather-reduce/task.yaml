title: {en: Gather and reduce, zh: gather 后求和}
language: triton
level: 2
minutes: 20
skills: [indexing, reduction, masks, memory-access]
prompt:
  en: |-
    Write `solve(table, indices, indptr)`, which sums bags of rows: `out[b]` is the sum of the rows `table[indices[indptr[b]:indptr[b + 1]]]`. Return float32 `[bags, cols]`.

    - `table` is contiguous float32 `[rows, cols]`, with from one to thousands of columns, not always a power of two.
    - `indices` and `indptr` are int32. `indptr` has `bags + 1` entries, from 0 up to the length of `indices`.
    - A bag holds from none to thousands of indices, in any order. An empty bag gives zeros. A row that is listed twice counts twice.
    - Values may be too large or too small for float16. Sum in float32.
  zh: |-
    实现 `solve(table, indices, indptr)`，按 bag 对行求和：`out[b]` 等于 `table[indices[indptr[b]:indptr[b + 1]]]` 这些行之和。返回 float32 的 `[bags, cols]`。

    - `table` 是连续的 float32 `[rows, cols]`，列数从 1 到几千不等，不一定是 2 的幂。
    - `indices` 和 `indptr` 都是 int32。`indptr` 有 `bags + 1` 项，从 0 开始，到 `indices` 的长度为止。
    - 一个 bag 里的下标少则没有，多则几千，顺序任意。空 bag 的结果是全 0。同一行出现两次就加两次。
    - 数值可能大到或小到 float16 表示不了。求和请用 float32。
hints:
  - en: Which way of dividing the work lets each output element be written by exactly one program?
    zh: 怎样划分任务，才能让每个输出元素恰好只由一个 program 来写？
  - en: A bag's length is known only on the device. If you load its indices a block at a time, which table row do the spare lanes point at?
    zh: bag 的长度只有在 device 上才知道。如果一次读一块下标，多出来的 lane 指向的是 table 的哪一行？
  - en: One program for each bag and block of columns. Load the two ends from `indptr` and loop between them; load a block of indices, gather their rows under both masks with `other=0.0`, and add them up. Store after the loop, so that an empty bag stores zeros.
    zh: 每个 (bag, 列块) 一个 program。从 `indptr` 读出起止位置，在两者之间循环：读一块下标，带上两个方向的 mask 和 `other=0.0` gather 出对应的行，累加起来。store 放在循环之后，空 bag 自然写出全 0。
solutions:
  - name: row_by_row
    h100_us: 210
    title: {en: One row at a time, zh: 一次加一行}
    explanation:
      en: The simplest right answer. Each step loads an index and then the row that it names, so a program has few bytes in flight. With thousands of bags, other programs hide that wait and it is nearly as fast as the reference; with a few long bags, nothing hides it.
      zh: 最简单的正确写法。每一步先读一个下标，再读它指向的那一行，所以一个 program 同时在途的字节很少。bag 成千上万时，其他 program 能掩盖这段等待，速度接近参考实现；bag 少而长时就掩盖不了。
    lines:
      - code: for position in
        says: {en: "The bounds are run-time values. The loop visits only real positions, so the index needs no mask.", zh: 循环边界是运行时的值。循环只经过有效的位置，所以读下标不需要 mask。}
  - name: reference
    h100_us: 203
    title: {en: A tile of rows at a time, zh: 一次 gather 一个 tile}
    explanation:
      en: Rows are scattered, but each is contiguous, so a gather along the columns is as well coalesced as a copy. What it must hide is latency, since the index has to arrive before its row can be asked for. Sixteen rows a step keep many loads in flight, and the gathered rows are summed in registers and never written out.
      zh: 行是分散的，但每一行内部连续，所以沿列方向 gather，访存合并的效果和普通拷贝一样。要隐藏的是延迟：下标先到，才能去读对应的行。每步读 16 行，让很多 load 同时在途；gather 出来的行直接在寄存器里求和，不写回显存。
    lines:
      - code: cols = tl.program_id(1)
        says: {en: "A program owns some columns of one bag, so no atomics are needed.", zh: 一个 program 独占某个 bag 的若干列，不需要原子操作。}
      - code: bag_end = tl.load
        says: {en: A bag ends where the next begins., zh: 一个 bag 的终点就是下一个 bag 的起点。}
      - code: in_bag = positions
        says: {en: "Past the bag's end lie the next bag's indices, which are legal to read and wrong to add.", zh: bag 末尾之后是下一个 bag 的下标，读它不越界，加进来却是错的。}
      - code: rows = tl.load
        says: {en: "Spare lanes name row 0, which is a real row.", zh: 多余的 lane 得到下标 0，而第 0 行是真实存在的一行。}
      - code: tile_mask = in_bag
        says: {en: So the gather is masked by the bag as well as by the columns., zh: 所以 gather 时除了列方向，还要按 bag 的范围做 mask。}
      - code: tile = tl.load
        says: {en: "Masked lanes enter the sum, so they must be 0.", zh: 被 mask 的 lane 也参与求和，所以必须填 0。}
      - code: tl.store
        says: {en: An empty bag skips the loop and stores zeros., zh: 空 bag 不进循环，直接写出全 0。}
      - code: num_warps=1
        says: {en: "One warp spans 128 columns at four floats a thread, so the sum over rows needs no other warp's data.", zh: 每个线程 4 个 float，一个 warp 正好覆盖 128 列，按行求和就用不到别的 warp 的数据。}
cases:
  - {name: {en: "4 bags of 32 rows, 128 columns", zh: 4 个 bag，各 32 行，128 列}, make: {lengths: [32], repeat: 4, rows: 200, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {lengths: [1], rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: one column, zh: 只有一列}, make: {lengths: [3, 1, 7], rows: 40, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: bags just under and over a block, zh: bag 比 block 少一行或多一行}, make: {lengths: [15, 17, 1, 33, 63, 65, 129], rows: 500, cols: 64}, tags: [ragged]}
  - {name: {en: "127 columns, just under a block", zh: 127 列，比 block 少一个}, make: {lengths: [32, 32, 32], rows: 50, cols: 127}, tags: [ragged]}
  - {name: {en: "1025 columns, just over a block", zh: 1025 列，比 block 多一个}, make: {lengths: [3, 5], rows: 11, cols: 1025}, tags: [ragged, wide]}
  - {name: {en: 4100 columns, zh: 4100 列}, make: {lengths: [2, 3], rows: 7, cols: 4100}, tags: [ragged, wide]}
  - {name: {en: "empty bags first, last and between", zh: 开头、中间和末尾都有空 bag}, make: {lengths: [0, 32, 0, 0, 64, 0], rows: 150, cols: 64}, tags: [empty]}
  - {name: {en: the same 3 rows again and again, zh: 反复出现的 3 行}, make: {lengths: [32, 64], rows: 3, cols: 64}}
  - {name: {en: a bag of 4101 positive rows beside one of 2, zh: 一个 bag 有 4101 行正数，另一个只有 2 行}, make: {lengths: [2, 4101], rows: 3000, cols: 20, mean: 6}, tags: [wide, ragged]}
  - {name: {en: 260 short bags, zh: 260 个短 bag}, make: {lengths: [2, 0, 5, 1], repeat: 65, rows: 700, cols: 20}, tags: [many, empty, ragged]}
  - {name: {en: a table of 70000 rows, zh: 70000 行的 table}, make: {lengths: [40, 57], rows: 70000, cols: 2}, tags: [many, ragged]}
  - {name: {en: values near a million, zh: 数值在一百万左右}, make: {lengths: [32, 32], rows: 100, cols: 64, exponent: 20}, tags: [large-values]}
  - {name: {en: values near 1e-9, zh: 数值在 1e-9 左右}, make: {lengths: [32, 32], rows: 100, cols: 64, exponent: -30}, tags: [small-values]}
sizes:
  bags: {usual: 3, most: 32768}
  length: {usual: 7, most: 2048}
  cols: {usual: 40, most: 2048}
timing: {lengths: [32], repeat: 32768, rows: 1048576, cols: 128, distinct: true}
mistakes:
  mean:
    says: {en: each bag's sum is divided by its length, zh: 每个 bag 的和被除以了它的长度}
    help: {en: the task asks for the sum., zh: 题目要的是求和，不是平均。}
    look_for: ['[^/]/[^/]']
  positions-as-rows:
    says: {en: positions in `indices` are used as row numbers, zh: 把 `indices` 里的位置直接当成了行号}
    help: {en: "load the row numbers from `indices`, and address the table by them.", zh: 先从 `indices` 读出行号，再用它去访问 table。}
    look_for: ['(?i)\.load\(\s*(tab|t_|w|emb)', '\.load\(']
  bag-start-ignored:
    says: {en: every bag reads `indices` from its beginning, zh: 每个 bag 都是从 `indices` 的开头读的}
    help: {en: "bag b begins at `indptr[b]`; add it to the position.", zh: "第 b 个 bag 从 `indptr[b]` 开始，位置要加上它。"}
    look_for: ['(?i)\.load\(\s*\w*(indices|idx|index)']
  last-row-only:
    says: {en: each bag holds only its last row, zh: 每个 bag 的结果只有它的最后一行}
    help: {en: add each row to the accumulator; assigning replaces the rows before it., zh: 每一行都要累加上去；直接赋值会把前面的行覆盖掉。}
    look_for: ['^\s*(acc\w*|total|out|s)\s*=(?!.*(zeros|empty|full))', '\.store\(']
  last-row-missing:
    says: {en: each bag lacks its last row, zh: 每个 bag 都少了最后一行}
    help: {en: "`indptr[b + 1]` is already one past the bag's last position.", zh: "`indptr[b + 1]` 本身就已经是 bag 最后一个位置的下一个。"}
    look_for: ['(?i)(end|stop|hi|len\w*|\))\s*-\s*1\b', 'range\(']
