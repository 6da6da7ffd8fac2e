title: {en: Vector addition, zh: 向量加法}
language: triton
level: 1
minutes: 8
skills: [indexing, masks]
prompt:
  en: |-
    Write `solve(x, y)`, which returns `x + y` in a new tensor.

    - `x` and `y` are 1-D, contiguous and float32, and have the same length.
    - The length is at least 1, may pass a million, and need not be a multiple of any block size.
    - Values may be far too large or small for float16. Leave `x` and `y` unchanged.
  zh: |-
    实现 `solve(x, y)`：返回一个新的 tensor，内容是 `x + y`。

    - `x` 和 `y` 都是一维、连续的 float32，长度相同。
    - 长度至少为 1，可能超过一百万，不一定是 block 大小的整数倍。
    - 数值可能远远超出 float16 的表示范围。不要修改 `x` 和 `y`。
hints:
  - en: If each program takes `BLOCK_SIZE` elements, which ones belong to program 3, and how many programs are needed?
    zh: 如果每个 program 处理 `BLOCK_SIZE` 个元素，program 3 负责哪些？一共需要多少个 program？
  - {en: 'What do the last program''s spare lanes do when the length is not a multiple of the block?', zh: 长度不是 block 的整数倍时，最后一个 program 多出来的 lane 会做什么？}
  - en: Launch `triton.cdiv(n, BLOCK_SIZE)` programs. Each takes `pid * BLOCK_SIZE + tl.arange(0, BLOCK_SIZE)`, and masks both loads and the store with `offsets < n`.
    zh: 启动 `triton.cdiv(n, BLOCK_SIZE)` 个 program，每个负责 `pid * BLOCK_SIZE + tl.arange(0, BLOCK_SIZE)`，两次 load 和一次 store 都用 `offsets < n` 做 mask。
solutions:
  - name: reference
    h100_us: 269
    title: {en: One program a block, zh: 一个 program 处理一个 block}
    explanation:
      en: Each element costs 12 bytes of traffic and one addition, so memory bandwidth alone sets the time. Consecutive offsets coalesce, and a block of 1024 gives each of the 128 threads 8 elements of each input, enough for 16-byte loads.
      zh: 每个元素要搬 12 字节，却只做一次加法，所以耗时完全由显存带宽决定。连续的 offset 可以合并访存；block 取 1024 时，128 个线程每个分到每个输入的 8 个元素，足够用上 16 字节的 load。
    lines:
      - code: def add_kernel
        says:
          en: A tensor arrives as a pointer to its first element. `BLOCK_SIZE` is a `tl.constexpr` because it sets a shape.
          zh: tensor 传进 kernel 后是指向首元素的指针。`BLOCK_SIZE` 决定 shape，所以必须是 `tl.constexpr`。
      - code: pid = tl.program_id
        says: {en: Every program runs the same code; its id says which block is its own., zh: 所有 program 执行同一份代码，靠 id 区分各自负责哪个 block。}
      - code: offsets = pid
        says: {en: 'Offsets count elements, not bytes.', zh: offset 的单位是元素，不是字节。}
      - code: in_bounds = offsets
        says: {en: The last block may reach past the end., zh: 最后一个 block 可能超出末尾。}
      - code: x = tl.load
        says:
          en: Masked lanes hold undefined values. No `other` is needed, because those lanes are never stored.
          zh: 被 mask 掉的 lane 的值是未定义的。它们不会被写回，所以不需要 `other`。
      - code: tl.store
        says: {en: 'The store needs the mask too: a mask does not travel with the value.', zh: store 同样需要 mask：mask 不会跟着数据走。}
      - code: grid = (
        says: {en: 'Round up, so that the partial block gets a program.', zh: 向上取整，不满的那个 block 才有 program 处理。}
cases:
  - {name: {en: 4096 elements, zh: 4096 个元素}, make: {n: 4096}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: '17 elements, less than a block', zh: 17 个元素，不足一个 block}, make: {n: 17}, tags: [tiny, ragged]}
  - {name: {en: '127 elements, just under a small block', zh: 127 个元素，比小 block 少一个}, make: {n: 127}, tags: [ragged]}
  - {name: {en: '1023 elements, just under a block', zh: 1023 个元素，比 block 少一个}, make: {n: 1023}, tags: [ragged]}
  - {name: {en: '1025 elements, just over a block', zh: 1025 个元素，比 block 多一个}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: '8208 elements, a multiple of 16 only', zh: 8208 个元素，只是 16 的倍数}, make: {n: 8208}, tags: [ragged]}
  - {name: {en: '32768 elements, whole blocks', zh: 32768 个元素，都是完整的 block}, make: {n: 32768}}
  - {name: {en: 1100003 elements, zh: 1100003 个元素}, make: {n: 1100003}, tags: [many, ragged]}
  - {name: {en: values near -1e9, zh: 数值在 -1e9 附近}, make: {n: 4096, mean: -1000000000.0, std: 100000000.0}, tags: [large-values, negative]}
  - {name: {en: values near 1e-12 in size, zh: 数值的量级在 1e-12 左右}, make: {n: 4096, std: 1.0e-12}, tags: [small-values]}
sizes:
  n: {usual: 100, most: 1073741824}
timing: {n: 67108864}
mistakes:
  x-twice:
    says: {en: '`x` is added to itself', zh: '`x` 加的是它自己'}
    help: {en: load the second operand from `y`., zh: 第二个操作数应该从 `y` 读。}
    look_for: ['(?i)\b[yb]\w*\s*=\s*\w+\.load\(\s*[xa]', \.load\(]
  y-twice:
    says: {en: '`y` is added to itself', zh: '`y` 加的是它自己'}
    help: {en: load the first operand from `x`., zh: 第一个操作数应该从 `x` 读。}
    look_for: ['(?i)\b[xa]\w*\s*=\s*\w+\.load\(\s*[yb]', \.load\(]
  only-x:
    says: {en: the output is `x` alone, zh: 输出只有 `x`}
    help: {en: store the sum of both loads., zh: 应该写回两次 load 的和。}
    look_for: [\.store\(]
  only-y:
    says: {en: the output is `y` alone, zh: 输出只有 `y`}
    help: {en: store the sum of both loads., zh: 应该写回两次 load 的和。}
    look_for: [\.store\(]
  subtracted:
    says: {en: the output is `x - y`, zh: 输出是 `x - y`}
    help: {en: add the two., zh: 应该把两者相加。}
    look_for: ['(?i)\b[xa]\w*\s*-\s*[yb]', \.store\(]
