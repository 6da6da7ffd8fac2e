title: {en: Paged decode attention, zh: 分页 KV cache 的 decode attention}
language: cuda
level: 4
minutes: 35
skills: [kv-cache, attention, reduction, numerics]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* q, const float* k_buffer, const float* v_buffer, const int* indptr,
                          const int* indices, float* out, int batch, int dim)
    ```

    One step of decoding, for one head. Request `b` has one query, `q[b]`, and its keys and values are the rows `indices[indptr[b]]` to `indices[indptr[b + 1] - 1]` of the two buffers. Set `out[b] = softmax(keys @ q[b] / sqrt(dim)) @ values`.

    - `q` and `out` are `batch` x `dim`, the buffers are slots x `dim`, and `indptr` has `batch + 1` entries. All are on the device, row-major and contiguous, and start 256-byte aligned.
    - `dim` is from 1 to 128 and need not be a multiple of 4 or 32. `batch` is from 1 to 65535.
    - A request has from one to many thousands of tokens. Its slots are in any order, and requests may share slots. Unused slots hold unrelated values.
    - Scores may be large enough to overflow `expf`, or all very negative.
  zh: |-
    ```cuda
    extern "C" void solve(const float* q, const float* k_buffer, const float* v_buffer, const int* indptr,
                          const int* indices, float* out, int batch, int dim)
    ```

    单个 head 的一步 decode。请求 `b` 只有一个 query，即 `q[b]`；它的 key 和 value 是两个 buffer 里行号为 `indices[indptr[b]]` 到 `indices[indptr[b + 1] - 1]` 的那些行。计算 `out[b] = softmax(keys @ q[b] / sqrt(dim)) @ values`。

    - `q` 和 `out` 是 `batch` x `dim`，两个 buffer 是 slot 数 x `dim`，`indptr` 有 `batch + 1` 项。它们都在 device 上，行主序且连续，起始地址按 256 字节对齐。
    - `dim` 在 1 到 128 之间，不一定是 4 或 32 的倍数。`batch` 在 1 到 65535 之间。
    - 一个请求的 token 少则一个，多则上万。slot 的顺序是任意的，不同请求可能共用 slot。没用到的 slot 里是无关的数据。
    - score 可能大到让 `expf` 溢出，也可能全都是绝对值很大的负数。
hints:
  - en: Slots are scattered, but what is still contiguous? What should a warp's lanes therefore run along?
    zh: slot 是分散的，但什么仍然是连续的？warp 的各个 lane 因此应该沿哪个方向排开？
  - en: A request may have too many scores to store. How can a softmax be finished in one pass, and two partial ones merged?
    zh: 一个请求的 score 可能多到存不下。怎样一遍算完 softmax？两个部分结果又怎样合并？
  - en: 'One block a request. Each warp takes some tokens: look up the slot, reduce the dot product by shuffles, and update a running maximum, sum and output. Merge the warps with weights `expf(own_max - overall_max)`.'
    zh: 一个 block 处理一个请求。每个 warp 分到一部分 token：查出 slot，用 shuffle 归约点积，更新当前的最大值、总和与输出。最后按权重 `expf(own_max - overall_max)` 合并各个 warp。
solutions:
  - name: one-warp
    h100_us: 517
    slow: true
    title: {en: One warp a request, zh: 一个 warp 处理一个请求}
    explanation:
      en: 'The lanes run along a row, so the loads are coalesced wherever the slot lies. But tokens are taken one at a time, and each is a chain of dependent loads, index then key: the kernel waits on latency.'
      zh: 各 lane 沿着一行排开，所以不论 slot 在哪里，load 都是合并的。但 token 是逐个处理的，每个都是一串互相依赖的 load，先读下标再读 key：kernel 的时间都花在等延迟上。
    lines:
      - code: int slot
        says:
          en: 'The one step that paging adds: from a position in the request to a row of the pool.'
          zh: 分页只多了这一步：把请求内的位置换成池子里的行号。
      - code: __shfl_xor_sync
        says:
          en: The xor pattern leaves the score in every lane.
          zh: xor 模式让每个 lane 都得到 score。
  - name: reference
    h100_us: 104
    title: {en: Tokens split among warps, zh: 把 token 分给多个 warp}
    explanation:
      en: Each key and value is used once, so decoding is bound by memory, and the aim is bytes in flight. The warps of a block split the tokens, load several at a time, and merge their partial softmaxes at the end. With few requests, the same split would go across blocks, as in split-K decoding.
      zh: 每个 key 和 value 只用一次，所以 decode 受限于访存，目标是让尽量多的数据同时在途。一个 block 的各个 warp 分担 token，每次加载好几个，最后合并各自的部分 softmax。请求很少时，同样的拆分要跨 block 来做，这就是 split-K decode。
    lines:
      - code: size_t slot
        says:
          en: 64 bits, since a real pool can pass 2^31 elements. Past the end, the last token is loaded again.
          zh: 用 64 位，因为真实的池子可能超过 2^31 个元素。超出末尾时，重复加载最后一个 token。
      - code: values[t] = load4
        says: {en: All the loads are issued before any is used., zh: 先把所有 load 发出去，之后才开始用。}
      - code: float score
        says:
          en: A repeated token gets a weight of 0. The first of each group is real, so the maximum is finite by then.
          zh: 重复的 token 权重为 0。每组的第一个 token 一定是真实的，所以这时最大值已经是有限值。
      - code: float shrink
        says:
          en: The sum and the output so far were weighted against the old maximum.
          zh: 已有的和与输出都是按旧的最大值加权的。
      - code: float share
        says:
          en: Brings every warp to one maximum. A warp with no token has -inf, and a share of 0.
          zh: 把各个 warp 统一到同一个最大值。没分到 token 的 warp，最大值是 -inf，所占的份额是 0。
cases:
  - {name: {en: 'lengths 16, 32, 64; dim 64', zh: 长度为 16、32、64，dim 为 64}, make: {lengths: [16, 32, 64], dim: 64}}
  - {name: {en: 'one token, dim 1', zh: 一个 token，dim 为 1}, make: {lengths: [1], dim: 1}, tags: [tiny, ragged]}
  - {name: {en: 'lengths 1, 1, 1; dim 32', zh: 长度为 1、1、1，dim 为 32}, make: {lengths: [1, 1, 1], dim: 32}, tags: [tiny]}
  - {name: {en: 'lengths 2, 1, 5; dim 3', zh: 长度为 2、1、5，dim 为 3}, make: {lengths: [2, 1, 5], dim: 3}, tags: [tiny, ragged]}
  - {name: {en: 'lengths 31, 33, 3; dim 33', zh: 长度为 31、33、3，dim 为 33}, make: {lengths: [31, 33, 3], dim: 33}, tags: [ragged]}
  - {name: {en: 'lengths 4, 9; dim 18', zh: 长度为 4、9，dim 为 18}, make: {lengths: [4, 9], dim: 18}, tags: [ragged]}
  - {name: {en: 'lengths 7, 129, 40; dim 128', zh: 长度为 7、129、40，dim 为 128}, make: {lengths: [7, 129, 40], dim: 128}, tags: [ragged]}
  - {name: {en: 'lengths 9, 65; dim 100', zh: 长度为 9、65，dim 为 100}, make: {lengths: [9, 65], dim: 100}, tags: [ragged]}
  - {name: {en: 'lengths 20, 45, 17; dim 32; a shared prefix', zh: 长度为 20、45、17，dim 为 32，共用前缀}, make: {lengths: [20, 45, 17], dim: 32, shared: 16}, tags: [ragged]}
  - {name: {en: 'lengths 32, 64; dim 32; scores near 100', zh: 长度为 32、64，dim 为 32，score 在 100 附近}, make: {lengths: [32, 64], dim: 32, shift: 100}, tags: [large-values]}
  - {name: {en: 'lengths 5, 37; dim 32; scores near -120', zh: 长度为 5、37，dim 为 32，score 在 -120 附近}, make: {lengths: [5, 37], dim: 32, shift: -120}, tags: [negative, ragged]}
  - {name: {en: 'lengths 300, 1030; dim 16; rising scores', zh: 长度为 300、1030，dim 为 16，score 逐渐增大}, make: {lengths: [300, 1030], dim: 16, rise: 8}, tags: [wide, ragged]}
  - {name: {en: 300 short requests, zh: 300 个短请求}, make: {lengths: [1, 3, 2], dim: 8, repeat: 100}, tags: [many, ragged]}
  - {name: {en: length 12300; dim 2; rising scores, zh: 长度为 12300，dim 为 2，score 逐渐增大}, make: {lengths: [12300], dim: 2, rise: 8}, tags: [wide, ragged]}
  - {name: {en: 8 requests of length 4; dim 7, zh: 8 个长度为 4 的请求，dim 为 7}, make: {lengths: [4], repeat: 8, dim: 7}, tags: [ragged]}
sizes:
  batch: {usual: 3, most: 65535}
  length: {usual: 37, most: 4096}
  dim: {usual: 24, most: 128}
timing: {lengths: [512], repeat: 512, dim: 128, spare: 0}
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
  no-lookup:
    says:
      en: positions in `indices` are used as slots
      zh: 把 `indices` 里的位置直接当成了 slot
    help:
      en: the token at position t lives in row `indices[t]` of both buffers.
      zh: 位置 t 的 token 存放在两个 buffer 的第 `indices[t]` 行。
    look_for: ['slot\w*\s*=(?!.*indices)', 'k_buffer\s*[\[+]']
