title: {en: Prefix sum, zh: 前缀和（scan）}
language: cuda
level: 3
minutes: 35
skills: [reduction, synchronisation, shared-memory]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    Set `out[i] = in[0] + ... + in[i]`: an inclusive scan, all of it on the GPU. You may launch several kernels and allocate scratch memory.

    - `n` is at least 1 and need not be a power of two. It may run to many millions, so the blocks' totals may not fit one block.
    - The arrays are on the device, do not overlap, and start 256-byte aligned. `in` must not change.
    - Values have either sign, from very small to about 1e30. Add in float32 or better, in any order.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    计算 `out[i] = in[0] + ... + in[i]`，即 inclusive scan，全部在 GPU 上完成。可以启动多个 kernel，也可以申请临时显存。

    - `n` 至少为 1，不一定是 2 的幂。它可能达到数千万，所以各 block 的总和可能多到一个 block 放不下。
    - 两个数组都在 device 上，互不重叠，起始地址按 256 字节对齐。`in` 不能被修改。
    - 数值有正有负，可以很小，也可以大到 1e30 左右。用 float32 或更高的精度累加，顺序不限。
hints:
  - en: How can one block scan its own tile in a logarithmic number of steps?
    zh: 一个 block 怎样用对数级的步数完成自己那个 tile 的 scan？
  - en: What does each tile then still lack, and what kind of problem is computing that?
    zh: 之后每个 tile 还缺什么？求这个量本身又是什么问题？
  - en: Scan each tile and save its total; scan the totals, by the same code; then add to each tile the scanned total of the tile before it.
    zh: 对每个 tile 做 scan 并保存它的总和；用同样的代码对这些总和做 scan；再给每个 tile 加上前一个 tile 对应的前缀和。
solutions:
  - name: hillis-steele
    h100_us: 719
    slow: true
    title: {en: Hillis-Steele by blocks, zh: 按 block 做 Hillis-Steele}
    explanation:
      en: 'At each step every element adds the one `step` places to its left: log n steps, but n log n additions in a tile of n. The tiles'' totals are scanned the same way and added back, so the array is read twice and written twice.'
      zh: 每一步里，每个元素都加上它左边相距 `step` 的那个元素：对长度为 n 的 tile，只要 log n 步，但要做 n log n 次加法。各 tile 的总和用同样的方法 scan 之后再加回去，所以整个数组要读两遍、写两遍。
    lines:
      - code: float left
        says:
          en: 'Read, barrier, write, barrier: the slot that one thread reads, another updates in the same step.'
          zh: 读、barrier、写、barrier：一个线程读的位置，在同一步里会被另一个线程更新。
      - code: scan(totals, totals
        says:
          en: Recursion serves any size. The end of a kernel is the barrier between blocks.
          zh: 递归可以处理任意规模。kernel 的结束就是 block 之间的 barrier。
  - name: blelloch
    h100_us: 893
    title: {en: Blelloch by blocks, zh: 按 block 做 Blelloch}
    explanation:
      en: 'An up-sweep builds a tree of sums, and a down-sweep hands each subtree the sum of all to its left: about 2n additions, in twice as many steps. The strides are powers of two, which causes bank conflicts, and global memory still sees two reads and two writes, so fewer additions need not mean less time.'
      zh: up-sweep 建出一棵部分和的树，down-sweep 再把左侧所有元素的和传给每棵子树：加法只有约 2n 次，步数则是两倍。访问的 stride 是 2 的幂，会引起 bank conflict；全局内存仍然要读两遍、写两遍，所以加法少了，耗时不一定更少。
    lines:
      - code: tile[TILE - 1] = 0
        says: {en: Nothing lies to the left of the root., zh: 根的左边没有任何元素。}
      - code: tile[right - step] = tile[right]
        says:
          en: The left child takes the parent's prefix; the right child takes that plus the left child's sum.
          zh: 左孩子拿到父节点的前缀；右孩子拿到这个前缀再加上左孩子的和。
      - code: tile[tid] + low
        says:
          en: The result is exclusive, so each element adds itself.
          zh: 得到的是 exclusive scan，所以每个元素还要加上自己。
  - name: reference
    h100_us: 189
    title: {en: 'One pass, with decoupled look-back', zh: 单遍完成：decoupled look-back}
    explanation:
      en: Each element is read once and written once. A block scans its tile in registers and publishes the tile's sum at once. It then adds up its predecessors' sums, going back only until it meets one that already knows its whole prefix. This is the method of CUB's scan; in an interview, write a version above and describe this one.
      zh: 每个元素只读一次、写一次。block 在寄存器里完成自己 tile 的 scan，并立刻公布这个 tile 的和；然后往前累加各个前驱的和，一遇到已经知道完整前缀的 tile 就停下。CUB 的 scan 用的就是这个方法；面试时写出上面的某个版本，再把这个思路讲清楚即可。
    lines:
      - code: atomicExch
        says:
          en: State and sum travel in one word, so no reader sees one without the other and no fence is needed.
          zh: 状态和数值放在同一个字里，读到其一就必然读到其二，因此不需要 fence。
      - code: __trap
        says:
          en: Never reached in a correct run; a fault ends in an error, not a hang.
          zh: 正常运行时不会走到这里；万一出错，结果是报错而不是卡死。
      - code: __ballot_sync
        says:
          en: The nearest tile with a whole prefix ends the search; those beyond it are already counted in it.
          zh: 最近的一个已有完整前缀的 tile 就是终点，更远的 tile 都已经包含在它里面了。
      - code: tile = atomicAdd
        says:
          en: Blocks start in any order. Taking tile numbers from a counter means that a block waits only for blocks that have started.
          zh: block 的启动顺序不确定。从计数器领取 tile 编号，就保证了它等待的 block 一定已经在运行。
      - code: float through = warp_scan(own
        says:
          en: Shuffles scan the lanes' sums; each lane then scans its own four elements.
          zh: 先用 shuffle 对各 lane 的和做 scan，再由每个 lane 处理自己的四个元素。
      - code: lane <= WARPS
        says:
          en: 'Shifted by one lane: lane w gets the sum of the warps before w, and lane `WARPS` the tile''s total.'
          zh: 错开一个 lane：lane w 得到第 w 个 warp 之前的和，lane `WARPS` 得到整个 tile 的和。
      - code: cudaMemsetAsync
        says:
          en: The last call's statuses must not be mistaken for this one's.
          zh: 不能把上一次调用留下的状态当成这一次的。
cases:
  - {name: {en: 1024 elements, zh: 1024 个元素}, make: {n: 1024}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 elements, less than a float4', zh: 3 个元素，不够一个 float4}, make: {n: 3}, tags: [tiny, ragged]}
  - {name: {en: '31 elements, less than a warp', zh: 31 个元素，不满一个 warp}, make: {n: 31}, tags: [tiny, ragged]}
  - {name: {en: '33 elements, just over a warp', zh: 33 个元素，比一个 warp 多一个}, make: {n: 33}, tags: [ragged]}
  - {name: {en: '255 elements, just under a block', zh: 255 个元素，比 block 少一个}, make: {n: 255}, tags: [ragged]}
  - {name: {en: '257 elements, just over a block', zh: 257 个元素，比 block 多一个}, make: {n: 257}, tags: [ragged]}
  - {name: {en: 1025 elements, zh: 1025 个元素}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: '2050 elements, all negative', zh: 2050 个元素，全部为负}, make: {n: 2050, mean: -50}, tags: [ragged, negative]}
  - {name: {en: '512 elements, near 1e30', zh: 512 个元素，数值在 1e30 量级}, make: {n: 512, std: 1.0e+30}, tags: [large-values]}
  - {name: {en: '512 elements, near 1e-12', zh: 512 个元素，数值在 1e-12 量级}, make: {n: 512, std: 1.0e-12}, tags: [small-values]}
  - {name: {en: '16384 elements, small whole numbers', zh: 16384 个元素，都是小整数}, make: {n: 16384, whole: true}, tags: [many, wide]}
  - {name: {en: '40963 elements, small whole numbers', zh: 40963 个元素，都是小整数}, make: {n: 40963, whole: true}, tags: [many, wide, ragged]}
  - {name: {en: '1050007 elements, more than 1024 blocks of 1024', zh: 1050007 个元素，超过 1024 个 1024 线程的 block}, make: {n: 1050007, whole: true}, tags: [many, wide, ragged]}
large_cases:
  - {name: {en: 5000011 elements, zh: 5000011 个元素}, make: {n: 5000011}}
  - {name: {en: 20000006 elements, zh: 20000006 个元素}, make: {n: 20000006}}
sizes:
  n: {usual: 100, most: 67108864}
timing: {n: 67108864}
mistakes:
  exclusive:
    says:
      en: 'each sum leaves out its own element: the scan is exclusive'
      zh: 每个前缀和都少了元素自己：这是 exclusive scan
    help:
      en: add `in[i]` to the exclusive result.
      zh: 在 exclusive 的结果上再加 `in[i]`。
    look_for: ['\bout\w*\s*\[.*\]\s*=[^=]']
  backwards:
    says: {en: the sums run from the end of the array, zh: 求和是从数组末尾往前做的}
    help:
      en: 'an element adds those to its left: `__shfl_up_sync` reads from lower lanes.'
      zh: 每个元素加的是它左边的元素：`__shfl_up_sync` 读的才是编号更小的 lane。
    look_for: [__shfl_down, '\bout\w*\s*\[.*\]\s*=[^=]']
