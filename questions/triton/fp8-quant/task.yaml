title: {en: FP8 quantisation by group, zh: 按组量化到 FP8}
language: triton
level: 3
minutes: 20
skills: [quantisation, reduction, masks]
prompt:
  en: |-
    Write `solve(x, group)`, which returns `(q, scale)`. Each run of `group` columns in a row gets `scale = max(absmax, 1e-10) / 448`, where `absmax` is its largest absolute value, and its elements become `q = x / scale`, rounded to the nearest FP8 value.

    - `x` is 2-D, contiguous and float16. Each side is at least 1 and may be many thousands.
    - `group` divides the number of columns. It may be 1 or several thousand, and need not be a power of two.
    - `q` has `x`'s shape and dtype `torch.float8_e4m3fn`, which Triton calls `tl.float8e4nv`. `scale` is float32, [rows, columns / group].
    - A group may be all zero, all negative, or near either end of float16's range. Compute the scale in float32. Near a tie, either FP8 neighbour is accepted.
  zh: |-
    实现 `solve(x, group)`，返回 `(q, scale)`。每一行里每 `group` 列为一组，`scale = max(absmax, 1e-10) / 448`，其中 `absmax` 是组内绝对值的最大值；组内元素变成 `q = x / scale`，舍入到最近的 FP8 值。

    - `x` 是二维、连续的 float16。每条边至少为 1，可能成千上万。
    - `group` 能整除列数。它可能是 1，也可能有几千，不一定是 2 的幂。
    - `q` 的形状与 `x` 相同，dtype 是 `torch.float8_e4m3fn`，在 Triton 里叫 `tl.float8e4nv`。`scale` 是 float32，形状为 [行数, 列数 / group]。
    - 一组可能全为 0、全为负数，或者接近 float16 范围的两端。scale 请用 float32 计算。恰好在两个 FP8 值中间附近时，取哪一个都可以。
hints:
  - {en: '`x` is contiguous and `group` divides its columns. Do the rows matter at all?', zh: '`x` 是连续的，`group` 又能整除列数。行的划分还重要吗？'}
  - en: What should the spare lanes hold when `group` is 96, and what happens to a group of zeros without the 1e-10?
    zh: '`group` 为 96 时，多余的 lane 应该填什么？没有 1e-10 的话，全 0 的组会怎样？'
  - en: See `x` as [groups, group], and give each program a tile of whole groups. Load with `other=0.0`, convert to float32, take `tl.max(tl.abs(x), axis=1)`, and store both the scales and `(x / scale[:, None]).to(tl.float8e4nv)`.
    zh: 把 `x` 看成 [组数, group]，每个 program 处理若干个完整的组：用 `other=0.0` 读入，转成 float32，求 `tl.max(tl.abs(x), axis=1)`，再把 scale 和 `(x / scale[:, None]).to(tl.float8e4nv)` 都写回。
solutions:
  - name: per_group
    h100_us: 319
    slow: true
    title: {en: One program a group, zh: 一个 program 处理一组}
    explanation:
      en: The version to write first. A group of 128 is only 384 bytes of traffic, so starting the programs takes longer than moving the data.
      zh: 应该先写出来的版本。一组 128 个元素只有 384 字节的访存量，所以启动 program 花的时间比搬数据还长。
    lines:
      - code: x = tl.load
        says: {en: 'Spare lanes hold 0, which never exceeds an absolute value.', zh: 多余的 lane 填 0，它不会比任何绝对值大。}
      - code: tl.store(q_ptr
        says: {en: The conversion rounds to the nearest FP8 value. It needs compute capability 8.9 or later., zh: 这个转换会舍入到最近的 FP8 值，需要 compute capability 8.9 及以上。}
  - name: reference
    h100_us: 73
    title: {en: A tile of groups, zh: 一个 tile 处理多组}
    explanation:
      en: A group stays in registers between finding its maximum and scaling it, so an element costs 2 bytes read and 1 written. Thousands of elements a program keep enough loads in flight. `fp8_bits` is only for GPUs older than Ada, such as the A100; an interview needs just the conversion.
      zh: 从求最大值到缩放，一组数据一直留在寄存器里，每个元素只读 2 字节、写 1 字节。每个 program 处理几千个元素，才有足够多的 load 同时在途。`fp8_bits` 只用于 A100 等早于 Ada 的卡；面试时直接写类型转换就够了。
    lines:
      - code: bits = (y
        says:
          en: float16's exponent bias is 15 and e4m3's is 7, so dividing by 2^8 lines their fields up, subnormals included.
          zh: float16 的指数 bias 是 15，e4m3 是 7，除以 2^8 之后两者的位段就对齐了，subnormal 也一样。
      - code: 'rounded = '
        says: {en: 'Drops 7 of the 10 mantissa bits, rounding to nearest and ties to even.', zh: 丢掉 10 位尾数里的 7 位，就近舍入，正好一半时取偶数。}
      - code: groups = tl.program_id
        says: {en: 'Groups lie end to end in a contiguous tensor, as do their scales, so rows play no part.', zh: 在连续的 tensor 里各组首尾相接，scale 也是如此，所以不需要关心行。}
      - code: 'in_tile = '
        says: {en: 'The last program may have spare groups, and any group may have spare lanes.', zh: 最后一个 program 可能有多余的组，每一组也可能有多余的 lane。}
      - code: x = tl.load
        says: {en: 'Spare lanes hold 0, which never exceeds an absolute value.', zh: 多余的 lane 填 0，它不会比任何绝对值大。}
      - code: scale = tl.maximum
        says:
          en: 448 is e4m3's largest value, so each group fills the range. The floor keeps a group of zeros from giving 0 / 0.
          zh: 448 是 e4m3 的最大值，这样每一组都能用满整个范围。下限保证全 0 的组不会出现 0 / 0。
      - code: y = x * (1
        says: {en: 'One division for each group, and a multiplication for each element.', zh: 每组只做一次除法，每个元素做一次乘法。}
      - code: if q_ptr.dtype
        says: {en: 'Decided at compile time, from the pointer''s type.', zh: 根据指针的类型在编译期确定。}
      - code: tl.store(scale_ptr
        says: {en: 'The scales have their own, 1-D mask.', zh: scale 有自己的一维 mask。}
      - code: target = q
        says:
          en: Triton has `tl.float8e4nv` from compute capability 8.9; older GPUs get the same memory as bytes.
          zh: Triton 从 compute capability 8.9 起才支持 `tl.float8e4nv`；更早的卡把同一块内存当作字节来写。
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
  - {name: {en: groups of zeros, zh: 全为 0 的组}, make: {rows: 8, cols: 512, group: 128, zero_groups: true}, tags: [small-values]}
  - {name: {en: all values negative, zh: 全部数值为负}, make: {rows: 8, cols: 512, group: 128, mean: -10}, tags: [negative]}
  - {name: {en: values up to 65504, zh: 数值大到 65504}, make: {rows: 8, cols: 512, group: 128, std: 10000}, tags: [large-values]}
  - {name: {en: values near 1e-6 in size, zh: 数值的量级在 1e-6 左右}, make: {rows: 8, cols: 512, group: 128, std: 1.0e-06}, tags: [small-values]}
sizes:
  rows: {usual: 3, most: 16384}
  groups: {usual: 3, most: 512}
  group: {usual: 12, most: 4096}
timing: {rows: 16384, cols: 4096, group: 128}
mistakes:
  no-abs:
    says: {en: 'the scale comes from the largest value, not the largest absolute value', zh: scale 用的是最大值，而不是绝对值的最大值}
    help: {en: take `tl.max(tl.abs(x))`., zh: 应该求 `tl.max(tl.abs(x))`。}
    look_for: [\.max\(]
  no-floor:
    says: {en: 'a group of zeros gets a scale of 0, and so 0 / 0', zh: 全 0 的组 scale 为 0，于是出现 0 / 0}
    help: {en: 'use `tl.maximum(absmax, 1e-10)`.', zh: '应该用 `tl.maximum(absmax, 1e-10)`。'}
    look_for: ['(?i)/\s*(448|\w*max)', \.max\(]
  floor-on-scale:
    says: {en: the floor of 1e-10 is applied to the scale, zh: 1e-10 的下限加在了 scale 上}
    help: {en: 'apply it to the absolute maximum, before dividing by 448.', zh: 应该先对绝对值的最大值取下限，再除以 448。}
    look_for: [maximum\(, 1e-10]
  inverse-scale:
    says: {en: the stored scale is the reciprocal, zh: 存下来的 scale 是倒数}
    help: {en: 'store `absmax / 448`, by which `q` is multiplied to get `x` back.', zh: 应该存 `absmax / 448`，`q` 乘上它就能还原 `x`。}
    look_for: ['(?i)(448(\.0?)?|fp8_max)\s*/', '(?i)store\(\s*s']
  int8-range:
    says: {en: 'the scale maps a group to 127, as for int8', zh: scale 把一组映射到了 127，那是 int8 的范围}
    help: {en: float8_e4m3fn reaches 448., zh: float8_e4m3fn 的最大值是 448。}
    look_for: [\b127]
  fnuz-range:
    says: {en: 'the scale maps a group to 240, the largest value of e4m3fnuz', zh: scale 把一组映射到了 240，那是 e4m3fnuz 的最大值}
    help: {en: float8_e4m3fn reaches 448., zh: float8_e4m3fn 的最大值是 448。}
    look_for: [\b240]
