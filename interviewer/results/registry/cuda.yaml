# What the CUDA engine sees as a file runs.
wrong-signature:
  traits: [of-entry, always-shown]
  facts: {wanted: value}
  title:
    en: "`solve` must take ({{ wanted | join(', ') }})"
    zh: "`solve` 的参数必须是 ({{ wanted | join(', ') }})"
  help:
    en: keep the starter's signature, with the parameters in its order.
    zh: 保留初始代码里的函数签名，参数顺序也不要改。
needs-relaxed-constexpr:
  facts: {name: value}
  title:
    en: nvcc takes `std::{{ name }}` in device code only with `--expt-relaxed-constexpr`
    zh: 在 device 代码里用 `std::{{ name }}`，nvcc 必须加 `--expt-relaxed-constexpr` 才能编译
  help:
    en: CUDA's own `min`, `max`, `fmaxf` and `INFINITY` need no flag.
    zh: CUDA 自带的 `min`、`max`、`fmaxf` 和 `INFINITY` 不需要任何编译选项。

# Memory.
out-of-bounds:
  traits: [patchable, advice-tried, of-dispatch]
  facts: {access: value, array: value, array_bytes: value, block: value, bytes: value, dynamic: value, element: value, elements: value, offset: value, shape: value, space: value, thread: optional}
  title:
    en: the {{ access }} runs {{ 'before the start' if offset < 0 else 'past the end' }} of `{{ array }}`
    zh: "{{ {'read': '读', 'write': '写', 'atomic': '原子操作'}[access] }}越界：{{ '落在了 `' ~ array ~ '` 的起点之前' if offset < 0 else '超出了 `' ~ array ~ '` 的末尾' }}"
  detail:
    en: >-
      {% if thread is defined %}Thread {{ thread }} of block {{ block }} {{ 'read' if access == 'read' else 'wrote' }} {{ bytes }} bytes at
      element {{ element }} of `{{ array }}`, whose length is {{ elements }}{% if shape | length > 1 %} ({{ shape | shape }}){% endif %}.
      {% if dynamic %}The launch gave it {{ array_bytes }} bytes of dynamic shared memory.{% else %}A GPU often lets this pass unnoticed.{% endif %}
      {%- else %}It covers {{ bytes }} bytes from byte {{ offset }} of `{{ array }}`, which has {{ array_bytes }}.{% endif %}
    zh: >-
      {% if thread is defined %}block {{ block }} 的线程 {{ thread }} 在 `{{ array }}` 的下标 {{ element }} 处{{ '读' if access == 'read' else '写' }}了 {{ bytes }} 字节，而它只有 {{ elements }} 个元素{% if shape | length > 1 %}（{{ shape | shape }}）{% endif %}。{% if dynamic %}launch 时给的动态 shared memory 是 {{ array_bytes }} 字节。{% else %}这种错误在 GPU 上往往不会报出来。{% endif %}{% else %}这次访问从 `{{ array }}` 的字节偏移 {{ offset }} 处开始，长 {{ bytes }} 字节，而它总共只有 {{ array_bytes }} 字节。{% endif %}
  help:
    en: >-
      {% if thread is not defined %}sizes are in bytes, and the last chunk may be shorter than the others.
      {% elif dynamic %}the third launch parameter is in bytes, and must cover every index that the kernel uses.
      {% elif space == 'shared' %}size the array for every index that the block's threads use.
      {% else %}guard the access on each axis, and check that each index is multiplied by the length of its own row.{% endif %}
    zh: >-
      {% if thread is not defined %}大小的单位是字节，最后一块可能比其他块短。{% elif dynamic %}launch 的第三个参数以字节为单位，必须覆盖 kernel 用到的所有下标。{% elif space == 'shared' %}数组要开得足够大，能容纳 block 内各线程用到的所有下标。{% else %}每个维度都要做边界判断，并检查每个下标乘的是不是它自己那一行的长度。{% endif %}
  symptom:
    en: an out-of-bounds {{ access }} on `{{ array }}`
    zh: "{{ {'read': '读', 'write': '写', 'atomic': '原子更新'}[access] }} `{{ array }}` 时越界"
left-out:
  facts: {array: value, elements: value, reached: value, stores: value}
  title:
    en: at a large size, part of `{{ array }}` is never {{ 'written' if stores else 'read' }}
    zh: 规模较大时，`{{ array }}` 有一部分从未被{{ '写入' if stores else '读取' }}
  detail:
    en: At most {{ reached }} of its {{ elements }} elements are reached.
    zh: 它有 {{ elements }} 个元素，最多只访问到了 {{ reached }} 个。
  help:
    en: a grid with a cap needs a loop that steps by the whole grid; check too that no count overflows an int.
    zh: grid 的大小设了上限，kernel 里就要用 grid-stride 循环；另外检查各个计数有没有超出 int 的范围。
  symptom:
    en: a large input is processed only in part
    zh: 输入很大时只处理了一部分
local-out-of-bounds:
  traits: [patchable, of-dispatch]
  facts: {access: value, array: value, block: value, elements: value, index: value, thread: optional, type: optional}
  title: &bad-subscript
    en: "{% if type is defined %}index {{ index }} is outside {{ array or 'an array' }}, a {{ type }}{% else %}the {{ access }} runs {{ 'before the start' if index < 0 else 'past the end' }} of the local array `{{ array }}`, to element {{ index }} of {{ elements }}{% endif %}"
    zh: "{% if type is defined %}下标 {{ index }} 超出了{{ ' ' ~ array ~ ' ' if array else '数组' }}的范围（类型是 {{ type }}）{% else %}{{ '读' if access == 'read' else '写' }}局部数组 `{{ array }}` 时越界：它只有 {{ elements }} 个元素，却访问到了下标 {{ index }}{% endif %}"
  detail: &seen-in
    en: "{% if thread is defined %}First seen in thread {{ thread }} of block {{ block }}.{% endif %}"
    zh: "{% if thread is defined %}最早出现在 block {{ block }} 的线程 {{ thread }}。{% endif %}"
  help:
    en: size the array for the most items that one thread can meet, or loop in chunks of its size.
    zh: 按单个线程最多可能处理的元素个数来开数组，或者按数组的大小分块循环。
  symptom:
    en: an out-of-bounds access to a local array
    zh: 访问局部数组时越界
subscript:
  traits: [clue, loses-input, misreads-input]
  facts: {access: value, array: value, block: value, elements: value, index: value, thread: optional, type: optional}
  title: *bad-subscript
  detail: *seen-in
misaligned:
  traits: [patchable, of-dispatch]
  facts: {access: value, array: value, block: value, bytes: value, element: value, offset: value, thread: value}
  title:
    en: a {{ bytes }}-byte {{ access }} on `{{ array }}` is misaligned
    zh: 对 `{{ array }}` 的 {{ bytes }} 字节访问没有对齐
  detail:
    en: Thread {{ thread }} of block {{ block }} starts it at element {{ element }}, byte {{ offset }}, which is no multiple of {{ bytes }}. A GPU stops with "misaligned address".
    zh: block {{ block }} 的线程 {{ thread }} 从下标 {{ element }} 开始访问，字节偏移是 {{ offset }}，不是 {{ bytes }} 的倍数。GPU 会报 “misaligned address” 并终止。
  help:
    en: a row starts aligned only if its length is a multiple of the vector's; take a scalar path otherwise.
    zh: 只有行长是向量宽度的倍数时，每一行的起点才是对齐的；否则要走标量路径。
  symptom:
    en: a misaligned address
    zh: 地址没有对齐
use-after-free:
  facts: {array: value, block: value, freed_line: line, thread: optional}
  title:
    en: "`{{ array }}` is used after {{ 'it is freed' if freed_line > 0 else 'the call that it was passed to' }}"
    zh: "`{{ array }}` {{ '释放之后又被使用' if freed_line > 0 else '属于上一次调用，已经失效' }}"
  detail: *seen-in
  help:
    en: free a buffer after the last launch or copy that uses it, and keep no pointer to an argument.
    zh: 等用到这块内存的最后一次 launch 或拷贝之后再释放，也不要保存参数的指针。
bad-pointer:
  traits: [patchable]
  facts: {access: value, block: value, "null": value, thread: optional}
  title:
    en: the {{ access }} goes through {{ 'a null pointer' if null else 'a pointer into no array' }}
    zh: "{{ '访问了空指针' if null else '访问的地址不属于任何数组' }}"
  detail: *seen-in
  help:
    en: check that the pointer was allocated, and that no unsigned index has wrapped below zero.
    zh: 检查指针是否分配过，以及无符号下标有没有减到 0 以下而回绕。
host-memory-on-device:
  facts: {access: value, block: value, thread: optional}
  title:
    en: the kernel {{ 'reads' if access == 'read' else 'writes' }} host memory
    zh: kernel {{ '读' if access == 'read' else '写' }}了 host 内存
  detail: *seen-in
  help:
    en: a kernel needs memory from `cudaMalloc` or a `__device__` variable; pass scalars by value.
    zh: kernel 要用 `cudaMalloc` 分配的内存或 `__device__` 变量；标量请按值传入。
device-memory-on-host:
  facts: {access: value, array: value}
  title:
    en: host code {{ 'reads' if access == 'read' else 'writes' }} `{{ array }}`, which is device memory
    zh: host 代码直接{{ '读' if access == 'read' else '写' }}了 `{{ array }}`，而它是 device 内存
  help:
    en: the host reaches device memory only through `cudaMemcpy`, `cudaMemset` or a kernel.
    zh: host 只能通过 `cudaMemcpy`、`cudaMemset` 或 kernel 来访问 device 内存。
symbol-address-on-host:
  facts: {array: value}
  title:
    en: host code takes the address of the device variable `{{ array }}`
    zh: host 代码直接取了 device 变量 `{{ array }}` 的地址
  help:
    en: use `cudaMemcpyToSymbol`, or get a pointer with `cudaGetSymbolAddress`.
    zh: 请用 `cudaMemcpyToSymbol`，或者通过 `cudaGetSymbolAddress` 取得指针。
constant-written:
  facts: {array: value}
  title:
    en: the kernel writes `{{ array }}`, which is `__constant__`
    zh: kernel 写了 `__constant__` 变量 `{{ array }}`
  help:
    en: only the host writes constant memory, with `cudaMemcpyToSymbol`.
    zh: constant memory 只能由 host 通过 `cudaMemcpyToSymbol` 写入。
argument-freed:
  facts: {array: value}
  title:
    en: "`{{ array }}` is freed, but belongs to the caller"
    zh: "`{{ array }}` 属于调用方，却被释放了"
  help:
    en: free only what your own code allocates.
    zh: 只释放你的代码自己分配的内存。
atomic-on-local:
  title:
    en: an atomic is given the address of a local variable
    zh: 原子操作的地址指向了局部变量
  help:
    en: each thread has its own locals; an atomic needs shared or global memory.
    zh: 局部变量是每个线程私有的；原子操作要作用在 shared memory 或 global memory 上。

# Undefined values.
undefined-memory:
  traits: [patchable, advice-tried, hidden-by-sizes]
  facts: {access: value, array: value, block: value, copy_line: line, element: value, is_output: value, space: value, thread: value}
  title:
    en: the {{ access }} uses `{{ array }}` before {{ 'the copy into it has landed' if copy_line else 'anything has written it' }}
    zh: "`{{ array }}` {{ '的异步拷贝还没完成' if copy_line else '还没有被写过' }}，就被{{ '原子更新' if access == 'atomic' else '读取' }}了"
  detail:
    en: Thread {{ thread }} of block {{ block }} finds garbage in element {{ element }} of `{{ array }}`, and the result depends on it. A GPU often holds zeros there, but nothing promises it.
    zh: block {{ block }} 的线程 {{ thread }} 在 `{{ array }}` 的下标 {{ element }} 处读到的是垃圾值，而且影响了结果。在 GPU 上这个值常常碰巧是 0，但没有任何保证。
  help:
    en: >-
      {% if copy_line %}wait for the copy on line {{ copy_line }} first: with `cp.async.wait_group` or `__pipeline_wait_prior` after its commit, and then a barrier, or on its mbarrier.
      {% elif space == 'shared' %}shared memory starts undefined: write every element that is read, padding included, with 0 for a sum and -inf for a maximum.
      {% elif is_output %}an output arrives holding garbage: clear it with `cudaMemset` on every call, or store to it without reading it.
      {% else %}`cudaMalloc` does not clear memory: write every element before it is read.{% endif %}
    zh: >-
      {% if copy_line %}先等第 {{ copy_line }} 行的拷贝完成：commit 之后用 `cp.async.wait_group` 或 `__pipeline_wait_prior` 等待，再做一次 barrier；或者等它的 mbarrier。{% elif space == 'shared' %}shared memory 的初始内容是未定义的：会被读到的元素都要先写，包括 padding 部分，求和填 0，求最大值填 -inf。{% elif is_output %}输出数组传进来时是垃圾值：每次调用都要用 `cudaMemset` 清零，或者只写不读。{% else %}`cudaMalloc` 不会清零：每个元素都要先写后读。{% endif %}
  symptom: &undefined
    en: the result depends on undefined values
    zh: 结果依赖于未定义的值
undefined-local:
  traits: [patchable]
  facts: {variable: value}
  title:
    en: "{{ variable }} is used before it has a value"
    zh: "{{ variable }} 还没有赋值就被使用了"
  detail:
    en: The result changes with what the variable happens to hold.
    zh: 结果取决于这个变量里碰巧残留的值。
  help:
    en: "give it a starting value on every path: 0 for a sum, -INFINITY for a maximum."
    zh: 保证每条路径上它都有初值：求和用 0，求最大值用 -INFINITY。
  symptom: *undefined
undefined-shuffle:
  traits: [patchable, hidden-by-sizes, spoils-trace]
  facts: {block: value, intrinsic: value, lane: value, mask: value, reason: value, source_lane: value, thread: value}
  title:
    en: "`{{ intrinsic }}` reads a lane that {{ {'unnamed': 'its mask leaves out', 'exited': 'has exited', 'absent': 'the block does not have'}[reason] }}"
    zh: "`{{ intrinsic }}` 读取的 lane {{ {'unnamed': '不在 mask 里', 'exited': '已经退出', 'absent': '在这个 block 里并不存在'}[reason] }}"
  detail:
    en: In block {{ block }}, thread {{ thread }} (lane {{ lane }}) reads lane {{ source_lane }} under the mask {{ '0x%08x' % mask }}. That value is undefined, and the result depends on it.
    zh: block {{ block }} 的线程 {{ thread }}（lane {{ lane }}）在 mask {{ '0x%08x' % mask }} 下读取了 lane {{ source_lane }}。这个值是未定义的，而且影响了结果。
  help:
    en: keep all 32 lanes alive and in the mask, and give the idle ones a neutral value.
    zh: 让 32 个 lane 都不退出、都在 mask 里，空闲的 lane 给一个不影响结果的值。
  symptom: *undefined
nan-made:
  facts: {block: value, thread: optional}
  title:
    en: the NaN starts here
    zh: NaN 是从这一行开始出现的
  detail: *seen-in
  help:
    en: inf - inf, 0 * inf, 0 / 0 and the root of a negative number give NaN; check what a thread with no elements holds here.
    zh: inf - inf、0 * inf、0 / 0 以及负数开方都会得到 NaN；检查没有分到元素的线程在这里的值是什么。
division-by-zero:
  traits: [patchable]
  facts: {block: value, thread: optional}
  title:
    en: an integer is divided by zero
    zh: 整数除法的除数是 0
  detail: *seen-in
shift:
  traits: [clue, loses-input, misreads-input]
  facts: {bits: value, count: value}
  title:
    en: a {{ bits }}-bit value is shifted by {{ count }}, which is undefined
    zh: "{{ bits }} 位的值移了 {{ count }} 位，这是未定义行为"
  help:
    en: "handle a shift by the full width separately, as in `n == 32 ? ~0u : (1u << n) - 1`."
    zh: "移满整个位宽的情况要单独处理，比如 `n == 32 ? ~0u : (1u << n) - 1`。"

# Ordering.
race:
  traits: [patchable, advice-tried, hidden-by-sizes]
  facts: {access: value, array: value, block: value, block_atomic: optional, element: value, other_access: value, other_block: value, other_line: line, other_thread: value, scope: value, thread: value, waits_for: optional}
  title:
    en: threads race on `{{ array }}`
    zh: 多个线程在 `{{ array }}` 上发生了数据竞争
  detail:
    en: >-
      Thread {{ thread }} of block {{ block }} {{ {'read': 'reads', 'write': 'writes', 'atomic': 'updates'}[access] }} element {{ element }} of `{{ array }}` on line {{ line }},
      and thread {{ other_thread }} of {{ 'block ' ~ other_block if scope == 'grid' else 'the same ' ~ scope }}
      {{ {'read': 'reads', 'write': 'writes', 'atomic': 'updates'}[other_access] }} it on line {{ other_line }}. Nothing orders the two, so either may come first.
    zh: >-
      block {{ block }} 的线程 {{ thread }} 在第 {{ line }} 行{{ {'read': '读', 'write': '写', 'atomic': '原子更新'}[access] }} `{{ array }}` 中下标为 {{ element }} 的元素，{{ 'block ' ~ other_block if scope == 'grid' else '同一个 ' ~ scope }} 的线程 {{ other_thread }} 在第 {{ other_line }} 行{{ {'read': '读', 'write': '写', 'atomic': '原子更新'}[other_access] }}同一个元素。两者之间没有任何同步，谁先谁后都有可能。
  help:
    en: >-
      {% if block_atomic is defined %}an atomic that ends in `_block` is atomic only within its block: drop the suffix.
      {% elif waits_for is defined and waits_for == 'copy' %}the copy on line {{ other_line }} is asynchronous: wait for its group and then synchronise the block, or wait on its mbarrier.
      {% elif waits_for is defined and waits_for == 'read' %}line {{ other_line }} reads asynchronously. Start it only after waiting for its data, and release the buffer only after its `wait_group`.
      {% elif waits_for is defined %}put a barrier between the two: the earlier thread arrives after its access, and the later one waits for that.
      {% elif scope == 'grid' %}blocks run in any order: give each element to one block, or combine with an atomic or a second launch.
      {% elif scope == 'warp' %}since Volta the lanes of a warp need not move together, even with `volatile`: give each element to one thread, or order them with `__syncwarp()` or `__syncthreads()`.
      {% else %}give each element to one thread, or put `__syncthreads()` between the two, or use an atomic.{% endif %}
    zh: >-
      {% if block_atomic is defined %}带 `_block` 后缀的原子操作只在本 block 内是原子的，去掉这个后缀。{% elif waits_for is defined and waits_for == 'copy' %}第 {{ other_line }} 行的拷贝是异步的：先等它所在的 group 完成，再同步整个 block；或者等它的 mbarrier。{% elif waits_for is defined and waits_for == 'read' %}第 {{ other_line }} 行是异步读取：要等数据到齐之后再发起它，并且在它的 `wait_group` 之后才能释放 buffer。{% elif waits_for is defined %}在两次访问之间加 barrier：先访问的线程访问完再 arrive，后访问的线程等它。{% elif scope == 'grid' %}block 的执行顺序是任意的：每个元素只交给一个 block，或者用原子操作、第二次 launch 来合并。{% elif scope == 'warp' %}从 Volta 开始，同一个 warp 的 lane 不保证同步执行，加 `volatile` 也不行：每个元素只交给一个线程，或者用 `__syncwarp()`、`__syncthreads()` 保证先后顺序。{% else %}每个元素只交给一个线程，或者在两次访问之间加 `__syncthreads()`，或者改用原子操作。{% endif %}
  symptom: &data-race
    en: a data race on `{{ array }}`
    zh: "`{{ array }}` 上存在数据竞争"
order-matters:
  title:
    en: the result changes with the order in which blocks or warps run
    zh: 结果随 block 或 warp 的执行顺序而变
  detail:
    en: A GPU often starts them in order, but does not guarantee it, and here some run out of order.
    zh: GPU 往往按编号依次启动它们，但这没有任何保证；这里特意打乱了一部分顺序。
  help:
    en: an atomic makes one update indivisible, and does not say which comes first. Set starting values in an earlier step, and make a block wait for the results that it builds on.
    zh: 原子操作只保证单次更新不被打断，不保证谁先谁后。初值要在更早的一步设好；要用到别的 block 的结果，就必须先等它完成。
stream-race:
  traits: [patchable, any-line, hidden-by-sizes, last-resort]
  facts: {access: value, array: value, element: value, operation: value, operation_line: line, other_access: value, other_operation: value, other_operation_line: line}
  title:
    en: "{{ 'the host' if operation == 'host' else 'a kernel' if operation == 'kernel' else 'a copy or fill' }} uses `{{ array }}` with no wait for {{ 'a kernel' if other_operation == 'kernel' else 'a copy or fill' }} in {{ 'a' if operation == 'host' else 'another' }} stream"
    zh: "{{ 'host ' if operation == 'host' else 'kernel ' if operation == 'kernel' else '拷贝或填充' }}用到 `{{ array }}` 时，没有等待{{ '' if operation == 'host' else '另一个' }} stream 里的{{ ' kernel' if other_operation == 'kernel' else '拷贝或填充' }}"
  detail:
    en: What line {{ operation_line }} issues {{ 'reads' if access == 'read' else 'writes' }} element {{ element }} of `{{ array }}`, and what line {{ other_operation_line }} issued {{ 'reads' if other_access == 'read' else 'writes' }} it. Nothing orders the two.
    zh: 第 {{ operation_line }} 行发起的操作会{{ '读' if access == 'read' else '写' }} `{{ array }}` 中下标为 {{ element }} 的元素，第 {{ other_operation_line }} 行发起的操作会{{ '读' if other_access == 'read' else '写' }}同一个元素，两者之间没有先后保证。
  help:
    en: put work on the same data into the same stream, or order streams with `cudaEventRecord` and `cudaStreamWaitEvent`.
    zh: 处理同一份数据的操作放进同一个 stream，或者用 `cudaEventRecord` 和 `cudaStreamWaitEvent` 建立 stream 之间的依赖。
  symptom: *data-race
divergent-barrier:
  facts: {block: value, other_line: line, other_thread: value, skipped: optional, thread: value}
  title:
    en: not every thread of the block reaches this barrier
    zh: block 里有线程到不了这个 barrier
  detail:
    en: In block {{ block }}, thread {{ thread }} waits here while thread {{ other_thread }} {% if skipped is defined %}skips it and goes on to line {{ other_line }}. CUDA leaves that undefined, and a GPU may hang.{% else %}waits at {{ 'another call of it' if other_line == line else 'the barrier on line ' ~ other_line }}. A GPU may hang, or let them through together.{% endif %}
    zh: 在 block {{ block }} 里，线程 {{ thread }} 等在这里，线程 {{ other_thread }} 却{% if skipped is defined %}跳过了它，继续执行到第 {{ other_line }} 行。这在 CUDA 里是未定义行为，GPU 可能卡死。{% else %}等在{{ '它的另一次调用' if other_line == line else '第 ' ~ other_line ~ ' 行的 barrier ' }}上。GPU 可能卡死，也可能把它们一起放行。{% endif %}
  help:
    en: keep `__syncthreads()` out of any branch or loop whose condition differs between threads; guard the work, not the barrier.
    zh: 不要把 `__syncthreads()` 放在各线程条件不一致的分支或循环里；该加条件的是计算，不是 barrier。
  symptom: &may-hang
    en: the kernel may hang
    zh: kernel 可能卡死
barrier-after-exit:
  facts: {block: value, exited: value, thread: value}
  title:
    en: some threads have exited before this barrier
    zh: 有线程在这个 barrier 之前就退出了
  detail:
    en: Thread {{ thread }} of block {{ block }} is one of {{ exited }}. Current GPUs do not wait for them, but whatever they should have stored is missing.
    zh: 共有 {{ exited }} 个线程提前退出，比如 block {{ block }} 的线程 {{ thread }}。现在的 GPU 不会等它们，但本该由它们写入的数据就缺了。
  help:
    en: guard the loads and stores, and let every thread reach the barrier.
    zh: 给 load 和 store 加条件，让所有线程都走到 barrier。
grid-sync-not-cooperative:
  title:
    en: the grid synchronises in a launch that is not cooperative
    zh: 在非 cooperative 的 launch 里做了整个 grid 的同步
  help:
    en: launch with `cudaLaunchCooperativeKernel`, or split the kernel in two.
    zh: 改用 `cudaLaunchCooperativeKernel` 启动，或者把 kernel 拆成两个。
endless:
  traits: [patchable]
  facts: {block: value, polling: value, steps: value, thread: optional}
  title:
    en: "{{ 'a thread waits for ever' if polling else 'a loop never ends' }}"
    zh: "{{ '有线程在无限等待' if polling else '循环永远不会结束' }}"
  detail:
    en: "{% if thread is defined %}Thread {{ thread }} of block {{ block }}{% else %}The host{% endif %} was still in it after {{ steps // 1000000 }} million steps."
    zh: "执行了 {{ steps // 10000 }} 万步之后，{% if thread is defined %}block {{ block }} 的线程 {{ thread }}{% else %}host{% endif %} 仍然没有退出循环。"
  help:
    en: "{{ 'release each lock that is taken, and never wait for a block that may not have started.' if polling else 'check that the loop advances, and that its condition can become false: an unsigned counter is never below 0.' }}"
    zh: "{{ '拿到的锁都要释放，也不要等待可能还没启动的 block。' if polling else '检查循环变量有没有更新，退出条件能不能满足：无符号的计数器永远不会小于 0。' }}"
  symptom:
    en: it never finishes
    zh: 程序一直不结束

# Warps.
lane-not-in-mask:
  traits: [patchable]
  facts: {block: value, intrinsic: value, lane: value, mask: value, thread: value}
  title:
    en: a lane calls `{{ intrinsic }}` with a mask that leaves it out
    zh: 有 lane 调用了 `{{ intrinsic }}`，但 mask 里没有它自己
  detail:
    en: Thread {{ thread }} of block {{ block }} is lane {{ lane }}, and passes {{ '0x%08x' % mask }}.
    zh: block {{ block }} 的线程 {{ thread }} 是 lane {{ lane }}，传入的 mask 是 {{ '0x%08x' % mask }}。
  help: &mask-help
    en: the mask must name exactly the lanes that make the call; the simplest is 0xffffffff, outside any branch that splits the warp.
    zh: mask 必须恰好包含执行这次调用的那些 lane；最简单的做法是用 0xffffffff，并且不要放在会让 warp 发散的分支里。
  symptom: &bad-warp-call
    en: undefined behaviour in a warp operation
    zh: warp 操作中出现未定义行为
lane-never-arrives:
  facts: {block: value, intrinsic: value, lane: value, mask: value, other_line: line, thread: value}
  title:
    en: "`{{ intrinsic }}` waits for a lane that never comes"
    zh: "`{{ intrinsic }}` 要等的 lane 永远不会执行到这里"
  detail:
    en: In block {{ block }}, thread {{ thread }} passes the mask {{ '0x%08x' % mask }}, but lane {{ lane }} waits {{ 'with another mask' if other_line == line else 'on line ' ~ other_line }}.
    zh: 在 block {{ block }} 里，线程 {{ thread }} 传入的 mask 是 {{ '0x%08x' % mask }}，但 lane {{ lane }} {{ '用的是另一个 mask' if other_line == line else '正等在第 ' ~ other_line ~ ' 行' }}。
  help: *mask-help
  symptom: *may-hang
warp-sites-differ:
  facts: {intrinsic: value, other_line: line}
  title:
    en: lanes meet in `{{ intrinsic }}` from different places
    zh: 同一个 warp 的 lane 从不同的位置汇合到了 `{{ intrinsic }}`
  detail:
    en: Others are on line {{ other_line }}. That is allowed since Volta, but often means that some lanes skipped a call.
    zh: 另一些 lane 在第 {{ other_line }} 行。从 Volta 开始这是允许的，但通常说明有 lane 跳过了一次调用。
shuffle-width:
  facts: {intrinsic: value, width: value}
  title:
    en: "`{{ intrinsic }}` is given a width of {{ width }}"
    zh: "`{{ intrinsic }}` 的 width 是 {{ width }}"
  help:
    en: the width must be a power of two, at most 32.
    zh: width 必须是 2 的幂，并且不超过 32。
  symptom: *bad-warp-call
wmma-partial-warp:
  facts: {lanes: value}
  title:
    en: only {{ lanes }} lanes of a warp make this wmma call
    zh: warp 里只有 {{ lanes }} 个 lane 执行了这次 wmma 调用
  help:
    en: all 32 lanes must make it together, so any condition around it must be the same for the whole warp.
    zh: 32 个 lane 必须一起调用，所以外面的条件对整个 warp 必须一致。
  symptom: *bad-warp-call
wmma-lanes-disagree:
  traits: [patchable]
  title:
    en: the lanes of a warp give this wmma call different tiles
    zh: 同一个 warp 的 lane 给这次 wmma 调用传了不同的 tile
  help:
    en: every lane passes the same pointer, into shared or global memory, and the same leading dimension; compute them from the warp's index.
    zh: 每个 lane 都要传同一个指针（指向 shared 或 global memory）和同一个 leading dimension；请用 warp 的编号来计算它们。
  symptom: *bad-warp-call
wmma-misaligned:
  traits: [patchable, of-dispatch]
  facts: {multiple: value, stride: value}
  title:
    en: "{% if stride % multiple %}the leading dimension {{ stride }} of a wmma tile is no multiple of {{ multiple }}{% else %}a wmma tile does not start on a {{ 16 if multiple == 16 else 32 }}-byte boundary{% endif %}"
    zh: "{% if stride % multiple %}wmma tile 的 leading dimension 是 {{ stride }}，不是 {{ multiple }} 的倍数{% else %}wmma tile 的起始地址没有按 {{ 16 if multiple == 16 else 32 }} 字节对齐{% endif %}"
  help:
    en: stage the tile in shared memory, with rows that are a multiple of 16 bytes.
    zh: 先把 tile 搬到 shared memory，每行的长度取 16 字节的倍数。
  symptom:
    en: a misaligned address
    zh: 地址没有对齐

# Launches and the runtime API.
launch-failed:
  traits: [refused-call, patchable, of-dispatch, telling]
  facts: {error_text: value, limit: value, value: value, what: value}
  title:
    en: >-
      the launch fails: {{ {'threads': 'the number of threads in a block', 'launch-bounds': 'the number of threads in a block',
      'shared': 'the shared memory of a block, in bytes,', 'cooperative': 'the number of blocks'}.get(what, what) }} is {{ value }}, and must be at {{ 'least' if value < limit else 'most' }} {{ limit }}
    zh: >-
      launch 失败：{{ {'threads': '每个 block 的线程数', 'launch-bounds': '每个 block 的线程数', 'shared': '每个 block 的 shared memory 字节数', 'cooperative': 'block 数'}.get(what, what ~ ' ') }}是 {{ value }}，{{ '不能小于' if value < limit else '不能超过' }} {{ limit }}
  detail:
    en: The kernel does not run, and only `cudaGetLastError` says so ("{{ error_text }}").
    zh: kernel 根本没有执行，只有调用 `cudaGetLastError` 才能看到这个错误（“{{ error_text }}”）。
  help:
    en: >-
      {% if value < limit %}round the count up, as in `(n + block - 1) / block`, and skip a launch that has no work.
      {% elif what == 'shared' %}use smaller tiles; more than 48 KB needs `cudaFuncSetAttribute`, up to 227 KB on an H100.
      {% elif what == 'launch-bounds' %}launch no more threads than `__launch_bounds__` promises.
      {% elif what == 'cooperative' %}all blocks must be resident at once: size the grid by the occupancy, and loop.
      {% elif what.startswith('grid') %}put the count that can grow large on `gridDim.x`, or loop over it in the kernel.
      {% else %}use a block of fixed size, and let each thread loop.{% endif %}
    zh: >-
      {% if value < limit %}个数要向上取整，比如 `(n + block - 1) / block`；没有数据要处理时就不要 launch。{% elif what == 'shared' %}换小一点的 tile；超过 48 KB 需要先调用 `cudaFuncSetAttribute`，H100 上最多 227 KB。{% elif what == 'launch-bounds' %}启动的线程数不能超过 `__launch_bounds__` 声明的值。{% elif what == 'cooperative' %}所有 block 必须同时驻留：按 occupancy 决定 grid 的大小，再在 kernel 里循环。{% elif what.startswith('grid') %}把可能很大的那个数放在 `gridDim.x` 上，或者在 kernel 里循环。{% else %}block 用固定的大小，让每个线程循环处理。{% endif %}
  symptom:
    en: a launch fails with "{{ error_text }}"
    zh: launch 失败，错误是 “{{ error_text }}”
call-failed:
  traits: [refused-call, patchable]
  facts: {error: value, function: value}
  title:
    en: "`{{ function }}` fails with {{ error }}"
    zh: "`{{ function }}` 失败，返回 {{ error }}"
  help:
    en: check its arguments (a copy takes the destination first), and check what every runtime call returns.
    zh: 检查它的参数（拷贝的第一个参数是目的地址），并且检查每个 runtime 调用的返回值。
allocation-failed:
  traits: [refused-call]
  facts: {bytes: value, function: value}
  title:
    en: "`{{ function }}` fails: it asks for {{ bytes }} bytes ({{ bytes // 2 ** 30 }} GiB)"
    zh: "`{{ function }}` 失败：它申请了 {{ bytes }} 字节（{{ bytes // 2 ** 30 }} GiB）"
  help:
    en: "{{ 'a negative int becomes a huge `size_t`: compute the size in `size_t`, and check for overflow.' if bytes >= 2 ** 63 else 'size the buffer from the data, and check what the call returns.' }}"
    zh: "{{ '负的 int 转成 `size_t` 会变成极大的数：请用 `size_t` 计算大小，并检查有没有溢出。' if bytes >= 2 ** 63 else '按数据量决定 buffer 的大小，并检查调用的返回值。' }}"
  symptom:
    en: an allocation fails
    zh: 内存分配失败
static-shared-too-large:
  traits: [always-shown]
  facts: {bytes: value, limit: value}
  title:
    en: the kernel declares {{ bytes }} bytes of static shared memory, and the limit is {{ limit }}
    zh: kernel 声明了 {{ bytes }} 字节的静态 shared memory，上限是 {{ limit }}
  help:
    en: use smaller tiles, or `extern __shared__` with `cudaFuncSetAttribute`.
    zh: 换小一点的 tile，或者改用 `extern __shared__` 并调用 `cudaFuncSetAttribute`。
not-a-kernel:
  traits: [always-shown]
  title:
    en: what is launched is not a `__global__` function
    zh: 被 launch 的不是 `__global__` 函数
kernel-called:
  traits: [always-shown]
  facts: {function: value}
  title:
    en: the kernel {{ function }} is called like a function
    zh: kernel {{ function }} 被当成普通函数调用了
  help:
    en: launch it with `<<<grid, block>>>`, from a host function.
    zh: 请在 host 函数里用 `<<<grid, block>>>` 启动它。
host-function-on-device:
  traits: [always-shown]
  facts: {function: value, own: optional}
  title:
    en: device code calls the host function {{ function }}
    zh: device 代码调用了 host 函数 {{ function }}
  help:
    en: "{{ 'mark it `__device__`, or `__host__ __device__` if both sides call it.' if own is defined else 'call it from host code.' }}"
    zh: "{{ '给它加上 `__device__`；两边都要调用就写 `__host__ __device__`。' if own is defined else '请在 host 代码里调用它。' }}"
device-function-on-host:
  traits: [always-shown]
  facts: {function: value, own: optional}
  title:
    en: host code calls the device function {{ function }}
    zh: host 代码调用了 device 函数 {{ function }}
  help:
    en: "{{ 'mark it `__host__ __device__` if both sides call it.' if own is defined else 'call it from a kernel.' }}"
    zh: "{{ '两边都要调用的话，请写成 `__host__ __device__`。' if own is defined else '请在 kernel 里调用它。' }}"
device-reset:
  title:
    en: "`cudaDeviceReset` destroys the caller's arrays"
    zh: "`cudaDeviceReset` 会销毁调用方的数组"
  help:
    en: remove it; the context belongs to the caller.
    zh: 删掉它；context 属于调用方。
assertion:
  facts: {block: value, condition: value, thread: optional}
  title:
    en: "an assertion fails: {{ condition }}"
    zh: 断言失败：{{ condition }}
  detail: *seen-in
uncaught:
  traits: [always-shown, no-lesson]
  facts: {message: value}
  title:
    en: "an exception is thrown and never caught: {{ message }}"
    zh: 抛出的异常没有被捕获：{{ message }}
copies-overlap:
  facts: {streams: value}
  title:
    en: copies can overlap other work, over {{ streams }} streams
    zh: 拷贝可以和其他操作重叠，一共用到 {{ streams }} 个 stream
no-overlap:
  facts: {reason: value}
  title:
    en: no copy can overlap a kernel or a copy the other way
    zh: 没有任何拷贝能和 kernel 或反方向的拷贝重叠
  detail:
    en: "{{ {'one-stream': 'Everything is in one stream, which runs in order.', 'one-chunk': 'The data moves as one chunk, so each step needs all of the one before.', 'waits': 'Each operation waits for the one before: a synchronous copy, a wait in the loop or the default stream orders them.'}[reason] }}"
    zh: "{{ {'one-stream': '所有操作都在同一个 stream 里，只能按顺序执行。', 'one-chunk': '数据是整块搬运的，每一步都要等上一步全部完成。', 'waits': '每个操作都在等前一个：同步拷贝、循环里的等待或者默认 stream 把它们串行化了。'}[reason] }}"
  help:
    en: cut the data into chunks, and give each chunk's `cudaMemcpyAsync`, kernel and copy back a stream of their own.
    zh: 把数据切成若干块，每一块的 `cudaMemcpyAsync`、kernel 和拷回操作放进它自己的 stream。
