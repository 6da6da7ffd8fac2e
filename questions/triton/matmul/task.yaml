title: {en: Matrix multiplication, zh: 矩阵乘法}
language: triton
level: 3
minutes: 25
skills: [matmul, strides, masks, tuning]
prompt:
  en: |-
    Write `solve(a, b)`, which returns `a @ b` in float16.

    - `a` is M x K and `b` is K x N, both float16. M, N and K are at least 1, may be many thousands, and need not be multiples of any tile size.
    - Each of `a` and `b` may be any view: sliced, stepped, transposed, offset or broadcast.
    - Accumulate in float32: sums are long, and a partial sum may be too large for float16 even though the result is not.
  zh: |-
    实现 `solve(a, b)`：返回 float16 的 `a @ b`。

    - `a` 是 M x K，`b` 是 K x N，都是 float16。M、N、K 至少为 1，可能成千上万，不一定是 tile 大小的整数倍。
    - `a` 和 `b` 各自都可以是任意 view：切片、隔列取值、转置、带偏移或 broadcast。
    - 请用 float32 累加：求和很长，而且即使最终结果在 float16 的范围内，中间的部分和也可能超出。
hints:
  - en: If one program owns one tile of the result, which parts of `a` and `b` does it need, and can it hold them all at once?
    zh: 如果一个 program 负责结果的一个 tile，它需要 `a` 和 `b` 的哪些部分？能一次全装下吗？
  - en: A tile can hang over the edge along M, N or K. Along which of them do the spare lanes reach cells that you store?
    zh: tile 在 M、N、K 三个方向上都可能越界。哪个方向上多出来的 lane 会影响到要写回的结果？
  - en: 'Keep a float32 accumulator of BLOCK_M x BLOCK_N. Loop over K: load a tile of each input by its own two strides, masked with `other=0.0`, and add `tl.dot`. Convert once, and store with a mask on both axes.'
    zh: 维护一个 BLOCK_M x BLOCK_N 的 float32 累加器。沿 K 循环：用各自的两个 stride 读入两个输入的 tile，带上 mask 和 `other=0.0`，累加 `tl.dot`。最后只转换一次类型，写回时对两个维度都做 mask。
solutions:
  - name: tiled
    h100_us: 482
    slow: true
    title: {en: One program a tile, zh: 一个 program 处理一个 tile}
    explanation:
      en: The version to write first in an interview. Every loaded value is used 64 times, on the Tensor Cores. It is held back by its small tiles, which fetch the inputs from L2 again and again.
      zh: 面试时应该先写出来的版本。每个读进来的值都会在 Tensor Core 上用 64 次。它的短板是 tile 太小，输入要反复从 L2 读取。
    lines:
      - code: acc = tl.zeros
        says: {en: The accumulator is float32 and stays in registers for the whole loop., zh: 累加器是 float32，整个循环期间都留在寄存器里。}
      - code: 'in_a = '
        says: {en: Each input has its own two edges., zh: 每个输入都有自己的两条边界。}
      - code: a = tl.load
        says: {en: 'Lanes past K enter the dot, so they must be 0.', zh: 超出 K 的 lane 也会参与 dot，所以必须是 0。}
      - code: acc += tl.dot
        says: {en: 'float16 operands and a float32 result, on the Tensor Cores.', zh: 操作数是 float16，结果是 float32，在 Tensor Core 上计算。}
      - code: tl.store
        says: {en: The only rounding to float16 is here., zh: 只在这里舍入一次到 float16。}
  - name: reference
    h100_us: 187
    title: {en: Large tiles in grouped order, zh: 大 tile 加分组遍历}
    explanation:
      en: A large matmul is bound by the Tensor Cores, provided that they are fed. A 128 x 256 tile does about 85 FLOPs for each byte that it loads, against 32 for 64 x 64; the grouped order lets programs that run together share their inputs in L2; and `num_stages` fetches later tiles while this one is multiplied.
      zh: 只要数据供得上，大矩阵乘的瓶颈就是 Tensor Core。128 x 256 的 tile 每读一个字节做约 85 次浮点运算，64 x 64 只有 32 次；分组遍历让同时运行的 program 在 L2 里共享输入；`num_stages` 则在计算当前 tile 的同时预取后面的 tile。
    lines:
      - code: 'first_m = '
        says: {en: Programs are numbered through a band of `GROUP_M` rows of tiles before the next band., zh: program 先编完一组（`GROUP_M` 行 tile），再进入下一组。}
      - code: 'group_height = '
        says: {en: The last band may be shorter., zh: 最后一组可能不满。}
      - code: rows = (first_m
        says:
          en: Within a band, ids run down the columns, so programs that run together cover a squarish patch and need fewer distinct input tiles.
          zh: 组内的 id 从上到下走完一列 tile 再换下一列，同时运行的 program 就覆盖一块接近正方形的区域，需要的输入 tile 更少。
      - code: a_ptrs = a_ptr
        says:
          en: Rows past M wrap round to valid ones, so the loop needs no mask for them. Their results are never stored.
          zh: 超出 M 的行取模后绕回合法的行，循环里就不必为它们做 mask；它们的结果不会被写回。
      - code: acc = tl.zeros
        says: {en: 'float16 would lose low bits at every step, and overflows past 65504.', zh: 用 float16 的话每一步都会丢掉低位，超过 65504 还会溢出。}
      - code: if EVEN_K
        says:
          en: 'Decided at compile time: when `BLOCK_K` divides K, every address is valid and the loop has no masks.'
          zh: 这个分支在编译期就确定了：K 能被 `BLOCK_K` 整除时所有地址都合法，循环里不需要 mask。
      - code: a = tl.load(a_ptrs, mask
        says: {en: 'K cannot wrap as M does, since its spare lanes enter every sum. They must be 0.', zh: K 方向不能像 M 那样取模，因为多余的 lane 会进入每一个和，必须填 0。}
      - code: acc = tl.dot
        says: {en: Multiplies on the Tensor Cores and adds to the accumulator., zh: 在 Tensor Core 上做乘法，并加到累加器上。}
      - code: 'a_ptrs += '
        says: {en: A step along K is `BLOCK_K` times that input's own stride along K., zh: 沿 K 前进一步，是 `BLOCK_K` 乘以这个输入自己在 K 方向的 stride。}
      - code: 'in_c = '
        says: {en: The store uses the indices that were not wrapped., zh: store 用的是没有取模的下标。}
      - code: if M * N <
        says: {en: A small result cut into large tiles would leave most SMs idle., zh: 结果很小时还用大 tile，大部分 SM 会闲着。}
      - code: shared_memory_per_multiprocessor
        says:
          en: Three stages of the largest tiles take up to 3 x (128 + 256) x 64 x 2 bytes = 144 KB of shared memory, which not every GPU has.
          zh: 最大的 tile 开三级流水，最多要 3 x (128 + 256) x 64 x 2 字节 = 144 KB 的 shared memory，不是每张卡都有。
      - code: return 128, 256
        says:
          en: With 8 warps, each thread holds 128 of the accumulator's values; with 4 they would not fit in its 255 registers.
          zh: 8 个 warp 时每个线程持有累加器的 128 个值；只用 4 个的话，255 个寄存器就放不下了。
fallback:
  edits:
    - {old: 'pick_tiles(M, N, a.device)', new: '64, 64, 32, 8, 2'}
cases:
  - {name: {en: 'M = N = K = 128, contiguous', zh: M = N = K = 128，连续}, make: {m: 128, n: 128, k: 128}}
  - {name: {en: 'M 128, N 512, K 256: whole tiles', zh: M 128、N 512、K 256：都是完整的 tile}, make: {m: 128, n: 512, k: 256}}
  - {name: {en: one element, zh: 只有一个元素}, make: {m: 1, n: 1, k: 1}, tags: [tiny, ragged]}
  - {name: {en: one row times a matrix, zh: 一行乘一个矩阵}, make: {m: 1, n: 70, k: 33}, tags: [tiny, ragged]}
  - {name: {en: 'K = 1, an outer product', zh: K = 1，外积}, make: {m: 37, n: 19, k: 1}, tags: [tiny, ragged]}
  - {name: {en: 'M 127, just under a tile', zh: M 为 127，比 tile 少一个}, make: {m: 127, n: 128, k: 128}, tags: [ragged]}
  - {name: {en: 'N 129, just over a tile', zh: N 为 129，比 tile 多一个}, make: {m: 128, n: 129, k: 128}, tags: [ragged]}
  - {name: {en: 'K 144, a multiple of 16 only', zh: K 为 144，只是 16 的倍数}, make: {m: 128, n: 128, k: 144}, tags: [ragged]}
  - {name: {en: 'M 1100, N 270, K 31: many tiles', zh: M 1100、N 270、K 31：很多个 tile}, make: {m: 1100, n: 270, k: 31}, tags: [ragged, many]}
  - {name: {en: 'M 17000: more tiles than SMs', zh: M 为 17000：tile 比 SM 还多}, make: {m: 17000, n: 3, k: 5}, tags: [ragged, many]}
  - {name: {en: '`a` transposed, `b` sliced', zh: '`a` 是转置 view，`b` 是切片'}, make: {m: 70, n: 45, k: 150, a_layout: transposed, b_layout: sliced}, tags: [view, ragged]}
  - {name: {en: '`a` sliced, `b` transposed', zh: '`a` 是切片，`b` 是转置 view'}, make: {m: 45, n: 140, k: 135, a_layout: sliced, b_layout: transposed}, tags: [view, ragged]}
  - {name: {en: '`a` stepped, `b` offset by one element', zh: '`a` 隔列取值，`b` 偏移一个元素'}, make: {m: 128, n: 128, k: 128, a_layout: stepped, b_layout: offset}, tags: [view]}
  - {name: {en: '`a` and `b` broadcast', zh: '`a` 和 `b` 都是 broadcast'}, make: {m: 128, n: 128, k: 128, a_layout: broadcast, b_layout: broadcast-columns}, tags: [view]}
  - {name: {en: 'K 4099, a long sum', zh: K 为 4099，很长的求和}, make: {m: 17, n: 24, k: 4099}, tags: [wide, ragged]}
  - {name: {en: partial sums past 65504 that cancel, zh: 部分和超过 65504，随后相互抵消}, make: {m: 64, n: 64, k: 1024, mean: 16, cancel: true}, tags: [wide, large-values]}
sizes:
  m: {usual: 24, most: 8192}
  n: {usual: 40, most: 8192}
  k: {usual: 24, most: 8192}
timing: {m: 4096, n: 4096, k: 4096}
mistakes:
  a-transposed:
    says: {en: '`a` is read as if it were stored transposed', zh: '`a` 被当成转置存储的来读了'}
    help: {en: 'element (m, k) of `a` is at `m * a.stride(0) + k * a.stride(1)`.', zh: '`a` 的第 (m, k) 个元素在 `m * a.stride(0) + k * a.stride(1)`。'}
    look_for: ['(?i)\ba\.stride\(1\),\s*a\.stride\(0\)', '(?i)\ba(_?ptr)?\s*\+', \.load\(]
  b-transposed:
    says: {en: '`b` is read as if it were stored transposed', zh: '`b` 被当成转置存储的来读了'}
    help: {en: 'element (k, n) of `b` is at `k * b.stride(0) + n * b.stride(1)`.', zh: '`b` 的第 (k, n) 个元素在 `k * b.stride(0) + n * b.stride(1)`。'}
    look_for: ['(?i)\bb\.stride\(1\),\s*b\.stride\(0\)', '(?i)\bb(_?ptr)?\s*\+', \.load\(]
  result-transposed:
    says: {en: the product is stored transposed, zh: 乘积被转置着写回了}
    help: {en: 'element (m, n) of the result belongs at `m * N + n`.', zh: '结果的第 (m, n) 个元素应该写到 `m * N + n`。'}
    look_for: ['(?i)\b(c|out)\.stride\(1\),\s*\w+\.stride\(0\)', '(?i)\b(c|out)(_?ptr)?\s*\+', \.store\(]
