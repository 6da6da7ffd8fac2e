title: {en: NCHW to NHWC, zh: NCHW 转 NHWC}
language: cuda
level: 2
minutes: 20
skills: [memory-access, shared-memory, indexing, convolution]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n, int c, int h, int w)
    ```

    `in` is a batch of images with shape `n` x `c` x `h` x `w`. Write it to `out` with shape `n` x `h` x `w` x `c`, as `in.permute(0, 2, 3, 1).contiguous()` does. Aim for coalesced loads and coalesced stores.

    - Both arrays are float32 and contiguous, and start 256-byte aligned. They do not overlap.
    - `n` and `c` are from 1 to 4096, and `h` and `w` from 1 to 1024, with fewer than 2^31 elements in all.
    - No size need be a multiple of 4 or of your tile, and `h` need not equal `w`. There may be 3 channels or thousands.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n, int c, int h, int w)
    ```

    `in` 是一批图像，形状为 `n` x `c` x `h` x `w`。把它按 `n` x `h` x `w` x `c` 的形状写到 `out`，效果等同于 `in.permute(0, 2, 3, 1).contiguous()`。目标是读和写都合并访存。

    - 两个数组都是连续的 float32，起始地址按 256 字节对齐，互不重叠。
    - `n` 和 `c` 在 1 到 4096 之间，`h` 和 `w` 在 1 到 1024 之间，元素总数少于 2^31。
    - 各个维度都不一定是 4 或 tile 大小的倍数，`h` 和 `w` 也不一定相等。通道数可能是 3，也可能有几千。
hints:
  - en: Which axes stay next to each other, in the same order? What simpler operation is left if you merge them?
    zh: 哪些维度在转换前后始终相邻、顺序也不变？把它们合并之后，剩下的是哪种更简单的操作？
  - en: Loads want neighbouring threads on neighbouring pixels, and stores want them on neighbouring channels. Where can the data change hands?
    zh: 读的时候希望相邻线程对应相邻像素，写的时候希望对应相邻通道。数据可以在哪里中转？
  - en: 'Transpose each image as a `c` x `h * w` matrix, with `blockIdx.z` for the image: load a tile along the pixels into padded shared memory, barrier, and store it along the channels.'
    zh: 把每张图当成 `c` x `h * w` 的矩阵来转置，用 `blockIdx.z` 表示第几张图：沿像素方向把一个 tile 读进带 padding 的 shared memory，barrier，再沿通道方向写出。
solutions:
  - name: naive
    h100_us: 805
    slow: true
    title: {en: One thread an element, zh: 一个线程处理一个元素}
    explanation:
      en: Each thread splits its index into four coordinates, and joins them in the new order. Loads coalesce, but a warp's stores are `c` floats apart, so with many channels each fills 4 bytes of a 32-byte sector.
      zh: 每个线程把自己的下标拆成四个坐标，再按新的顺序拼回去。读是合并的，但一个 warp 写的地址相隔 `c` 个 float，通道多的时候，每个 32 字节的 sector 一次只写了 4 个字节。
    lines:
      - code: int col =
        says:
          en: Take the coordinates off from the fastest axis to the slowest.
          zh: 从变化最快的维度开始，依次拆出各个坐标。
  - name: tiled
    h100_us: 262
    title: {en: A batched transpose through shared memory, zh: 经过 shared memory 的批量转置}
    explanation:
      en: '`h` and `w` stay together, so each image is a matrix of channels by pixels to transpose. A tile is loaded along the pixels and stored along the channels, so both sides coalesce. But each thread has only one load in flight.'
      zh: '`h` 和 `w` 始终连在一起，所以每张图就是一个待转置的“通道 x 像素”矩阵。tile 沿像素方向读入，沿通道方向写出，两边都是合并访存。但每个线程只有一条 load 在途。'
    lines:
      - code: __shared__
        says:
          en: The extra column puts the elements of a column in different banks.
          zh: 多出来的一列，让同一列的元素落在不同的 bank 上。
      - code: int out_channel
        says:
          en: '`threadIdx.x` now runs along the channels, the output''s fastest axis.'
          zh: 这里 `threadIdx.x` 改为对应通道，也就是输出里变化最快的维度。
  - name: reference
    h100_us: 141
    title: {en: 'Larger tiles, with many elements a thread', zh: 更大的 tile，每个线程处理多个元素}
    explanation:
      en: Each thread issues several independent loads before the barrier, which hides the latency of memory. The bytes moved are those of a copy. With very few channels most of a tile is empty, and one thread a pixel, looping over its channels, does better.
      zh: 每个线程在 barrier 之前发出多条互不依赖的 load，访存延迟就被掩盖了。搬运的字节数和拷贝一样。通道很少时 tile 大部分是空的，这时让一个线程处理一个像素、循环遍历各通道，反而更快。
    lines:
      - code: int image_offset
        says:
          en: An image has the same size in both layouts, so one offset serves both arrays.
          zh: 一张图在两种布局下大小相同，所以两个数组用同一个偏移。
      - code: __syncthreads
        says:
          en: Each thread stores elements that others loaded, so those outside the image must not return early.
          zh: 每个线程写出的是别的线程读入的元素，所以落在图像之外的线程也不能提前返回。
      - code: = tile[threadIdx.x]
        says:
          en: A warp reads down a column. The odd row length avoids a 32-way bank conflict.
          zh: 一个 warp 沿着一列读。行长是奇数，避免了 32 路 bank conflict。
cases:
  - {name: {en: 2 x 64 x 8 x 8, zh: 2 x 64 x 8 x 8}, make: {n: 2, c: 64, h: 8, w: 8}}
  - {name: {en: 1 x 1 x 1 x 1, zh: 1 x 1 x 1 x 1}, make: {n: 1, c: 1, h: 1, w: 1}, tags: [tiny, ragged]}
  - {name: {en: 2 x 3 x 17 x 23, zh: 2 x 3 x 17 x 23}, make: {n: 2, c: 3, h: 17, w: 23}, tags: [ragged]}
  - {name: {en: 3 x 70 x 5 x 15, zh: 3 x 70 x 5 x 15}, make: {n: 3, c: 70, h: 5, w: 15}, tags: [ragged]}
  - {name: {en: 2 x 1030 x 1 x 3, zh: 2 x 1030 x 1 x 3}, make: {n: 2, c: 1030, h: 1, w: 3}, tags: [ragged, wide]}
  - {name: {en: 1 x 32 x 12 x 16, zh: 1 x 32 x 12 x 16}, make: {n: 1, c: 32, h: 12, w: 16}, tags: [ragged]}
  - {name: {en: 130 x 5 x 2 x 3, zh: 130 x 5 x 2 x 3}, make: {n: 130, c: 5, h: 2, w: 3}, tags: [ragged, many]}
  - {name: {en: 1 x 2 x 3 x 1023, zh: 1 x 2 x 3 x 1023}, make: {n: 1, c: 2, h: 3, w: 1023}, tags: [ragged, wide]}
sizes:
  n: {usual: 2, most: 4096}
  c: {usual: 5, most: 4096}
  h: {usual: 2, most: 1024}
  w: {usual: 3, most: 1024}
large_cases:
  - {name: {en: 'n 2, c 256, h 32, w 32', zh: n 为 2，c 为 256，h 为 32，w 为 32}, make: {n: 2, c: 256, h: 32, w: 32}}
timing: {n: 64, c: 256, h: 56, w: 56}
layout_is_work: true
mistakes:
  copied:
    says: {en: the output is a plain copy of the input, zh: 输出只是输入的原样拷贝}
    help: {en: 'in the output, the channel is the fastest axis.', zh: 在输出里，通道才是变化最快的维度。}
    look_for: ['\bout\w*\s*\[']
  other-way:
    says: {en: the data is converted from NHWC to NCHW, zh: 转换的方向反了，做成了 NHWC 转 NCHW}
    help:
      en: read with the pixel as the fastest axis, and write with the channel.
      zh: 读的时候像素变化最快，写的时候通道变化最快。
    look_for: ['\bout\w*\s*\[']
  h-and-w-swapped:
    says: {en: the output is in NWHC order, zh: 输出的顺序成了 NWHC}
    help:
      en: a pixel's index is `row * w + col` in both layouts.
      zh: 两种布局里，像素的下标都是 `row * w + col`。
    look_for: [\*\s*h\b, '\bout\w*\s*\[']
  first-image-only:
    says: {en: every image is read from the first one, zh: 每张图读到的都是第一张}
    help: {en: add the image's offset to the input too., zh: 输入也要加上这张图的偏移。}
    look_for: ['\bin\w*\s*\[']
