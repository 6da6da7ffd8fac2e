# Causes that a small edit has shown. `old` and `new` are the text that it replaces, and with what.
cuda-wrong-variable:
  title: &should-be
    en: "`{{ old }}` should be `{{ new }}`"
    zh: "`{{ old }}` 应该是 `{{ new }}`"
  help:
    en: "check what each name counts: a row's length, a block's size and the number of rows are easily mixed up."
    zh: "核对每个名字到底表示什么：行长、block 大小和行数很容易混淆。"
cuda-wrong-axis:
  title:
    en: "`{{ old }}` is the wrong axis"
    zh: "`{{ old }}` 用错了维度"
  help:
    en: "use one axis for columns and the other for rows throughout, in the kernel and in the launch."
    zh: "kernel 和 launch 里要前后一致：一个维度对应列，另一个对应行。"
cuda-wrong-comparison:
  title:
    en: the condition has `{{ old }}` where it needs `{{ new }}`
    zh: 条件里的 `{{ old }}` 应该是 `{{ new }}`
  help:
    en: "try the condition on the first and the last value that it should let through."
    zh: "用应该通过的第一个值和最后一个值检验这个条件。"
cuda-wrong-operator:
  title: *should-be
  help:
    en: "work the line through by hand for one small case."
    zh: "拿一个小例子，把这一行手算一遍。"
cuda-wrong-constant:
  title: *should-be
  help:
    en: "derive the number from the sizes that it depends on, so that the two cannot disagree."
    zh: "让这个数由它所依赖的尺寸推导出来，两边就不会对不上。"
cuda-wrong-function:
  title: *should-be
  help:
    en: "check what each of the two does, and for which threads."
    zh: "核对这两个写法各自的含义，以及它们作用于哪些线程。"
cuda-wrong-start:
  title:
    en: "`{{ old }}` is the wrong value to start or pad with"
    zh: 初值或 padding 值不应该是 `{{ old }}`
  help:
    en: "start and pad with the value that changes nothing: 0 for a sum, -INFINITY for a maximum."
    zh: "初值和 padding 要用不影响结果的值：求和用 0，求最大值用 -INFINITY。"
cuda-wrong-order:
  title:
    en: "`{{ old }}` is the wrong way round"
    zh: "`{{ old }}` 的顺序反了"
  help:
    en: "check which is the row and which the column, and what order the callee takes."
    zh: "核对哪个是行、哪个是列，以及被调用方要求的参数顺序。"
cuda-missing-term:
  title:
    en: "`{{ old }}` lacks a term, and should be `{{ new }}`"
    zh: "`{{ old }}` 少了一项，应该是 `{{ new }}`"
  help:
    en: "write the whole formula out, and tick off each of its terms in the code."
    zh: "把完整的公式写出来，逐项对照代码。"
cuda-extra-term:
  title:
    en: "`{{ old }}` has a term too many"
    zh: "`{{ old }}` 多了一项"
  help:
    en: "write the whole formula out, and tick off each of its terms in the code."
    zh: "把完整的公式写出来，逐项对照代码。"
cuda-off-by-one:
  title:
    en: "`{{ old }}` is off by one"
    zh: "`{{ old }}` 差了 1"
  help:
    en: "try the expression on the first and the last element."
    zh: "用第一个和最后一个元素检验这个表达式。"
cuda-rounds-down:
  title:
    en: "`{{ old }}` rounds down, and loses the remainder"
    zh: "`{{ old }}` 是向下取整，余下的部分被丢掉了"
  help:
    en: "round up, as in `(n + block - 1) / block`, and guard the last piece."
    zh: "改成向上取整，比如 `(n + block - 1) / block`，并给最后一块加边界判断。"
cuda-rounds-up:
  title:
    en: the division rounds up, and counts a piece that is not whole
    zh: 这里的除法是向上取整，把不完整的一块也算了进去
  help:
    en: "count only the whole pieces here, and treat the remainder apart."
    zh: "这里只数完整的块，余下的部分单独处理。"
cuda-integer-division:
  title:
    en: the division is of integers, and drops the fraction
    zh: 这是整数除法，小数部分被丢掉了
  help:
    en: "make one side a float before dividing."
    zh: "先把其中一边转成 float 再除。"
cuda-narrow-type:
  title:
    en: "`{{ old }}` is too narrow for this value"
    zh: 用 `{{ old }}` 存这个值，精度不够
  help:
    en: "keep sums and other intermediate values in float, and convert once at the end."
    zh: "累加和其他中间值用 float 保存，最后再转换一次。"
cuda-bytes-not-elements:
  title:
    en: "`{{ old }}` counts elements where bytes are wanted"
    zh: "`{{ old }}` 是元素个数，而这里要的是字节数"
  help:
    en: "allocations, copies, fills and dynamic shared memory are all sized in bytes."
    zh: "分配、拷贝、填充和动态 shared memory 的大小都以字节为单位。"
cuda-not-atomic:
  title:
    en: several threads update one element, and the update is not atomic
    zh: 多个线程更新同一个元素，却没有用原子操作
  help:
    en: "`+=` is a load and then a store, and another thread's update can fall between them; use `atomicAdd`."
    zh: "`+=` 是先读后写两步，别的线程的更新可能夹在中间；请用 `atomicAdd`。"
cuda-missing-rescale:
  title:
    en: the running sum is not rescaled when the maximum grows
    zh: 最大值变大时，累加的结果没有重新缩放
  help:
    en: "multiply every running sum by exp(old maximum - new maximum) before adding to it."
    zh: "每个累加量在继续累加之前，都要乘上 exp(旧最大值 - 新最大值)。"
cuda-missing-bound:
  title:
    en: the guard leaves one index unchecked
    zh: 这个边界判断漏掉了一个下标
  help:
    en: compare each index with the size of its own axis.
    zh: 每个下标都要和它所在那一维的大小比较。
cuda-vector-guard:
  title:
    en: the guard checks the first element of a vector, and not its last
    zh: 边界判断只检查了向量的第一个元素，没有检查最后一个
  help:
    en: take the vector path only where the whole vector is inside the array, and a scalar path for the rest.
    zh: 只有整个向量都在数组范围内才走向量路径，剩下的元素走标量路径。
cuda-missing-loop:
  title:
    en: each thread takes one element, and there are more elements than threads
    zh: 每个线程只处理一个元素，而元素比线程多
  help:
    en: "loop in steps of the number of threads, so that any size is covered."
    zh: "以线程总数为步长循环，这样任何大小都能覆盖。"
cuda-wrong-stream:
  title:
    en: this is issued in another stream than the work that it must follow or precede
    zh: 这个操作和与它有先后依赖的操作不在同一个 stream 里
  help:
    en: "only work in the same stream is sure to run in order."
    zh: "只有同一个 stream 里的操作才保证按顺序执行。"
cuda-missing-barrier:
  title:
    en: a barrier is missing {{ side }} line {{ near }}
    zh: 第 {{ near }} 行{{ '之后' if side == 'after' else '之前' }}少了一个 barrier
  help:
    en: add `__syncthreads();` {{ side }} line {{ near }}.
    zh: 在第 {{ near }} 行{{ '之后' if side == 'after' else '之前' }}加上 `__syncthreads();`。
cuda-known-fix:
  title: {en: "{{ says }}", zh: "{{ says }}"}
  help: {en: "{{ help }}", zh: "{{ help }}"}

# Causes that are inferred.
cuda-stale-state:
  title:
    en: "{{ name }} keeps its value from the last call"
    zh: "{{ name }} 还保留着上一次调用留下的值"
  detail:
    en: The first call passes, and a second of the same shape fails.
    zh: 第一次调用能通过，同样 shape 的第二次调用却失败了。
  help:
    en: a `__device__` variable is initialised once, when the module loads; reset it on every call.
    zh: "`__device__` 变量只在模块加载时初始化一次，每次调用都要自己重置。"
cuda-early-exit:
  title:
    en: threads leave here, although the others still need them on line {{ waits }}
    zh: 有线程在这里提前退出了，但其他线程在第 {{ waits }} 行还需要它们
  help:
    en: keep every thread to the end, let it load a neutral value, and guard only the final store.
    zh: 让所有线程都执行到最后，越界的线程读一个不影响结果的值，只给最后的 store 加条件。
cuda-barrier-in-branch:
  title:
    en: this barrier lies in a branch that only some threads take
    zh: 这个 barrier 位于只有部分线程会进入的分支里
  help:
    en: move it after the branch, where every thread reaches it.
    zh: 把它移到分支之后，让每个线程都能走到。
cuda-partly-written:
  title:
    en: this writes only part of what line {{ reads }} reads from {{ array }}
    zh: 第 {{ reads }} 行要从 {{ array }} 读取的元素，这里只写了一部分
cuda-vector-tail:
  title:
    en: the elements after the last whole vector are left out
    zh: 最后一个完整向量之后剩下的元素没有处理
  help:
    en: let a few threads handle the last `n % 4` elements one by one, and launch at least one block for them.
    zh: 让几个线程逐个处理最后的 `n % 4` 个元素，并且保证至少启动一个 block。
