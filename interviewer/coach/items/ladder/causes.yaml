# What a candidate may name as a bottleneck.
#   advice: the kinds of advice whose gain shows that it binds
#   limits: the model's limits that show it, where no advice gains much
#   words:  regular expressions for how people say it
bandwidth:
  name: {en: DRAM bandwidth, zh: DRAM 带宽}
  limits: [dram]
  words:
    - (?<!shared )(?<!shared-)(?<!smem )(?<!smem-)(?<!l1 )(?<!l2 )(memory|mem|dram|hbm|bandwidth|bw|io)[- ]?(bound|limited)
    - (dram|hbm|(?<!shared )(?<!shared-)memory|global( memory)?) (bandwidth|throughput|bw)
    - (?<!memory )(?<!smem )(?<!shared )(?<!l1 )(?<!l2 )(?<!mem )bandwidth
    - (?<!shared memory )(?<!共享内存)(?<!共享内存的)(?<!smem )(?<!l1 )(?<!l2 )带宽|访存(瓶颈|受限|密集|bound)|瓶颈.{0,3}访存|(显存|内存)(瓶颈|受限)
coalescing:
  name: {en: uncoalesced accesses, zh: 非合并访存}
  advice: [strided-access, short-runs, scalar-access]
  lack: coal|contiguous|consecutive|adjacent|合并|连续|相邻
  words:
    - coal+e[sc]|(?<!grid-)(?<!grid )strided|large stride|stride of|scattered|sectors?\b|column[- ]wise|(down|along) (a|the) column|(a|one|whole) row apart
    - 合并|跨步|跨行|按列|不连续|离散|分散.{0,3}(访|读|写)|sector|扇区|步长.{0,2}大
reuse:
  name: {en: loading the same data again, zh: 重复读取同样的数据}
  advice: [little-reuse, read-again, read-by-many, loaded-for-each-use, extra-passes, written-again, wrapper-copy]
  lack: re-?use|til(e|ing)|复用|重用|分块
  words:
    - re-?use|re-?(read|load|fetch)|redundant (global )?(load|read|memory|access|traffic)|(arithmetic|compute|operational) intensity|(?<!register )(?<!thread )\btiling\b|same (data|values?|elements?|rows?)|(bigger|larger|small|tiny) tiles?|tiles? (is|are) (too )?(small|tiny)
    - (read|load|fetch|pass|pull)\w*\b.{0,40}\b(again|twice|thrice|repeatedly|over and over|(two|three|many|multiple|several|\d+|[nk]) times)|(two|three|multiple|several|extra|[23])[- ](passes|pass|reads)\b|two (global )?loads|(too many|lots of) global|l2 (traffic|bandwidth|bound)
    - 复用|重用|重复(读|加载|访|搬)|反复(读|加载|访)|(计算|算术|运算)(强度|密度|访存比)|读了?.{0,6}([两三多23]|好几|很多)(遍|次)|([两三多23])(遍|趟)|分块|tile ?.{0,2}小
conflicts:
  name: {en: bank conflicts, zh: bank conflict}
  advice: [bank-conflicts]
  lack: pad|swizzl
  words:
    - \bbanks?\b|conflict|\bpad(ding)?\b|swizzl
    - (?<!原子)(?<!写)(?<!操作)(?<!操作的)冲突|存储体
shared:
  name: {en: shared-memory traffic, zh: shared memory 流量}
  advice: [shared-bound]
  lack: register|寄存器
  words:
    - (shared([- ]mem(ory)?)?|smem|l1|lds|mio)[- ](bandwidth|throughput|traffic|bound|limited|loads?|reads?|instructions|pressure|throttle)|(loads?|reads?|values?|operands?|trips) (from|out of|through|to) (shared|smem)|\blds\b|register[- ](til|block)|thread[- ]til|outputs? (per|a|each) thread
    - (shared( memory)?|smem|共享内存|l1) ?.{0,6}(带宽|流量|瓶颈|吞吐|次数|太多|太?频繁|太勤)|(读|访问).{0,3}(shared|smem|共享内存).{0,12}(多|两次)|寄存器.{0,3}(分块|tile|tiling|复用)|每个线程.{0,4}(算|计算).{0,3}(一|1|多) ?个
atomics:
  name: {en: contended atomics, zh: 原子操作竞争}
  advice: [hot-atomics, many-atomics, shared-atomics]
  limits: [atomics]
  words:
    - atomic|contention|contend|fight|serialis|serializ|(same|one|single) (address|word|counter|location)
    - 原子|同一个?地址|争用|竞争
latency:
  name: {en: "memory latency, with too few loads in flight", zh: 访存延迟（在途的 load 太少）}
  advice: [few-loads-in-flight, no-pipeline, narrow-access, tiny-blocks]
  limits: [latency, blocks]
  lack: in flight|vector|float4|prefetch|pipelin|overlap|buffer|async|hid|ilp|enough|向量|预取|流水|重叠|缓冲|异步|隐藏|掩盖|在途|不够
  words:
    - latency|in[- ]flight|outstanding|\b[im]lp\b|(memory|instruction)[- ]level parallelism|scoreboard|vectori[sz]|float4|vector loads?|128-bit|(scalar|narrow|wider) loads?|(4|2|four|two)[- ]bytes?|prefetch|pipelin|double[- ]buffer|cp\.async|overlap|coarsen|grid[- ]stride
    - (one|1|single|more|several|multiple) (element|value|float|load)s?.{0,12}thread|thread.{0,25}\b(one|1|a single) (element|value|float|load)|(little|enough|more) work
    - 延迟|时延|在途|向量化|预取|流水|双缓冲|异步|重叠|每个?线程.{0,8}(一|1|多|几) ?个(元素|数|float)|线程.{0,6}(工作量|活).{0,2}少
occupancy:
  name: {en: too few warps to fill the GPU, zh: warp 太少，填不满 GPU}
  advice: [low-occupancy, small-grid]
  lack: enough|parallel|fill|occup|不够|不足|不满|并行
  words:
    - occupancy|(few|enough|only [\d,k]+) (threads|blocks|warps|ctas)|(?<!level )parallelism|under-?utili[sz]|(sms?|gpu) (are |is |sit )?(mostly )?(idle|empty)|fill the (gpu|sms)|(one|a|1) thread (per|a|for each) row|small grid
    - 占用率|并行度|(线程|block|warp) ?数?量?.{0,2}(太少|不够|不足)|(填|占|跑|用)不满 ?(gpu|sm)|sm ?.{0,4}(闲|没.{0,2}满)|一个线程.{0,4}一行
barriers:
  name: {en: barriers and reduction steps, zh: barrier 和归约步骤太多}
  advice: [many-barriers, reduction-in-loop]
  lack: shuffle|shfl
  words:
    - barrier|(?<!a)sync(threads|hroni[sz]|s\b|\b)|shuffle|shfl|tree
    - 同步|树形|洗牌
divergence:
  name: {en: warp divergence, zh: warp divergence（分支发散）}
  limits: [issue]
  words:
    - diverg|(idle|inactive) (lanes|threads)|(lanes|threads) (are |sit |go )?idle|modulo|sequential addressing
    - 发散|分化|分歧|取模|线程.{0,4}(空闲|闲置)
compute:
  name: {en: the number of instructions, zh: 指令太多（计算受限）}
  advice: [double-precision, between-products]
  limits: [issue, pipes, tensor]
  words:
    - (compute|math|alu|arithmetic|issue|instruction|fma|flops?)[- ](bound|limited|throughput|count|overhead|rate)|(many|fewer) instructions|instruction (issue|slots)|\bexp(f|2|onentials?)?\b|\b(sfu|mufu)\b|float64|fp64|double[- ]precision|(address|index) (calculation|arithmetic|computation)
    - (计算|算力|指令|发射).{0,2}(瓶颈|受限|密集|太多|开销|吞吐|不上)|瓶颈.{0,3}(计算|算力)|指数|双精度
tensor-cores:
  name: {en: idle Tensor Cores, zh: 没用 Tensor Core}
  advice: [no-tensor-cores]
  lack: tensor|mma|张量
  words:
    - tensor[- ]?cores?|\bw?g?mma\b|cuda cores
    - 张量核
wasted-work:
  name: {en: work that is thrown away, zh: 算了又丢掉的工作}
  advice: [wasted-products, mostly-masked]
  lack: skip|diagonal|跳过|对角线
  words:
    - causal|mask|diagonal|triang|skip|thr(ow|ew)\w* .{0,12}away|(wasted?|useless|unnecessary|redundant) (work|comput|flops|products|blocks)
    - 因果|掩码|对角线|三角|跳过|白算|(多余|无效|无用|冗余|浪费).{0,3}计算
launches:
  name: {en: launch overhead, zh: 启动开销}
  advice: [many-launches]
  limits: [launches, host]
  words:
    - launch (overhead|latency|cost|bound)|many (kernel )?launches
    - (启动|launch) ?(开销|次数)
spills:
  name: {en: register spills, zh: 寄存器 spill}
  advice: [spills]
  words:
    - spill|register pressure|local memory
    - 溢出|寄存器.{0,2}(压力|不够|太多)
allocation:
  name: {en: allocating memory on every call, zh: 每次调用都分配内存}
  advice: [allocates]
  limits: [allocation]
  words:
    - malloc|cudafree|allocat\w* (overhead|cost|on every|each|every|per)|(memory|buffer|scratch) allocation
    - (分配|申请|释放).{0,4}(内存|显存)|(内存|显存).{0,2}(分配|申请)
