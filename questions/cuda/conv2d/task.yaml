title: {en: 2D convolution, zh: 二维卷积}
language: cuda
level: 3
minutes: 30
skills: [convolution, shared-memory, masks, synchronisation]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, float* out, int height, int width, int k)
    ```

    Convolve a one-channel image with a `k` x `k` filter. With `radius = k / 2`, set `out[r][c]` to the sum of `in[r + dy - radius][c + dx - radius] * weight[dy][dx]` over `dy` and `dx` in [0, `k`). Get it right first, then reuse the input through a shared-memory tile.

    - Positions outside the image count as 0. As in `F.conv2d`, the filter is not flipped; it need not be symmetric.
    - `in` and `out` are `height` x `width`. All three arrays are float32, row-major, contiguous and on the device, and start 256-byte aligned.
    - `k` is 1, 3, 5 or 7. Speed is measured with 5. Accumulate in float32, in any order.
    - `height` and `width` are from 1 to 16384. They need not be equal, nor multiples of 4 or of your tile, and may be less than `k`.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, const float* weight, float* out, int height, int width, int k)
    ```

    用 `k` x `k` 的卷积核对单通道图像做卷积。记 `radius = k / 2`，`out[r][c]` 等于 `in[r + dy - radius][c + dx - radius] * weight[dy][dx]` 对 [0, `k`) 内所有 `dy`、`dx` 求和。先写对，再用 shared memory 里的 tile 复用输入。

    - 图像之外的位置按 0 计算。和 `F.conv2d` 一样，卷积核不翻转；卷积核不一定对称。
    - `in` 和 `out` 都是 `height` x `width`。三个数组都是 float32，行主序且连续，都在 device 上，起始地址按 256 字节对齐。
    - `k` 是 1、3、5 或 7，测速时用 5。用 float32 累加，顺序不限。
    - `height` 和 `width` 都在 1 到 16384 之间，不一定相等，不一定是 4 或 tile 大小的倍数，也可能比 `k` 小。
hints:
  - en: With one thread an output, how often is each input read? Which inputs does a whole block need?
    zh: 一个线程算一个输出时，每个输入会被读多少次？整个 block 需要哪些输入？
  - en: If the input tile has more elements than the block has threads, who loads the rest? What goes where it hangs over the image's edge?
    zh: 输入 tile 的元素比 block 的线程还多，多出来的由谁来读？tile 超出图像边界的部分应该填什么？
  - en: In a loop, load the output tile plus a halo of `k / 2` on every side, with zeros outside the image; barrier; sum from shared memory. Then make `k` a template parameter, and give each thread several outputs.
    zh: 用循环把输出 tile 对应的区域连同四周宽 `k / 2` 的 halo 一起读入，图像之外填 0；barrier；再从 shared memory 累加。之后把 `k` 改成模板参数，并让每个线程算多个输出。
solutions:
  - name: naive
    h100_us: 907
    slow: true
    title: {en: One thread an output, zh: 一个线程算一个输出}
    explanation:
      en: Caches keep DRAM traffic low, but each multiply-add comes with two loads and a bounds check. Those instructions set the speed, not the bytes.
      zh: 有 cache 在，DRAM 流量并不大，但每次乘加都伴随两条 load 和一次边界检查。决定速度的是这些指令，而不是字节数。
    lines:
      - code: if (inside)
        says: {en: Skipping a term is the same as padding with 0., zh: 跳过一项，就等于用 0 填充。}
  - name: tiled
    h100_us: 957
    title: {en: A shared-memory tile with a halo, zh: 带 halo 的 shared memory tile}
    explanation:
      en: A block loads its inputs once, and checks the bounds only then. The inner loop has no guard, but still reads shared memory twice for each multiply-add. L1 was already serving those reads, so the tile alone gains nothing on a recent GPU.
      zh: 一个 block 把需要的输入只读一次，边界也只在这时检查。内层循环不再有判断，但每次乘加仍要读两次 shared memory。这些读取原本就能命中 L1，所以在较新的显卡上，光有 tile 并不会更快。
    lines:
      - code: int span
        says:
          en: The halo makes the input tile larger than the block, so threads load it in a loop.
          zh: 加上 halo，输入 tile 就比 block 大了，所以要用循环来读。
      - code: inside ?
        says:
          en: 'Zeros are stored, not skipped: shared memory starts undefined.'
          zh: 越界处要写入 0，不能跳过：shared memory 的初始内容是未定义的。
      - code: if (row >= height
        says:
          en: 'Only after the barrier: a thread with no output still loads for the others.'
          zh: 必须放在 barrier 之后：没有输出的线程也要替别的线程读数据。
  - name: reference
    h100_us: 185
    title:
      en: A tile in shared memory, and a patch in registers
      zh: tile 放 shared memory，小块放寄存器
    explanation:
      en: With `K` a constant, the loops unroll and the filter lives in registers. Each thread makes 4 x 4 outputs, so a value read from shared memory feeds many multiply-adds. A 5 x 5 filter does 50 FLOPs for 8 bytes, which leaves an H100 bound by memory. Widths that are not multiples of 4 take the direct kernel.
      zh: '`K` 是常量，循环可以展开，卷积核也能放进寄存器。每个线程算 4 x 4 个输出，从 shared memory 读出的一个值能用于多次乘加。5 x 5 的卷积每 8 个字节做 50 次浮点运算，在 H100 上瓶颈仍然是访存。宽度不是 4 的倍数时，走直接计算的 kernel。'
    lines:
      - code: constexpr int SPAN_X
        says:
          en: The halo is a whole `float4` on each side, so every load is aligned, and wholly inside or outside the image.
          zh: 左右的 halo 各取一整个 `float4`，这样每条 load 都是对齐的，而且要么全在图像内，要么全在图像外。
      - code: float4 loaded[
        says:
          en: All of a thread's loads are issued before the first is needed.
          zh: 一个线程的所有 load 都先发出去，之后才用到第一条的结果。
      - code: float line[12]
        says:
          en: The thread's four columns, and four on each side. Each row is read once, for all the outputs that use it.
          zh: 这个线程负责的四列，加上左右各四列。每一行只读一次，供所有用到它的输出使用。
      - code: if (dy < 0
        says:
          en: Decided at compile time, once the loops are unrolled.
          zh: 循环展开之后，这个判断在编译期就确定了。
cases:
  - {name: {en: '32 x 64, a 3 x 3 filter', zh: 32 x 64，卷积核 3 x 3}, make: {height: 32, width: 64, k: 3}}
  - {name: {en: '1 x 1, a 3 x 3 filter', zh: 1 x 1，卷积核 3 x 3}, make: {height: 1, width: 1, k: 3}, tags: [tiny, ragged]}
  - {name: {en: '2 x 4, a 7 x 7 filter', zh: 2 x 4，卷积核 7 x 7}, make: {height: 2, width: 4, k: 7}, tags: [tiny, ragged]}
  - {name: {en: '37 x 35, a 5 x 5 filter', zh: 37 x 35，卷积核 5 x 5}, make: {height: 37, width: 35, k: 5}, tags: [ragged]}
  - {name: {en: '35 x 132, a 5 x 5 filter', zh: 35 x 132，卷积核 5 x 5}, make: {height: 35, width: 132, k: 5}, tags: [ragged]}
  - {name: {en: '34 x 136, a 7 x 7 filter', zh: 34 x 136，卷积核 7 x 7}, make: {height: 34, width: 136, k: 7}, tags: [ragged]}
  - {name: {en: '5 x 12, a 1 x 1 filter', zh: 5 x 12，卷积核 1 x 1}, make: {height: 5, width: 12, k: 1}, tags: [ragged]}
  - {name: {en: '3 x 1030, a 7 x 7 filter', zh: 3 x 1030，卷积核 7 x 7}, make: {height: 3, width: 1030, k: 7}, tags: [ragged, wide]}
  - {name: {en: '1030 x 3, a 3 x 3 filter', zh: 1030 x 3，卷积核 3 x 3}, make: {height: 1030, width: 3, k: 3}, tags: [ragged, many]}
sizes:
  height: {usual: 6, most: 16384}
  width: {usual: 12, most: 16384}
large_cases:
  - {name: {en: 'height 128, width 512, k 5', zh: height 为 128，width 为 512，k 为 5}, make: {height: 128, width: 512, k: 5}}
timing: {height: 8192, width: 8192, k: 5}
mistakes:
  flipped:
    says: {en: the filter is flipped, zh: 卷积核被翻转了}
    help:
      en: '`weight[0][0]` goes with the input above and to the left.'
      zh: '`weight[0][0]` 对应的是左上方的输入。'
    look_for: [k\s*-\s*1\s*-, 'weight\w*\s*\[']
  filter-transposed:
    says: {en: the filter's rows and columns are swapped, zh: 卷积核的行和列弄反了}
    help: {en: its element is at `dy * k + dx`., zh: 元素的位置应该是 `dy * k + dx`。}
    look_for: ['\*\s*[kK]\s*\+']
  not-centred:
    says:
      en: the window starts at the output, and is not centred on it
      zh: 窗口是从输出位置开始的，没有以它为中心
    help: {en: subtract `k / 2` from both coordinates., zh: 两个坐标都要减去 `k / 2`。}
    look_for: ['\bin\s*\[']
  edge-repeated:
    says: {en: positions outside the image repeat its edge, zh: 图像之外的位置取了边缘的值}
    help:
      en: they count as 0; do not clamp the coordinates.
      zh: 这些位置应该按 0 计算，不能对坐标做 clamp。
    look_for: [\b(min|max)\s*\(]
