# Findings from running and timing a file on a real GPU.
gpu-cannot-run:
  facts: {gpu: value, reason: value}
  title:
    en: the {{ gpu }} here could not run or time the file
    zh: 本机的 {{ gpu }} 无法运行这个文件，或者无法计时
  detail:
    en: "The reason: {{ reason }}. The verdict stands, since it is given for an H100 by the CPU checks. Any speed shown is an estimate."
    zh: "原因：{{ reason }}。判定结果不受影响，它是由 CPU 检查按 H100 给出的。如果显示了速度，那是估算值。"
gpu-unused:
  facts: {gpu: value, missing: value}
  title:
    en: "the {{ gpu }} here is not used, since {{ 'the installed torch is built without CUDA' if missing == 'torch' else missing ~ ' was not found' }}"
    zh: "没有用上本机的 {{ gpu }}，因为{{ '当前安装的 torch 不带 CUDA' if missing == 'torch' else '没有找到 ' ~ missing }}"
baseline-waits:
  facts: {baselines: value}
  title:
    en: "no gain is counted over {{ 'the reference' if 'reference' in baselines else 'torch' }}, since it keeps the GPU waiting for the host"
    zh: "{{ '参考实现' if 'reference' in baselines else 'torch 的实现' }}会让 GPU 停下来等 host，所以不计算相对它的加速比"
  detail:
    en: Its time is partly the CPU's, as after `.item()` or in a long Python loop, and so is no measure of a kernel.
    zh: 它的耗时里有一部分是 CPU 的（比如调用了 `.item()`，或者有很长的 Python 循环），不能用来衡量 kernel 的快慢。
gap-in-checks:
  facts: {gpu: value}
  title:
    en: the CPU checks passed this file, and it fails on the {{ gpu }}
    zh: 这个文件通过了 CPU 检查，却在 {{ gpu }} 上出错
  detail:
    en: That is a bug in the file, and also a gap in our checks, which we would like you to report.
    zh: 这既是文件里的错误，也说明我们的检查有遗漏，欢迎反馈给我们。
wrong-when-timed:
  traits: [wrong-result]
  title:
    en: the result is wrong at the timing shape
    zh: 在计时用的 shape 上，结果不对
  detail:
    en: Each timed call gets new data, and its output is compared with the reference kernel's.
    zh: 每次计时调用都会换一批新数据，并把输出与参考 kernel 的输出比较。
  help:
    en: look for a path that only large inputs take, a cap on the grid, or work that ends after the call has returned.
    zh: 检查有没有只在大输入下才走的分支、对 grid 的限制，或者在调用返回之后才完成的操作。
under-the-floor:
  facts: {floor: value, time: value}
  title:
    en: a time of {{ time }} µs is refused, since this GPU needs at least {{ floor }} µs for the work
    zh: 测得的 {{ time }} µs 不可信，不予采用：这块 GPU 跑完这道题至少需要 {{ floor }} µs
doubtful-timing:
  facts: {reason: value}
  title:
    en: "the timing is doubtful: {{ {'shared': 'another process is using the GPU', 'power': 'the GPU slowed down at its power limit', 'heat': 'the GPU slowed down from heat'}[reason] }}"
    zh: "计时结果可能不准：{{ {'shared': '有其他进程正在使用这块 GPU', 'power': 'GPU 撞到功耗墙，降频了', 'heat': 'GPU 过热，降频了'}[reason] }}"
  help:
    en: grade again when the GPU is idle and cool. The score suffers less than the time, since the reference runs in turn with your kernel.
    zh: 等 GPU 空闲、降温后再批改一次。参考 kernel 和你的 kernel 是交替运行的，所以得分受的影响比耗时小。
own-stream:
  title:
    en: some work runs outside the caller's stream, so it is timed between device-wide synchronisations
    zh: 有些操作不在调用方的 stream 上，所以改为在计时前后各同步一次整个 device
  detail:
    en: It therefore includes the launch latency.
    zh: 因此耗时里包含了启动延迟。
some-cases-on-gpu:
  facts: {cases: value, gpu: value, ran: value}
  title:
    en: "{{ ran }} of the {{ cases }} runs were repeated on the {{ gpu }}; the rest would take too long to compile there, or do not fit"
    zh: "{{ cases }} 次运行中有 {{ ran }} 次在 {{ gpu }} 上重跑过；其余的编译太久，或者显存放不下"
outputs-only:
  title:
    en: only the outputs were checked, on the GPU
    zh: 只在 GPU 上检查了输出
  detail:
    en: The file uses something that the CPU engine lacks, so bugs that a GPU hides, such as races and out-of-bounds reads, may remain.
    zh: 文件用到了 CPU 引擎不支持的功能，所以数据竞争、越界读取这类在 GPU 上不易暴露的错误可能仍然存在。
