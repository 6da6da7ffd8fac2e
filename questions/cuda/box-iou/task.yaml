title: {en: Pairwise IoU of boxes, zh: 两组框两两之间的 IoU}
language: cuda
level: 1
minutes: 15
skills: [convolution, indexing, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* out, int n, int m)
    ```

    `a` holds `n` boxes and `b` holds `m`. Set `out[i][j]` to the IoU of `a[i]` and `b[j]`: the area of their intersection over the area of their union.

    - A box is four floats, `x1, y1, x2, y2`, with `x1 <= x2` and `y1 <= y2`. Its area is `(x2 - x1) * (y2 - y1)`, with no `+ 1`.
    - Boxes may be apart, nested or identical, or have no area. Where the union is 0, the IoU is 0.
    - Coordinates may be negative, in the thousands, or normalised so that an area is below 1e-6. An epsilon added to the union would then change the result.
    - `out` is `n` x `m`. All arrays are float32, row-major and contiguous, and start 256-byte aligned.
    - `n` and `m` are from 1 to 32768. They need not be equal, nor multiples of 4 or of your block size.
  zh: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* out, int n, int m)
    ```

    `a` 里有 `n` 个框，`b` 里有 `m` 个框。把 `a[i]` 和 `b[j]` 的 IoU，即交集面积除以并集面积，写到 `out[i][j]`。

    - 一个框是四个 float：`x1, y1, x2, y2`，满足 `x1 <= x2`、`y1 <= y2`。面积是 `(x2 - x1) * (y2 - y1)`，不加 1。
    - 两个框可能不相交、互相包含或完全相同，框的面积也可能是 0。并集为 0 时，IoU 取 0。
    - 坐标可能是负数，可能有几千，也可能经过归一化，面积小于 1e-6。这时在并集上加 epsilon 会改变结果。
    - `out` 是 `n` x `m`。所有数组都是 float32，行主序且连续，起始地址按 256 字节对齐。
    - `n` 和 `m` 都在 1 到 32768 之间，不一定相等，也不一定是 4 或 block 大小的倍数。
hints:
  - en: Where does the overlap of two intervals start and end? What does your formula give if they do not overlap?
    zh: 两个区间重叠的部分从哪里开始、到哪里结束？不重叠时，你的公式会算出什么？
  - en: Which of the three arrays accounts for nearly all the bytes? Which index should `threadIdx.x` follow?
    zh: 三个数组里，哪一个占了几乎全部的字节数？`threadIdx.x` 应该对应哪个下标？
  - en: Clamp the overlap's width and height at 0 separately, subtract the overlap from the sum of the areas, and guard the division. Let `threadIdx.x` follow `j`, and reuse each loaded box for several outputs.
    zh: 交集的宽和高要分别 clamp 到不小于 0；并集是两个面积之和减去交集；除法之前先判断。让 `threadIdx.x` 对应 `j`，读入的每个框复用于多个输出。
solutions:
  - name: naive
    h100_us: 2925
    slow: true
    title: {en: One thread a row, zh: 一个线程算一行}
    explanation:
      en: Each thread takes a box of `a`, and loops over `b`. A warp's stores are a whole row apart, so they do not coalesce, and there are only `n` threads.
      zh: 每个线程取 `a` 的一个框，遍历整个 `b`。一个 warp 写的地址相隔一整行，无法合并，而且总共只有 `n` 个线程。
    lines:
      - code: float width
        says:
          en: 'Clamp each side by itself: two negative sides would multiply to a positive area.'
          zh: 宽和高要分别 clamp：两个负数相乘会得到正的面积。
  - name: pairs
    h100_us: 253
    title: {en: One thread a pair, zh: 一个线程算一对框}
    explanation:
      en: Stores now coalesce, and the boxes come from cache. But a thread loads 32 bytes, and works out two areas, to store just 4 bytes.
      zh: 写出是合并的了，框的数据也能命中 cache。但一个线程要读 32 个字节、算两个面积，才写出 4 个字节。
    lines:
      - code: int col =
        says:
          en: '`threadIdx.x` follows the output''s fastest axis.'
          zh: '`threadIdx.x` 对应输出里变化最快的维度。'
  - name: reference
    h100_us: 92
    title: {en: A tile of outputs for each thread, zh: 每个线程算一小块输出}
    explanation:
      en: The inputs are tiny, so the floor is the time to write `out`. Each thread keeps several boxes of `b` in registers and walks down the rows, so loads, areas and indexing are shared by many outputs.
      zh: 输入很小，所以耗时的下限就是写 `out` 的时间。每个线程把 `b` 的几个框留在寄存器里，逐行往下算，load、面积和下标计算都由多个输出分摊。
    lines:
      - code: __fdividef
        says:
          en: A reciprocal and a multiply, good to about 2 ulp; exact division takes several times the instructions.
          zh: 一次求倒数加一次乘法，误差约 2 ulp；精确除法的指令数是它的好几倍。
      - code: boxes[j] = b[
        says:
          en: A thread's columns are a block apart, so each store of a warp is contiguous for any `m`.
          zh: 一个线程负责的各列相隔一个 block，所以不论 `m` 是多少，warp 的每次写出都是连续的。
      - code: float4 box = a[row]
        says:
          en: All lanes read the same address, which is one broadcast.
          zh: 所有 lane 读同一个地址，一次 broadcast 就够了。
cases:
  - {name: {en: 32 x 32 boxes, zh: 32 x 32 个框}, make: {n: 32, m: 32}}
  - {name: {en: '1 x 1 boxes, identical', zh: 1 x 1 个框，完全相同}, make: {n: 1, m: 1, kind: same}, tags: [tiny, ragged]}
  - {name: {en: 37 x 5 boxes, zh: 37 x 5 个框}, make: {n: 37, m: 5}, tags: [ragged]}
  - {name: {en: '9 x 70 boxes, some with no area', zh: 9 x 70 个框，部分面积为 0}, make: {n: 9, m: 70, kind: flat}, tags: [ragged]}
  - {name: {en: '17 x 33 boxes, areas near 1e-7', zh: 17 x 33 个框，面积在 1e-7 量级}, make: {n: 17, m: 33, size: 0.001, origin: 0.5}, tags: [ragged, small-values]}
  - {name: {en: '18 x 18 boxes, the same set, near -5000', zh: 18 x 18 个框，两组相同，坐标在 -5000 附近}, make: {n: 18, m: 18, origin: -5000, kind: same}, tags: [ragged, negative, large-values]}
  - {name: {en: 3 x 1030 boxes, zh: 3 x 1030 个框}, make: {n: 3, m: 1030}, tags: [ragged, wide]}
  - {name: {en: 1030 x 3 boxes, zh: 1030 x 3 个框}, make: {n: 1030, m: 3}, tags: [ragged, many]}
sizes:
  n: {usual: 5, most: 32768}
  m: {usual: 12, most: 32768}
large_cases:
  - {name: {en: 'n 512, m 1024', zh: n 为 512，m 为 1024}, make: {n: 512, m: 1024}}
timing: {n: 8192, m: 8192}
mistakes:
  not-clamped:
    says: {en: the overlap's width and height may be negative, zh: 交集的宽和高可能是负数}
    help: {en: clamp each at 0., zh: 两者都要 clamp 到不小于 0。}
    look_for: ['minf?\s*\(.*-', 'minf?\s*\(']
  area-clamped:
    says:
      en: boxes that are apart on both axes get a positive overlap
      zh: 两个方向都不相交的框，算出了正的交集
    help:
      en: clamp the width and the height, not their product.
      zh: 要分别 clamp 宽和高，而不是它们的乘积。
    look_for: ['maxf?\s*\(.*\*', 'minf?\s*\(']
  overlap-counted-twice:
    says: {en: the union counts the overlap twice, zh: 并集把交集算了两次}
    help: {en: subtract it from the sum of the areas., zh: 要从两个面积之和里减去交集。}
    look_for: [area.*\+.*area]
  plus-one:
    says: {en: 1 is added to each width and height, zh: 宽和高都加了 1}
    help:
      en: 'coordinates are continuous: a width is `x2 - x1`.'
      zh: 坐标是连续的，宽就是 `x2 - x1`。
    look_for: ['-.*\+\s*1(\.0*f?)?\s*[,);]']
  eps-in-union:
    says:
      en: 1e-6 is added to the union, which swamps small boxes
      zh: 并集上加了 1e-6，对很小的框影响很大
    help: {en: test for a union of 0 instead., zh: 应该改成判断并集是否为 0。}
    look_for: ['1e-0?6', '(?i)eps']
  no-guard:
    says: {en: two boxes with no area give 0 / 0, zh: 两个面积为 0 的框算出了 0 / 0}
    help: {en: write 0 where the union is 0., zh: 并集为 0 时应该写 0。}
    look_for: ['/\s*\(?\s*(uni|area)']
