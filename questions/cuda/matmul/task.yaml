title: {en: Matrix multiplication, zh: 矩阵乘法}
language: cuda
level: 3
minutes: 30
skills: [matmul, shared-memory, memory-access, synchronisation]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k)
    ```

    Set `c = a @ b`, where `a` is `m` x `k`, `b` is `k` x `n` and `c` is `m` x `n`. Get it right first, then reuse data through shared memory and registers.

    - All are float32, row-major and contiguous, and start 256-byte aligned. `c` arrives holding garbage.
    - Each size is from 1 to 65535. They need not be equal, nor multiples of 4 or of your tile.
    - Accumulate in float32, in any order. Sums may have thousands of terms.
  zh: |-
    ```cuda
    extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k)
    ```

    计算 `c = a @ b`，其中 `a` 是 `m` x `k`，`b` 是 `k` x `n`，`c` 是 `m` x `n`。先写对，再通过 shared memory 和寄存器复用数据。

    - 三个矩阵都是 float32，行主序且连续，起始地址按 256 字节对齐。`c` 的初始内容是垃圾值。
    - 每个维度都在 1 到 65535 之间，不一定相等，也不一定是 4 或 tile 大小的倍数。
    - 用 float32 累加，顺序不限。一个和可能有几千项。
hints:
  - en: With one thread an output, should `threadIdx.x` run along the rows or the columns? How often is each input read?
    zh: 一个线程算一个输出时，`threadIdx.x` 应该对应行号还是列号？每个输入元素会被读多少次？
  - en: Which inputs do the threads of a block share? What should a tile hold where it hangs over the matrix's edge?
    zh: 同一个 block 的线程共用哪些输入？tile 超出矩阵边界的部分应该填什么？
  - en: 'Step along `k`: load a tile of `a` and one of `b` into shared memory, with zeros outside; barrier; accumulate; barrier again. Then give each thread several outputs.'
    zh: 沿着 `k` 逐段推进：把 `a` 和 `b` 的各一个 tile 读进 shared memory，越界处填 0；barrier；累加；再 barrier。之后再让每个线程负责多个输出。
solutions:
  - name: naive
    h100_us: 34307
    slow: true
    title: {en: One thread an output, zh: 一个线程算一个输出}
    explanation:
      en: '`threadIdx.x` picks the row, so a warp''s loads of `a` are `k` floats apart and its stores `n` apart: 32 sectors for each instruction.'
      zh: '`threadIdx.x` 对应的是行号，所以同一个 warp 读 `a` 时相隔 `k` 个 float，写 `c` 时相隔 `n` 个：每条指令都要访问 32 个 sector。'
  - name: coalesced
    h100_us: 2501
    title: {en: Lanes along the columns, zh: 让 lane 沿着列号排开}
    explanation:
      en: With the two indices swapped, a warp reads one element of `a` and 32 neighbours in `b`. It still takes two loads for each multiply-add, and the loads are the limit.
      zh: 把两个下标对调之后，一个 warp 读的是 `a` 的同一个元素和 `b` 里相邻的 32 个元素。但每次乘加仍然需要两次 load，瓶颈就在 load 上。
    lines:
      - code: int col =
        says:
          en: '`threadIdx.x` varies fastest within a warp, and columns are adjacent in memory.'
          zh: warp 内变化最快的是 `threadIdx.x`，而相邻的列在内存里是连续的。
  - name: tiled
    h100_us: 2093
    title: {en: Tiles in shared memory, zh: 用 shared memory 分块}
    explanation:
      en: Each value loaded from global memory now serves 16 threads. But each multiply-add still reads two values from shared memory, so the limit moves there.
      zh: 从全局内存读进来的每个值，现在供 16 个线程使用。但每次乘加仍然要从 shared memory 读两个值，瓶颈于是转移到了 shared memory。
    lines:
      - code: a_tile[ty][tx] =
        says:
          en: Zeros outside the matrix add nothing. A thread with no output must still load its share.
          zh: 矩阵之外填 0，不影响结果。没有输出的线程也必须完成自己那份加载。
      - code: sum +=
        says:
          en: The barrier before waits for the tiles to be full; the one after keeps them from being refilled while in use.
          zh: 前一个 barrier 等 tile 填满；后一个防止 tile 还在使用时就被重新填充。
  - name: registers
    h100_us: 633
    title: {en: A 4 x 4 patch a thread, zh: 每个线程算 4 x 4 个输出}
    explanation:
      en: 'The same idea one level up: 4 values of `a` and 4 of `b` in registers feed 16 multiply-adds, a quarter of the shared-memory reads.'
      zh: 同样的思路再往上用一层：寄存器里 `a` 的 4 个值和 `b` 的 4 个值可以做 16 次乘加，shared memory 的读取量降到四分之一。
    lines:
      - code: b_part[i] =
        says:
          en: A thread's columns are 16 apart, so neighbouring lanes read neighbouring words.
          zh: 一个线程负责的各列相隔 16，这样相邻的 lane 读的是相邻的字。
      - code: sum[i][j] +=
        says: {en: 'An outer product, all in registers.', zh: 一次外积，全部在寄存器里完成。}
  - name: vectors
    h100_us: 397
    title: {en: '8 x 8 a thread, vectors and double buffering', zh: 每个线程 8 x 8，向量化加双缓冲}
    explanation:
      en: 'A block computes 128 x 128 outputs. Four 16-byte reads of shared memory feed 64 multiply-adds, and the next tiles are on their way from global memory meanwhile, so the arithmetic units are the limit at last. Occupancy is low, and that is fine: 64 independent sums hide the latency.'
      zh: 一个 block 计算 128 x 128 个输出。四次 16 字节的 shared memory 读取供给 64 次乘加，与此同时下一批 tile 正从全局内存读来，瓶颈终于落到了计算单元上。occupancy 很低，但没有关系：64 个互不依赖的累加足以掩盖延迟。
    lines:
      - code: cols % 4 == 0) return
        says:
          en: Only then does every row start on a 16-byte boundary.
          zh: 只有这时，每一行的起点才都按 16 字节对齐。
      - code: __launch_bounds__
        says:
          en: Two blocks an SM, which holds the compiler to 128 registers a thread.
          zh: 要求每个 SM 放下两个 block，编译器因此把每个线程的寄存器限制在 128 个。
      - code: float a_tile[2]
        says:
          en: Stored transposed, so that a thread's rows are one vector. The padding avoids bank conflicts when it is filled.
          zh: 转置存放，这样一个线程需要的几行正好是一个向量。padding 避免了填充时的 bank conflict。
      - code: int my_row
        says:
          en: A warp covers 32 x 64 outputs, its lanes 4 x 8; lanes that need the same vector get it by broadcast.
          zh: 一个 warp 负责 32 x 64 个输出，lane 排成 4 x 8；需要同一个向量的 lane 通过 broadcast 得到它。
      - code: __syncthreads
        says:
          en: One barrier a step is enough, because the next step fills the other buffer.
          zh: 每一步只需要一次 barrier，因为下一步填充的是另一个 buffer。
      - code: fetch(start + DEPTH)
        says:
          en: These loads are not needed until the next step, so their latency hides behind the arithmetic.
          zh: 这些 load 的结果到下一步才用，它们的延迟被计算掩盖了。
      - code: m % TILE == 0
        says:
          en: Shapes that are whole tiles get a version with no bounds checks.
          zh: shape 恰好是整数个 tile 时，使用不做边界判断的版本。
  - name: reference
    h100_us: 345
    title: {en: '16 x 8 a thread, with asynchronous copies', zh: 每个线程 16 x 8，加异步拷贝}
    explanation:
      en: 'Each warp scheduler issues one instruction a cycle, so every instruction that is not a multiply-add costs speed. A larger patch needs fewer reads for each multiply-add, and asynchronous copies need no store to shared memory. One block of 8 warps fills an SM, so no other block hides a wait: fragments are read a step ahead too.'
      zh: '每个 warp 调度器每周期只能发射一条指令，所以每一条不是乘加的指令都会拖慢速度。每个线程负责的块越大，每次乘加分摊的读取就越少；异步拷贝则省掉了写 shared memory 的指令。一个 8 个 warp 的 block 就占满了 SM，没有别的 block 来掩盖等待，所以 fragment 也要提前一步读取。'
    lines:
      - code: __launch_bounds__
        says:
          en: One block an SM, so a thread may have up to 255 registers. 128 of them hold its sums.
          zh: 每个 SM 只放一个 block，一个线程最多可以用 255 个寄存器，其中 128 个存放累加和。
      - code: __pipeline_memcpy_async(to, from
        says:
          en: From Ampere on, the data does not pass through registers. Older GPUs make an ordinary copy.
          zh: 从 Ampere 起，数据不经过寄存器；更老的 GPU 上则是普通的拷贝。
      - code: Fragments fragments[2]
        says:
          en: The loop over `p` is unrolled, so the index is a constant, and both stay in registers.
          zh: '`p` 的循环是展开的，下标是常量，所以两份都留在寄存器里。'
      - code: if (start + 2 * DEPTH < k)
        says:
          en: After the barrier nobody reads this stage any more, so it can be refilled at once.
          zh: 过了 barrier 就没有线程再读这个 stage，可以马上重新填充。
      - code: bool whole
        says:
          en: Shapes that are whole tiles get a version with no bounds checks.
          zh: shape 恰好是整数个 tile 时，使用不做边界判断的版本。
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
  - {name: {en: 'm 8, n 8, k 1030, sums past 65504', zh: m 为 8，n 为 8，k 为 1030，和超过 65504}, make: {m: 8, n: 8, k: 1030, mean: 10}, tags: [wide, ragged, large-values]}
  - {name: {en: 'm 32, n 32, k 19', zh: m 为 32，n 为 32，k 为 19}, make: {m: 32, n: 32, k: 19}, tags: [ragged]}
  - {name: {en: 'm 32, n 19, k 16', zh: m 为 32，n 为 19，k 为 16}, make: {m: 32, n: 19, k: 16}, tags: [ragged]}
large_cases:
  - {name: {en: 'm 256, n 256, k 20', zh: m 为 256，n 为 256，k 为 20}, make: {m: 256, n: 256, k: 20}}
  - {name: {en: 'm 256, n 512, k 192', zh: m 为 256，n 为 512，k 为 192}, make: {m: 256, n: 512, k: 192}}
sizes:
  m: {usual: 24, most: 65535}
  n: {usual: 40, most: 65535}
  k: {usual: 20, most: 65535}
timing: {m: 2048, n: 2048, k: 2048}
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
  last-term-only:
    says: {en: each output is only the last product of its sum, zh: 每个输出只剩下求和的最后一项}
    help:
      en: accumulate with `+=`, and zero the sum once, before the loop.
      zh: 用 `+=` 累加，并且只在循环之前清零一次。
    look_for: ['[^+]=\s*\w+\[.*\]\s*\*\s*\w+\[']
