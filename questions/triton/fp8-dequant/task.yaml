title: {en: FP8 dequantisation by group, zh: 按组从 FP8 反量化}
language: triton
level: 2
minutes: 12
skills: [quantisation, indexing, masks]
prompt:
  en: |-
    Write `solve(q, scale, group)`, which returns `q * scale` in float16, where each run of `group` columns in a row has its own scale.

    - `q` is 2-D and contiguous, with dtype `torch.float8_e4m3fn`, which Triton calls `tl.float8e4nv`. Each side is at least 1 and may be many thousands. Any finite FP8 value may occur.
    - `group` divides the number of columns. It may be 1 or several thousand, and need not be a power of two.
    - `scale` is contiguous float32, [rows, columns / group]. A scale may be too small for float16 even though the products are not: multiply in float32.
  zh: |-
    实现 `solve(q, scale, group)`：返回 float16 的 `q * scale`，每一行里每 `group` 列为一组，各有自己的 scale。

    - `q` 是二维、连续的，dtype 是 `torch.float8_e4m3fn`，在 Triton 里叫 `tl.float8e4nv`。每条边至少为 1，可能成千上万。任何有限的 FP8 值都可能出现。
    - `group` 能整除列数。它可能是 1，也可能有几千，不一定是 2 的幂。
    - `scale` 是连续的 float32，形状为 [行数, 列数 / group]。scale 可能小到 float16 无法表示，而乘积却可以：请用 float32 做乘法。
hints:
  - {en: 'Which scale belongs to the element at flat offset i?', zh: 一维偏移为 i 的元素对应哪个 scale？}
  - {en: 'If a block spans several groups, or part of one, is one scale for the block enough?', zh: 如果一个 block 跨了好几组，或者只是一组的一部分，每个 block 只读一个 scale 够吗？}
  - en: See `q` as [groups, group], and give each program a tile of whole groups. Load one scale for each, convert `q` to float32, multiply by `scale[:, None]`, and store with a mask on both axes.
    zh: 把 `q` 看成 [组数, group]，每个 program 处理若干个完整的组：每组读一个 scale，把 `q` 转成 float32，乘上 `scale[:, None]`，写回时对两个维度都做 mask。
solutions:
  - name: flat
    h100_us: 75
    title: {en: A scale for each lane, zh: 每个 lane 各读一个 scale}
    explanation:
      en: The shortest version, and right for any group. It pays for an integer division and a load of the scale at every element, though those loads nearly all hit the cache.
      zh: 最短的写法，对任何 group 都正确。代价是每个元素都要做一次整数除法、读一次 scale，不过这些读几乎都能命中 cache。
    lines:
      - code: scale = tl.load
        says: {en: '`group` divides the row, so an element''s flat offset divided by it is its scale''s flat offset.', zh: '`group` 能整除行长，所以元素的一维偏移除以它，就是对应 scale 的一维偏移。'}
  - name: reference
    h100_us: 73
    title: {en: A tile of groups, zh: 一个 tile 处理多组}
    explanation:
      en: With one group to each row of the tile, a scale is loaded for each group and broadcast, with no division. An element costs 1 byte read and 2 written. `from_fp8_bits` is only for GPUs older than Ada, such as the A100; an interview needs just the conversion.
      zh: tile 的每一行是一组，于是每组读一个 scale 再 broadcast，不需要除法。每个元素读 1 字节、写 2 字节。`from_fp8_bits` 只用于 A100 等早于 Ada 的卡；面试时直接写类型转换就够了。
    lines:
      - code: 'half_bits = '
        says: {en: 'Moves the sign, the 4 exponent bits and the 3 mantissa bits to their places in a float16.', zh: 把符号位、4 位指数和 3 位尾数移到 float16 里对应的位置。}
      - code: return half_bits
        says: {en: 'float16''s exponent bias is 15 and e4m3''s is 7, so the value is 2^8 too small.', zh: float16 的指数 bias 是 15，e4m3 是 7，所以得到的值小了 2^8 倍。}
      - code: groups = tl.program_id
        says: {en: 'Groups lie end to end in a contiguous tensor, as do their scales, so rows play no part.', zh: 在连续的 tensor 里各组首尾相接，scale 也是如此，所以不需要关心行。}
      - code: 'in_tile = '
        says: {en: 'The last program may have spare groups, and any group may have spare lanes.', zh: 最后一个 program 可能有多余的组，每一组也可能有多余的 lane。}
      - code: scale = tl.load
        says: {en: 'The scales have their own, 1-D mask.', zh: scale 有自己的一维 mask。}
      - code: if q_ptr.dtype
        says: {en: 'Decided at compile time, from the pointer''s type.', zh: 根据指针的类型在编译期确定。}
      - code: tl.store
        says:
          en: The product is float32, and the store rounds it once. A scale under 6e-5 would lose bits in float16.
          zh: 乘积是 float32，store 时只舍入一次。小于 6e-5 的 scale 转成 float16 会丢精度。
      - code: source = q
        says:
          en: Triton has `tl.float8e4nv` from compute capability 8.9; older GPUs get the same memory as bytes.
          zh: Triton 从 compute capability 8.9 起才支持 `tl.float8e4nv`；更早的卡把同一块内存当作字节来读。
cases:
  - {name: {en: '8 rows of 512, groups of 128', zh: 8 行 512 列，group 为 128}, make: {rows: 8, cols: 512, group: 128}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1, group: 1}, tags: [tiny, ragged]}
  - {name: {en: groups of 1, zh: group 为 1}, make: {rows: 5, cols: 37, group: 1}, tags: [tiny, ragged]}
  - {name: {en: one group a row, zh: 每行只有一个 group}, make: {rows: 7, cols: 128, group: 128}, tags: [ragged]}
  - {name: {en: 'groups of 32, 33 in a row', zh: group 为 32，每行 33 个}, make: {rows: 5, cols: 1056, group: 32}, tags: [ragged, many]}
  - {name: {en: 'groups of 96, no power of two', zh: group 为 96，不是 2 的幂}, make: {rows: 9, cols: 288, group: 96}, tags: [ragged]}
  - {name: {en: 'groups of 127, just under a block', zh: group 为 127，比 block 少一个}, make: {rows: 3, cols: 635, group: 127}, tags: [ragged]}
  - {name: {en: groups of 4100, zh: group 为 4100}, make: {rows: 3, cols: 8200, group: 4100}, tags: [wide, ragged]}
  - {name: {en: '16512 columns, groups of 128', zh: 16512 列，group 为 128}, make: {rows: 2, cols: 16512, group: 128}, tags: [wide, many, ragged]}
  - {name: {en: '2115 short rows, groups of 3', zh: 2115 个短行，group 为 3}, make: {rows: 2115, cols: 6, group: 3}, tags: [many, ragged]}
  - {name: {en: results in the tens of thousands, zh: 结果大到几万}, make: {rows: 8, cols: 512, group: 128, scale: 32}, tags: [large-values]}
  - {name: {en: scales near 1e-7, zh: scale 在 1e-7 左右}, make: {rows: 8, cols: 512, group: 128, scale: 1.0e-07}, tags: [small-values]}
sizes:
  rows: {usual: 3, most: 16384}
  groups: {usual: 3, most: 512}
  group: {usual: 12, most: 4096}
timing: {rows: 16384, cols: 4096, group: 128}
mistakes:
  divided:
    says: {en: '`q` is divided by the scale', zh: '`q` 除以了 scale'}
    help: {en: quantising divides; dequantising multiplies., zh: 量化时做除法，反量化时做乘法。}
    look_for: ['[^/]/\s*(s\b|\w*scale)', '[^/]/[^/]']
  no-scale:
    says: {en: the scale is never applied, zh: 没有乘上 scale}
    help: {en: multiply each element by its group's scale., zh: 每个元素都要乘上所在组的 scale。}
    look_for: [\.store\(]
  first-row-scales:
    says: {en: every row uses the first row's scales, zh: 每一行用的都是第一行的 scale}
    help: {en: add `row * (n_cols // group)` to the scale's offset., zh: scale 的偏移要加上 `row * (n_cols // group)`。}
    look_for: ['(?i)\b(s|scales?)(_?ptr)?\s*\+', '(?i)load\(.*scale']
  first-group-scale:
    says: {en: a whole row uses its first group's scale, zh: 一整行用的都是第一组的 scale}
    help: {en: add `col // group` to the scale's offset., zh: scale 的偏移要加上 `col // group`。}
    look_for: ['(?i)\b(s|scales?)(_?ptr)?\s*\+', '(?i)load\(.*scale']
  half-scale:
    says: {en: 'the scale is rounded to float16, where a small one keeps few bits or none', zh: scale 被舍入成了 float16，很小的 scale 只剩几位精度，甚至变成 0}
    help: {en: 'multiply in float32, and round only the product.', zh: 用 float32 做乘法，只对乘积舍入。}
    look_for: ['(?i)(scale|\bs\b).*float16', float16]
  bits-as-integers:
    says: {en: the bytes of `q` are read as unsigned integers, zh: '`q` 的字节被当成了无符号整数'}
    help: {en: 'load them as FP8, or bitcast to `tl.float8e4nv`, before converting.', zh: 先按 FP8 读入，或者 bitcast 成 `tl.float8e4nv`，再做转换。}
    look_for: [uint8]
  bits-as-int8:
    says: {en: the bytes of `q` are read as int8, zh: '`q` 的字节被当成了 int8'}
    help: {en: 'load them as FP8, or bitcast to `tl.float8e4nv`, before converting.', zh: 先按 FP8 读入，或者 bitcast 成 `tl.float8e4nv`，再做转换。}
    look_for: [int8]
