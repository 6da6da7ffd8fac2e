# What `interviewer run` finds in a whole program, and its notes on what it skipped.
program-failed:
  facts: {status: value}
  title:
    en: the program reports a failure of its own (exit status {{ status }})
    zh: 程序自己报告了失败（退出码 {{ status }}）
  help:
    en: see what it printed.
    zh: 请看它打印的内容。
left-unwritten:
  facts: {count: optional, first: value, kernel: value, tensor: value, total: value}
  title:
    en: this launch leaves part of `{{ tensor }}` unwritten, and that part is then read
    zh: 这次启动没有写完 `{{ tensor }}`，而没写到的部分后来被读取了
  detail:
    en: "{% if count is defined %}Nothing wrote {{ count | grouped }} of its {{ total | grouped }} elements, the first at offset {{ first }}.{% else %}Nothing wrote the byte at offset {{ first }}.{% endif %}{% if also %} Line {{ also[0] }} reads a value that depends on that.{% endif %} A GPU holds whatever was there before."
    zh: "{% if count is defined %}它的 {{ total | grouped }} 个元素里有 {{ count | grouped }} 个从未被写入，第一个的偏移是 {{ first }}。{% else %}偏移为 {{ first }} 的字节从未被写入。{% endif %}{% if also %}第 {{ also[0] }} 行读到的值依赖于这部分内存。{% endif %}在 GPU 上，那里是之前残留的数据。"
  help:
    en: check that the grid is rounded up, and that the stores of `{{ kernel }}` reach every element.
    zh: 检查 grid 是否向上取整，以及 `{{ kernel }}` 的写入是否覆盖了每个元素。
expanded-tensor:
  facts: {access: value, element: value, shape: value, size: value, strides: value, tensor: value}
  title:
    en: the {{ access }} runs outside `{{ tensor }}`, which is an expanded tensor with a stride of 0
    zh: "{{ access }} 越过了 `{{ tensor }}` 的范围，它是 expand 出来的 tensor，有一维的 stride 是 0"
  detail:
    en: "`{{ tensor }}` has shape {{ shape | shape }} and strides {{ strides | join(', ') }}, so its memory holds only {{ size }} {{ 'element' if size == 1 else 'elements' }}, and offset {{ element }} was accessed. `expand` makes such tensors, and so does the gradient of `sum()`."
    zh: "`{{ tensor }}` 的 shape 是 {{ shape | shape }}，stride 是 {{ strides | join(', ') }}，内存里实际只有 {{ size }} 个元素，而 kernel 访问了偏移 {{ element }}。`expand` 的结果和 `sum()` 的梯度都是这种 tensor。"
  help:
    en: pass its strides to the kernel and use them, or call `.contiguous()` on it first.
    zh: 把它的 stride 传给 kernel 并用来计算地址，或者先对它调用 `.contiguous()`。
nvcc-refuses:
  facts: {error: value}
  title:
    en: "the CPU engine runs this program, but the nvcc here does not compile it: {{ error }}"
    zh: "CPU 引擎能运行这个程序，但本机的 nvcc 编译不过：{{ error }}"
with-config:
  facts: {config: value}
  title:
    en: the fault shows when this autotuner takes the config {{ config }}
    zh: 这个 autotuner 选用 config {{ config }} 时会出现上面的问题
  detail:
    en: On a GPU it runs every config, and may keep any. What is printed above is from another config.
    zh: 在 GPU 上，每个 config 都会被运行，最后也可能选中任何一个。上面打印的内容来自另一个 config。
configs-checked:
  facts: {checked: value, skipped: value}
  title:
    en: "autotuners took the config with the best estimate, and the script was checked again with {{ checked }} {{ 'other' if checked == 1 else 'others' }}{% if skipped %}; {{ skipped }} more could not be checked on a CPU{% endif %}"
    zh: "autotuner 选用了估算最快的 config，另外 {{ checked }} 个 config 也各自完整检查了一遍{% if skipped %}；还有 {{ skipped }} 个在 CPU 上无法检查{% endif %}"
times-estimated:
  facts: {gpu: value, timers: value}
  title:
    en: the times that {{ timers | codes }} gave are estimates for {{ gpu }}, and so is whatever was computed from them
    zh: "{{ timers | codes }} 给出的时间是按 {{ gpu }} 估算的，由它们算出的数字也一样"
  detail:
    en: Nothing was measured.
    zh: 没有任何数字是实测的。
torch-times-rough:
  title:
    en: torch's own operations are estimated only from their bytes and FLOPs, so a comparison with them is rough
    zh: torch 自带算子的耗时只按字节数和 FLOP 数估算，与它们的对比仅供参考
pageable-times-rough:
  title:
    en: copies from or to pageable memory are assumed to run at 12 GB/s at most; their real speed depends on the host
    zh: pageable 内存的拷贝按最高 12 GB/s 的假设估算，实际速度取决于主机
kernel-prints:
  facts: {kernel: value}
  title:
    en: "`{{ kernel }}` prints, which takes a GPU tens of microseconds or more and is not in the estimate"
    zh: "`{{ kernel }}` 里有打印，这在 GPU 上至少要几十微秒，估算没有把它算进去"
host-clock:
  title:
    en: this clock times the CPU engine and says nothing about a GPU, so ignore the times and rates printed from it
    zh: 这个时钟测的是 CPU 引擎，与 GPU 的速度无关，请忽略由它算出的时间和速率
  detail:
    en: CUDA events give the estimate, as does the table of launches.
    zh: CUDA event 和下面的表格给出的才是估算值。
events-time-host:
  title:
    en: the GPU had no work in what this timed, so it gave the host code's own time, which our checks slow down
    zh: 这次计时的范围内 GPU 没有任何工作，所以得到的是 host 代码自己的耗时，而且被这里的检查拖慢了
device-clock:
  title:
    en: a kernel's own clock only counts its calls here, so ignore the cycles printed from it
    zh: kernel 里的时钟在这里只是个调用计数，请忽略由它算出的周期数
profiler-times-cpu:
  title:
    en: torch's profiler times the CPU engine here, and sees no kernel, so ignore its figures
    zh: 在这里 torch profiler 测的是 CPU 引擎，也看不到任何 kernel，请忽略它的数字
compile-skipped:
  title:
    en: "`torch.compile` was skipped: the function ran, and was timed, as plain torch"
    zh: "跳过了 `torch.compile`：这个函数按普通的 eager 模式运行和计时"
memory-not-counted:
  title:
    en: GPU memory is not counted here, so this gives 0
    zh: 这里不统计显存用量，所以结果是 0
launch-not-estimated:
  facts: {gpu: value, kernel: value, reason: value}
  title:
    en: "`{{ kernel }}` has no estimate for {{ gpu }}{% if reason %} ({{ reason }}){% endif %}, so a timer round it gives NaN"
    zh: "无法估算 `{{ kernel }}` 在 {{ gpu }} 上的耗时{% if reason %}（{{ reason }}）{% endif %}，对它计时会得到 NaN"
uncompiled-estimate:
  title:
    en: nvcc did not compile the file here, so the estimates rest on guessed registers and instruction counts
    zh: 本机没有用 nvcc 编译这个文件，估算所用的寄存器数和指令数是推测的
launches-sampled:
  facts: {kernels: value}
  title:
    en: some launches of {{ kernels | codes }} were too much work to run whole, so they were estimated from a sample and at most a few of their blocks were checked
    zh: "{{ kernels | codes }} 的部分启动计算量太大，没有完整运行：耗时按抽样估算，最多只检查了少数几个 block"
  detail:
    en: Nothing that was printed depends on their results.
    zh: 打印的内容都不依赖这些启动的计算结果。
launches-replayed:
  title:
    en: launches that repeat an earlier one on the same data took its results, and were not run again
    zh: 与之前完全相同、数据也相同的启动直接沿用了之前的结果，没有重新运行
torch-skipped:
  facts: {operation: value}
  title:
    en: large torch operations whose results are never read, such as this `{{ operation }}`, were not computed
    zh: 结果从未被读取的大型 torch 运算（比如这里的 `{{ operation }}`）没有真正计算
sizes-skipped:
  facts: {done: value, sizes: value}
  title:
    en: "`perf_report` ran {{ done }} of its {{ sizes }} sizes, spread over their range; the others were skipped"
    zh: "`perf_report` 的 {{ sizes }} 个规模里只均匀选取了 {{ done }} 个运行，其余的跳过了"
plots-skipped:
  title:
    en: "`perf_report` printed its table, and neither drew nor saved anything"
    zh: "`perf_report` 只打印了表格，没有画图，也没有保存文件"
inductor-defaults:
  title:
    en: Inductor's kernels ran with one typical choice of block sizes, and were not autotuned
    zh: Inductor 生成的 kernel 只用一组典型的 block 大小运行，没有做 autotune
one-gpu:
  title:
    en: there is one GPU here, so this call for another failed, and the program went on with the first
    zh: 这里只有一块 GPU，所以这次对其他 GPU 的调用失败了，程序继续在第一块上运行
output-cut:
  facts: {bytes: value}
  title:
    en: only the first {{ bytes | bytes }} of the output are shown
    zh: 输出只保留了前 {{ bytes | bytes }}
