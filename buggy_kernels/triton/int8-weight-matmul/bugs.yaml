names:
  int8_matmul_kernel: [_w8a16_gemm_kernel, quant_linear]
  x_ptr: [input_ptr, a_ptr]
  w_ptr: [qweight_ptr, b_ptr]
  scales_ptr: [weight_scales_ptr, s_ptr]
  out_ptr: [output_ptr, c_ptr]
  x_row_stride: [input_row_stride, stride_am]
  rows: [row_ids, offs_m]
  channels: [channel_ids, offs_n]
  ks: [k_offsets, offs_k]
  start: [k_start, k0]
  n_groups: [num_groups, G]
  acc: [accumulator, total]
  in_x: [input_mask, a_mask]
  in_w: [weight_mask, b_mask]
  in_out: [output_mask, c_mask]
bugs:
  - id: scales-transposed
    kind: stride
    difficulty: 1
    edits:
      scaled: [{old: channels * n_groups + start // group, new: start // group * N + channels}, {old: "    n_groups = K // group\n", new: ''}]
      dequantised: [{old: 'channels[None, :] * n_groups + ks[:, None] // group', new: 'ks[:, None] // group * N + channels[None, :]'}, {old: "    n_groups = K // group\n", new: ''}]
    hints:
      - {en: 'Why might one scale for each channel pass?', zh: per-channel 的用例为什么能过？}
      - {en: 'In memory, what comes after a channel''s first scale?', zh: 在内存里，一个 channel 的第一个 scale 后面紧跟着什么？}
      - {en: 'The scales have a row for each channel: multiply the channel by `K // group`, and add the group.', zh: scale 是每个 channel 一行：偏移是 channel 乘 `K // group`，再加上组号。}
    explanation:
      en: Checkpoint formats differ on which axis of the scales comes first. Both readings stay in bounds, and with one group they are the same.
      zh: 不同的 checkpoint 格式里，scale 哪一维在前并不统一。两种读法都不会越界，只有一组时更是完全相同。
  - id: scale-for-each-step
    kind: index
    difficulty: 2
    edits:
      scaled: [{old: start // group, new: start // BLOCK_K}]
    hints:
      - {en: 'Which values of `group` pass?', zh: '`group` 取哪些值时能过？'}
      - {en: 'With groups of 512, how many steps of the loop share a scale?', zh: group 为 512 时，循环里有几步共用同一个 scale？}
      - {en: 'The scale''s index is `start // group`, not the number of the step.', zh: scale 的下标是 `start // group`，不是循环的步数。}
    explanation:
      en: The step's number is the group's only when the two have the same size, as with the usual 128. A larger group takes several steps, so the index runs on into the next channel's scales, and past the end.
      zh: 只有步长和 group 一样大时，步数才等于组号，常用的 128 恰好如此。group 更大时一组要走好几步，下标就会跑到下一个 channel 的 scale 上，最后越界。
  - id: step-spans-groups
    kind: index
    difficulty: 3
    edits:
      scaled: [{old: 'math.gcd(BLOCK_K, group)', new: 'min(BLOCK_K, triton.next_power_of_2(group))'}, {old: "import math\n\n", new: ''}]
    hints:
      - {en: 'What is special about `group` where it fails?', zh: 失败的用例里，`group` 有什么特别之处？}
      - {en: 'With groups of 96, which columns does the first step cover, and whose scale do they get?', zh: group 为 96 时，第一步覆盖了哪些列？它们用的是哪一组的 scale？}
      - {en: '`BLOCK_K` must divide `group`; take their greatest common divisor.', zh: '`BLOCK_K` 必须能整除 `group`，取两者的最大公约数即可。'}
    explanation:
      en: A scale can be taken out of a dot only if all of its terms share it. Rounding the step up to a power of two makes it cross into the next group, whose weights get the wrong scale.
      zh: 只有 dot 里的所有项共用一个 scale，才能把它提到外面。把步长向上取整到 2 的幂，一步就会跨进下一组，那些权重用的 scale 就错了。
  - id: tail-unmasked
    kind: mask
    difficulty: 1
    edits:
      scaled: [{old: '(rows[None, :] < M) & (ks[:, None] < K)', new: 'rows[None, :] < M'}]
      dequantised: [{old: '(rows[:, None] < M) & (ks[None, :] < K)', new: 'rows[:, None] < M'}]
    hints:
      - {en: 'Which of the three sizes is ragged in all the cases that fail?', zh: 在所有失败的用例里，三个维度中哪一个都不是 tile 的整数倍？}
      - {en: 'In the last step, which addresses of `x_ptr` are read?', zh: 循环的最后一步读了 `x_ptr` 的哪些地址？}
      - {en: '`in_x` must also check `ks` against `K`.', zh: '`in_x` 还要检查 `ks` 是否小于 `K`。'}
    explanation:
      en: Zeros in the weights do not make the other load safe. It still reads past the row, and if what it finds is inf or NaN, the product with 0 is NaN.
      zh: 权重那边填了 0，并不能让另一个 load 变安全。它照样会读到行尾之外；如果读到的是 inf 或 NaN，乘 0 的结果就是 NaN。
  - id: half-accumulator
    kind: precision
    difficulty: 2
    edits:
      dequantised:
        - {old: dtype=tl.float32, new: dtype=tl.float16}
        - {old: '* scale)', new: '* scale, out_dtype=tl.float16)'}
    hints:
      - {en: 'Where it gives inf or NaN, is the right result too large for float16?', zh: 得到 inf 或 NaN 的位置，正确结果真的超出 float16 的范围了吗？}
      - {en: 'How large can `acc` be halfway along K?', zh: 沿 K 走到一半时，`acc` 可能有多大？}
      - {en: 'Keep `acc` and the dot''s result in float32, and round only at the store.', zh: '`acc` 和 dot 的结果都用 float32，只在 store 时舍入。'}
    explanation:
      en: A float16 sum loses bits at every step, and once it passes 65504 it stays inf, whatever is subtracted later. The inputs may be narrow; the accumulator may not.
      zh: 用 float16 累加，每一步都在丢精度；一旦超过 65504 就成了 inf，后面再减也回不来。输入可以用低精度，累加器不行。
  - id: accumulator-rescaled
    kind: formula
    difficulty: 2
    edits:
      scaled: [{old: 'acc += tl.dot(int8_to_half(w), x) *', new: 'acc = tl.dot(int8_to_half(w), x, acc) *'}]
    hints:
      - {en: 'Which part of K does the wrong result mostly come from?', zh: 错误的结果主要来自 K 的哪一段？}
      - {en: 'By how many scales has the first step''s product been multiplied when the loop ends?', zh: 循环结束时，第一步的乘积一共被乘了几个 scale？}
      - {en: 'Scale this step''s product alone, and then add it to `acc`.', zh: 只对这一步的乘积做缩放，然后再加到 `acc` 上。}
    explanation:
      en: With `acc` as its third argument, `tl.dot` returns the whole sum so far. Scaling that shrinks every earlier step again, until little but the last is left.
      zh: 把 `acc` 作为第三个参数传入时，`tl.dot` 返回的是到目前为止的总和。对它做缩放，之前的每一步都会再缩小一次，最后几乎只剩下最后一步。
