title: {en: Array of structures to structure of arrays, zh: AoS 转 SoA}
language: cuda
level: 1
minutes: 10
skills: [memory-access, indexing]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* xyzw, float* x, float* y, float* z, float* w, int n)
    ```

    `xyzw` holds `n` points of four floats each: x0 y0 z0 w0 x1 y1 z1 w1 and so on. Write each field to its own array of `n` floats.

    - `n` counts points. It is at least 1, may run to many millions, and need not be a multiple of 4 or of your block size.
    - All five arrays are on the device and start 256-byte aligned.
  zh: |-
    ```cuda
    extern "C" void solve(const float* xyzw, float* x, float* y, float* z, float* w, int n)
    ```

    `xyzw` 存放 `n` 个点，每个点四个 float：x0 y0 z0 w0 x1 y1 z1 w1，依此类推。把每个字段分别写到各自长度为 `n` 的数组里。

    - `n` 是点的个数，至少为 1，可能达到数千万，不一定是 4 或 block 大小的倍数。
    - 五个数组都在 device 上，起始地址按 256 字节对齐。
hints:
  - {en: 'Where in `xyzw` is the z of point `i`?', zh: 第 `i` 个点的 z 在 `xyzw` 的什么位置？}
  - en: If each thread loads one field, how many 32-byte sectors does a warp touch? Could it load all four at once?
    zh: 每个线程只读一个字段时，一个 warp 会访问多少个 32 字节的 sector？能不能一次把四个字段都读进来？
  - en: 'One thread a point: load it as a `float4`, and store its four members at index `i` of the four outputs.'
    zh: 一个线程处理一个点：按 `float4` 读入，再把四个成员分别写到四个输出的第 `i` 个位置。
solutions:
  - name: naive
    h100_us: 185
    title: {en: Four scalar loads, zh: 四次标量 load}
    explanation:
      en: In each load a warp's threads are 16 bytes apart, so it touches 16 sectors where 4 would hold its data. The caches serve the other three fields, which keeps the cost small here. A kernel that needs only one field of such an array wastes three quarters of its traffic, which is the case for keeping separate arrays.
      zh: 每条 load 里，warp 中相邻线程的地址相隔 16 字节，要访问 16 个 sector，而有用的数据只占 4 个。另外三个字段会命中 cache，所以这里的代价不大。但如果一个 kernel 只用其中一个字段，四分之三的访存就浪费了，这正是改用 SoA 的理由。
  - name: reference
    h100_us: 185
    title: {en: One float4 load a point, zh: 每个点一次 float4 load}
    explanation:
      en: A point is exactly one aligned `float4`, so a warp reads 512 consecutive bytes in one instruction and writes 128 consecutive bytes to each output. Every byte of every sector is used, on both sides.
      zh: 一个点正好是一个对齐的 `float4`，所以一个 warp 用一条指令读入连续的 512 字节，再向每个输出写连续的 128 字节。读和写两边，每个 sector 的每个字节都用上了。
    lines:
      - code: if (i >= n)
        says:
          en: '`n` counts points, so there is no partial vector to finish.'
          zh: '`n` 是点的个数，所以不存在需要收尾的半个向量。'
      - code: float4 point =
        says:
          en: One 16-byte load brings all four fields into registers.
          zh: 一条 16 字节的 load 把四个字段一起读进寄存器。
      - code: x[i] =
        says:
          en: Neighbouring threads write neighbouring floats, so each store is coalesced.
          zh: 相邻线程写相邻的 float，每条 store 都是合并的。
      - code: reinterpret_cast
        says:
          en: Safe, because the array is aligned and each point is 16 bytes long.
          zh: 数组是对齐的，每个点又正好 16 字节，所以这个转换是安全的。
cases:
  - {name: {en: 1024 points, zh: 1024 个点}, make: {n: 1024}}
  - {name: {en: one point, zh: 只有一个点}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: 3 points, zh: 3 个点}, make: {n: 3}, tags: [tiny, ragged]}
  - {name: {en: '31 points, less than a warp', zh: 31 个点，不满一个 warp}, make: {n: 31}, tags: [tiny, ragged]}
  - {name: {en: '255 points, just under a block', zh: 255 个点，比 block 少一个}, make: {n: 255}, tags: [ragged]}
  - {name: {en: '257 points, just over a block', zh: 257 个点，比 block 多一个}, make: {n: 257}, tags: [ragged]}
  - {name: {en: 1025 points, zh: 1025 个点}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: '2052 points, a multiple of 4 but not of a block', zh: 2052 个点，是 4 的倍数但不是 block 的倍数}, make: {n: 2052}, tags: [ragged]}
  - {name: {en: 4098 points, zh: 4098 个点}, make: {n: 4098}, tags: [ragged]}
  - {name: {en: '70001 points, more than 256 blocks', zh: 70001 个点，超过 256 个 block}, make: {n: 70001}, tags: [many, ragged]}
sizes:
  n: {usual: 100, most: 16777216}
timing: {n: 16777216}
layout_is_work: true
mistakes:
  read-as-soa:
    says:
      en: the input is read as four arrays one after another, but its fields are interleaved
      zh: 输入被当成了首尾相接的四个数组，而它的字段其实是交错存放的
    help: {en: field f of point i is at `4 * i + f`., zh: 第 i 个点的第 f 个字段在 `4 * i + f`。}
    look_for: ['xyzw\s*\[[^\]]*\bn\b', 'xyzw\s*\[']
