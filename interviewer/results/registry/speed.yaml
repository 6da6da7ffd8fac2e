# Why a passing kernel is slow, and what to try. The figures are for the task's timing shape.
# A fact that stored findings may lack is read with a default.
no-estimate:
  facts: {gpu: value, reason: value}
  title:
    en: the speed could not be estimated for the {{ gpu }}
    zh: 无法估算在 {{ gpu }} 上的速度
  detail:
    en: "At the timing shape: {{ reason | trim('.') }}. The verdict stands."
    zh: "在计时用的 shape 上：{{ reason | trim('。') }}。判定结果不受影响。"
reference-not-sampled:
  title:
    en: our reference kernel does not run on this GPU, so there is nothing to compare with
    zh: 参考 kernel 无法在这块 GPU 上运行，因此没有比较的基准
no-launch-sampled:
  title:
    en: "`solve` launches no kernel"
    zh: "`solve` 没有启动任何 kernel"
speed-limit:
  facts: {limit: value}
  title:
    en: >-
      the time is set by {{ {'dram': 'DRAM traffic', 'l2': 'L2 traffic', 'l1': 'L1 and shared-memory traffic',
      'issue': 'the number of instructions', 'pipes': 'special functions and conversions', 'tensor': 'the Tensor Cores',
      'blocks': 'the rate at which blocks start', 'atomics': 'contended atomics', 'latency': 'waiting',
      'pcie': 'PCIe', 'launches': 'launch overhead', 'host': 'launch overhead', 'allocation': 'allocating memory'}[limit] }}{% if line %}, and this line adds most to it{% endif %}
    zh: "耗时取决于{{ {'dram': ' DRAM 流量', 'l2': ' L2 流量', 'l1': ' L1 和 shared memory 的流量', 'issue': '指令条数', 'pipes': '特殊函数和类型转换', 'tensor': ' Tensor Core', 'blocks': ' block 的启动速率', 'atomics': '原子操作的竞争', 'latency': '等待延迟', 'pcie': ' PCIe', 'launches': '启动开销', 'host': '启动开销', 'allocation': '内存分配'}[limit] }}{% if line %}，其中这一行占得最多{% endif %}"
  help:
    en: "{% if limit == 'pcie' %}split the data into chunks on several streams, so that both directions are busy at once.{% else %}no single cause stands out. `interviewer tune` tries other block sizes.{% endif %}"
    zh: "{% if limit == 'pcie' %}把数据分块放到多个 stream 上，让两个方向同时传输。{% else %}没有哪个原因特别突出。可以用 `interviewer tune` 试试其他 block 大小。{% endif %}"
strided-access:
  facts: {access: value, array: value, stride: value, tiled: optional, useful: value}
  old_facts: {triton: tiled}
  title:
    en: "line {{ line }} {{ {'load': 'loads', 'store': 'stores', 'atomic': 'updates'}[access] }}{% if stride %} with a stride of {{ stride }} bytes{% endif %}: each 32-byte sector carries {{ useful }} useful bytes"
    zh: "第 {{ line }} 行的 {{ access }} {% if stride %}stride 为 {{ stride }} 字节{% else %}不连续{% endif %}：每个 32 字节的 sector 里只有 {{ useful }} 字节有用"
  detail:
    en: The access is not coalesced. Memory moves whole sectors, and a warp's request goes through its cache lines one by one.
    zh: 这次访存没有合并（coalesced）。内存以整个 sector 为单位传输，而且一个 warp 的请求涉及多条 cache line 时，只能逐条处理。
  help:
    en: "let neighbouring lanes touch neighbouring elements{% if array %} of `{{ array }}`{% endif %}{% if tiled is defined %}: {{ '`tl.arange`' if tiled else '`threadIdx.x`' }} should step along the contiguous axis{% endif %}. Where the load and the store cannot both do so, move a 2-D tile, at least 32 elements each way, and transpose it on chip.{% if not tiled | default(true) %} Pad its rows by one element, against bank conflicts.{% endif %}"
    zh: "让相邻的 lane 访问{% if array %} `{{ array }}` 中{% endif %}相邻的元素{% if tiled is defined %}：{{ '`tl.arange`' if tiled else '`threadIdx.x`' }} 应该沿着连续的那一维递增{% endif %}。如果 load 和 store 无法同时做到，就按二维 tile（每个方向至少 32 个元素）搬运，在片上转置。{% if not tiled | default(true) %}tile 的每一行加一个元素的 padding，避免 bank conflict。{% endif %}"
short-runs:
  facts: {access: value, useful: value}
  title:
    en: "line {{ line }} {{ {'load': 'loads', 'store': 'stores', 'atomic': 'updates'}[access] }} in short runs: {{ useful }} bytes of each 128-byte cache line"
    zh: "第 {{ line }} 行的 {{ access }} 连续段太短：每条 128 字节的 cache line 只用到 {{ useful }} 字节"
  help:
    en: widen the tile along the contiguous axis, to 128 bytes or more.
    zh: 把 tile 在连续的那一维上加宽到 128 字节以上。
tiny-blocks:
  traits: [broad]
  facts: {blocks: value, bytes: value, threads: value, tiled: value}
  old_facts: {triton: tiled}
  title:
    en: "the launch has {{ blocks | grouped }} {{ 'programs' if tiled else 'blocks' }}, and each moves only {{ bytes | bytes }}"
    zh: "这次启动有 {{ blocks | grouped }} 个 {{ 'program' if tiled else 'block' }}，每个只搬运 {{ bytes | bytes }}"
  detail:
    en: "Starting one costs the same however little it does, and an SM holds only so many, so too few loads are in flight.{% if not tiled and threads < 32 %} A block of {{ threads }} threads also leaves most of its warp idle.{% endif %}"
    zh: "不管干多少活，启动的开销都一样；每个 SM 能同时容纳的个数又有限，所以同时在途的 load 太少。{% if not tiled and threads < 32 %}只有 {{ threads }} 个线程的 block 连一个 warp 都填不满。{% endif %}"
  help:
    en: "{% if tiled %}give a program 4 KB or more to move: a larger block size or, where the block already covers its row, several rows as a 2-D tile.{% else %}give a block 4 KB or more to move: 128 to 256 threads, each with several elements or a `float4`.{% endif %}"
    zh: "{% if tiled %}让每个 program 至少搬运 4 KB：加大 block；如果一个 block 已经覆盖了一整行，就用二维 tile 一次处理多行。{% else %}让每个 block 至少搬运 4 KB：用 128 到 256 个线程，每个线程处理多个元素或一个 `float4`。{% endif %}"
small-grid:
  facts: {blocks: value, room: value, sms: value, tiled: value, warps: optional}
  old_facts: {triton: tiled}
  title:
    en: "the grid has only {{ blocks | grouped }} {{ 'program' if tiled else 'block' }}{{ 's' if blocks > 1 }}, where the GPU's {{ sms }} SMs could hold {{ room | grouped }}"
    zh: "grid 里只有 {{ blocks | grouped }} 个 {{ 'program' if tiled else 'block' }}，而这块 GPU 的 {{ sms }} 个 SM 可以同时容纳 {{ room | grouped }} 个"
  detail:
    en: "{% if blocks < sms %}Some SMs have nothing to do, and the rest have{% else %}Each SM has{% endif %} too few warps to hide the wait for memory."
    zh: "{% if blocks < sms %}一部分 SM 完全空闲，其余的{% else %}每个{% endif %} SM 上 warp 太少，隐藏不了访存延迟。"
  help:
    en: "split the work into more {{ 'programs' if tiled else 'blocks' }}: smaller tiles, another grid axis, or a long loop cut into parts that are merged afterwards.{% if blocks >= sms and warps | default(4) <= 2 %} Or share each one's work among more warps.{% endif %}"
    zh: "把工作拆给更多的 {{ 'program' if tiled else 'block' }}：缩小 tile、增加一个 grid 维度，或者把长循环切成几段再合并。{% if blocks >= sms and warps | default(4) <= 2 %}也可以用更多的 warp 来分担每一份工作。{% endif %}"
few-loads-in-flight:
  facts: {bytes: value, tiled: value, trips: value}
  old_facts: {triton: tiled}
  title:
    en: "each {{ 'program' if tiled else 'block' }} asks for only about {{ bytes | bytes }} before it waits for memory{% if trips > 1 %}, and waits about {{ trips | grouped }} times{% endif %}"
    zh: "每个 {{ 'program' if tiled else 'block' }} 平均只请求 {{ bytes | bytes }} 就要停下来等内存{% if trips > 1 %}，一共要等大约 {{ trips | grouped }} 次{% endif %}"
  detail:
    en: A trip to DRAM takes hundreds of cycles, so bandwidth is the bytes in flight divided by that time.
    zh: 访问一次 DRAM 要几百个周期，带宽等于在途字节数除以这段延迟。
  help:
    en: "{% if tiled %}load a larger tile at once, or use fewer warps, so that each thread has 16 bytes or more.{% else %}load more at once: a `float4`, or several elements before the first is used.{% endif %}"
    zh: "{% if tiled %}一次加载更大的 tile，或者减少 warp 数，让每个线程至少分到 16 字节。{% else %}一次多取一些：用 `float4`，或者先发出几个 load 再使用结果。{% endif %}"
no-pipeline:
  title:
    en: the loop waits for this load on every iteration, while the Tensor Cores stand idle
    zh: 循环每一轮都要等这次 load，其间 Tensor Core 是空闲的
  help:
    en: use `num_stages` of 3 or more. Triton fetches float16 tiles ahead only where it can prove that their rows are contiguous and aligned.
    zh: 把 `num_stages` 设为 3 或更大。只有能证明 float16 tile 的每一行连续且对齐时，Triton 才会预取。
low-occupancy:
  facts: {limit: value, most: value, registers: value, shared: value, threads: value, warps: value}
  title:
    en: "an SM holds only {{ warps }} of its {{ most }} warps, limited by {{ {'registers': 'registers', 'shared': 'shared memory', 'blocks': 'block slots', 'threads': 'threads'}[limit] }}"
    zh: "每个 SM 只能驻留 {{ warps }} 个 warp（上限 {{ most }} 个），受限于{{ {'registers': '寄存器', 'shared': ' shared memory', 'blocks': ' block 槽位', 'threads': '线程数'}[limit] }}"
  detail:
    en: A block has {{ threads }} threads of {{ registers }} registers, and {{ shared | bytes }} of shared memory. Too few warps are left to run while others wait.
    zh: 每个 block 有 {{ threads }} 个线程，每个线程 {{ registers }} 个寄存器，另占 {{ shared | bytes }} shared memory。一部分 warp 等待时，没有足够的其他 warp 可以顶上。
  help:
    en: spread the tile over more warps, or make it smaller.
    zh: 把 tile 分给更多的 warp，或者缩小 tile。
little-reuse:
  traits: [broad]
  facts: {bytes: value, least: value, tiled: value}
  old_facts: {triton: tiled}
  title:
    en: the kernel loads {{ bytes | bytes }} through the caches, for a task of {{ least | bytes }}
    zh: kernel 经过 cache 加载了 {{ bytes | bytes }}，而任务的数据总共只有 {{ least | bytes }}
  detail:
    en: Each loaded value is used too few times, so the arithmetic waits for L1 and L2.
    zh: 加载进来的数据复用次数太少，计算单元一直在等 L1 和 L2。
  help:
    en: "{% if tiled %}use larger tiles: the traffic falls in proportion to a tile's side.{% else %}keep larger tiles in shared memory, and let each thread compute several outputs from registers.{% endif %}"
    zh: "{% if tiled %}加大 tile：访存量与 tile 的边长成反比。{% else %}把更大的 tile 放进 shared memory，并让每个线程在寄存器里计算多个输出。{% endif %}"
read-again:
  facts: {array: value, by_others: value, times: value}
  title:
    en: "{% if array %}`{{ array }}`{% else %}the input{% endif %} comes from DRAM about {{ times }} times"
    zh: "{% if array %}`{{ array }}` {% else %}输入{% endif %}从 DRAM 读了大约 {{ times }} 遍"
  detail:
    en: By the time it is needed again, other data has evicted it from L2.
    zh: 等到再次用到它时，它已经被其他数据挤出了 L2。
  help:
    en: "{% if by_others %}let one block do all the work that shares this data, or put the blocks that share it next to each other in the grid.{% else %}load it once and keep it in registers or shared memory, or merge the passes.{% endif %}"
    zh: "{% if by_others %}把用到这份数据的计算都交给同一个 block，或者让这些 block 在 grid 里相邻。{% else %}只加载一次，留在寄存器或 shared memory 里；或者把几遍扫描合并。{% endif %}"
extra-passes:
  facts: {bytes: value, launches: value, least: value}
  title:
    en: "{{ launches }} launches move {{ bytes | bytes }} through DRAM, where {{ least | bytes }} would do"
    zh: "{{ launches }} 次 kernel 启动在 DRAM 上一共读写了 {{ bytes | bytes }}，而最少只需要 {{ least | bytes }}"
  help:
    en: fuse the kernels, so that each input is read once and no intermediate result goes to memory. Where a step needs every block of the one before, pass on only each block's totals.
    zh: 把这些 kernel 融合起来，让每个输入只读一次，中间结果不写回显存。如果某一步必须等上一步所有 block 的结果，就只传递每个 block 的汇总值。
many-launches:
  facts: {chunks: optional, launches: value}
  title:
    en: "`solve` launches about {{ launches | grouped }} kernels, and each launch has an overhead of microseconds"
    zh: "`solve` 启动了大约 {{ launches | grouped }} 次 kernel，每次启动都有微秒级的开销"
  help:
    en: "{% if chunks | default(false) %}use fewer chunks, of a few MB each.{% else %}make the host's loop an axis of the grid, or a loop inside the kernel.{% endif %}"
    zh: "{% if chunks | default(false) %}少分几块，每块几 MB。{% else %}把 host 上的循环变成 grid 的一个维度，或者挪进 kernel 里。{% endif %}"
wrapper-copy:
  facts: {bytes: value, fills: value, least: value, operation: value}
  title:
    en: the wrapper's `{{ operation }}` {{ 'fills' if fills else 'copies' }} a whole array, and that counts in the time
    zh: wrapper 里的 `{{ operation }}` {{ '填充' if fills else '拷贝' }}了整个数组，这部分也计入耗时
  detail:
    en: The wrapper moves {{ bytes | bytes }} in all; the task itself needs {{ least | bytes }}.
    zh: wrapper 一共搬运了 {{ bytes | bytes }}，而任务本身只需要 {{ least | bytes }}。
  help:
    en: "{% if fills %}leave the array uninitialised, and let the kernel write every element.{% else %}let the kernel read the input as it is, by its strides, convert types in registers, and write straight into the result.{% endif %}"
    zh: "{% if fills %}不要初始化这个数组，让 kernel 写满每个元素。{% else %}让 kernel 按 stride 直接读原始输入，类型转换放在寄存器里做，再直接写进最终结果。{% endif %}"
hot-atomics:
  facts: {array: value, count: value, once_a_block: optional, privatise: optional}
  title:
    en: "about {{ count | grouped }} atomics are serialised on one cache line{% if array %} of `{{ array }}`{% endif %}"
    zh: "原子操作要在{% if array %} `{{ array }}` 的{% endif %}同一条 cache line 上排队大约 {{ count | grouped }} 轮"
  detail:
    en: L2 serves them one after another, however many SMs send them.
    zh: 不管由多少个 SM 发出，L2 都只能逐个处理。
  help:
    en: "{% if once_a_block | default(false) %}each block already makes only one atomic for a result, so launch fewer blocks, a few for each SM, and let each loop over more of the input.{% elif privatise | default(false) %}give each block its own copy of the results in shared memory, let it loop over much of the input, and add the copy to global memory once, at the end.{% else %}combine values within the warp and the block first, give each block more of the input, and issue one atomic per block for each result.{% endif %}"
    zh: "{% if once_a_block | default(false) %}每个 block 对每个结果已经只做一次原子操作了，所以要减少 block 数：每个 SM 几个就够，让每个 block 循环处理更多输入。{% elif privatise | default(false) %}给每个 block 在 shared memory 里留一份私有的结果，让它循环处理大量输入，最后再一次性累加到显存。{% else %}先在 warp 和 block 内部归约，让每个 block 多处理一些输入，每个 block 对每个结果只做一次原子操作。{% endif %}"
many-atomics:
  facts: {array: value}
  title:
    en: results are added into {% if array %}`{{ array }}`{% else %}memory{% endif %} by atomics, which read as well as write
    zh: 结果通过原子操作累加到{% if array %} `{{ array }}` {% else %}显存{% endif %}里，原子操作既要读又要写
  help:
    en: let one block own each output, sum it in registers, and store it once.
    zh: 让每个输出只归一个 block 管，在寄存器里累加，最后只写一次。
shared-atomics:
  title:
    en: this shared-memory atomic serialises the lanes of a warp
    zh: 一个 warp 里的 lane 要在这个 shared memory 原子操作上排队
  help:
    en: reduce within the warp with shuffles first, or give each warp a copy of its own.
    zh: 先用 shuffle 在 warp 内归约，或者给每个 warp 一份私有副本。
spills:
  facts: {bytes: value, registers: value, tiled: value}
  old_facts: {triton: tiled}
  title:
    en: each thread keeps {{ bytes | bytes }} in local memory, beside its {{ registers }} registers
    zh: 每个线程除了 {{ registers }} 个寄存器，还有 {{ bytes | bytes }} 放在 local memory 里（spill）
  detail:
    en: "What does not fit in registers spills{% if not tiled %}, and so does an array that is indexed by a variable{% endif %}. Every use of it is a load or a store."
    zh: "寄存器放不下的值会 spill{% if not tiled %}，用变量做下标的局部数组也会放进 local memory{% endif %}，每用一次就是一次 load 或 store。"
  help:
    en: "{% if tiled %}use a smaller tile, or more warps (`num_warps`), so that each thread holds less.{% else %}keep less in each thread, and index local arrays only by constants, in loops that unroll.{% endif %}"
    zh: "{% if tiled %}缩小 tile，或者增加 `num_warps`，让每个线程持有的数据少一些。{% else %}减少每个线程持有的数据；局部数组只用常量下标访问，所在的循环要能展开。{% endif %}"
bank-conflicts:
  facts: {ways: value}
  title:
    en: "line {{ line }} has bank conflicts: its shared-memory accesses take {{ ways | number }} times as many passes as they need"
    zh: "第 {{ line }} 行有 bank conflict：访问 shared memory 的次数是理想情况的 {{ ways | number }} 倍"
  detail:
    en: Lanes that want different words of the same one of the 32 banks are served in turn.
    zh: shared memory 有 32 个 bank，落在同一个 bank 不同地址上的 lane 只能依次处理。
  help:
    en: pad each row of the tile by one element, swizzle the column, or let neighbouring lanes take neighbouring words.
    zh: 给 tile 的每一行加一个元素的 padding、对列做 swizzle，或者让相邻的 lane 访问相邻的 word。
shared-bound:
  facts: {passes: value}
  title:
    en: each multiply-add costs {{ passes }} passes through shared memory
    zh: 每次乘加要访问 {{ passes }} 次 shared memory
  detail:
    en: An SM makes one such pass a cycle, while it could do several warp-wide multiply-adds.
    zh: 一个 SM 每周期只能完成一次这样的访问，同样的时间却可以执行好几条 warp 级的乘加。
  help:
    en: let each thread compute a tile of outputs, such as 8 x 8, from values that it holds in registers.
    zh: 让每个线程用寄存器里的值计算一小块输出，比如 8 x 8。
double-precision:
  facts: {tiled: optional}
  old_facts: {triton: tiled}
  title:
    en: this line computes in float64
    zh: 这一行在用 float64 计算
  help:
    en: "stable float32 code is accurate enough here.{% if not tiled | default(false) %} In C++, a literal such as `0.5` is a double; write `0.5f`.{% endif %}"
    zh: "这里用数值稳定的 float32 写法，精度就够了。{% if not tiled | default(false) %}注意 C++ 里 `0.5` 这样的字面量是 double，应写成 `0.5f`。{% endif %}"
no-tensor-cores:
  facts: {tiled: value, times: value}
  old_facts: {triton: tiled}
  title:
    en: the matrix products do not use the Tensor Cores, which are about {{ times }} times as fast
    zh: 矩阵乘没有用到 Tensor Core，而它的算力大约是普通单元的 {{ times }} 倍
  help:
    en: "{% if tiled %}use `tl.dot` on float16 tiles, with a float32 accumulator.{% else %}multiply float16 tiles with `wmma` or `mma`, into float32 accumulators.{% endif %}"
    zh: "{% if tiled %}对 float16 的 tile 使用 `tl.dot`，累加器用 float32。{% else %}用 `wmma` 或 `mma` 对 float16 的 tile 做乘法，累加器用 float32。{% endif %}"
wasted-products:
  facts: {times: value, why: optional}
  title:
    en: "the Tensor Cores are busy {{ times }} times as long as the task needs"
    zh: "Tensor Core 的耗时是理想情况的 {{ times }} 倍"
  help:
    en: "{{ {'tiles': 'compute each product once, and end the loop before the tiles that a mask hides entirely.', 'tf32': 'keep the operands of this dot in float16. In float32 it runs as TF32, at half the rate or less.', 'warps': 'the tile is too small for its warps, which repeat the same products. Use a larger tile, or fewer warps.'}[why | default('tiles')] }}"
    zh: "{{ {'tiles': '每个乘积只算一次；被 mask 完全遮住的 tile 不要算，让循环提前结束。', 'tf32': '让这个 dot 的操作数保持 float16。float32 的操作数按 TF32 计算，速度最多只有一半。', 'warps': 'tile 太小，不够这么多 warp 分，它们在重复计算同样的乘积。加大 tile，或者减少 warp 数。'}[why | default('tiles')] }}"
reduction-in-loop:
  traits: [broad]
  facts: {barriers: value, shuffles: value, tiled: optional}
  old_facts: {triton: tiled}
  title:
    en: each warp makes {{ shuffles | grouped }} shuffles and passes {{ barriers | grouped }} barriers, to combine values across lanes
    zh: 为了在 lane 之间合并数据，每个 warp 要做 {{ shuffles | grouped }} 次 shuffle、过 {{ barriers | grouped }} 次 barrier
  help:
    en: "where the sum runs over the loop's iterations, keep a value for each lane and reduce once after the loop; otherwise take more elements per iteration.{% if tiled | default(false) %} `tl.dot` sums the products of two tiles with no such reduction.{% endif %}"
    zh: "如果是跨轮次的累加，就让每个 lane 各自保留中间值，循环结束后只归约一次；否则每一轮多处理一些元素。{% if tiled | default(false) %}两个 tile 相乘再求和可以用 `tl.dot`，不需要这种归约。{% endif %}"
many-barriers:
  facts: {barriers: value}
  title:
    en: each block passes {{ barriers | grouped }} barriers, and does little between them
    zh: 每个 block 要过 {{ barriers | grouped }} 次 barrier，而两次之间做的事很少
  detail:
    en: Every step goes through shared memory, and waits for the block's slowest warp.
    zh: 每一步都要经过 shared memory，还要等 block 里最慢的 warp。
  help:
    en: let each thread work through several elements in registers, combine within a warp by shuffles, and pass only one value for each warp through shared memory.
    zh: 让每个线程先在寄存器里处理多个元素，warp 内用 shuffle 合并，每个 warp 只通过 shared memory 传一个值。
between-products:
  traits: [broad]
  title:
    en: the arithmetic between the matrix products keeps the Tensor Cores waiting, and this line has most of it
    zh: 矩阵乘之间的逐元素计算让 Tensor Core 一直在等，其中这一行的指令最多
  help:
    en: "spend fewer instructions on each score: mask only the tiles on an edge, in a loop of their own, and use `exp2`, with log2(e) folded into the scale."
    zh: 减少花在每个 score 上的指令：只对边界上的 tile 做 mask，把它们放进单独的循环；改用 `exp2`，并把 log2(e) 乘进 scale。
scalar-access:
  facts: {bytes: value, tiled: value}
  old_facts: {triton: tiled}
  title:
    en: "line {{ line }} walks the input {{ bytes }} bytes at a time, where a warp could load {{ 512 if tiled else '128 or more' }} at once"
    zh: "第 {{ line }} 行每次只读 {{ bytes }} 字节，而一个 warp 一次可以读{{ ' 512 字节' if tiled else ' 128 字节以上' }}"
  detail:
    en: Either one lane works while the others idle, or all of them repeat the same work.
    zh: 要么只有一个 lane 在干活、其余的闲着，要么所有 lane 都在重复同样的工作。
  help:
    en: "{% if tiled %}load a block of elements with `tl.arange`, and reduce it with `tl.sum` or `tl.max`.{% else %}share the loop among the threads, neighbouring threads on neighbouring elements, and combine their results with shuffles.{% endif %}"
    zh: "{% if tiled %}用 `tl.arange` 一次加载一整块元素，再用 `tl.sum` 或 `tl.max` 归约。{% else %}把循环分给各个线程，相邻的线程处理相邻的元素，最后用 shuffle 合并结果。{% endif %}"
narrow-access:
  facts: {times: value}
  title:
    en: "line {{ line }} is not vectorised: it takes {{ times }} times as many load instructions as it needs"
    zh: "第 {{ line }} 行没有向量化：load 指令的条数是理想情况的 {{ times }} 倍"
  detail:
    en: The addresses are contiguous, but Triton loads 16 bytes a thread only where it can prove that, and that they are aligned.
    zh: 这些地址是连续的，但只有在编译时能证明连续且对齐，Triton 才会让每个线程一次加载 16 字节。
  help:
    en: build the offsets as a base plus `tl.arange`, and pass sizes and strides as plain integer arguments. `do_not_specialize`, a division, or a value loaded from memory can hide the pattern; where it does hold, say so with `tl.multiple_of`.
    zh: 把偏移写成基址加 `tl.arange`，尺寸和 stride 用普通的整数参数传入。`do_not_specialize`、除法或者从显存读出的值都可能让编译器看不出规律；确实对齐时，可以用 `tl.multiple_of` 告诉它。
mostly-masked:
  facts: {percent: value}
  title:
    en: about {{ percent }}% of the tiles that this launch loads and stores is masked off
    zh: 这次启动读写的 tile 里，大约 {{ percent }}% 被 mask 掉了
  detail:
    en: A masked element moves no data, but still takes its registers and instructions.
    zh: 被 mask 掉的元素不产生访存，却照样占用寄存器和指令。
  help:
    en: size the block from the data, as with `triton.next_power_of_2`, and end loops where the data ends.
    zh: 根据数据的实际大小来定 block 大小（比如用 `triton.next_power_of_2`），循环也只走到数据结束的地方。
read-by-many:
  facts: {array: value, tiled: value, times: value}
  old_facts: {triton: tiled}
  title:
    en: "each part of `{{ array }}` is loaded by about {{ times | grouped }} different {{ 'programs' if tiled else 'blocks' }}"
    zh: "`{{ array }}` 的每一部分都被大约 {{ times | grouped }} 个不同的 {{ 'program' if tiled else 'block' }} 各加载了一遍"
  detail:
    en: The repeated loads may hit in L2, but each of them still costs its instructions and its wait.
    zh: 重复的读取也许能命中 L2，但每一遍仍然有指令开销和访存延迟。
  help:
    en: "divide the input among the {{ 'programs' if tiled else 'blocks' }}, and let each compute every result that needs its part."
    zh: "按输入来划分工作：每个 {{ 'program' if tiled else 'block' }} 加载自己的那一部分，并算完所有用到它的结果。"
loaded-for-each-use:
  facts: {array: value, tiled: value, times: value}
  title:
    en: each element of `{{ array }}` is loaded about {{ times | grouped }} times, once for each result that uses it
    zh: "`{{ array }}` 的每个元素被加载了大约 {{ times | grouped }} 次：每算一个用到它的结果就加载一次"
  detail:
    en: Most of these loads hit in L1, but each costs an instruction, its address and its bounds check.
    zh: 这些 load 大多能命中 L1，但每一次都要花一条指令，还要算地址、检查边界。
  help:
    en: "{% if tiled %}load the tile once, and compute every result that needs it from that.{% else %}let each thread compute several neighbouring results from values that it loads once into registers. Make the loops' bounds template parameters, so that they unroll.{% endif %}"
    zh: "{% if tiled %}tile 只加载一次，用它算完所有相关的结果。{% else %}让每个线程计算几个相邻的结果，用到的值只加载一次，放在寄存器里。把循环次数做成模板参数，循环才能展开。{% endif %}"
written-again:
  facts: {array: value, times: value}
  title:
    en: each element of `{{ array }}` is stored about {{ times | grouped }} times
    zh: "`{{ array }}` 的每个元素都被写了大约 {{ times | grouped }} 次"
  detail:
    en: Every store goes out to L2, even if the next one overwrites it.
    zh: 每次 store 都要写到 L2，哪怕马上就会被覆盖。
  help:
    en: keep the unfinished value in a register, or work it out again, and store only the final one.
    zh: 把中间值留在寄存器里，或者需要时重新算，只写最终结果。
allocates:
  facts: {operation: optional, time: optional}
  title:
    en: "`solve` calls `{{ operation | default('cudaMalloc') }}` and frees the memory again, on every call{% if time is defined %}, which takes about {{ time | grouped }} µs{% endif %}"
    zh: "`solve` 每次调用都用 `{{ operation | default('cudaMalloc') }}` 分配内存，用完又释放{% if time is defined %}，大约要花 {{ time | grouped }} µs{% endif %}"
  detail:
    en: Freeing waits for the GPU to finish, and then gives the memory back to the driver while the GPU stands idle.
    zh: 释放内存要先等 GPU 做完手上的工作，再把内存还给驱动，这段时间 GPU 是空闲的。
  help:
    en: "keep the buffer between calls, and let it grow when needed.{% if operation | default('cudaMalloc') == 'cudaMalloc' %} Or use `cudaMallocAsync` and `cudaFreeAsync`, which do not wait.{% endif %}"
    zh: "把 buffer 留到下次调用，不够时再扩大。{% if operation | default('cudaMalloc') == 'cudaMalloc' %}也可以改用 `cudaMallocAsync` 和 `cudaFreeAsync`，它们不需要等待。{% endif %}"
work-unseen:
  facts: {percent: value}
  title:
    en: at the timing shape, the sample saw only about {{ percent }}% of the task's work done, so no time is given
    zh: 在计时用的 shape 上，采样只看到任务大约 {{ percent }}% 的工作量，所以不给出耗时
  detail:
    en: Either the grid or a loop stops short at sizes beyond the test cases, or it depends on values that a kernel computes, which the sample does not.
    zh: 可能是 grid 或某个循环在比测试用例更大的规模上没有覆盖全部数据；也可能是它取决于 kernel 算出来的值，而采样不计算这些值。
  help:
    en: check that a grid with an upper limit has a loop that covers the rest.
    zh: 如果给 grid 设了上限，检查 kernel 里有没有循环来处理剩下的部分。
divergence:
  facts: {lanes: value}
  title:
    en: warp divergence, since the threads that pass this test are spread over many warps
    zh: warp divergence：满足这个条件的线程分散在很多 warp 里
  detail:
    en: A warp that the branch splits goes on with about {{ lanes }} of its 32 lanes, and takes as many instructions as a full one.
    zh: warp 在这个分支上分化之后，32 个 lane 里平均只有 {{ lanes }} 个在工作，占用的指令数却和满 warp 一样。
  help:
    en: give the work to neighbouring threads, so that whole warps take one side. In a reduction, test `tid < stride` and halve the stride.
    zh: 把工作交给编号相邻的线程，让整个 warp 走同一边。归约时用 `tid < stride`，每轮把 stride 减半。
