names:
  add_kernel: [vector_add, _add_fwd]
  x_ptr: [a_ptr, X]
  y_ptr: [b_ptr, Y]
  out_ptr: [output_ptr, OUT]
  n_elements: [numel, N]
  offsets: [idx, offs]
  in_bounds: [mask, valid]
  pid: [block_id, pid_x]
  BLOCK_SIZE: [BLOCK, XBLOCK]
knobs:
  - {text: 'BLOCK_SIZE = {}', values: [256, 512, 1024, 2048]}
bugs:
  - id: mask-off-by-one
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: offsets < n_elements, new: offsets <= n_elements}]
      persistent: [{old: offsets < n_elements, new: offsets <= n_elements}]
      autotuned: [{old: offsets < n_elements, new: offsets <= n_elements}]
    hints:
      - {en: 'Why would a size that fills the block exactly pass, and one just under it fail?', zh: 为什么刚好填满 block 的大小能过，少一个反而不行？}
      - {en: 'What is the last valid index, and what is the last one that the mask lets through?', zh: 最后一个合法的下标是多少？mask 放过的最后一个下标又是多少？}
      - {en: The mask lets index `n_elements` through; compare with `<`., zh: mask 放过了下标 `n_elements`，比较符应该是 `<`。}
    explanation:
      en: Indices run from 0 to `n_elements - 1`. With `<=`, one lane more touches memory that is not its own. A size that fills the block exactly has no such lane, which hides the bug.
      zh: 下标从 0 到 `n_elements - 1`。写成 `<=` 会多出一个 lane，碰到不属于它的内存。大小恰好填满 block 时没有这个 lane，bug 就被掩盖了。
  - id: unmasked-store
    kind: mask
    difficulty: 1
    edits:
      reference: [{old: ' + y, mask=in_bounds)', new: ' + y)'}]
      persistent: [{old: ' + y, mask=in_bounds)', new: ' + y)'}]
      autotuned: [{old: ' + y, mask=in_bounds)', new: ' + y)'}]
    hints:
      - {en: 'Do sizes that fill the block exactly fail too?', zh: 刚好填满 block 的大小也会失败吗？}
      - {en: 'Where do the lanes past the end write?', zh: 超出末尾的那些 lane 写到哪里去了？}
      - {en: 'The store needs a mask, as the loads do.', zh: store 和 load 一样需要 mask。}
    explanation:
      en: A mask belongs to one load or store; it does not travel with the value. Without its own, the store writes the spare lanes over whatever comes next in memory.
      zh: mask 只作用于某一次 load 或 store，不会跟着数据走。store 自己不带 mask，就会把多余的 lane 写到后面的内存上。
  - id: unmasked-load
    kind: mask
    difficulty: 2
    edits:
      reference: [{old: 'y_ptr + offsets, mask=in_bounds', new: y_ptr + offsets}]
      persistent: [{old: 'y_ptr + offsets, mask=in_bounds', new: y_ptr + offsets}]
      autotuned: [{old: 'y_ptr + offsets, mask=in_bounds', new: y_ptr + offsets}]
    hints:
      - {en: 'The values may all be right. Is every access legal?', zh: 数值可能全对，但每一次访存都合法吗？}
      - {en: 'Which addresses do the lanes past the end read?', zh: 超出末尾的那些 lane 读的是哪些地址？}
      - {en: The load from `y_ptr` has no mask; give it one., zh: 从 `y_ptr` 读数据的 load 没有 mask，给它加上。}
    explanation:
      en: A load reads every lane that is not masked, even if the value is thrown away later. Reading past a tensor often goes unnoticed, because the allocator holds the memory next to it, and then faults on the day that it does not.
      zh: 只要没被 mask 掉，load 就会去读，哪怕读到的值后来被丢弃。越界读常常没有症状，因为相邻的显存也在 allocator 手里；哪天不在了，就会报 illegal memory access。
  - id: where-as-guard
    kind: mask
    difficulty: 3
    edits:
      reference: [{old: 'tl.load(y_ptr + offsets, mask=in_bounds)', new: 'tl.where(in_bounds, tl.load(y_ptr + offsets), 0.0)'}]
      persistent: [{old: 'tl.load(y_ptr + offsets, mask=in_bounds)', new: 'tl.where(in_bounds, tl.load(y_ptr + offsets), 0.0)'}]
      autotuned: [{old: 'tl.load(y_ptr + offsets, mask=in_bounds)', new: 'tl.where(in_bounds, tl.load(y_ptr + offsets), 0.0)'}]
    hints:
      - {en: 'The values may all be right. Is every access legal?', zh: 数值可能全对，但每一次访存都合法吗？}
      - {en: 'Does `tl.where` stop its arguments from being evaluated?', zh: '`tl.where` 会阻止它的参数被求值吗？'}
      - en: The load from `y_ptr` runs for every lane before `tl.where` chooses; pass the condition to the load as its mask.
        zh: '`tl.where` 做选择之前，从 `y_ptr` 读数据的 load 已经在所有 lane 上执行了；应该把条件作为 mask 传给 load。'
    explanation:
      en: '`tl.where` selects between two values that have both been computed. It hides what was read out of bounds but does not prevent the read; only the load''s own mask does.'
      zh: '`tl.where` 是在两个已经算好的值之间做选择。它能盖住越界读到的值，却阻止不了这次读取；只有 load 自己的 mask 才可以。'
  - id: mask-on-lanes
    kind: mask
    difficulty: 2
    edits:
      reference: [{old: in_bounds = offsets <, new: 'in_bounds = tl.arange(0, BLOCK_SIZE) <'}]
      persistent: [{old: in_bounds = offsets <, new: 'in_bounds = tl.arange(0, BLOCK_SIZE) <'}]
      autotuned: [{old: in_bounds = offsets <, new: 'in_bounds = tl.arange(0, BLOCK_SIZE) <'}]
    hints:
      - {en: 'Why does a length below one block pass, and one just over it fail?', zh: 为什么不足一个 block 的长度能过，刚超过一个 block 就不行？}
      - {en: 'In the last block, which numbers does the mask compare with the length?', zh: 在最后一个 block 里，mask 是拿哪些数去和长度比较的？}
      - {en: '`in_bounds` tests the position within the block; it must test `offsets`.', zh: '`in_bounds` 判断的是 block 内的位置，应该判断 `offsets`。'}
    explanation:
      en: The mask must test the same index that the pointer uses. A lane's position within its block is always below a length longer than the block, so the last block is not masked at all.
      zh: mask 判断的下标必须和指针用的是同一个。只要长度超过一个 block，lane 在 block 内的位置就总是小于它，于是最后一个 block 等于没有 mask。
  - id: grid-rounds-down
    kind: grid
    difficulty: 1
    edits:
      reference: [{old: '(triton.cdiv(n_elements, BLOCK_SIZE),)', new: '(n_elements // BLOCK_SIZE,)'}]
      autotuned: [{old: 'triton.cdiv(n_elements, meta["BLOCK_SIZE"])', new: 'n_elements // meta["BLOCK_SIZE"]'}]
    hints:
      - {en: 'Where are the cells that were never written?', zh: 没被写到的元素在什么位置？}
      - {en: 'How many programs start when the size is not a multiple of the block?', zh: 大小不是 block 的整数倍时，会启动多少个 program？}
      - {en: The grid rounds down; use `triton.cdiv`., zh: grid 向下取整了，应该用 `triton.cdiv`。}
    explanation:
      en: Floor division drops the last, partial block, and launches nothing at all for an input smaller than one block. Round up, and let the mask switch off the spare lanes.
      zh: 向下取整会丢掉最后那个不满的 block；输入不足一个 block 时甚至什么都不启动。应该向上取整，再用 mask 关掉多余的 lane。
  - id: id-not-scaled
    kind: index
    difficulty: 1
    edits:
      reference: [{old: pid * BLOCK_SIZE +, new: pid +}]
      persistent: [{old: block * BLOCK_SIZE +, new: block +}]
      autotuned: [{old: pid * BLOCK_SIZE +, new: pid +}]
    hints:
      - {en: 'How much of the output is written, compared with one block?', zh: 输出里被写到的部分有多大？和一个 block 比一比。}
      - {en: 'Where does program 1 start, and where should it?', zh: program 1 从哪里开始？应该从哪里开始？}
      - {en: 'In `offsets`, multiply the number of the block by `BLOCK_SIZE`.', zh: 计算 `offsets` 时，block 的编号要乘上 `BLOCK_SIZE`。}
    explanation:
      en: A program id counts blocks, not elements. Without the multiplication, neighbouring programs start one element apart, repeat each other's work and never reach the end.
      zh: program id 数的是 block，不是元素。不乘 block 大小，相邻的 program 只错开一个元素，互相重复计算，永远到不了末尾。
  - id: loop-rounds-down
    kind: grid
    difficulty: 2
    edits:
      persistent: [{old: 'tl.cdiv(n_elements, BLOCK_SIZE)', new: n_elements // BLOCK_SIZE}]
    hints:
      - {en: 'Where are the cells that were never written?', zh: 没被写到的元素在什么位置？}
      - {en: 'How many blocks does the loop visit when the length is not a multiple of the block?', zh: 长度不是 block 的整数倍时，循环会访问多少个 block？}
      - {en: '`n_blocks` rounds down; use `tl.cdiv`.', zh: '`n_blocks` 向下取整了，应该用 `tl.cdiv`。'}
    explanation:
      en: In a persistent kernel the loop, not the grid, decides what is covered. Its count must round up, or the partial block is skipped.
      zh: 在 persistent kernel 里，决定覆盖范围的是循环而不是 grid。循环次数必须向上取整，否则不满的那个 block 会被跳过。
  - id: grid-ignores-config
    kind: autotune
    difficulty: 2
    edits:
      autotuned: [{old: 'meta["BLOCK_SIZE"]', new: '2048'}]
    hints:
      - {en: 'Does every config fail, or only some?', zh: 是所有 config 都失败，还是只有一部分？}
      - {en: 'Who chooses `BLOCK_SIZE`, and does the grid know of the choice?', zh: '`BLOCK_SIZE` 是谁选的？grid 知道选了哪个吗？'}
      - {en: 'Compute the grid from `meta["BLOCK_SIZE"]`, not from a fixed number.', zh: 'grid 应该用 `meta["BLOCK_SIZE"]` 来算，不能用固定的数。'}
    explanation:
      en: The autotuner picks the block size, so the grid must follow it. A config with a smaller block covers only part of the data, and tends to win the timing for that very reason.
      zh: block 大小由 autotuner 决定，grid 必须跟着它变。block 更小的 config 只覆盖了一部分数据，而且正因为干的活少，它往往会在计时中胜出。
  - id: autotune-repeats
    kind: autotune
    difficulty: 3
    edits:
      autotuned: [{old: "    restore_value=[\"out_ptr\"],\n", new: ''}]
    hints:
      - {en: 'How does the output differ from `x + y`? By a multiple of what?', zh: 输出和 `x + y` 差多少？差的是什么的整数倍？}
      - {en: 'How many times does the kernel run the first time that it sees a length?', zh: 第一次遇到某个长度时，kernel 会被执行多少次？}
      - {en: 'Autotuning runs the in-place update many times; add `restore_value=["out_ptr"]`.', zh: 'autotune 会把这个原地更新执行很多次，要加上 `restore_value=["out_ptr"]`。'}
    explanation:
      en: The autotuner times each config on the real arguments. A kernel that reads what it writes is then applied again and again, unless `restore_value` puts the tensor back after each trial. A second call with the same key is right, which makes this hard to reproduce.
      zh: autotuner 是拿真实参数给每个 config 计时的。读写同一块内存的 kernel 会因此被反复施加，除非用 `restore_value` 在每次试跑后恢复 tensor。同一个 key 第二次调用时结果又是对的，所以很难复现。
