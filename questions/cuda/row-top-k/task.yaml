title: {en: Top-k of each row, zh: 按行求 top-k}
language: cuda
level: 3
minutes: 30
skills: [reduction, execution-model, memory-access]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols, int k)
    ```

    Write the `k` largest values of each row of `in` to that row of `out`, in descending order, as `torch.topk(in, k).values` does. No indices are needed. Aim to read each row once.

    - `in` is `rows` x `cols` and `out` is `rows` x `k`. Both are float32, row-major and contiguous, and start 256-byte aligned. Leave `in` as it is.
    - A value counts as often as it occurs: the top 3 of 5, 7, 1, 7 are 7, 7, 5.
    - `k` is from 1 to 16, and at most `cols`. Speed is measured with 8, on random rows.
    - `rows` and `cols` are from 1 to 65535, with fewer than 2^31 elements in all. `cols` need not be a multiple of 4 or 32, and a row may be too long for shared memory.
    - Values come in any order, and may all be negative. There is no NaN, but masked values are `-INFINITY`, and may be among the top `k`.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int rows, int cols, int k)
    ```

    把 `in` 每一行最大的 `k` 个值按从大到小的顺序写到 `out` 的对应行，效果等同于 `torch.topk(in, k).values`。不需要下标。目标是每一行只读一遍。

    - `in` 是 `rows` x `cols`，`out` 是 `rows` x `k`，都是 float32，行主序且连续，起始地址按 256 字节对齐。不能修改 `in`。
    - 重复的值出现几次就算几次：5、7、1、7 的 top 3 是 7、7、5。
    - `k` 在 1 到 16 之间，且不超过 `cols`。测速时 `k` 为 8，数据是随机的。
    - `rows` 和 `cols` 都在 1 到 65535 之间，元素总数少于 2^31。`cols` 不一定是 4 或 32 的倍数，一行可能长到 shared memory 放不下。
    - 数值的顺序是任意的，可能全是负数。没有 NaN，但被 mask 掉的值是 `-INFINITY`，它们也可能进入前 `k` 个。
hints:
  - en: Reading a row once from left to right, what is the least that you must remember?
    zh: 从左到右把一行只读一遍，最少需要记住什么？
  - en: If 32 lanes share a row, how many of the winners might one lane have seen? How do you merge their findings without losing equal values?
    zh: 32 个 lane 合作处理一行时，最终入选的值最多有几个来自同一个 lane？合并各 lane 的结果时，怎样才不会丢掉相等的值？
  - en: 'One warp a row: each lane keeps a sorted list of its best values. Then, `k` times, take the warp''s maximum of the lists'' heads, and let exactly one lane that holds it drop its head.'
    zh: 一个 warp 处理一行：每个 lane 维护一个有序列表，存自己见过的最大的几个值。然后重复 `k` 次：在 warp 内对各列表的表头求最大值，并且只让一个持有它的 lane 弹出表头。
solutions:
  - name: naive
    h100_us: 867
    slow: true
    title: {en: 'One thread a row, with insertion sort', zh: 一个线程处理一行，插入排序}
    explanation:
      en: A sorted list of `k` values is all the state that is needed, and most elements fail one comparison with its last. But the loads do not coalesce, and the list is indexed at run time, which puts it in local memory.
      zh: 只需要维护一个长度为 `k` 的有序列表，多数元素和表尾比一次就被淘汰了。但 load 无法合并，而且列表的下标要到运行时才知道，所以它会被放进 local memory。
    lines:
      - code: best[slot] = best[slot - 1]
        says: {en: 'Smaller values move down, and the last drops out.', zh: 较小的值依次后移，最后一个被挤出去。}
  - name: lane-lists
    h100_us: 285
    title: {en: 'A list in each lane, then a merge', zh: 每个 lane 一个列表，最后合并}
    explanation:
      en: Loads coalesce, and the lists stay in registers because every index is a constant. Each lane must be able to keep `k` values, since all the winners may be its own. The cost is an insertion for every element, which is more work than loading it.
      zh: load 是合并的，列表的下标全是常量，所以能留在寄存器里。每个 lane 都必须存得下 `k` 个值，因为入选的值可能全在它那里。代价是每个元素都要做一次插入，这比读入它还费时。
    lines:
      - code: value = fminf
        says:
          en: The larger value stays, and the smaller is carried on down the list.
          zh: 较大的值留在原位，较小的值继续往后传。
      - code: int owner
        says:
          en: Several lanes may hold the maximum. Only one drops it, so equal values are all reported.
          zh: 可能有多个 lane 持有最大值。只让其中一个弹出，相等的值才不会丢。
  - name: reference
    h100_us: 189
    title: {en: 'One list across the warp, behind a threshold', zh: 整个 warp 共用一个列表，先用阈值过滤}
    explanation:
      en: Lane `j` holds the warp's `j`-th best value, counting from 0, so an insertion takes two shuffles and no merge is left. In a random row, element `i` enters the top `k` with a chance of about `k / i`, so very few are ever inserted, and the time is that of reading the row. An ascending row is the worst case.
      zh: 第 `j` 个 lane 保存整个 warp 目前排第 `j` 位的值（从 0 数起），所以一次插入只要两次 shuffle，最后也不用合并。在随机的行里，第 `i` 个元素进入前 `k` 的概率约为 `k / i`，真正需要插入的元素很少，耗时就是读一遍的时间。最坏的情况是递增的行。
    lines:
      - code: unsigned pending
        says:
          en: The ballot gives every lane the same mask, so the whole warp loops together.
          zh: ballot 让每个 lane 得到同一个 mask，所以整个 warp 一起循环。
      - code: if (candidate > best)
        says:
          en: The first lane that is beaten takes the candidate; those after it take their neighbour's value.
          zh: 第一个比候选值小的 lane 换成候选值，它后面的 lane 依次接过前一个 lane 的值。
      - code: for (int first = 0
        says:
          en: The bound is the same for all lanes, since all must join each shuffle. Those past the end hold `-INFINITY`.
          zh: 循环的边界对所有 lane 都一样，因为每次 shuffle 它们都得参加。超出行尾的 lane 拿到的是 `-INFINITY`。
      - code: if (pending == 0)
        says:
          en: Each lane offers its largest item. If none beats the threshold, one vote has ruled out all that remain.
          zh: 每个 lane 拿出自己最大的元素。如果都没超过阈值，一次投票就淘汰了剩下的全部元素。
      - code: match && !found
        says:
          en: Only one copy goes, since an equal item may be a winner too.
          zh: 只去掉一个，因为和它相等的元素也可能入选。
cases:
  - {name: {en: '8 rows of 128, k = 4', zh: 8 行 128 列，k = 4}, make: {rows: 8, cols: 128, k: 4}}
  - {name: {en: one element, zh: 只有一个元素}, make: {rows: 1, cols: 1, k: 1}, tags: [tiny, ragged]}
  - {name: {en: '5 rows of 13, k = 13, all negative', zh: 5 行 13 列，k = 13，全是负数}, make: {rows: 5, cols: 13, k: 13, mean: -20}, tags: [ragged, negative]}
  - {name: {en: '6 rows of 100, k = 16, with repeated values', zh: 6 行 100 列，k = 16，有重复的值}, make: {rows: 6, cols: 100, k: 16, kind: repeats}, tags: [ragged]}
  - {name: {en: '3 rows of 260, k = 8, negative and ascending', zh: 3 行 260 列，k = 8，全是负数且递增}, make: {rows: 3, cols: 260, k: 8, mean: -20, kind: ascending}, tags: [ragged, negative]}
  - {name: {en: '4 rows of 70, k = 8, mostly masked', zh: 4 行 70 列，k = 8，大部分被 mask 掉}, make: {rows: 4, cols: 70, k: 8, kind: masked}, tags: [ragged]}
  - {name: {en: '1030 rows of 7, k = 2', zh: 1030 行 7 列，k = 2}, make: {rows: 1030, cols: 7, k: 2}, tags: [ragged, many]}
  - {name: {en: '3 rows of 1027, k = 5', zh: 3 行 1027 列，k = 5}, make: {rows: 3, cols: 1027, k: 5}, tags: [ragged, wide]}
  - {name: {en: '1 row of 60004, k = 16, the largest values 1024 apart', zh: 1 行 60004 列，k = 16，最大的那些值相隔 1024 列}, make: {rows: 1, cols: 60004, k: 16, kind: spaced}, tags: [ragged, wide]}
sizes:
  rows: {usual: 3, most: 65535}
  cols: {usual: 40, most: 65535}
  k: {usual: 5, most: 16}
large_cases:
  - {name: {en: 'rows 64, cols 4096, k 8', zh: rows 为 64，cols 为 4096，k 为 8}, make: {rows: 64, cols: 4096, k: 8}}
timing: {rows: 32768, cols: 4096, k: 8}
mistakes:
  starts-at-zero:
    says: {en: no result falls below 0, zh: 结果始终不小于 0}
    help:
      en: fill the list, and any padding, with `-INFINITY`; `FLT_MIN` is positive.
      zh: 列表的初值和填充值都要用 `-INFINITY`；`FLT_MIN` 是正数。
    look_for: [FLT_MIN, '[=:]\s*0\.0*f?\s*;']
  ascending:
    says: {en: the values are in ascending order, zh: 结果是从小到大排的}
    help: {en: write the largest first., zh: 最大的值要排在最前面。}
    look_for: ['\bout\w*\s*\[']
  repeats-dropped:
    says: {en: a repeated value is reported only once, zh: 重复的值只输出了一次}
    help:
      en: remove one copy of the maximum in each round, not all that equal it.
      zh: 每一轮只能去掉一个最大值，而不是所有和它相等的值。
    look_for: ['if\s*\(.*\w\]\s*==', <\s*(prev|last)]
  smallest:
    says: {en: these are the smallest values, zh: 取到的是最小的几个值}
    help:
      en: reverse the comparison, and start from `-INFINITY`.
      zh: 把比较的方向反过来，初值用 `-INFINITY`。
    look_for: [fminf]
