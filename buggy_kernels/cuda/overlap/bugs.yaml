names:
  affine_kernel: [scale_shift, transformKernel]
  THREADS: [BLOCK_SIZE, kThreads]
  CHUNKS: [N_CHUNKS, kChunks]
  STREAMS: [N_STREAMS, kStreams]
  chunk: [chunk_size, chunkLen]
  offset: [start, base]
  count: [len, numElems]
  buffer: [d_data, dBuffer]
  part: [d_chunk, dPart]
  bytes: [n_bytes, numBytes]
  turn: [c, chunkIdx]
  upload: [h2d_stream, copyIn]
  download: [d2h_stream, copyOut]
  compute: [kernel_stream, work]
  arrived: [copied, inDone]
  computed: [finished, workDone]
knobs:
  - {text: 'THREADS = {};', values: [128, 256]}
  - {text: 'CHUNKS = {};', values: [8, 16]}
  - {text: 'STREAMS = {};', values: [2, 3, 4]}
bugs:
  - id: last-chunk-overruns
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: 'min(chunk, n - offset)', new: chunk}]
      events: [{old: 'min(chunk, n - offset)', new: chunk}]
    hints:
      - {en: 'What do the sizes that pass have in common?', zh: 能通过的那些规模有什么共同点？}
      - {en: 'How long is the last chunk?', zh: 最后一块有多长？}
      - en: '`count` must be `min(chunk, n - offset)`.'
        zh: '`count` 应该是 `min(chunk, n - offset)`。'
    explanation:
      en: The chunk's size is rounded up, so the last one is usually shorter. Copying a whole chunk runs past both host arrays.
      zh: 块的大小是向上取整的，所以最后一块通常比较短。按整块拷贝，两个 host 数组都会越界。
  - id: size-in-elements
    kind: index
    difficulty: 1
    edits:
      reference: [{old: count * sizeof(float), new: count}]
      events: [{old: count * sizeof(float), new: count}]
    hints:
      - {en: 'What share of each chunk comes back?', zh: 每一块里有多大比例的数据拷了回来？}
      - en: In what unit does `cudaMemcpyAsync` take its size?
        zh: '`cudaMemcpyAsync` 的大小参数是什么单位？'
      - en: '`bytes` must be `count * sizeof(float)`.'
        zh: '`bytes` 应该是 `count * sizeof(float)`。'
    explanation:
      en: Pointer arithmetic counts elements, but copies count bytes. Mixing them up moves a quarter of the data.
      zh: 指针运算以元素计，拷贝却以字节计。两者弄混，就只搬了四分之一的数据。
  - id: same-input-chunk
    kind: index
    difficulty: 1
    edits:
      reference: [{old: host_in + offset, new: host_in}]
      events: [{old: host_in + offset, new: host_in}]
    hints:
      - en: Which part of the output is right, and what is in the rest?
        zh: 输出的哪一部分是对的？其余部分是什么？
      - {en: 'Where does each chunk''s copy read from?', zh: 每一块的拷贝是从哪里读的？}
      - {en: Copy from `host_in + offset`., zh: 应该从 `host_in + offset` 开始拷贝。}
    explanation:
      en: Each chunk has its own place in both host arrays. Without the offset, every chunk is computed from the first.
      zh: 每一块在两个 host 数组里都有自己的位置。少了偏移，每一块用的都是第一块的数据。
  - id: kernel-on-default-stream
    kind: stream
    difficulty: 2
    edits:
      reference: [{old: 'THREADS, 0, stream>>>', new: THREADS>>>}]
    hints:
      - en: Which stream does each of a chunk's three steps use?
        zh: 一块数据的三个步骤，各自用的是哪个 stream？
      - en: Do streams made with `cudaStreamNonBlocking` wait for the default stream?
        zh: 用 `cudaStreamNonBlocking` 创建的 stream，会和默认 stream 互相等待吗？
      - en: Pass `stream` as the fourth launch parameter.
        zh: 把 `stream` 作为第四个启动参数传进去。
    explanation:
      en: A launch that names no stream goes to the default one. Non-blocking streams have no order with it, so the kernel may run before its input arrives or after its output has left.
      zh: 不指定 stream 的启动会进入默认 stream。non-blocking 的 stream 和它之间没有任何顺序，所以 kernel 可能在输入到达之前运行，也可能在输出拷走之后才运行。
  - id: streams-share-a-buffer
    kind: stream
    difficulty: 3
    edits:
      reference: [{old: buffer + turn % STREAMS * chunk, new: buffer}, {old: sizeof(float) * STREAMS * chunk, new: sizeof(float) * chunk}]
    hints:
      - en: Which two operations touch the same device memory? Are they in one stream?
        zh: 哪两个操作访问了同一块显存？它们在同一个 stream 里吗？
      - en: While one chunk is being copied out, where is the next being copied to?
        zh: 一块数据正在拷出时，下一块被拷到了哪里？
      - en: Give each stream its own part of a larger `buffer`.
        zh: 把 `buffer` 开大，让每个 stream 使用自己的那一段。
    explanation:
      en: Chunks in flight together need separate memory. Only the order within a stream makes reusing a buffer safe, so each stream needs its own.
      zh: 同时在处理的几块数据需要各自的内存。只有同一个 stream 内部的顺序才能保证复用是安全的，所以每个 stream 都要有自己的 buffer。
  - id: copy-out-does-not-wait
    kind: stream
    difficulty: 2
    edits:
      events: [{old: '(download, computed, 0)', new: '(download, arrived, 0)'}]
    hints:
      - {en: 'Which two operations have no order between them?', zh: 哪两个操作之间没有先后顺序？}
      - en: What must be finished before a chunk is copied out, and what does that copy wait for?
        zh: 一块数据拷出之前必须完成什么？这次拷贝实际等的是什么？
      - en: '`download` must wait for `computed`.'
        zh: '`download` 应该等待 `computed`。'
    explanation:
      en: These three streams are ordered only by the events that they wait for. Waiting for the input alone lets the copy out run beside the kernel, or before it.
      zh: 这三个 stream 之间，只有靠等待 event 才能建立顺序。只等输入到达，拷出就可能和 kernel 同时进行，甚至抢在它前面。
  - id: event-recorded-early
    kind: stream
    difficulty: 3
    edits:
      events: [{old: "        cudaMemcpyAsync(part, host_in + offset, bytes, cudaMemcpyHostToDevice, upload);\n        cudaEventRecord(arrived, upload);\n", new: "        cudaEventRecord(arrived, upload);\n        cudaMemcpyAsync(part, host_in + offset, bytes, cudaMemcpyHostToDevice, upload);\n"}]
    hints:
      - {en: 'Which two operations have no order between them?', zh: 哪两个操作之间没有先后顺序？}
      - en: 'Which work does an event stand for: that before it is recorded, or after?'
        zh: 一个 event 代表的是哪些工作：记录它之前的，还是之后的？
      - {en: Record `arrived` after the copy in., zh: 要在拷入之后再记录 `arrived`。}
    explanation:
      en: An event captures the work already in its stream. Recorded first, it covers the previous chunk's copy, and the kernel may start before its own data is there.
      zh: event 捕获的是 stream 里已经提交的工作。先记录的话，它代表的是上一块的拷贝，kernel 就可能在自己的数据到达之前开始运行。
  - id: short-grid
    kind: grid
    difficulty: 1
    edits:
      reference: [{old: (count + THREADS - 1) / THREADS, new: count / THREADS}]
      events: [{old: (count + THREADS - 1) / THREADS, new: count / THREADS}]
    hints:
      - {en: 'Which sizes pass, and what is missing in the others?', zh: 哪些规模能通过？其余规模下缺了什么？}
      - en: How many blocks are launched when the elements do not fill the last one?
        zh: 元素填不满最后一个 block 时，一共启动了多少个 block？
      - en: The number of blocks is rounded down; round it up.
        zh: block 数被向下取整了，应该向上取整。
    explanation:
      en: Integer division rounds down, so the last elements get no block. A small input asks for a grid of 0, an invalid launch that only `cudaGetLastError` reveals.
      zh: 整数除法向下取整，最后那些元素分不到 block。输入很小时 grid 为 0，这是非法的启动配置，不调用 `cudaGetLastError` 就发现不了。
