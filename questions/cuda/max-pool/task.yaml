title: {en: 2D max pooling, zh: 二维 max pooling}
language: cuda
level: 2
minutes: 20
skills: [convolution, indexing, masks, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int planes, int height, int width, int window, int stride, int pad)
    ```

    Pool each of `planes` images, as `F.max_pool2d(in, window, stride, pad)` does. Output `(r, c)` is the maximum of the `window` x `window` square whose top left corner is at `(r * stride - pad, c * stride - pad)`. Positions outside the image are ignored.

    - `in` is `planes` x `height` x `width`; a plane is one channel of one NCHW image. `out` is `planes` x `out_height` x `out_width`, where `out_height = (height + 2 * pad - window) / stride + 1`, rounded down, and likewise for the width.
    - Both are float32 and contiguous, and start 256-byte aligned. Values are finite, and may all be negative.
    - `window` is from 1 to 7, `stride` from 1 to 4, and `pad` from 0 to `window / 2`. The output has at least one row and one column.
    - `planes` is from 1 to 65535, and `height` and `width` from 1 to 4096, with fewer than 2^30 elements in either array. They need not be equal, nor multiples of anything.
    - Speed is measured with a window of 3, a stride of 2 and a pad of 1, on planes of 112 x 112, as in ResNet.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int planes, int height, int width, int window, int stride, int pad)
    ```

    对 `planes` 张图分别做 pooling，效果等同于 `F.max_pool2d(in, window, stride, pad)`。输出 `(r, c)` 是一个 `window` x `window` 窗口里的最大值，窗口的左上角在 `(r * stride - pad, c * stride - pad)`。落在图像之外的位置不参与比较。

    - `in` 是 `planes` x `height` x `width`，一个 plane 就是 NCHW 里一张图的一个通道。`out` 是 `planes` x `out_height` x `out_width`，其中 `out_height = (height + 2 * pad - window) / stride + 1`，向下取整，宽度同理。
    - 两个数组都是连续的 float32，起始地址按 256 字节对齐。数值都是有限的，可能全是负数。
    - `window` 在 1 到 7 之间，`stride` 在 1 到 4 之间，`pad` 在 0 到 `window / 2` 之间。输出至少有一行一列。
    - `planes` 在 1 到 65535 之间，`height` 和 `width` 在 1 到 4096 之间，两个数组的元素都少于 2^30 个。高和宽不一定相等，也不一定是某个数的倍数。
    - 测速时窗口为 3、stride 为 2、pad 为 1，每个 plane 是 112 x 112，和 ResNet 一样。
hints:
  - en: Should a thread stand for an input or an output? How does it find its plane, row and column?
    zh: 一个线程应该对应一个输入还是一个输出？它怎么算出自己的 plane、行和列？
  - en: What should a window in the corner give if every value is negative? Which inputs do neighbouring windows share?
    zh: 所有值都是负数时，角落里的窗口应该得到什么？相邻的窗口共用哪些输入？
  - en: 'One thread an output, with the column fastest: start from `-INFINITY`, clip the window to the image, and take `fmaxf` over it. For speed, add a kernel for the timed window that loads `float4` and makes several outputs a thread.'
    zh: 一个线程算一个输出，列号变化最快：初值取 `-INFINITY`，把窗口裁剪到图像范围内，再逐个 `fmaxf`。要提速，就为测速用的窗口单独写一个 kernel，用 `float4` 读，每个线程算多个输出。
solutions:
  - name: naive
    h100_us: 262
    title: {en: One thread an output, zh: 一个线程算一个输出}
    explanation:
      en: Each thread walks its window and skips what lies outside. Caches serve the overlap between windows, but every output costs several divisions, and a bounds check and a 4-byte load for each position.
      zh: 每个线程遍历自己的窗口，跳过越界的位置。窗口之间重叠的部分会命中 cache，但每个输出都要做几次除法，每个位置还要一次边界检查和一条 4 字节的 load。
    lines:
      - code: float best
        says:
          en: Not 0, and not `FLT_MIN`, which is a tiny positive number.
          zh: 不能是 0，也不能是 `FLT_MIN`，后者是一个很小的正数。
      - code: if (row >= 0
        says:
          en: Padding is skipped. It is not zeros, as it is in a convolution.
          zh: padding 的位置直接跳过，不像卷积那样当作 0。
  - name: reference
    h100_us: 181
    title: {en: A kernel for the common window, zh: 为常见的窗口单独写一个 kernel}
    explanation:
      en: With the window fixed, the loops unroll and all of a thread's loads are independent. A `float4` and its left neighbour cover one row of two windows. A maximum is separable, so each row is reduced once and shared by the outputs above and below it. Other shapes take a general kernel.
      zh: 窗口大小固定之后，循环可以展开，一个线程的所有 load 互不依赖。一个 `float4` 加上它左边的一个元素，正好覆盖两个窗口的一行。最大值可以先按行、再按列求，所以每一行只归约一次，供上下两个输出共用。其他形状交给通用的 kernel。
    lines:
      - code: int row = min(max(
        says:
          en: Clamping repeats a value that is in the window already, which cannot change a maximum. So no load needs a branch.
          zh: clamp 只会让窗口里已有的值重复出现，不影响最大值，所以 load 不需要分支。
      - code: float left
        says:
          en: Usually the neighbouring lane's `float4` has it too, so it adds no DRAM traffic.
          zh: 这个元素通常也在相邻 lane 的 `float4` 里，不会增加 DRAM 流量。
      - code: width % 4 == 0
        says:
          en: Then every input row is aligned for `float4`, and every output row for `float2`.
          zh: 这时输入的每一行都按 `float4` 对齐，输出的每一行都按 `float2` 对齐。
cases:
  - {name: {en: '4 x 16 x 32, window 2, stride 2, pad 0', zh: 4 x 16 x 32，窗口 2，stride 2，pad 0}, make: {planes: 4, height: 16, width: 32, window: 2, stride: 2, pad: 0}}
  - {name: {en: '1 x 1 x 1, window 3, stride 2, pad 1', zh: 1 x 1 x 1，窗口 3，stride 2，pad 1}, make: {planes: 1, height: 1, width: 1, window: 3, stride: 2, pad: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 x 19 x 44, window 3, stride 2, pad 1', zh: 3 x 19 x 44，窗口 3，stride 2，pad 1}, make: {planes: 3, height: 19, width: 44, window: 3, stride: 2, pad: 1}, tags: [ragged]}
  - {name: {en: '2 x 10 x 12, window 3, stride 2, pad 1, all negative', zh: 2 x 10 x 12，窗口 3，stride 2，pad 1，全是负数}, make: {planes: 2, height: 10, width: 12, window: 3, stride: 2, pad: 1, mean: -20}, tags: [ragged, negative]}
  - {name: {en: '2 x 9 x 14, window 3, stride 2, pad 1', zh: 2 x 9 x 14，窗口 3，stride 2，pad 1}, make: {planes: 2, height: 9, width: 14, window: 3, stride: 2, pad: 1}, tags: [ragged]}
  - {name: {en: '2 x 37 x 35, window 7, stride 1, pad 3, all negative', zh: 2 x 37 x 35，窗口 7，stride 1，pad 3，全是负数}, make: {planes: 2, height: 37, width: 35, window: 7, stride: 1, pad: 3, mean: -20}, tags: [ragged, negative]}
  - {name: {en: '2 x 12 x 20, window 3, stride 2, pad 0', zh: 2 x 12 x 20，窗口 3，stride 2，pad 0}, make: {planes: 2, height: 12, width: 20, window: 3, stride: 2, pad: 0}, tags: [ragged]}
  - {name: {en: '1 x 8 x 4095, window 2, stride 3, pad 1', zh: 1 x 8 x 4095，窗口 2，stride 3，pad 1}, make: {planes: 1, height: 8, width: 4095, window: 2, stride: 3, pad: 1}, tags: [ragged, wide]}
  - {name: {en: '1030 x 3 x 2, window 1, stride 1, pad 0', zh: 1030 x 3 x 2，窗口 1，stride 1，pad 0}, make: {planes: 1030, height: 3, width: 2, window: 1, stride: 1, pad: 0}, tags: [ragged, many]}
sizes:
  planes: {usual: 2, most: 65535}
  height: {usual: 5, most: 4096}
  width: {usual: 12, most: 4096}
large_cases:
  - {name: {en: 'planes 32, height 112, width 112', zh: planes 为 32，height 为 112，width 为 112}, make: {planes: 32, height: 112, width: 112}}
timing: {planes: 8192, height: 112, width: 112}
mistakes:
  starts-at-zero:
    says: {en: the maximum never falls below 0, zh: 最大值始终不小于 0}
    help:
      en: start from `-INFINITY`; `FLT_MIN` is positive.
      zh: 初值要用 `-INFINITY`；`FLT_MIN` 是正数。
    look_for: [FLT_MIN, float\s+\w+\s*=\s*0]
  zero-padding:
    says: {en: positions outside the image count as 0, zh: 图像之外的位置被当成了 0}
    help: {en: 'skip them, or count them as `-INFINITY`.', zh: 应该跳过它们，或者当作 `-INFINITY`。}
    look_for: [':\s*0(\.0*f?)?\s*[;)]', '=\s*0\.0*f?\s*;']
  pad-ignored:
    says: {en: the windows are not shifted by `pad`, zh: 窗口的位置没有减去 `pad`}
    help:
      en: a window starts at `r * stride - pad`.
      zh: 窗口的起点是 `r * stride - pad`。
    look_for: [\*\s*stride]
