title: {en: Matrix-vector product (GEMV), zh: 矩阵向量乘（GEMV）}
language: cuda
level: 2
minutes: 15
skills: [reduction, memory-access, roofline]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* a, const float* x, float* y, int m, int n)
    ```

    Set `y = a @ x`, where `a` is `m` x `n`, `x` has `n` values and `y` has `m`. Aim for the speed at which `a` can be read.

    - All are float32 and start 256-byte aligned; `a` is row-major and contiguous. `y` arrives holding garbage.
    - `m` and `n` are from 1 to 65535, and `a` has fewer than 2^31 elements. They need not be equal, nor multiples of 4 or of your block size. `x` may be too long for shared memory.
    - Multiply and accumulate in float32, in any order.
  zh: |-
    ```cuda
    extern "C" void solve(const float* a, const float* x, float* y, int m, int n)
    ```

    计算 `y = a @ x`，其中 `a` 是 `m` x `n`，`x` 有 `n` 个值，`y` 有 `m` 个值。目标是跑到读一遍 `a` 的速度。

    - 数据都是 float32，起始地址按 256 字节对齐；`a` 行主序且连续。`y` 的初始内容是垃圾值。
    - `m` 和 `n` 都在 1 到 65535 之间，`a` 的元素少于 2^31 个。两者不一定相等，也不一定是 4 或 block 大小的倍数。`x` 可能长到 shared memory 放不下。
    - 乘法和累加都用 float32，顺序不限。
hints:
  - en: How often is each element of `a` used, and each of `x`? What does that make the limit on speed?
    zh: '`a` 的每个元素会用到几次？`x` 的呢？由此看，速度受什么限制？'
  - en: Which addresses do a warp's lanes read together if each has its own row? And if they share one?
    zh: 如果每个 lane 各算一行，一个 warp 同时读的是哪些地址？如果它们合算一行呢？
  - en: 'One warp a row: each lane sums every 32nd product, shuffles add the 32 sums, and lane 0 stores. Then load `float4` where `n` is a multiple of 4.'
    zh: 一个 warp 处理一行：每个 lane 以 32 为步长累加乘积，用 shuffle 把 32 个部分和加起来，由 lane 0 写出。之后再在 `n` 是 4 的倍数时改用 `float4` 读。
solutions:
  - name: naive
    h100_us: 702
    slow: true
    title: {en: One thread a row, zh: 一个线程处理一行}
    explanation:
      en: No reduction is needed, but a warp's lanes read addresses a whole row apart, so each load touches 32 sectors. There are also only `m` threads, often too few to hide the latency of memory.
      zh: 不需要归约，但一个 warp 里各 lane 读的地址相隔一整行，每条 load 要访问 32 个 sector。而且总共只有 `m` 个线程，往往不够掩盖访存延迟。
    lines:
      - code: sum += a[
        says:
          en: 'Neighbouring lanes are `n` floats apart in `a`: not coalesced.'
          zh: 相邻 lane 在 `a` 里相隔 `n` 个 float，访存没有合并。
  - name: warp
    h100_us: 192
    title: {en: One warp a row, zh: 一个 warp 处理一行}
    explanation:
      en: The lanes read 32 neighbouring floats, so every byte fetched is used. Shuffles add their sums with no shared memory and no barrier. This suits many short rows best.
      zh: 各 lane 读相邻的 32 个 float，取回的每个字节都用得上。部分和用 shuffle 相加，不需要 shared memory 和 barrier。行多而短的时候最合适。
    lines:
      - code: if (row >= m)
        says:
          en: A whole warp leaves together, so the shuffles below still have all 32 lanes.
          zh: 整个 warp 一起退出，所以下面的 shuffle 仍然有完整的 32 个 lane。
      - code: if (lane == 0)
        says: {en: Only lane 0 has the whole sum., zh: 只有 lane 0 拿到完整的和。}
  - name: reference
    h100_us: 184
    title: {en: 'One block a row, with float4 loads', zh: 一个 block 处理一行，用 float4 读}
    explanation:
      en: Each 4 bytes of `a` feed just 2 FLOPs, so the time is that of reading `a`. Wide, unrolled loads keep enough bytes in flight. All rows share `x`, which the caches serve, so copying it to shared memory would save no DRAM traffic.
      zh: '`a` 的每 4 个字节只对应 2 次浮点运算，所以耗时就是读 `a` 的时间。宽 load 加上循环展开，保证有足够多的数据同时在途。`x` 被所有行共用，会命中 cache，把它搬进 shared memory 并不能减少 DRAM 流量。'
    lines:
      - code: int n_vectors
        says:
          en: Every row starts on a 16-byte boundary only if `n` is a multiple of 4. Otherwise the scalar loop takes the whole row.
          zh: 只有 `n` 是 4 的倍数时，每一行的起点才都按 16 字节对齐；否则整行都交给标量循环。
      - code: '#pragma unroll'
        says:
          en: Several loads can be issued before the first has returned.
          zh: 第一条 load 还没返回，后面几条就可以先发出去。
      - code: __syncthreads
        says:
          en: Thread 0 is about to read what the other warps wrote.
          zh: 线程 0 接下来要读其他 warp 写的值。
cases:
  - {name: {en: 16 x 128, zh: 16 x 128}, make: {m: 16, n: 128}}
  - {name: {en: 1 x 1, zh: 1 x 1}, make: {m: 1, n: 1}, tags: [tiny, ragged]}
  - {name: {en: 37 x 3, zh: 37 x 3}, make: {m: 37, n: 3}, tags: [tiny, ragged]}
  - {name: {en: 33 x 33, zh: 33 x 33}, make: {m: 33, n: 33}, tags: [ragged]}
  - {name: {en: 5 x 1026, zh: 5 x 1026}, make: {m: 5, n: 1026}, tags: [ragged, wide]}
  - {name: {en: '3 x 4100, a mean of 3', zh: 3 x 4100，均值为 3}, make: {m: 3, n: 4100, mean: 3}, tags: [ragged, wide]}
  - {name: {en: 1030 x 12, zh: 1030 x 12}, make: {m: 1030, n: 12}, tags: [many, ragged]}
  - {name: {en: '1 x 60001, too long for shared memory', zh: 1 x 60001，shared memory 放不下}, make: {m: 1, n: 60001, mean: 1}, tags: [ragged, wide]}
sizes:
  m: {usual: 3, most: 65535}
  n: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'm 64, n 8192', zh: m 为 64，n 为 8192}, make: {m: 64, n: 8192}}
timing: {m: 16384, n: 8192}
mistakes:
  column-major:
    says: {en: '`a` is read as if it were column-major', zh: '`a` 被当成列主序来读了'}
    help: {en: its element is at `row * n + col`., zh: 元素的位置应该是 `row * n + col`。}
    look_for: [\*\s*m\b]
  lane-zero-only:
    says: {en: only every 32nd product reaches the sum, zh: 每 32 个乘积只有一个进了总和}
    help: {en: add up all the lanes' sums before storing., zh: 写出之前要把所有 lane 的部分和加起来。}
    look_for: [__shfl, '\by\s*\[']
  tail-dropped:
    says: {en: the last `n % 4` columns are left out, zh: 最后 `n % 4` 列被漏掉了}
    help: {en: add the columns that fill no vector one by one., zh: 凑不满一个向量的列要逐个累加。}
    look_for: [\bn\s*(/\s*4|>>\s*2)]
  last-term-only:
    says: {en: only the last product is kept, zh: 只留下了最后一个乘积}
    help: {en: accumulate with `+=`., zh: 要用 `+=` 累加。}
    look_for: ['[^+]=.*\*\s*x\s*\[']
