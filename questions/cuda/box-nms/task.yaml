title: {en: Non-maximum suppression (NMS), zh: 非极大值抑制（NMS）}
language: cuda
level: 3
minutes: 30
skills: [convolution, synchronisation, execution-model, shared-memory]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* boxes, int* keep, int images, int n, float threshold)
    ```

    Run greedy NMS on each of `images` images. An image has `n` boxes, already sorted by score, the best first. A box is kept unless its IoU with an earlier **kept** box of its image is above `threshold`. Set its flag in `keep` to 1 if it is kept, and to 0 if not.

    - `boxes` is `images` x `n` x 4, and `keep` is `images` x `n`. Both are contiguous and start 256-byte aligned. `keep` arrives holding garbage.
    - A box is `x1, y1, x2, y2`, and its area, `(x2 - x1) * (y2 - y1)`, is positive; there is no `+ 1`. The IoU is the area of the intersection over that of the union. Coordinates may be negative or fractional.
    - `threshold` is between 0 and 1, and varies. No IoU is within 1e-5 of it, so rounding in float32 decides nothing.
    - `images` is from 1 to 65535, and `n` from 1 to 2048. `n` need not be a multiple of 32. Speed is measured on 16384 images of 512 boxes.
    - Do all the work on the GPU. You may launch several kernels and allocate scratch memory.
  zh: |-
    ```cuda
    extern "C" void solve(const float* boxes, int* keep, int images, int n, float threshold)
    ```

    对 `images` 张图分别做贪心 NMS。每张图有 `n` 个框，已经按得分从高到低排好。一个框如果和同一张图里排在它前面、并且**被保留**的某个框的 IoU 大于 `threshold`，就被抑制，否则保留。保留的框在 `keep` 里写 1，被抑制的写 0。

    - `boxes` 是 `images` x `n` x 4，`keep` 是 `images` x `n`，都连续存放，起始地址按 256 字节对齐。`keep` 的初始内容是垃圾值。
    - 一个框是 `x1, y1, x2, y2`，面积为 `(x2 - x1) * (y2 - y1)`，不加 1，且总是正数。IoU 是交集面积除以并集面积。坐标可能是负数，也可能带小数。
    - `threshold` 在 0 到 1 之间，取值会变。所有 IoU 和它的差都大于 1e-5，所以 float32 的舍入不会影响结果。
    - `images` 在 1 到 65535 之间，`n` 在 1 到 2048 之间，不一定是 32 的倍数。测速时用 16384 张图，每张 512 个框。
    - 所有计算都要在 GPU 上完成。可以启动多个 kernel，也可以申请临时显存。
hints:
  - en: A overlaps B, and B overlaps C, but A does not overlap C. Which are kept? What does that mean for deciding all the boxes at once?
    zh: A 和 B 重叠，B 和 C 重叠，但 A 和 C 不重叠。哪些框会被保留？这对“同时决定所有框的去留”意味着什么？
  - en: Once a box is known to be kept, what can be done in parallel? Which threads must wait for that before the next box is decided?
    zh: 确定保留一个框之后，哪些工作可以并行？决定下一个框之前，哪些线程必须等这些工作做完？
  - en: 'One block an image: set all flags, then walk the boxes in order. If box `i` is still kept, the threads clear the flags of the later boxes that overlap it; then barrier.'
    zh: 一个 block 处理一张图：先把所有标志置 1，再按顺序遍历。如果第 `i` 个框仍被保留，各线程就把它后面与它重叠的框的标志清零，然后 barrier。
solutions:
  - name: block
    h100_us: 3315
    slow: true
    title:
      en: One block an image, with a barrier for each box
      zh: 一个 block 处理一张图，每个框一次 barrier
    explanation:
      en: The walk over the boxes is serial, since a box's fate depends on those before it. Only each kept box's comparisons are parallel. There are `n` barriers, and fewer threads have work as the walk goes on.
      zh: 一个框的去留取决于它前面的框，所以遍历只能是串行的，能并行的只是每个保留框和其他框的比较。一共要做 `n` 次 barrier，而且越往后，有事可做的线程越少。
    lines:
      - code: if (flags[i])
        says: {en: A suppressed box suppresses nothing., zh: 被抑制的框不能再去抑制别的框。}
      - code: return overlap >
        says:
          en: The union is positive, so multiplying by it saves the division.
          zh: 并集是正数，把它乘到另一边就省掉了除法。
  - name: bitmask
    h100_us: 3108
    title: {en: 'All pairs into a bit mask, then a scan', zh: 先把所有框对算成 bitmask，再扫描}
    explanation:
      en: The comparisons do not depend on what is kept, so one kernel makes them all, a bit for each pair. The serial part is then only ORs. This is torchvision's approach, and it fills the GPU even with one image. It needs `n * n / 8` bytes an image, and also compares boxes that turn out to be suppressed.
      zh: 两两比较本身和去留无关，所以可以用一个 kernel 全部算完，每一对占一个 bit，串行的部分就只剩按位或。torchvision 用的就是这种思路，即使只有一张图也能用满 GPU。代价是每张图要 `n * n / 8` 字节的临时空间，而且最终被抑制的框也参与了比较。
    lines:
      - code: for (int j = max(
        says: {en: 'Only later boxes: a box overlaps itself.', zh: 只和排在后面的框比较：一个框和它自己总是重叠的。}
      - code: bool alive
        says:
          en: Every lane reads this word, and one is about to update it, so the warp synchronises in between.
          zh: 每个 lane 都要读这个 word，而其中一个 lane 马上要更新它，所以中间要同步一次。
  - name: reference
    h100_us: 1061
    title:
      en: One warp an image, with a list of the kept boxes
      zh: 一个 warp 处理一张图，维护已保留框的列表
    explanation:
      en: A warp takes 32 boxes at a time. Each lane first tests its box against those kept so far, with no dependence between lanes; ballots then settle the order within the 32. Only kept boxes are compared against, and no block waits at a barrier. The limit is arithmetic, not bytes. It needs a large batch to fill the GPU; for a few images, use the bit mask.
      zh: 一个 warp 每次取 32 个框。每个 lane 先拿自己的框和已保留的框逐个比较，lane 之间互不依赖；再用 ballot 解决这 32 个框内部的先后关系。只需要和被保留的框比较，也没有 block 级的 barrier。瓶颈是计算，而不是访存。这种写法要靠大 batch 才能用满 GPU；图很少时应该用 bitmask。
    lines:
      - code: alive &= !overlaps(kept[j]
        says:
          en: All lanes read the same box, which shared memory broadcasts.
          zh: 所有 lane 读的是同一个框，shared memory 会 broadcast。
      - code: int winner
        says:
          en: The first box still alive has no earlier one left to suppress it, so it is kept.
          zh: 还没被抑制的框里排在最前的那个，前面已经没有框能抑制它了，所以一定保留。
      - code: __syncwarp
        says:
          en: Lanes need not run in lockstep, so the store must be ordered before the others' loads.
          zh: 各 lane 不一定同步执行，所以要保证这次写入先于其他 lane 的读取。
      - code: alive && lane > winner
        says:
          en: Each round settles at least one lane, so there are at most 32.
          zh: 每一轮至少确定一个 lane，所以最多 32 轮。
cases:
  - {name: {en: '2 x 64 boxes, threshold 0.5', zh: 2 x 64 个框，阈值 0.5}, make: {images: 2, n: 64}}
  - {name: {en: one box, zh: 只有一个框}, make: {images: 1, n: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 x 33 boxes, threshold 0.2, negative coordinates', zh: 3 x 33 个框，阈值 0.2，坐标为负}, make: {images: 3, n: 33, threshold: 0.2, origin: -500}, tags: [ragged, negative]}
  - {name: {en: '2 x 70 boxes, threshold 0.5, each overlapping the next', zh: 2 x 70 个框，阈值 0.5，每个框都和下一个重叠}, make: {images: 2, n: 70, chain: true}, tags: [ragged]}
  - {name: {en: '2 x 100 boxes, threshold 0.35, far apart', zh: 2 x 100 个框，阈值 0.35，分布稀疏}, make: {images: 2, n: 100, threshold: 0.35, spacing: 20}, tags: [ragged]}
  - {name: {en: '1 x 300 boxes, threshold 0.8, crowded', zh: 1 x 300 个框，阈值 0.8，挤在一起}, make: {images: 1, n: 300, threshold: 0.8, spacing: 0.5}, tags: [ragged]}
  - {name: {en: '260 x 3 boxes, threshold 0.35', zh: 260 x 3 个框，阈值 0.35}, make: {images: 260, n: 3, threshold: 0.35}, tags: [ragged, many]}
  - {name: {en: '1 x 1100 boxes, threshold 0.5', zh: 1 x 1100 个框，阈值 0.5}, make: {images: 1, n: 1100}, tags: [ragged, wide]}
sizes:
  images: {usual: 2, most: 65535}
  n: {usual: 40, most: 2048}
large_cases:
  - {name: {en: 'images 8, n 512', zh: images 为 8，n 为 512}, make: {images: 8, n: 512}}
timing: {images: 16384, n: 512}
mistakes:
  suppressed-still-suppress:
    says: {en: boxes that were suppressed still suppress others, zh: 已经被抑制的框还在抑制别的框}
    help:
      en: only a kept box may suppress, so the boxes must be decided in order.
      zh: 只有被保留的框才能抑制别的框，所以必须按顺序逐个决定。
    look_for: ['(keep|flag)\w*\s*\[.*=\s*0', '>\s*thresh']
  inverted:
    says: {en: the flags mark the suppressed boxes, zh: 标志位标记的是被抑制的框}
    help: {en: write 1 for a box that is kept., zh: 被保留的框才写 1。}
    look_for: ['keep\w*\s*\[']
  fixed-threshold:
    says: {en: a fixed 0.5 stands in for `threshold`, zh: 用固定的 0.5 代替了 `threshold`}
    help: {en: pass the argument to the kernel and use it., zh: 把这个参数传给 kernel 并使用它。}
    look_for: [0\.5]
  plus-one:
    says: {en: 1 is added to each width and height, zh: 宽和高都加了 1}
    help:
      en: 'coordinates are continuous: a width is `x2 - x1`.'
      zh: 坐标是连续的，宽就是 `x2 - x1`。
    look_for: ['-.*\+\s*1(\.0*f?)?\s*[,);]']
