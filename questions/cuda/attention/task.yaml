title: {en: Attention, zh: Attention}
language: cuda
level: 4
minutes: 40
skills: [attention, numerics, shared-memory, reduction]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* q, const float* k, const float* v, float* out, int seq, int dim)
    ```

    Set `out = softmax(q @ k.T / sqrt(dim)) @ v`: one head, with no mask, and the softmax over the keys. Scratch memory is allowed; aim never to store the `seq` x `seq` scores.

    - All four are `seq` x `dim`, row-major and contiguous, and start 256-byte aligned. `out` arrives holding garbage.
    - `seq` is from 1 to 8192 and `dim` from 1 to 128. Neither need be a multiple of 4, 32 or your tile.
    - Scores may be large enough to overflow `expf`, or all very negative.
  zh: |-
    ```cuda
    extern "C" void solve(const float* q, const float* k, const float* v, float* out, int seq, int dim)
    ```

    计算 `out = softmax(q @ k.T / sqrt(dim)) @ v`：单个 head，没有 mask，softmax 沿着 key 的方向做。可以使用临时显存，但目标是不把 `seq` x `seq` 的 score 存下来。

    - 四个矩阵都是 `seq` x `dim`，行主序且连续，起始地址按 256 字节对齐。`out` 的初始内容是垃圾值。
    - `seq` 在 1 到 8192 之间，`dim` 在 1 到 128 之间，都不一定是 4、32 或 tile 大小的倍数。
    - score 可能大到让 `expf` 溢出，也可能全都是绝对值很大的负数。
hints:
  - en: For one query, what must you remember of the keys seen so far in order to finish later?
    zh: 对一个 query 来说，已经处理过的 key 需要留下哪些信息，之后才能接着算完？
  - en: When a new score beats the running maximum, what happens to the sum and to the output so far?
    zh: 新的 score 超过当前的最大值时，已有的和与已有的输出要怎么处理？
  - en: Keep a maximum, a sum and an output row for each query. For each tile of keys, multiply the last two by `expf(old_max - new_max)` and add the new terms. Divide at the end.
    zh: 每个 query 维护最大值、总和以及一行输出。每处理一个 tile 的 key，先把后两者乘上 `expf(old_max - new_max)`，再加上新的项。最后做一次除法。
solutions:
  - name: three-kernels
    h100_us: 19260
    slow: true
    title: {en: 'Scores, softmax, output', zh: score、softmax、输出三个 kernel}
    explanation:
      en: The formula, step by step. The scores take memory that grows with the square of `seq`, and they are written, read, rewritten and read again. Neither product reuses anything on chip.
      zh: 完全照着公式一步步算。score 占用的显存随 `seq` 的平方增长，而且要经历写、读、再写、再读。两次矩阵乘都没有在片上复用数据。
    lines:
      - code: dot +=
        says:
          en: Neighbouring lanes read different rows of `k`, so this load is not coalesced.
          zh: 相邻的 lane 读的是 `k` 的不同行，这条 load 不是合并的。
  - name: online
    h100_us: 35256
    title:
      en: Online softmax, one thread a query
      zh: online softmax，一个线程处理一个 query
    explanation:
      en: 'FlashAttention''s idea in its shortest form: scores are used as they are made, and never stored. It saves the memory but is slow, as there are only `seq` threads and their arrays, indexed by a variable, live in local memory.'
      zh: FlashAttention 思想最简短的形式：score 算出来就用掉，从不保存。显存省下来了，但速度很慢：线程只有 `seq` 个，而且用变量做下标的数组会被放到 local memory。
    lines:
      - code: bool active
        says:
          en: A thread with no query stays, since it has its share of each tile to load.
          zh: 没有 query 的线程也要留下，因为每个 tile 都有它要加载的一份。
      - code: float shrink
        says:
          en: Everything so far was weighted against the old maximum. For the first key this is 0.
          zh: 之前的所有项都是按旧的最大值加权的。对第一个 key，这个系数是 0。
  - name: reference
    h100_us: 660
    title: {en: FlashAttention in float32, zh: float32 的 FlashAttention}
    explanation:
      en: A block keeps a tile of queries on chip while tiles of keys and values stream past. Both products are tiled in registers like a matmul, with the online softmax between them, and each copy runs behind the other product. Production kernels use the same plan with float16 on the Tensor Cores.
      zh: 一个 block 把一个 tile 的 query 留在片上，让 key 和 value 的 tile 依次流过。两次乘法都像矩阵乘那样在寄存器里分块，中间是 online softmax；每次拷贝都藏在另一次乘法的背后。生产环境的 kernel 结构相同，只是改用 float16 和 Tensor Core。
    lines:
      - code: float k[KEYS]
        says:
          en: The padding puts the rows that neighbouring lanes read in different banks, and keeps them 16-byte aligned.
          zh: padding 让相邻 lane 读的各行落在不同的 bank 上，同时保持 16 字节对齐。
      - code: int my_row
        says:
          en: 16 lanes share a few queries. They divide the keys for the scores, and the channels for the output.
          zh: 16 个 lane 共同负责几个 query：算 score 时按 key 分工，算输出时按 channel 分工。
      - code: fetch(tiles.v
        says:
          en: The values arrive while the scores are computed.
          zh: 计算 score 的同时，value 正在读入。
      - code: < seq ? score
        says:
          en: A key past the end scores -inf, so its weight is 0. A score of 0 would count.
          zh: 超出末尾的 key，score 记为 -inf，权重就是 0。如果记为 0，它就会被算进去。
      - code: float shrink
        says:
          en: The sum and the output so far were weighted against the old maximum; both are rescaled.
          zh: 已有的和与输出都是按旧的最大值加权的，两者都要重新缩放。
      - code: if (start + KEYS < seq)
        says:
          en: The keys are finished with, so the next ones arrive while the values are weighted.
          zh: 这批 key 已经用完，于是在对 value 加权的同时读入下一批。
      - code: sum[i] += __shfl_xor_sync
        says:
          en: The lanes share one maximum, so their sums need be added only once, at the end.
          zh: 各 lane 用的是同一个最大值，所以它们的和只需要在最后加一次。
fallback:
  edits:
    - {old: 'launch<64, 64>', new: 'launch<64, 32>'}
    - {old: 'launch<128, 32>', new: 'launch<128, 16>'}
cases:
  - {name: {en: 'seq 64, dim 32', zh: seq 为 64，dim 为 32}, make: {seq: 64, dim: 32}}
  - {name: {en: one element, zh: 只有一个元素}, make: {seq: 1, dim: 1}, tags: [tiny, ragged]}
  - {name: {en: 'seq 1, dim 64', zh: seq 为 1，dim 为 64}, make: {seq: 1, dim: 64}, tags: [tiny]}
  - {name: {en: 'seq 5, dim 3', zh: seq 为 5，dim 为 3}, make: {seq: 5, dim: 3}, tags: [tiny, ragged]}
  - {name: {en: 'seq 31, dim 33', zh: seq 为 31，dim 为 33}, make: {seq: 31, dim: 33}, tags: [ragged]}
  - {name: {en: 'seq 33, dim 128', zh: seq 为 33，dim 为 128}, make: {seq: 33, dim: 128}, tags: [ragged]}
  - {name: {en: 'seq 19, dim 100', zh: seq 为 19，dim 为 100}, make: {seq: 19, dim: 100}, tags: [ragged]}
  - {name: {en: 'seq 65, dim 64', zh: seq 为 65，dim 为 64}, make: {seq: 65, dim: 64}, tags: [ragged]}
  - {name: {en: 'seq 32, dim 16, scores near 100', zh: seq 为 32，dim 为 16，score 在 100 附近}, make: {seq: 32, dim: 16, shift: 100}, tags: [large-values]}
  - {name: {en: 'seq 37, dim 16, scores near -120', zh: seq 为 37，dim 为 16，score 在 -120 附近}, make: {seq: 37, dim: 16, shift: -120}, tags: [negative, ragged]}
  - {name: {en: 'seq 130, dim 8, rising scores', zh: seq 为 130，dim 为 8，score 逐渐增大}, make: {seq: 130, dim: 8, rise: 8}, tags: [ragged, wide]}
  - {name: {en: 'seq 261, dim 4', zh: seq 为 261，dim 为 4}, make: {seq: 261, dim: 4}, tags: [ragged, wide, many]}
  - {name: {en: 'seq 1030, dim 1, rising scores', zh: seq 为 1030，dim 为 1，score 逐渐增大}, make: {seq: 1030, dim: 1, rise: 8}, tags: [ragged, wide, many]}
  - {name: {en: 'seq 32, dim 7', zh: seq 为 32，dim 为 7}, make: {seq: 32, dim: 7}, tags: [ragged]}
sizes:
  seq: {usual: 37, most: 8192}
  dim: {usual: 24, most: 128}
large_cases:
  - {name: {en: 'seq 256, dim 64', zh: seq 为 256，dim 为 64}, make: {seq: 256, dim: 64}}
timing: {seq: 8192, dim: 64}
mistakes:
  no-scale:
    says: {en: the scores are not scaled, zh: score 没有缩放}
    help: {en: multiply each by 1 / sqrt(dim)., zh: 每个 score 都要乘 1 / sqrt(dim)。}
    look_for: ['(?i)scale\w*\s*=', '(?i)(score|dot)\w*\s*=[^=]*[a-z]{2}', '(?i)(score|dot)\w*\s*\+=']
  no-root:
    says:
      en: the scores are divided by `dim`, not by its root
      zh: score 除的是 `dim`，而不是它的平方根
    help: {en: the scale is `rsqrtf(dim)`., zh: 缩放系数是 `rsqrtf(dim)`。}
    look_for: ['/\s*(\(float\)\s*|float\()?dim']
  not-normalised:
    says:
      en: the weighted values are never divided by the sum of the weights
      zh: 加权求和之后没有除以权重的总和
    help: {en: 'divide by it once, after the last key.', zh: 处理完最后一个 key 之后除一次。}
    look_for: ['\bout\w*\s*\[.*\]\s*=[^=]']
  maximum-starts-at-zero:
    says:
      en: a 0 takes part in the maximum, so very negative scores underflow to 0 / 0
      zh: 有一个 0 参与了求最大值，所以 score 都很负时会下溢成 0 / 0
    help:
      en: start from `-INFINITY`, and give it to idle lanes too. `FLT_MIN` is positive.
      zh: 初值用 `-INFINITY`，空闲的 lane 也一样。`FLT_MIN` 是正数。
    look_for: ['(?<!-)FLT_MIN|::min\(\)', '(?i)(max|top|\bm(?![a-z]))\w*\s*=\s*0', ':\s*0\.0?f?\s*[;)]']
  no-maximum:
    says:
      en: the exponential is taken of the raw scores, and overflows or underflows
      zh: 直接对原始的 score 取指数，发生了上溢或下溢
    help: {en: subtract the largest score first., zh: 先减去最大的 score。}
    look_for: ['expf?\s*\([^-]*\)', 'expf?\s*\(']
  scores-transposed:
    says: {en: queries and keys have changed places, zh: query 和 key 的角色弄反了}
    help:
      en: row i of the scores is query i against every key.
      zh: score 的第 i 行是第 i 个 query 与所有 key 的点积。
    look_for: ['\bq\w*\[.*\*\s*k\w*\[']
  causal:
    says:
      en: each query sees only the keys up to its own
      zh: 每个 query 只看到了它自己及之前的 key
    help: {en: this task has no causal mask., zh: 这道题没有 causal mask。}
    look_for: [for\s*\(.*<=]
