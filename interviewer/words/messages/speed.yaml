limit.dram: {en: DRAM bandwidth, zh: DRAM 带宽}
limit.l2: {en: L2 traffic, zh: L2 流量}
limit.l1: {en: L1 and shared memory, zh: L1 与 shared memory}
limit.issue: {en: instruction issue, zh: 指令发射}
limit.pipes: {en: special functions and float64, zh: 特殊函数与 float64}
limit.tensor: {en: Tensor Cores, zh: Tensor Core}
limit.blocks: {en: starting blocks, zh: block 启动速率}
limit.atomics: {en: contended atomics, zh: 原子操作竞争}
limit.latency: {en: latency, zh: 延迟}
limit.pcie: {en: PCIe, zh: PCIe}
limit.launches: {en: launch overhead, zh: 启动开销}
limit.host: {en: launching from Python, zh: Python 侧的启动开销}
limit.allocation: {en: allocating memory, zh: 内存分配}
binds:
  en: "The bottleneck, by the estimate: {{ limits[0][0] }} ({{ limits[0][1] }}){% for name, time in limits[1:] %}{{ '; then' if loop.first else ',' }} {{ name }} ({{ time }}){% endfor %}."
  zh: "估算出的瓶颈：{{ limits[0][0] }}（{{ limits[0][1] }}）{% for name, time in limits[1:] %}{{ '；其次：' if loop.first else '、' }}{{ name }}（{{ time }}）{% endfor %}。"
uncalibrated:
  en: "Uncalibrated: this GPU's figures come from its data sheet, with the costs that were fitted on an H100."
  zh: 未经校准：这块 GPU 的参数取自规格书，各项开销沿用在 H100 上拟合的值。
uncompiled:
  en: nvcc did not compile the file here, so registers and instruction counts are guesses, and spills are not seen.
  zh: 本机没有用 nvcc 编译这个文件，寄存器数和指令数是推测的，也看不到 spill。

standing: {en: Against the GPU's limits, zh: 与硬件上限的差距}
roofline:
  en: "Roofline: TFLOP/s (up) against FLOPs for each byte of DRAM traffic (across). The roof is {{ gb_per_s | grouped }} GB/s and {{ tflop_per_s | grouped }} TFLOP/s."
  zh: "Roofline：纵轴是 TFLOP/s，横轴是每字节 DRAM 流量对应的 FLOP 数。上限为 {{ gb_per_s | grouped }} GB/s 和 {{ tflop_per_s | grouped }} TFLOP/s。"
yours:
  en: "{% if number %}attempt {{ number }}{% else %}your kernel{% endif %}"
  zh: "{% if number %}第 {{ number }} 次提交{% else %}你的 kernel{% endif %}"
reference: {en: our reference, zh: 参考 kernel}
attempt: {en: "Attempt {{ number }}: {{ text }}", zh: "第 {{ number }} 次提交：{{ text }}"}
changed:
  en: "{{ before }} → {{ after }}, {{ 'about the same' if trend == 'same' else times ~ ' times as ' ~ ('fast' if trend == 'faster' else 'slow') }}{% for change in changes %}; {{ change }}{% endfor %}."
  zh: "{{ before }} → {{ after }}，{{ '基本不变' if trend == 'same' else ('速度' if trend == 'faster' else '耗时') ~ '是原来的 ' ~ times ~ ' 倍' }}{% for change in changes %}；{{ change }}{% endfor %}。"
change.fixed: {en: "no longer held back by {{ cause }}", zh: "已解决：{{ cause }}"}
change.dram: {en: "DRAM traffic {{ before | bytes }} → {{ after | bytes }}", zh: "DRAM 流量 {{ before | bytes }} → {{ after | bytes }}"}
change.registers: {en: "registers {{ before }} → {{ after }}", zh: "寄存器 {{ before }} → {{ after }}"}
change.spill_bytes: {en: "spills {{ before | bytes }} → {{ after | bytes }}", zh: "spill {{ before | bytes }} → {{ after | bytes }}"}
change.shared_bytes:
  en: "shared memory {{ before | bytes }} → {{ after | bytes }}"
  zh: "shared memory {{ before | bytes }} → {{ after | bytes }}"
change.occupancy:
  en: "occupancy {{ (100 * before) | grouped }}% → {{ (100 * after) | grouped }}%"
  zh: "occupancy {{ (100 * before) | grouped }}% → {{ (100 * after) | grouped }}%"
change.limit: {en: "the limit moves from {{ limits[0] }} to {{ limits[1] }}", zh: "瓶颈：{{ limits[0] }} → {{ limits[1] }}"}

# The kinds of finding that are advice on speed, each in a few words.
cause.strided-access: {en: a strided access, zh: 跨步访存}
cause.short-runs: {en: short runs in memory, zh: 访存连续段太短}
cause.tiny-blocks: {en: tiny blocks, zh: block 太小}
cause.small-grid: {en: a small grid, zh: grid 太小}
cause.few-loads-in-flight: {en: too few loads in flight, zh: 在途的 load 太少}
cause.no-pipeline: {en: loads that are not fetched ahead, zh: 没有预取}
cause.low-occupancy: {en: low occupancy, zh: occupancy 太低}
cause.little-reuse: {en: too little reuse, zh: 数据复用太少}
cause.loaded-for-each-use: {en: loading a value for each use, zh: 每用一次就加载一次}
cause.read-again: {en: reading the input again, zh: 重复读取输入}
cause.extra-passes: {en: extra passes over memory, zh: 多余的显存读写}
cause.many-launches: {en: many launches, zh: 启动次数太多}
cause.wrapper-copy: {en: the wrapper's copy, zh: wrapper 里的拷贝}
cause.hot-atomics: {en: contended atomics, zh: 原子操作竞争}
cause.many-atomics: {en: atomics, zh: 原子操作}
cause.shared-atomics: {en: atomics on shared memory, zh: shared memory 原子操作}
cause.spills: {en: spills, zh: 寄存器 spill}
cause.divergence: {en: warp divergence, zh: warp divergence}
cause.bank-conflicts: {en: bank conflicts, zh: bank conflict}
cause.shared-bound: {en: shared-memory traffic, zh: shared memory 流量}
cause.double-precision: {en: float64, zh: float64 计算}
cause.no-tensor-cores: {en: idle Tensor Cores, zh: 没用 Tensor Core}
cause.wasted-products: {en: wasted products, zh: 多余的矩阵乘}
cause.reduction-in-loop: {en: repeated reductions, zh: 反复归约}
cause.many-barriers: {en: many barriers, zh: barrier 太多}
cause.between-products: {en: the arithmetic between products, zh: 矩阵乘之间的计算}
cause.scalar-access: {en: a scalar loop, zh: 标量循环}
cause.narrow-access: {en: loads that are not vectorised, zh: load 没有向量化}
cause.mostly-masked: {en: tiles that are mostly masked, zh: tile 大部分被 mask 掉}
cause.read-by-many: {en: blocks that load the same data, zh: 多个 block 加载同样的数据}
cause.written-again: {en: storing a result many times, zh: 反复写同一个结果}
cause.allocates: {en: allocating on every call, zh: 每次调用都分配显存}

tune.title: {en: "Tuning {{ name }} for {{ task }}", zh: "调优 {{ name }}（{{ task }}）"}
tune.trying: {en: "Trying {{ name }} = {{ value }}", zh: "正在尝试 {{ name }} = {{ value }}"}
tune.yours: {en: yours, zh: 当前值}
tune.best: {en: best, zh: 最优}
tune.kept: {en: kept, zh: 采用的值}
tune.unusable: {en: unusable, zh: 不可用}
tune.plot: {en: "Time against `{{ name }}`", zh: "耗时随 `{{ name }}` 的变化"}
tune.outcome: {en: The best found, zh: 找到的最优配置}
tune.no-gain: {en: No setting tried is clearly faster than yours., zh: 试过的配置都没有明显快过你现在的配置。}
tune.first-pass: {en: "Tuning starts from a file that passes, and has a time.", zh: 文件要先通过批改、测出耗时，才能调优。}

watch.waiting: {en: "Watching {{ name }}. Save to grade again; Ctrl-C stops.", zh: "正在监视 {{ name }}。保存后会重新批改，按 Ctrl-C 退出。"}
since: {en: "Since the last pass: {{ text }}", zh: "与上一次通过时相比：{{ text }}"}
