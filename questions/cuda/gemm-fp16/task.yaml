title: {en: Half-precision GEMM, zh: 半精度 GEMM}
language: cuda
level: 4
minutes: 35
skills: [matmul, numerics, shared-memory]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k)
    ```

    Set `c = a @ b`, where `a` is `m` x `k`, `b` is `k` x `n` and `c` is `m` x `n`. Plain arithmetic passes; aim for the Tensor Cores, through `wmma` or `mma.sync`.

    - All are `half`, row-major and contiguous, and start 256-byte aligned. `c` arrives holding garbage.
    - Each size is from 1 to 65535. They need not be equal, nor multiples of 2, 8 or 16.
    - Accumulate in float32 and round once, at the end. Partial sums may pass 65504, though the results do not.
  zh: |-
    ```cuda
    extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k)
    ```

    计算 `c = a @ b`，其中 `a` 是 `m` x `k`，`b` 是 `k` x `n`，`c` 是 `m` x `n`。用普通的乘加也能通过，但目标是通过 `wmma` 或 `mma.sync` 用上 Tensor Core。

    - 三个矩阵都是 `half`，行主序且连续，起始地址按 256 字节对齐。`c` 的初始内容是垃圾值。
    - 每个维度都在 1 到 65535 之间，不一定相等，也不一定是 2、8 或 16 的倍数。
    - 用 float32 累加，最后只舍入一次。部分和可能超过 65504，但最终结果不会。
hints:
  - en: What is 2048 + 1 in `half`? What type should the running sum have?
    zh: 用 `half` 计算 2048 + 1 得多少？累加的和应该用什么类型？
  - en: '`wmma` loads whole, aligned 16 x 16 tiles with no mask. Where can you build such a tile at a ragged edge?'
    zh: '`wmma` 只能加载完整且对齐的 16 x 16 tile，没有 mask。在不整齐的边缘，可以在哪里拼出这样的 tile？'
  - en: Copy zero-padded tiles to shared memory, call `load_matrix_sync` and `mma_sync` with a `float` accumulator, store that to shared memory, and write it out as `half` under a bounds check.
    zh: 把补零的 tile 拷到 shared memory，调用 `load_matrix_sync` 和 `mma_sync`，累加器用 `float`；再把累加器存到 shared memory，做边界判断后转成 `half` 写出。
solutions:
  - name: naive
    h100_us: 28741
    slow: true
    title: {en: One thread an output, zh: 一个线程算一个输出}
    explanation:
      en: Storage is `half` and arithmetic is `float`. It is accurate, but makes two loads for each multiply-add and leaves the Tensor Cores idle.
      zh: 存储用 `half`，计算用 `float`。精度没问题，但每次乘加要两次 load，Tensor Core 也完全闲着。
    lines:
      - code: float sum
        says:
          en: A `half` has 11 significant bits and ends at 65504, which a long sum soon outgrows.
          zh: '`half` 只有 11 位有效数字（二进制），最大到 65504，求和一长就不够用了。'
  - name: wmma
    h100_us: 5195
    title: {en: One fragment a warp, zh: 每个 warp 一个 fragment}
    explanation:
      en: A warp multiplies 16 x 16 tiles on the Tensor Cores. Going through shared memory gives any shape aligned, zero-padded tiles. The Tensor Cores mostly wait, as the tiles are small and come two bytes at a time.
      zh: 一个 warp 用 Tensor Core 做 16 x 16 的 tile 乘法。经过 shared memory 中转，任何 shape 都能得到对齐且补零的 tile。不过 tile 太小，每次又只搬两个字节，Tensor Core 大部分时间都在等数据。
    lines:
      - code: constexpr int PITCH
        says:
          en: A row's pitch must be a multiple of 16 bytes, so the padding is 8 halves, not 1.
          zh: 行距必须是 16 字节的倍数，所以 padding 是 8 个 half，而不是 1 个。
      - code: wmma::mma_sync
        says:
          en: All 32 lanes make each `wmma` call together, with the same arguments.
          zh: 每个 `wmma` 调用都必须由 32 个 lane 一起执行，参数也要相同。
      - code: wmma::store_matrix_sync
        says:
          en: Which lane holds which element is unspecified, so the bounds are checked on the way out of shared memory.
          zh: 哪个 lane 持有哪个元素是没有规定的，所以先存到 shared memory，再从那里做边界判断并写出。
  - name: warp-tiles
    h100_us: 541
    title: {en: 'Large warp tiles', zh: 大的 warp tile}
    explanation:
      en: 'Each warp holds a 4 x 4 grid of accumulators, so every fragment that it loads is used four times, and tiles arrive 16 bytes at a time. But a block still loads, waits and multiplies in turn, and only other blocks on its SM fill the gaps.'
      zh: '每个 warp 持有 4 x 4 个累加器，加载的每个 fragment 都会用四次，tile 也改成每次搬 16 字节。不过一个 block 仍然是先加载、再等待、再计算，空隙只能靠同一个 SM 上的其他 block 来填。'
    lines:
      - code: constexpr int PAD
        says:
          en: Shifts each row by 16 bytes, so that a fragment's rows start in different banks and stay aligned.
          zh: 让每行错开 16 字节，fragment 的各行从不同的 bank 开始，同时保持对齐。
      - code: float* strip
        says:
          en: The tiles are finished with, so their memory carries the results, 16 rows at a time, to coalesced stores.
          zh: tile 已经用完，于是借它们的内存中转结果，每次 16 行，再合并地写出。
      - code: bool whole
        says:
          en: Shapes that are whole tiles get a version with no bounds checks.
          zh: shape 恰好是整数个 tile 时，使用不做边界判断的版本。
  - name: reference
    h100_us: 278
    title: {en: 'mma.sync and an asynchronous pipeline', zh: mma.sync 加异步流水线}
    explanation:
      en: 'The work is to keep the Tensor Cores fed. `cp.async` brings tiles three steps ahead, and `ldmatrix` reads the next fragments while these are multiplied. Unlike `wmma`, these instructions let you choose the layout in shared memory, so a swizzle replaces the padding. On an H100, `mma.sync` cannot reach the full rate of the Tensor Cores; that takes `wgmma`.'
      zh: '关键是让 Tensor Core 不缺数据。`cp.async` 提前三步搬运 tile，`ldmatrix` 在做当前乘法的同时读取下一批 fragment。和 `wmma` 不同，这些指令允许你自己决定 shared memory 的布局，所以可以用 swizzle 代替 padding。在 H100 上，`mma.sync` 跑不满 Tensor Core，要跑满得用 `wgmma`。'
    lines:
      - code: __device__ half* at(
        says:
          en: The XOR spreads the 8 rows of an `ldmatrix` over all the banks, and wastes no memory.
          zh: 异或把一次 `ldmatrix` 的 8 行分散到所有 bank 上，而且不浪费内存。
      - code: cp.async.cg.shared
        says:
          en: From Ampere on, data goes from global to shared memory without passing through registers. `.cg` skips L1.
          zh: 从 Ampere 起，数据可以直接从全局内存进入 shared memory，不经过寄存器。`.cg` 表示绕过 L1。
      - code: m8n8.x4.trans
        says:
          en: '`b` is stored row by row, so it is transposed on its way into registers, at no cost.'
          zh: '`b` 是按行存放的，所以在读进寄存器的过程中顺便转置，没有额外开销。'
      - code: mma.sync.aligned.m16n8k16
        says:
          en: PTX documents which lane holds which element. With `wmma` that is unspecified.
          zh: 哪个 lane 持有哪个元素，PTX 文档里有明确规定；`wmma` 则没有。
      - code: Fragments fragments[2]
        says:
          en: A second level of double buffering, which hides shared memory's latency.
          zh: 第二层双缓冲，用来掩盖 shared memory 的延迟。
      - code: if (slice == SLICES - 1)
        says:
          en: The wait covers this thread's oldest batch. The barrier then covers the other threads' copies, and frees the stage just read.
          zh: wait 只管本线程最早的一批拷贝。随后的 barrier 保证其他线程的拷贝也已完成，同时腾出刚读完的 stage。
      - code: cudaFuncSetAttribute
        says:
          en: More than 48 KB of shared memory must be dynamic, and asked for.
          zh: 超过 48 KB 的 shared memory 必须是动态的，而且要显式申请。
  - name: wgmma
    h100_us: 181
    title: {en: 'Hopper only: TMA and wgmma', zh: 仅限 Hopper：TMA 加 wgmma}
    explanation:
      en: 'One thread asks TMA for whole tiles, and `wgmma` reads its operands straight from shared memory, so hardly any instructions or registers go on moving data. Warps are specialised: one produces and eight consume, and barriers in shared memory pass the stages between them. This is about as fast as cuBLAS. You need none of it for full marks.'
      zh: '一个线程向 TMA 请求整块 tile，`wgmma` 直接从 shared memory 读操作数，搬数据几乎不再占用指令和寄存器。warp 各有分工：一个做生产者，八个做消费者，靠 shared memory 里的 barrier 交接各个 stage。这个版本的速度和 cuBLAS 相当。拿满分并不需要这些。'
    lines:
      - code: barrier_arrive_expecting(full
        says:
          en: The phase ends once this thread has arrived and TMA has delivered that many bytes.
          zh: 本线程到达，并且 TMA 送够了这么多字节之后，这一个 phase 才结束。
      - code: SWIZZLE_128B << 62
        says:
          en: The descriptor's swizzle must be the one that the tensor map wrote with.
          zh: 描述符里的 swizzle 必须和 tensor map 写入时用的一致。
      - code: wgmma_wait<1>(sum)
        says:
          en: '`wgmma` is asynchronous, and reads its stage until it is waited for.'
          zh: '`wgmma` 是异步的，在 wait 之前它可能一直在读自己的 stage。'
      - code: int blocks = std::min
        says:
          en: 'A persistent grid: each block loops over tiles.'
          zh: persistent grid：每个 block 循环处理多个 tile。
      - code: plain_kernel<<<
        says:
          en: TMA needs rows that are a multiple of 16 bytes apart. Other shapes take a slow path.
          zh: TMA 要求行距是 16 字节的倍数，其他 shape 走慢速路径。
fallback: {solution: warp-tiles}
cases:
  - {name: {en: 'm 64, n 64, k 64', zh: m 为 64，n 为 64，k 为 64}, make: {m: 64, n: 64, k: 64}}
  - {name: {en: one element, zh: 只有一个元素}, make: {m: 1, n: 1, k: 1}, tags: [tiny, ragged]}
  - {name: {en: 'm 3, n 5, k 7', zh: m 为 3，n 为 5，k 为 7}, make: {m: 3, n: 5, k: 7}, tags: [tiny, ragged]}
  - {name: {en: 'm 1, n 37, k 19', zh: m 为 1，n 为 37，k 为 19}, make: {m: 1, n: 37, k: 19}, tags: [tiny, ragged]}
  - {name: {en: 'm 37, n 1, k 19', zh: m 为 37，n 为 1，k 为 19}, make: {m: 37, n: 1, k: 19}, tags: [tiny, ragged]}
  - {name: {en: 'm 17, n 33, k 1', zh: m 为 17，n 为 33，k 为 1}, make: {m: 17, n: 33, k: 1}, tags: [tiny, ragged]}
  - {name: {en: 'm 33, n 33, k 33', zh: m 为 33，n 为 33，k 为 33}, make: {m: 33, n: 33, k: 33}, tags: [ragged]}
  - {name: {en: 'm 64, n 64, k 30', zh: m 为 64，n 为 64，k 为 30}, make: {m: 64, n: 64, k: 30}, tags: [ragged]}
  - {name: {en: 'm 32, n 96, k 64', zh: m 为 32，n 为 96，k 为 64}, make: {m: 32, n: 96, k: 64}}
  - {name: {en: 'm 128, n 128, k 64', zh: m 为 128，n 为 128，k 为 64}, make: {m: 128, n: 128, k: 64}, tags: [many]}
  - {name: {en: 'm 136, n 132, k 20', zh: m 为 136，n 为 132，k 为 20}, make: {m: 136, n: 132, k: 20}, tags: [ragged, many]}
  - {name: {en: 'm 263, n 18, k 12', zh: m 为 263，n 为 18，k 为 12}, make: {m: 263, n: 18, k: 12}, tags: [ragged, many]}
  - {name: {en: 'm 19, n 264, k 24', zh: m 为 19，n 为 264，k 为 24}, make: {m: 19, n: 264, k: 24}, tags: [ragged, many]}
  - {name: {en: 'm 16, n 16, k 1030', zh: m 为 16，n 为 16，k 为 1030}, make: {m: 16, n: 16, k: 1030}, tags: [wide, ragged]}
  - {name: {en: 'm 16, n 16, k 512, partial sums past 65504', zh: m 为 16，n 为 16，k 为 512，部分和超过 65504}, make: {m: 16, n: 16, k: 512, mean: 24, cancel: true}, tags: [wide, large-values]}
  - {name: {en: 'm 32, n 32, k 19', zh: m 为 32，n 为 32，k 为 19}, make: {m: 32, n: 32, k: 19}, tags: [ragged]}
  - {name: {en: 'm 32, n 19, k 16', zh: m 为 32，n 为 19，k 为 16}, make: {m: 32, n: 19, k: 16}, tags: [ragged]}
large_cases:
  - {name: {en: 'm 256, n 256, k 20', zh: m 为 256，n 为 256，k 为 20}, make: {m: 256, n: 256, k: 20}}
  - {name: {en: 'm 256, n 512, k 192', zh: m 为 256，n 为 512，k 为 192}, make: {m: 256, n: 512, k: 192}}
sizes:
  m: {usual: 24, most: 65535}
  n: {usual: 40, most: 65535}
  k: {usual: 24, most: 65535}
timing: {m: 4096, n: 4096, k: 4096}
mistakes:
  a-transposed:
    says: {en: '`a` is read as if it were column-major', zh: '`a` 被当成了列主序'}
    help:
      en: element (row, p) of `a` is at `row * k + p`.
      zh: '`a` 的元素 (row, p) 在 `row * k + p`。'
    look_for: [matrix_a.*col_major, '\b[aA]\s*\[.*\*\s*[mM]\b', '\b[aA]\s*\[']
  b-transposed:
    says: {en: '`b` is read as if it were column-major', zh: '`b` 被当成了列主序'}
    help:
      en: element (p, col) of `b` is at `p * n + col`.
      zh: '`b` 的元素 (p, col) 在 `p * n + col`。'
    look_for: [matrix_b.*col_major, '\b[bB]\s*\[.*\*\s*[kK]\b', '\b[bB]\s*\[']
  result-transposed:
    says: {en: the result is stored transposed, zh: 结果被转置着写了出去}
    help:
      en: element (row, col) of `c` is at `row * n + col`.
      zh: '`c` 的元素 (row, col) 在 `row * n + col`。'
    look_for: [mem_col_major, '\b[cC]\s*\[.*\]\s*=']
  summed-in-half:
    says: {en: the sum is rounded to `half` at every step, zh: 每累加一步，和都被舍入成 `half`}
    help:
      en: keep the sum in a `float`, and convert it once.
      zh: 用 `float` 保存累加的和，最后只转换一次。
    look_for: [\bhalf\s+(sum|acc)\w*\s*=, __hfma|__hadd]
