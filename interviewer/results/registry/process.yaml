# Findings that apply to a kernel file in any language.
exited:
  traits: [ends-run]
  facts: {status: value}
  title:
    en: the file ends the process (exit status {{ status }})
    zh: 代码直接退出了进程（退出码 {{ status }}）
  help:
    en: let the function return; keep any exit in the file's own test code.
    zh: 让函数正常返回；退出进程的语句只放在文件自己的测试代码里。
crashed:
  facts: {signal: value}
  title:
    en: the process crashed ({{ signal }})
    zh: 进程崩溃了（{{ signal }}）
  help:
    en: look for host code that touches raw memory, aborts or recurses infinitely.
    zh: 检查 host 代码里有没有直接访问裸内存、调用 abort 或无限递归。
time-out:
  traits: [our-limit, ends-run]
  facts: {seconds: value}
  title:
    en: still running after {{ seconds }} seconds
    zh: 运行 {{ seconds }} 秒后仍未结束
  help:
    en: check that every loop advances, and that its condition can become false.
    zh: 检查每个循环的循环变量有没有更新，退出条件能不能满足。
memory-limit:
  traits: [our-limit]
  facts: {megabytes: value}
  title:
    en: the file used more than {{ megabytes }} MB of memory
    zh: 文件占用的内存超过了 {{ megabytes }} MB
  help:
    en: size each buffer from the inputs' shapes, and do not copy a whole pool.
    zh: 按输入的 shape 分配 buffer，不要拷贝整个 pool。
output-limit:
  traits: [our-limit]
  facts: {megabytes: value}
  title:
    en: the file printed or wrote more than {{ megabytes }} MB
    zh: 文件打印或写出的内容超过了 {{ megabytes }} MB
  help:
    en: print from one program or thread only.
    zh: 只在一个 program 或线程里打印。
process-limit:
  facts: {processes: value}
  title:
    en: the file started more than {{ processes }} processes
    zh: 文件启动了超过 {{ processes }} 个进程
compile-error:
  traits: [always-shown, no-lesson]
  facts: {error: value, meant: value, typed: optional, unreached: optional}
  detail:
    en: "{% if unreached is defined %}this code is never called, but it makes nvcc reject the whole file.{% endif %}"
    zh: "{% if unreached is defined %}这段代码不会被调用，但 nvcc 会因此拒绝编译整个文件。{% endif %}"
  title:
    en: "does not compile: {{ error }}"
    zh: "编译失败：{{ error }}"
  help:
    en: "{% if typed is defined %}this line has a full-width `{{ typed }}`; type `{{ meant }}`.{% endif %}"
    zh: "{% if typed is defined %}这一行有全角的 `{{ typed }}`，要改成半角的 `{{ meant }}`。{% endif %}"
no-solve:
  traits: [of-entry, always-shown, no-lesson]
  title:
    en: the file has no function named `solve`
    zh: 文件里没有名为 `solve` 的函数
  help:
    en: define `solve` as the starter does, and launch your kernels from it.
    zh: 照着初始代码定义 `solve`，并在里面启动你的 kernel。
changed-input:
  traits: [wrong-result, patchable]
  facts: {tensor: value}
  title:
    en: the input `{{ tensor }}` is modified
    zh: 输入 `{{ tensor }}` 被改写了
  help:
    en: the caller still needs its inputs; write results and scratch values to buffers of their own.
    zh: 调用方还要用这些输入；结果和中间值请写到单独的 buffer 里。
library-computes:
  traits: [rejects]
  facts: {operation: value}
  title:
    en: "{{ operation }} computes part of the result"
    zh: "结果的一部分是 {{ operation }} 算出来的"
  help:
    en: a wrapper may allocate, fill, view, copy and prepare indices; the arithmetic belongs in your kernel.
    zh: wrapper 可以分配、填充、取 view、拷贝和准备索引；真正的计算必须写在你的 kernel 里。
host-computes:
  traits: [rejects]
  title:
    en: the host computes part of the result
    zh: 结果的一部分是在 host 上算出来的
  help:
    en: finish the work on the device, with a second kernel or an atomic if you need one.
    zh: 在 device 上完成全部计算，必要时再加一个 kernel 或用原子操作。
no-kernel:
  traits: [rejects]
  facts: {output: value}
  title:
    en: no kernel of this file wrote `{{ output }}`
    zh: "`{{ output }}` 不是由本文件的 kernel 写出的"
  help:
    en: launch your own kernel on every shape, and let it store the result.
    zh: 不论什么 shape，都要启动你自己的 kernel，由它写出结果。
not-from-inputs:
  traits: [rejects]
  facts: {output: value}
  title:
    en: the kernel that writes {{ output }} does not compute it from the inputs
    zh: 写出 {{ output }} 的 kernel 并不是根据输入算出结果的
  help:
    en: load the inputs in the kernel, and compute the result there.
    zh: 在 kernel 里读取输入，并在 kernel 里算出结果。
remembered-result:
  traits: [rejects]
  facts: {output: value}
  title:
    en: "{{ output }} is a cached result from an earlier call"
    zh: "{{ output }} 是之前某次调用留下的缓存结果"
  help:
    en: compute the result on every call; only buffers and compiled kernels may be kept.
    zh: 每次调用都要重新计算；可以复用的只有 buffer 和编译好的 kernel。
header-not-found:
  facts: {header: value}
  title:
    en: "{{ header }} was not found; the graded code needs nothing from it, so the file is graded without it"
    zh: 找不到 {{ header }}；被批改的代码用不到其中的内容，所以批改时略过了它
never-run:
  facts: {feature: value}
  title:
    en: no case reaches this use of {{ feature }}, which the CPU engine lacks, so it is not checked
    zh: 没有用例执行到这里的 {{ feature }}；CPU 引擎不支持它，所以这段代码没有被检查
