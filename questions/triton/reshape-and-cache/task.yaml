title: {en: Write to a paged KV cache, zh: 写入 paged KV cache}
language: triton
level: 2
minutes: 15
skills: [kv-cache, strides, indexing, masks]
layout_is_work: true
prompt:
  en: |-
    Write `solve(key, value, key_cache, value_cache, slot_mapping)`, which copies each token's key and value into its slot of the caches, in place, and returns nothing.

    - `key` and `value` are float16 `[tokens, heads, dim]`. Each has a token stride of its own, which may be anything, as for slices of a fused QKV projection or a broadcast; within a token they are contiguous.
    - The caches are contiguous float16 `[blocks, block_size, heads, dim]`. Slot `s` is position `s % block_size` of block `s // block_size`.
    - `slot_mapping` is int64 `[tokens]`. Slots are distinct, except that -1 marks a padding token, which is skipped.
    - Every other slot must keep what it holds.
    - No size need be a power of two, `heads * dim` may be thousands, and there may be more than 65535 tokens.
  zh: |-
    实现 `solve(key, value, key_cache, value_cache, slot_mapping)`：把每个 token 的 key 和 value 原地写进 cache 里对应的 slot，不需要返回值。

    - `key` 和 `value` 是 float16 的 `[tokens, heads, dim]`。两者各有各的 token stride，取值任意，比如从融合的 QKV 投影里切出来，或者是 broadcast；一个 token 内部是连续的。
    - 两个 cache 是连续的 float16 `[blocks, block_size, heads, dim]`。slot `s` 位于第 `s // block_size` 个 block 的第 `s % block_size` 个位置。
    - `slot_mapping` 是 int64 的 `[tokens]`。slot 互不相同；-1 表示 padding token，要跳过。
    - 其余 slot 的内容必须保持不变。
    - 各个维度都不一定是 2 的幂，`heads * dim` 可能有几千，token 可能超过 65535 个。
hints:
  - en: Within one token, how are `heads` and `dim` laid out in the source, and how in the cache? Need the kernel tell them apart?
    zh: 在一个 token 内部，`heads` 和 `dim` 在源 tensor 里怎么排，在 cache 里又怎么排？kernel 有必要区分这两维吗？
  - en: Which address does slot -1 give? And is `key.stride(0)` always `value.stride(0)`?
    zh: slot 为 -1 时算出来的地址在哪里？`key.stride(0)` 一定等于 `value.stride(0)` 吗？
  - en: One program for each token and block of its `heads * dim` elements. Load the slot and return if it is negative. Read each source by its own token stride, and store at `slot * heads * dim`, under a mask.
    zh: 把每个 token 的 `heads * dim` 个元素分块，每块一个 program。先读 slot，为负就直接返回。两个源各用自己的 token stride 读入，带着 mask 写到 `slot * heads * dim` 处。
solutions:
  - name: reference
    h100_us: 189
    title: {en: A token is one flat row, zh: 把一个 token 当作一整行}
    explanation:
      en: This is a copy whose destination is looked up. A token's heads are contiguous on both sides, so each program moves one unbroken run of key and one of value, and the scatter is only between rows. One launch serves both caches, with no host synchronisation to filter out the padding.
      zh: 这就是一次目的地址要查表的拷贝。一个 token 的所有 head 在两边都是连续的，所以每个 program 搬运的是一段连续的 key 和一段连续的 value，分散只发生在行与行之间。一次 launch 写完两个 cache，也不需要为了过滤 padding 而和 host 同步。
    lines:
      - code: slot = tl.load
        says: {en: "The slot is int64, so the offsets made from it are too.", zh: slot 是 int64，由它算出的 offset 也是 int64。}
      - code: "if slot < 0:"
        says: {en: A pointer has no negative indexing; slot -1 lies before the cache. Slot 0 is a real slot., zh: 指针没有负数下标的说法，slot -1 落在 cache 之前。slot 0 则是正常的 slot。}
      - code: cols = tl.program_id(1)
        says: {en: Heads and dim fold into one axis. A wide token is shared among programs., zh: heads 和 dim 合并成一维。较宽的 token 分给多个 program。}
      - code: k = tl.load
        says: {en: "The masked lanes are never stored, so they need no `other`.", zh: 被 mask 的 lane 不会被写出，所以不需要 `other`。}
      - code: v = tl.load
        says: {en: Value has a stride of its own., zh: value 有自己的 stride。}
      - code: cache_offsets = slot
        says: {en: "In a contiguous cache, block × block_size + position is the slot again, so nothing needs dividing.", zh: cache 是连续的，block 下标 × block_size + 块内位置又回到了 slot 本身，所以不必做除法。}
      - code: tl.store(key_cache_ptr
        says: {en: "Slots are distinct, so no two programs write one address. The mask protects the next slot.", zh: slot 互不相同，不会有两个 program 写同一个地址。mask 保护的是下一个 slot。}
cases:
  - {name: {en: "8 tokens, 4 heads of 64", zh: 8 个 token，4 个 64 维的 head}, make: {tokens: 8, heads: 4, dim: 64, blocks: 3}}
  - {name: {en: "one element, one slot", zh: 一个元素，一个 slot}, make: {tokens: 1, heads: 1, dim: 1, blocks: 1, block_size: 1}, tags: [tiny]}
  - {name: {en: 3 heads of 80, zh: 3 个 80 维的 head}, make: {tokens: 7, heads: 3, dim: 80, blocks: 2}, tags: [ragged]}
  - {name: {en: "blocks of 12 slots, all of them written", zh: 每个 block 12 个 slot，全部写满}, make: {tokens: 36, heads: 4, dim: 64, blocks: 3, block_size: 12}, tags: [ragged]}
  - {name: {en: "5 heads of 205, just over 1024 elements", zh: 5 个 205 维的 head，刚超过 1024 个元素}, make: {tokens: 3, heads: 5, dim: 205, blocks: 4, block_size: 2}, tags: [ragged, wide]}
  - {name: {en: 40 heads of 128, zh: 40 个 128 维的 head}, make: {tokens: 3, heads: 40, dim: 128, blocks: 4, block_size: 2}, tags: [wide, ragged]}
  - {name: {en: "one head of 576, blocks of one slot", zh: 一个 576 维的 head，每个 block 一个 slot}, make: {tokens: 5, heads: 1, dim: 576, blocks: 9, block_size: 1}, tags: [wide, ragged]}
  - {name: {en: 261 tokens, zh: 261 个 token}, make: {tokens: 261, heads: 3, dim: 5, blocks: 21}, tags: [many, ragged]}
  - {name: {en: padding tokens with slot -1, zh: 含 slot 为 -1 的 padding token}, make: {tokens: 8, heads: 4, dim: 64, blocks: 3, skip: [0, 3, 6, 7]}, tags: [empty]}
  - {name: {en: one padding token among 33, zh: 33 个 token 里有一个是 padding}, make: {tokens: 33, heads: 3, dim: 80, blocks: 3, skip: [17]}, tags: [empty, ragged]}
  - {name: {en: key and value cut from a fused projection, zh: key 和 value 都切自融合的投影}, make: {tokens: 8, heads: 4, dim: 64, blocks: 3, key_layout: padded, value_layout: padded}, tags: [view]}
  - {name: {en: "a contiguous key, a sliced value", zh: key 连续，value 是切片}, make: {tokens: 8, heads: 4, dim: 64, blocks: 3, value_layout: padded}, tags: [view]}
  - {name: {en: unaligned views with different strides, zh: 未对齐、stride 也不同的两个 view}, make: {tokens: 7, heads: 3, dim: 80, blocks: 2, key_layout: sliced, value_layout: offset}, tags: [view, ragged]}
  - {name: {en: one key broadcast to every token, zh: 同一个 key broadcast 到所有 token}, make: {tokens: 8, heads: 4, dim: 64, blocks: 3, key_layout: broadcast}, tags: [view]}
sizes:
  tokens: {usual: 7, most: 70000}
  heads: {usual: 3, most: 64}
  dim: {usual: 24, most: 256}
  block_size: {usual: 5, most: 256}
timing: {tokens: 65536, heads: 8, dim: 128, blocks: 4608}
mistakes:
  padding-to-first-slot:
    says: {en: a padding token is written to slot 0, zh: padding token 被写进了 slot 0}
    help: {en: clamping -1 makes the address legal but still overwrites a live slot; skip the store., zh: 把 -1 截到 0 只是让地址合法，仍然会覆盖别人的 slot；应该跳过这次 store。}
    look_for: ['maximum\(', 'clamp', '\.where\(', '\.store\(']
  padding-to-last-slot:
    says: {en: a padding token is written to the last slot, zh: padding token 被写进了最后一个 slot}
    help: {en: "-1 means skip the token, not count from the end.", zh: "-1 表示跳过这个 token，而不是倒数第一个。"}
    look_for: ['\.where\(', '%', '\.store\(']
  slot-zero-skipped:
    says: {en: the token whose slot is 0 is skipped, zh: slot 为 0 的 token 被跳过了}
    help: {en: only a negative slot is padding., zh: 只有负数的 slot 才是 padding。}
    look_for: ['<=\s*0\b', '>\s*0\b', '<\s*1\b']
  token-as-slot:
    says: {en: token t is written to slot t, zh: 第 t 个 token 被写进了第 t 个 slot}
    help: {en: "address the caches by `slot_mapping[t]`, and only the sources by t.", zh: "cache 要用 `slot_mapping[t]` 寻址，t 只用来访问源 tensor。"}
    look_for: ['(?i)(cache|dst|dest)\w*\s*=.*\b(tok\w*|pid|t)\b', '\.store\(']
  key-in-both:
    says: {en: the value cache receives the keys, zh: value cache 里写进去的是 key}
    help: {en: "load from `value`, and store what you loaded in `value_cache`.", zh: 从 `value` 读入，再把读到的数据写进 `value_cache`。}
    look_for: ['(?i)^\s*v\w*\s*=.*\.load\(\s*k', '(?i)\.store\(\s*v']
  swapped:
    says: {en: keys and values land in each other's cache, zh: key 和 value 写进了对方的 cache}
    help: {en: compare the order of the launch's arguments with the kernel's., zh: 对照一下 launch 时的实参顺序和 kernel 的形参顺序。}
    look_for: ['(?i)\bvalue(_cache)?,\s*key(_cache)?,\s*(key_cache|slot)', '\.store\(']
