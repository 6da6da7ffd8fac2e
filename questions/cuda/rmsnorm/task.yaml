title: {en: RMSNorm, zh: RMSNorm}
language: cuda
level: 2
minutes: 20
skills: [reduction, memory-access, synchronisation, numerics]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, float* out, int rows, int cols, float eps)
    ```

    For each row `x` of `in`, write `x / sqrt(mean(x * x) + eps) * weight` to `out`. Aim to read each row once.

    - `in` and `out` are `rows` x `cols`, row-major and contiguous; `weight` has `cols` values. All are float32 and start 256-byte aligned.
    - `rows` and `cols` are from 1 to 65535, with fewer than 2^31 elements in all. `cols` need not be a multiple of 4 or 32. A row may be too long for a block's registers or shared memory.
    - `eps` is positive and varies. A row may be all zeros, tiny or large, and its mean need not be 0.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, float* out, int rows, int cols, float eps)
    ```

    对 `in` 的每一行 `x`，把 `x / sqrt(mean(x * x) + eps) * weight` 写到 `out`。目标是每一行只读一遍。

    - `in` 和 `out` 都是 `rows` x `cols`，行主序且连续；`weight` 有 `cols` 个值。数据都是 float32，起始地址按 256 字节对齐。
    - `rows` 和 `cols` 都在 1 到 65535 之间，元素总数少于 2^31。`cols` 不一定是 4 或 32 的倍数。一行可能长到一个 block 的寄存器或 shared memory 放不下。
    - `eps` 是正数，取值会变。一行的值可能全是 0、很小或很大，均值也不一定是 0。
hints:
  - en: What must be known about a row before any of it can be written, and which threads need it?
    zh: 写出一行中的任何元素之前，必须先知道这一行的什么？哪些线程需要它？
  - en: How do the warps of a block combine their sums? Where could the row wait in the meantime?
    zh: 一个 block 里的各个 warp 怎么合并各自的和？这段时间里，这一行可以先放在哪里？
  - en: 'One block a row: sum the squares with shuffles, then across warps through shared memory and a barrier. Multiply by `rsqrtf(sum / cols + eps)` and `weight`. Keep the row in registers if it fits.'
    zh: 一个 block 处理一行：先用 shuffle 求平方和，再通过 shared memory 和 barrier 跨 warp 合并，然后乘上 `rsqrtf(sum / cols + eps)` 和 `weight`。放得下的话，就把这一行留在寄存器里。
solutions:
  - name: naive
    h100_us: 1606
    slow: true
    title: {en: One thread a row, zh: 一个线程处理一行}
    explanation:
      en: The formula as written. A warp's lanes are a whole row apart, so neither loads nor stores coalesce, and there are only `rows` threads.
      zh: 照着公式直接写。一个 warp 里各 lane 相隔一整行，读和写都无法合并，而且总共只有 `rows` 个线程。
    lines:
      - code: float rstd
        says:
          en: Unlike LayerNorm, no mean is subtracted, so one sum is enough.
          zh: 和 LayerNorm 不同，这里不减均值，所以求一次和就够了。
  - name: two-pass
    h100_us: 260
    title: {en: 'Two passes, one block a row', zh: 两遍，一个 block 处理一行}
    explanation:
      en: Accesses coalesce, and any length works. The row is read twice; the second read is cheap only while the rows in progress fit in cache.
      zh: 访存是合并的，任何长度都能处理。一行要读两遍；只有正在处理的那些行放得进 cache 时，第二遍才便宜。
    lines:
      - code: lane < THREADS / 32
        says:
          en: There are fewer warps than lanes, so the other lanes add 0.
          zh: warp 的个数比 lane 少，多出来的 lane 要取 0。
      - code: __shfl_xor_sync
        says:
          en: The XOR pattern leaves the sum in every lane, so no broadcast is needed.
          zh: 用 XOR 方式归约，每个 lane 都会得到总和，不必再 broadcast。
  - name: reference
    h100_us: 181
    title: {en: One read and one write, zh: 只读一次、写一次}
    explanation:
      en: The row waits in registers during the reduction, so each element moves 8 bytes, as in a copy. `weight` is shared by all rows and stays in cache. Rows that are too long or not aligned take two passes.
      zh: 归约期间这一行留在寄存器里，所以每个元素只搬运 8 个字节，和拷贝一样。`weight` 被所有行共用，一直在 cache 里。太长或者不对齐的行，仍然走两遍。
    lines:
      - code: float4 v[VECTORS]
        says:
          en: The loops over it are unrolled, so it lives in registers and its loads can be in flight together.
          zh: 访问它的循环都展开了，所以它能放在寄存器里，几条 load 也能同时在途。
      - code: i < n_vectors ?
        says:
          en: Zeros add nothing to a sum of squares, but the mean still divides by `cols`.
          zh: 填 0 不影响平方和，但求均值时除的仍然是 `cols`。
      - code: int threads
        says: {en: Just enough whole warps to hold the row., zh: warp 的个数刚好够放下一行。}
      - code: cols % 4 == 0
        says:
          en: Only then does every row start on a 16-byte boundary.
          zh: 只有这时，每一行的起点才都按 16 字节对齐。
cases:
  - {name: {en: 8 rows of 128, zh: 8 行 128 列}, make: {rows: 8, cols: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: '5 rows of 258, eps 0.1', zh: 5 行 258 列，eps 为 0.1}, make: {rows: 5, cols: 258, eps: 0.1}, tags: [ragged]}
  - {name: {en: '2 rows of 4100, near 1e6', zh: 2 行 4100 列，数值在 1e6 量级}, make: {rows: 2, cols: 4100, std: 1000000.0}, tags: [ragged, wide, large-values]}
  - {name: {en: '6 rows of 512, near 0.001, eps 1e-6', zh: 6 行 512 列，数值在 0.001 量级，eps 为 1e-6}, make: {rows: 6, cols: 512, mean: 0, std: 0.001, eps: 1.0e-06}, tags: [small-values]}
  - {name: {en: '4 rows of 128, all zeros', zh: 4 行 128 列，全是 0}, make: {rows: 4, cols: 128, mean: 0, std: 0}, tags: [small-values]}
  - {name: {en: 1030 rows of 7, zh: 1030 行 7 列}, make: {rows: 1030, cols: 7}, tags: [many, ragged]}
  - {name: {en: '1 row of 60004, too long for shared memory', zh: 1 行 60004 列，shared memory 放不下}, make: {rows: 1, cols: 60004}, tags: [wide, ragged]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'rows 64, cols 4096', zh: rows 为 64，cols 为 4096}, make: {rows: 64, cols: 4096, mean: 0}}
timing: {rows: 16384, cols: 4096, mean: 0}
mistakes:
  eps-outside-root:
    says: {en: '`eps` is added after the square root', zh: '`eps` 加在了开方之后'}
    help: {en: 'add it to the mean square, under the root.', zh: 它应该加在均方上，放在根号里面。}
    look_for: ['r?sqrt']
  no-eps:
    says: {en: '`eps` is never added', zh: 没有加 `eps`}
    help:
      en: multiply by `rsqrtf(sum / cols + eps)`.
      zh: 应该乘 `rsqrtf(sum / cols + eps)`。
    look_for: ['r?sqrt']
  fixed-eps:
    says: {en: a fixed 1e-5 stands in for the argument `eps`, zh: 用固定的 1e-5 代替了参数 `eps`}
    help: {en: pass `eps` to the kernel and use it., zh: 把 `eps` 传给 kernel 并使用它。}
    look_for: ['1e-0?5', 'r?sqrt']
  sum-not-mean:
    says: {en: the sum of squares is not divided by `cols`, zh: 平方和没有除以 `cols`}
    help: {en: take the root of the mean square., zh: 开方的对象应该是均方。}
    look_for: ['r?sqrt']
  centred:
    says: {en: 'the row''s mean is subtracted, as in LayerNorm', zh: 像 LayerNorm 那样减去了均值}
    help: {en: RMSNorm only scales the row., zh: RMSNorm 只做缩放，不减均值。}
    look_for: [-\s*(mean|mu), 'r?sqrt']
  no-weight:
    says: {en: '`weight` never reaches the result', zh: 结果里没有乘 `weight`}
    help: {en: multiply each column by its weight., zh: 每一列都要乘上对应的 weight。}
    look_for: ['\b(out|y)\w*\s*\[.*=']
