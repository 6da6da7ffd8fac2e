names:
  add_kernel: [vector_add, vecAdd]
  THREADS: [BLOCK_SIZE, kThreads]
  i: [idx, gid]
  blocks: [grid_size, numBlocks]
  vectors: [n_vec, numVec]
  first: [start, tid]
  step: [stride, gridStride]
knobs:
  - {text: 'THREADS = {};', values: [128, 256, 512]}
bugs:
  - id: short-grid
    kind: grid
    difficulty: 1
    edits:
      naive: [{old: (n + THREADS - 1) / THREADS, new: n / THREADS}]
      grid-stride: [{old: (n + THREADS - 1) / THREADS, new: n / THREADS}]
      reference: [{old: (vectors + THREADS - 1) / THREADS, new: vectors / THREADS}]
    hints:
      - en: Which sizes pass, and where do the wrong results lie in the others?
        zh: 哪些规模能通过？其余规模下，出错的结果在什么位置？
      - en: How many blocks are launched when the size is not a multiple of what one block covers?
        zh: 规模不是单个 block 覆盖量的整数倍时，一共启动了多少个 block？
      - {en: The number of blocks is rounded down; round it up., zh: block 数被向下取整了，应该向上取整。}
    explanation:
      en: Integer division rounds down, so the last, partly filled block is never launched, and only a grid-stride loop makes up for it. A size under one block asks for a grid of 0, which is an invalid launch that fails silently unless you call `cudaGetLastError`.
      zh: 整数除法向下取整，最后那个不满的 block 根本没有启动，只有 grid-stride 循环才能补上这部分。规模不足一个 block 时 grid 为 0，这是非法的启动配置；不调用 `cudaGetLastError` 就看不到任何报错。
  - id: no-guard
    kind: mask
    difficulty: 1
    edits:
      naive: [{old: 'if (i < n) c[i]', new: 'c[i]'}]
    hints:
      - {en: 'What do the sizes that pass have in common?', zh: 能通过的那些规模有什么共同点？}
      - en: The grid is rounded up. What do the spare threads of the last block do?
        zh: grid 是向上取整的，最后一个 block 里多出来的线程在做什么？
      - en: Threads past the end of the data still access memory; check their index first.
        zh: 超出数据末尾的线程仍然在访问内存，要先检查它们的下标。
    explanation:
      en: A launch comes in whole blocks, so the last block has threads with no element. Unguarded, they access memory past the array. A GPU seldom faults on so small an overrun, which is why the bug survives testing.
      zh: kernel 只能按整个 block 启动，所以最后一个 block 里有些线程没有对应的元素。不加判断，它们就会访问数组之外的内存。这么小的越界在 GPU 上很少报错，所以测试时不容易发现。
  - id: off-by-one
    kind: mask
    difficulty: 1
    edits:
      naive: [{old: i < n, new: i <= n}]
      grid-stride: [{old: i < n, new: i <= n}]
      reference: [{old: j < n, new: j <= n}]
    hints:
      - {en: 'How far past the end is the first bad access?', zh: 第一次非法访问超出末尾多远？}
      - en: What is the last valid index, and what is the last that the bounds check lets through?
        zh: 最后一个合法下标是多少？边界检查放行的最后一个下标又是多少？
      - {en: A bound is compared with `<=`; it must be `<`., zh: 有一处边界用了 `<=`，应该是 `<`。}
    explanation:
      en: Indices run from 0 to the size minus one. With `<=`, one thread too many gets through and touches whatever comes next in memory.
      zh: 下标的范围是 0 到长度减一。写成 `<=` 会多放行一个线程，它访问的是内存里紧随其后的数据。
  - id: grid-dim-for-block-dim
    kind: index
    difficulty: 2
    edits:
      naive: [{old: blockIdx.x * blockDim.x, new: blockIdx.x * gridDim.x}]
      reference: [{old: blockIdx.x * blockDim.x, new: blockIdx.x * gridDim.x}]
    hints:
      - {en: 'Which elements are written, and which never?', zh: 哪些元素被写了，哪些始终没写？}
      - {en: 'Where should block 1''s first thread start?', zh: block 1 的第一个线程应该从哪个位置开始？}
      - en: Multiply `blockIdx.x` by `blockDim.x`, not by `gridDim.x`.
        zh: '`blockIdx.x` 应该乘 `blockDim.x`，而不是 `gridDim.x`。'
    explanation:
      en: '`gridDim.x` counts blocks and `blockDim.x` counts the threads of one block. A block''s first index is the number of threads before it; with the wrong factor, blocks overlap or leave gaps.'
      zh: '`gridDim.x` 是 block 的个数，`blockDim.x` 是一个 block 里的线程数。block 的起始下标等于它前面的线程总数；乘错了，各 block 就会互相重叠或者留下空隙。'
  - id: vector-overrun
    kind: mask
    difficulty: 2
    edits:
      reference: [{old: i + 3 < n, new: i < n}]
    hints:
      - {en: 'By how many bytes does the bad access pass the end of the array?', zh: 非法访问超出数组末尾多少字节？}
      - en: The check proves that a vector's first element exists. What about the other three?
        zh: 这个判断只保证了向量的第一个元素存在，另外三个呢？
      - en: Use a vector only when all four of its elements are inside the array.
        zh: 只有四个元素都在数组之内时，才能用向量访问。
    explanation:
      en: A vector access is all or nothing. When the size is not a multiple of 4, the last vector begins inside the array and ends outside it, so the bound must be tested on its last element.
      zh: 向量访问不能只做一部分。规模不是 4 的倍数时，最后一个向量起点在数组内、终点在数组外，所以边界要按它的最后一个元素来判断。
  - id: tail-has-no-thread
    kind: grid
    difficulty: 3
    edits:
      reference: [{old: (n + 3) / 4, new: n / 4}]
    hints:
      - {en: 'Why would 257 elements pass and 4098 fail?', zh: 为什么 257 个元素能过，4098 个却不行？}
      - en: The kernel has code for the tail. Is a thread always launched to run it?
        zh: kernel 里有处理尾部的代码，但一定会启动一个线程去执行它吗？
      - {en: 'Round `vectors` up: `(n + 3) / 4`.', zh: '`vectors` 要向上取整：`(n + 3) / 4`。'}
    explanation:
      en: The tail belongs to the thread after the last whole vector. Rounding the grid up to whole blocks usually provides that thread by luck, but not when the whole vectors fill their blocks exactly, or when there are none.
      zh: 尾部由最后一个完整向量之后的那个线程处理。grid 向上取整到整个 block，通常碰巧会多出这个线程；但完整向量恰好填满 block，或者一个完整向量都没有时，它就不存在了。
  - id: capped-grid
    kind: grid
    difficulty: 2
    edits:
      grid-stride:
        - {old: "    int step = gridDim.x * blockDim.x;\n    for (int i = first; i < n; i += step) {", new: '    if (i < n) {'}
        - {old: int first =, new: int i =}
    hints:
      - {en: 'From which index on is the output unwritten?', zh: 输出从哪个下标开始就没有被写过？}
      - en: How many threads can the launch have at most, and how many elements does each handle?
        zh: 这次启动最多有多少线程？每个线程处理几个元素？
      - en: The grid is capped, so the kernel needs a grid-stride loop; or else remove the cap.
        zh: grid 有上限，kernel 就需要 grid-stride 循环；否则就去掉这个上限。
    explanation:
      en: A cap on the number of blocks is right only with a loop that carries each thread on through the array. Without one, everything past the grid's width is skipped, and small tests never notice.
      zh: 限制 block 数的前提是 kernel 里有循环，让每个线程继续处理后面的元素。没有循环，超出 grid 宽度的部分就全被跳过了，而小规模的测试发现不了。
