# The causes that diagnosis names in a Triton file. `old` and `new` are the text before and after the patch.
wrong-stride:
  facts: {new: value, old: value}
  title:
    en: the address steps by `{{ old }}`, where the distance in memory is `{{ new }}`
    zh: 算地址时用的 stride 是 `{{ old }}`，但实际的 stride 是 `{{ new }}`
  help:
    en: each tensor has its own stride on each axis; a size can stand in for a stride only if the tensor is known to be contiguous.
    zh: 每个 tensor 的每一维都有自己的 stride；只有确定 tensor 是连续的，才能用尺寸代替 stride。
missing-stride:
  facts: {old: value}
  title:
    en: '`{{ old }}` is added to an address without being multiplied by a stride'
    zh: '`{{ old }}` 没有乘 stride 就加到了地址上'
  help:
    en: an index counts rows, blocks or elements; multiply it by how far apart those lie.
    zh: 下标数的是行、block 或元素的个数，要乘上它们之间的间距才是偏移。
stride-not-passed:
  facts: {stride: value}
  title:
    en: the address assumes a contiguous tensor
    zh: 这个地址假设 tensor 是连续的
  help:
    en: pass `{{ stride }}` to the kernel, and step by it.
    zh: 把 `{{ stride }}` 传给 kernel，用它来算地址。
dense-address:
  traits: [loses-input, misreads-input]
  title:
    en: the address assumes a contiguous tensor
    zh: 这个地址假设 tensor 是连续的
  help:
    en: pass the input's strides to the kernel, and multiply each index by its own axis's stride.
    zh: 把输入的 stride 传给 kernel，每个下标都乘以该维自己的 stride。
wrong-bound:
  title:
    en: the condition selects the wrong lanes
    zh: 这个条件选中的 lane 不对
  help:
    en: compare each index with the size of the axis that it runs along, and combine the conditions for all axes with `&`.
    zh: 每个下标都要和它所在那一维的大小比较，而且各维的条件要同时满足。
block-for-size:
  facts: {new: value, old: value}
  title:
    en: '`{{ old }}` is the padded block size, where the real size `{{ new }}` is meant'
    zh: '`{{ old }}` 是补齐后的 block 大小，这里需要的是真实大小 `{{ new }}`'
  help:
    en: the block is rounded up to a power of two; use it for tile shapes and steps between tiles, and the real size for masks, row lengths and averages.
    zh: block 被向上补齐到了 2 的幂；tile 的 shape 和 tile 之间的步长用它，而 mask、行长和求平均都要用真实大小。
swapped:
  traits: [vague]
  facts: {first: value, second: value}
  title:
    en: '`{{ first }}` and `{{ second }}` are in the wrong order'
    zh: '`{{ first }}` 和 `{{ second }}` 的位置反了'
  help:
    en: match each value with the parameter or axis that receives it; square or equal inputs hide such a swap.
    zh: 逐个核对每个值对应的参数或维度；方阵或相同的输入会掩盖这种错误。
wrong-axis:
  title:
    en: this uses the wrong axis
    zh: 这里用错了维度
  help:
    en: write the shape beside each value, and check which axis is indexed, broadcast or reduced.
    zh: 在每个值旁边写出它的 shape，核对被索引、广播或归约的是哪一维。
missing-offset:
  title:
    en: an offset is left out, so different programs or steps use the same elements
    zh: 少加了一个偏移，不同的 program 或迭代用到了同一批元素
  help:
    en: 'an address needs a term for everything that varies: the program, the loop counter and the lane.'
    zh: 地址里要包含每一个会变化的量：program、循环变量和 lane。
off-by-one:
  title:
    en: the bound is off by one
    zh: 边界差了 1
  help:
    en: indices run from 0 to size - 1; check the very first and the very last one by hand.
    zh: 下标的范围是 0 到 size - 1；手动核对第一个和最后一个。
pointer-stands-still:
  traits: [loses-input, misreads-input]
  title:
    en: the loop loads the same addresses at every step
    zh: 循环每一步读的都是同一批地址
  help:
    en: advance the pointer in the loop, or add the loop's counter to the address.
    zh: 在循环里推进指针，或者把循环变量加到地址上。
narrow-offset:
  title:
    en: this offset is computed in 32 bits, and overflows
    zh: 这个偏移是按 32 位计算的，发生了溢出
  help:
    en: convert the index with `.to(tl.int64)` before multiplying; converting the product is too late.
    zh: 先用 `.to(tl.int64)` 转换下标再相乘；乘完再转换就晚了。
transposed-tile:
  title:
    en: the tile's axes are transposed for this use
    zh: 这里 tile 的两个维度反了
  help:
    en: lane [i, j] of the values goes with lane [i, j] of the other operand; transpose one of them.
    zh: 两个操作数是按 lane [i, j] 一一对应的，其中一个需要转置。
missing-mask:
  title:
    en: this access has no mask
    zh: 这次访问没有 mask
  help:
    en: mask every access whose block can pass the tensor's end, even if the value is never used.
    zh: 只要 block 可能越过 tensor 的末尾，就要加 mask，即使读到的值根本用不到。
mask-too-wide:
  title:
    en: the mask leaves an axis unguarded
    zh: mask 漏掉了一个维度
  help:
    en: a tile needs one bound for each of its axes, joined with `&`.
    zh: tile 的每一维都需要一个边界条件，用 `&` 连起来。
mask-too-narrow:
  title:
    en: the mask drops lanes that are needed
    zh: mask 屏蔽了本来需要的 lane
  help:
    en: a store's mask must keep every element that needs a result, even a zero.
    zh: 凡是需要写出结果的元素，store 的 mask 都要保留，哪怕结果是 0。
wrong-fill:
  facts: {old: value}
  title:
    en: masked lanes hold `{{ old }}`, which changes the result
    zh: 被 mask 掉的 lane 填的是 `{{ old }}`，它会影响结果
  help:
    en: 'fill with a value that does not affect the next step: 0 for a sum or a dot, -inf for a maximum or a softmax.'
    zh: 填充值要对后续计算没有影响：求和或 dot 用 0，求最大值或 softmax 用 -inf。
padding-reduced:
  traits: [arithmetic, loses-input, may-keep-inputs]
  title:
    en: padding lanes go into a reduction
    zh: 补齐出来的 lane 参与了归约
  help:
    en: 'arithmetic changes the `other=` value in masked lanes; mask again with `tl.where` just before reducing.'
    zh: '`other=` 的值经过运算就变了；归约之前要再用 `tl.where` 屏蔽一次。'
store-not-atomic:
  title:
    en: several programs store to the same elements, where they should add to them
    zh: 多个 program 用 store 写同一批元素，而这里应该累加
  help:
    en: use `tl.atomic_add` on a zeroed buffer, or give each program its own output and reduce afterwards.
    zh: 在清零的 buffer 上用 `tl.atomic_add`，或者让每个 program 写自己的输出，之后再归约。
narrow-arithmetic:
  traits: [arithmetic]
  title:
    en: this is computed in 16 bits, where float32 is needed
    zh: 这里用的是 16 位精度，需要 float32
  help:
    en: float16 has about three significant digits and overflows above 65504; convert on loading, accumulate in float32, and narrow only to store.
    zh: float16 只有约三位有效数字，最大值是 65504；load 之后就转成 float32，用 float32 累加，store 时再转回去。
no-running-max:
  traits: [arithmetic]
  title:
    en: the maximum covers only this block, and forgets the earlier ones
    zh: 最大值只看了当前 block，丢掉了之前的
  help:
    en: keep the larger of the old maximum and the block's, or the rescaling factor can overflow.
    zh: 要取旧的最大值和当前 block 最大值中较大的那个，否则缩放系数可能溢出。
missing-abs:
  traits: [arithmetic]
  title:
    en: the maximum is taken without `abs`
    zh: 求最大值时没有取绝对值
  help:
    en: take the absolute value first, since the value with the largest magnitude may be negative.
    zh: 先取绝对值，因为绝对值最大的元素可能是负数。
zero-divisor:
  traits: [arithmetic]
  facts: {old: value}
  title:
    en: the divisor `{{ old }}` can be zero
    zh: 除数 `{{ old }}` 可能为 0
  help:
    en: guard the division for an empty or all-zero input.
    zh: 处理输入为空或全为 0 时的除法。
unused-value:
  traits: [vague, arithmetic]
  facts: {name: value}
  title:
    en: '`{{ name }}` is never used'
    zh: '`{{ name }}` 从未被用到'
  help:
    en: check that every input of the formula appears in the kernel.
    zh: 检查公式里的每个量是否都出现在 kernel 里。
wrong-base:
  traits: [arithmetic]
  title:
    en: the scale for `exp2` lacks its factor log2(e)
    zh: 给 `exp2` 用的系数少乘了 log2(e)
  help:
    en: exp(x) equals exp2(x * log2(e)).
    zh: exp(x) 等于 exp2(x * log2(e))。
buffer-not-cleared:
  title:
    en: this buffer starts with garbage, and the kernel assumes zeros
    zh: 这个 buffer 一开始是垃圾值，而 kernel 假设它是 0
  help:
    en: allocate with `torch.zeros` any buffer that is accumulated into, or only partly written.
    zh: 凡是要往上累加、或者只写一部分的 buffer，都要用 `torch.zeros` 分配。
buffer-keeps-strides:
  title:
    en: this buffer takes its strides from the input, and the kernel writes it as contiguous
    zh: 这个 buffer 沿用了输入的 stride，而 kernel 是按连续布局写它的
  help:
    en: '`empty_like` keeps a transposed layout; allocate with `torch.empty`, or pass the buffer''s own strides.'
    zh: '`empty_like` 会保留转置的布局；改用 `torch.empty` 分配，或者把这个 buffer 自己的 stride 传进去。'
copy-discarded:
  title:
    en: the result of `contiguous()` is thrown away
    zh: '`contiguous()` 的返回值被丢掉了'
  help:
    en: it returns a new tensor, and does not change the old one.
    zh: 它返回的是一个新的 tensor，不会改变原来那个。
buffer-is-input:
  title:
    en: this shares its memory with an input, which the kernel then overwrites
    zh: 它和某个输入共用内存，kernel 随后把输入覆盖了
  help:
    en: allocate a buffer of its own; `contiguous`, `view` and `reshape` may all return the same memory.
    zh: 单独分配一个 buffer；`contiguous`、`view` 和 `reshape` 都可能返回同一块内存。
capped:
  facts: {cap: value}
  title:
    en: '`{{ cap }}` sets a limit, and nothing covers what lies beyond it'
    zh: '`{{ cap }}` 设了一个上限，超出的部分没有被处理'
  help:
    en: loop over the rest, or size the block and the grid for the whole input.
    zh: 用循环处理剩下的部分，或者让 block 和 grid 覆盖整个输入。
block-not-power-of-two:
  facts: {old: value}
  title:
    en: the block size `{{ old }}` may not be a power of two, which `tl.arange` requires
    zh: block 大小 `{{ old }}` 不一定是 2 的幂，而 `tl.arange` 要求必须是
  help:
    en: round it up with `triton.next_power_of_2`, and mask the extra lanes.
    zh: 用 `triton.next_power_of_2` 向上取整，多出来的 lane 用 mask 屏蔽。
grid-ignores-block:
  facts: {block: value, old: value}
  title:
    en: the grid is sized for blocks of `{{ old }}`, and the kernel works in blocks of `{{ block }}`
    zh: grid 是按大小为 `{{ old }}` 的 block 算的，而 kernel 用的 block 大小是 `{{ block }}`
  help:
    en: compute the grid from the block size that the kernel is really given.
    zh: 用实际传给 kernel 的 block 大小来计算 grid。
autotune-repeats:
  traits: [loses-input, misreads-input, may-keep-inputs]
  facts: {tensor: value}
  title:
    en: autotuning runs the kernel many times, and each run updates `{{ tensor }}` again
    zh: autotune 会多次运行 kernel，每运行一次 `{{ tensor }}` 就被多更新一次
  help:
    en: name the buffer in `restore_value`, or in `reset_to_zero` if it starts as zeros.
    zh: 把这个 buffer 写进 `restore_value`；如果它的初始值是 0，也可以写进 `reset_to_zero`。
non-finite:
  facts: {cause: value}
  title:
    en: '{{ {''zero-division'': ''a division by zero'', ''exp-overflow'': ''an exponential that overflows'', ''infinities'': ''arithmetic on infinities'', ''domain'': ''a logarithm or root of zero or less'', ''narrow-overflow'': ''an overflow of a 16-bit float'', ''overflow'': ''an overflow''}[cause] }} here produces the NaN or infinity in the result'
    zh: '结果里的 NaN 或 inf 来自这里的{{ {''zero-division'': ''除以 0'', ''exp-overflow'': ''指数上溢'', ''infinities'': ''无穷大之间的运算'', ''domain'': ''对 0 或负数取对数、开方'', ''narrow-overflow'': '' 16 位浮点数溢出'', ''overflow'': ''数值溢出''}[cause] }}'
  help:
    en: '{{ {''exp-overflow'': ''subtract the running maximum before the exponential.'', ''narrow-overflow'': ''compute in float32.'', ''infinities'': ''-inf minus -inf, and 0 times inf, are NaN: guard the case where every lane so far is masked.''}.get(cause, ''follow the operands back, for an input that is empty, fully masked or extreme.'') }}'
    zh: '{{ {''exp-overflow'': ''取指数之前先减去当前的最大值。'', ''narrow-overflow'': ''改用 float32 计算。'', ''infinities'': ''-inf 减 -inf、0 乘 inf 都是 NaN：要单独处理到目前为止所有 lane 都被 mask 掉的情况。''}.get(cause, ''想一想输入为空、全被 mask 或数值极端时，这里的操作数会是什么。'') }}'
helper-not-jit:
  facts: {name: value}
  title:
    en: a kernel calls `{{ name }}`, which is a plain Python function
    zh: kernel 调用了 `{{ name }}`，但它只是一个普通的 Python 函数
  help:
    en: decorate it with `@triton.jit`.
    zh: 给它加上 `@triton.jit`。
not-constexpr:
  facts: {name: value}
  title:
    en: '`{{ name }}` sizes a tile, so it must be known at compile time'
    zh: '`{{ name }}` 决定了 tile 的大小，必须在编译期确定'
  help:
    en: annotate the parameter with `tl.constexpr`.
    zh: 给这个参数标上 `tl.constexpr`。
masked-too-soon:
  title:
    en: the fill value of masked lanes is scaled along with the data
    zh: mask 的填充值也跟着数据一起被缩放了
  help:
    en: -inf times a negative number is +inf, and times 0 is NaN; scale first, then mask.
    zh: -inf 乘以负数是 +inf，乘以 0 是 NaN；要先缩放，再 mask。
wrong-step:
  facts: {old: value}
  title:
    en: the loop steps by `{{ old }}`, so it skips some of the work or repeats it
    zh: 循环的步长是 `{{ old }}`，有些数据被漏掉或重复处理了
  help:
    en: in a grid-stride loop, step by the amount that all programs together process in one iteration.
    zh: 多个 program 分担同一个循环时，步长应该是所有 program 一轮处理的总量。
overwritten-operand:
  facts: {name: value}
  title:
    en: this needs the old `{{ name }}`, which the line before has overwritten
    zh: 这里需要原来的 `{{ name }}`，但它已经被上一行覆盖了
  help:
    en: give the results new names, or assign both at once.
    zh: 把结果存到新变量里，或者两个一起赋值。
rounds-toward-zero:
  facts: {old: value}
  title:
    en: in a kernel `//` and `%` round toward zero, as in C, and `{{ old }}` relies on Python's rounding down
    zh: kernel 里的 `//` 和 `%` 像 C 一样向零取整，而 `{{ old }}` 依赖的是 Python 的向下取整
  help:
    en: keep the operands non-negative; `tl.cdiv` rounds up.
    zh: 让操作数保持非负；向上取整请用 `tl.cdiv`。
unbracketed-comparisons:
  title:
    en: "`&` and `|` bind more tightly than a comparison, so each comparison needs its own parentheses"
    zh: "`&` 和 `|` 的优先级比比较运算高，所以每个比较都要单独加括号"
  help:
    en: write `(a < b) & (c < d)`.
    zh: 写成 `(a < b) & (c < d)`。
transposed-mask:
  title:
    en: the mask's axes are transposed relative to this access
    zh: mask 的两个维度和这次访存是反的
  help:
    en: a transposed tile needs a transposed mask; build it from the same indices as the pointers.
    zh: tile 转置之后，mask 也要转置；用计算指针的那组下标来构造 mask。
unread-axis:
  facts: {grid: value, read: value, unread: value}
  title:
    en: "`program_id({{ read }})` is always 0: the grid {{ grid | shape }} has its programs on axis {{ unread }}, which the kernel never reads"
    zh: "`program_id({{ read }})` 恒为 0：grid 是 {{ grid | shape }}，program 都排在第 {{ unread }} 维上，而 kernel 没有读这一维"
  help:
    en: read the axis that the launch fills, or move the count to the axis that the kernel reads.
    zh: 改成读 launch 实际使用的那一维，或者把 program 数放到 kernel 读的那一维上。
strides-out-of-order:
  title:
    en: the launch lists the strides in a different order from the kernel's parameters
    zh: launch 传入 stride 的顺序与 kernel 的参数顺序不一致
  help:
    en: read the launch beside the signature, or pass the strides by keyword.
    zh: 对照函数签名逐个检查 launch 的实参，或者用关键字参数传入 stride。
fixed-size:
  facts: {new: value, old: value}
  title:
    en: "`{{ old }}` is hard-coded, where the input's own `{{ new }}` is needed"
    zh: 这里写死了 `{{ old }}`，应该用输入实际的 `{{ new }}`
