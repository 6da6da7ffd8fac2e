title: {en: Matrix transpose, zh: 矩阵转置}
language: cuda
level: 2
minutes: 20
skills: [shared-memory, memory-access, indexing]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    Write the transpose of `in` (`rows` x `cols`) to `out` (`cols` x `rows`). Aim for coalesced reads and writes, with no bank conflicts.

    - Both are row-major and contiguous, and start 256-byte aligned.
    - Each size is from 1 to 65535. They need not be equal, nor multiples of 4 or of your tile.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols)
    ```

    把 `in`（`rows` x `cols`）的转置写到 `out`（`cols` x `rows`）。目标是读写都合并，并且没有 bank conflict。

    - 两个矩阵都是行主序且连续，起始地址按 256 字节对齐。
    - 行数和列数都在 1 到 65535 之间，不一定相等，也不一定是 4 或 tile 大小的倍数。
hints:
  - en: If a warp reads 32 neighbours in a row of the input, where do its 32 writes land?
    zh: 一个 warp 读了输入某一行里相邻的 32 个元素，它的 32 次写会落在哪里？
  - en: Where could a block turn a tile so that both sides go by rows? Which banks does a column of that tile lie in?
    zh: block 可以在哪里把 tile 转过来，让读和写都按行进行？这个 tile 的一列落在哪些 bank 上？
  - en: Load a 32 x 32 tile into `__shared__ float tile[32][33]`, call `__syncthreads()`, then write rows of the output from columns of the tile, with the block's coordinates and the bounds swapped.
    zh: 把 32 x 32 的 tile 读进 `__shared__ float tile[32][33]`，调用 `__syncthreads()`，再把 tile 的列写成输出的行，同时对调 block 坐标和边界。
solutions:
  - name: naive
    h100_us: 1180
    slow: true
    title: {en: One thread an element, zh: 一个线程处理一个元素}
    explanation:
      en: The reads are coalesced, but a warp's 32 stores are a whole output row apart. Each lands in its own 32-byte sector and fills 4 bytes of it, so the store touches 32 sectors where 4 would do. Swapping the roles only moves the problem to the reads.
      zh: 读是合并的，但一个 warp 的 32 次写彼此相隔一整行。每次写都落在不同的 32 字节 sector 里，只用到其中 4 字节，本来 4 个 sector 就够，现在要 32 个。把行列对调，也只是把问题挪到读这一侧。
    lines:
      - code: int col =
        says:
          en: '`threadIdx.x` varies fastest within a warp, so it runs along the input''s rows.'
          zh: warp 内变化最快的是 `threadIdx.x`，所以让它沿着输入的行方向走。
  - name: tiled
    h100_us: 348
    title: {en: 'Through shared memory, unpadded', zh: 经过 shared memory，不加 padding}
    explanation:
      en: 'A block reads a tile by rows and writes it out by rows, turning it in shared memory, so both global accesses are coalesced. The cost has moved: a column of a 32-wide tile lies in one bank, so each read of it is a 32-way bank conflict.'
      zh: block 按行读入一个 tile，在 shared memory 里转置，再按行写出，全局内存的读和写就都合并了。但代价转移到了别处：宽度为 32 的 tile，同一列都落在同一个 bank 上，每次按列读都是 32 路 bank conflict。
    lines:
      - code: tile[threadIdx.x][y]
        says:
          en: 'The lanes'' addresses are 32 words apart, and there are 32 banks: one bank serves them all, in turn.'
          zh: 各 lane 的地址相隔 32 个字，而 bank 正好有 32 个：所有请求都落在同一个 bank 上，只能排队。
  - name: padded
    h100_us: 196
    title: {en: One column of padding, zh: 加一列 padding}
    explanation:
      en: With rows of 33 floats, each row starts one bank later than the one before, so a column lies in 32 different banks. The conflict goes, for 128 more bytes of shared memory.
      zh: 每行改成 33 个 float，每一行的起点就比上一行错开一个 bank，同一列于是分布在 32 个不同的 bank 上。只多用 128 字节 shared memory，冲突就消失了。
    lines:
      - code: __shared__
        says:
          en: Element (r, c) is in bank (33r + c) mod 32, which is (r + c) mod 32.
          zh: 元素 (r, c) 所在的 bank 是 (33r + c) mod 32，也就是 (r + c) mod 32。
  - name: reference
    h100_us: 190
    title: {en: Padded 64 x 64 tiles, zh: 带 padding 的 64 x 64 tile}
    explanation:
      en: 'The padded kernel with more work for each thread: eight independent loads are in flight before the barrier, and each row of a tile is 256 consecutive bytes. Every element is read once and written once, so the yardstick is a copy.'
      zh: 在 padding 版本的基础上让每个线程多干活：barrier 之前有八条互不依赖的 load 同时在途，tile 的每一行是连续的 256 字节。每个元素只读一次、写一次，所以衡量的标准就是拷贝的速度。
    lines:
      - code: __shared__
        says:
          en: The extra column shifts each row by one bank, so that reading a column has no conflict.
          zh: 多出的一列让每行错开一个 bank，按列读就没有冲突。
      - code: tile[y][threadIdx.x] =
        says:
          en: A coalesced read. The loop has a fixed count and no branch, so the compiler can issue its loads together.
          zh: 合并的读。循环次数固定且没有分支，编译器可以把这些 load 一起发出去。
      - code: __syncthreads
        says:
          en: Each thread goes on to read what other warps stored. No thread has returned early, so all arrive.
          zh: 接下来每个线程要读其他 warp 写入的数据。没有线程提前返回，所以大家都会到达这里。
      - code: int out_row
        says:
          en: The tile's place is transposed, but `threadIdx.x` still runs along a row, now of the output.
          zh: tile 的位置转置了，但 `threadIdx.x` 仍然沿着行方向走，只不过现在是输出的行。
      - code: if (out_row < cols
        says:
          en: The output is `cols` x `rows`, so the bounds and the stride change places. The turn itself is the swapped index into `tile`.
          zh: 输出是 `cols` x `rows`，所以边界和 stride 都要对调。真正的转置发生在 `tile` 的下标互换上。
cases:
  - {name: {en: 64 rows of 64, zh: 64 行 64 列}, make: {rows: 64, cols: 64}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 1 row of 37, zh: 1 行 37 列}, make: {rows: 1, cols: 37}, tags: [tiny, ragged]}
  - {name: {en: 37 rows of 1, zh: 37 行 1 列}, make: {rows: 37, cols: 1}, tags: [tiny, ragged]}
  - {name: {en: 5 rows of 3, zh: 5 行 3 列}, make: {rows: 5, cols: 3}, tags: [tiny, ragged]}
  - {name: {en: 31 rows of 33, zh: 31 行 33 列}, make: {rows: 31, cols: 33}, tags: [ragged]}
  - {name: {en: 65 rows of 65, zh: 65 行 65 列}, make: {rows: 65, cols: 65}, tags: [ragged]}
  - {name: {en: 128 rows of 128, zh: 128 行 128 列}, make: {rows: 128, cols: 128}, tags: [many]}
  - {name: {en: 64 rows of 192, zh: 64 行 192 列}, make: {rows: 64, cols: 192}, tags: [many]}
  - {name: {en: 132 rows of 68, zh: 132 行 68 列}, make: {rows: 132, cols: 68}, tags: [ragged]}
  - {name: {en: 257 rows of 130, zh: 257 行 130 列}, make: {rows: 257, cols: 130}, tags: [ragged, many]}
  - {name: {en: 6 rows of 1030, zh: 6 行 1030 列}, make: {rows: 6, cols: 1030}, tags: [ragged, wide]}
  - {name: {en: 2051 rows of 7, zh: 2051 行 7 列}, make: {rows: 2051, cols: 7}, tags: [ragged, many]}
  - {name: {en: 64 rows of 37, zh: 64 行 37 列}, make: {rows: 64, cols: 37}, tags: [ragged]}
  - {name: {en: 37 rows of 64, zh: 37 行 64 列}, make: {rows: 37, cols: 64}, tags: [ragged]}
sizes:
  rows: {usual: 24, most: 65535}
  cols: {usual: 40, most: 65535}
large_cases:
  - {name: {en: 'rows 512, cols 512', zh: rows 为 512，cols 为 512}, make: {rows: 512, cols: 512}}
timing: {rows: 8192, cols: 8192}
layout_is_work: true
mistakes:
  copied:
    says: {en: the output is a plain copy of the input, zh: 输出只是输入的原样拷贝}
    help:
      en: element (r, c) goes to `out[c * rows + r]`.
      zh: 元素 (r, c) 应该写到 `out[c * rows + r]`。
    look_for: ['\bout\w*\s*\[.*\]\s*=[^=]']
  sizes-swapped:
    says: {en: the input is treated as `cols` x `rows`, zh: 输入被当成了 `cols` x `rows` 的矩阵}
    help:
      en: the input's rows are `cols` long, and the output's are `rows` long.
      zh: 输入每行长 `cols`，输出每行长 `rows`。
    look_for: ['\bin\w*\s*\[.*\*\s*rows', '<<<.*cols\s*,\s*rows', '\bout\w*\s*\[.*\]\s*=[^=]']
