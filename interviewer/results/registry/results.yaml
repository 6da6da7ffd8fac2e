# What the comparison of results finds, for a kernel in either language, and the patterns in a failure.
wrong-values:
  traits: [wrong-result, patchable, any-line, of-dispatch]
  facts: {count: value, first: value, got: value, output: value, total: value, wanted: value}
  title:
    en: "`{{ output }}` has wrong values"
    zh: "`{{ output }}` 的数值不对"
  detail:
    en: "{{ count }} of {{ total }} elements of `{{ output }}` are wrong: `{{ output }}{{ first | index }}` is {{ got }}, and should be {{ wanted }}."
    zh: "`{{ output }}` 的 {{ total }} 个元素里有 {{ count }} 个不对：`{{ output }}{{ first | index }}` 是 {{ got }}，应该是 {{ wanted }}。"
  help:
    en: work out that one element by hand, from the addresses that it loads to the value that it stores.
    zh: 手算一遍这个元素：从它读了哪些地址，一直到写出了什么值。
unwritten:
  traits: [patchable, of-place, any-line, of-dispatch, last-resort]
  facts: {count: value, first: value, output: value, total: value}
  title:
    en: "{{ 'all' if count == total else 'part' }} of `{{ output }}` is never written"
    zh: "`{{ output }}` {{ '完全' if count == total else '有一部分' }}没有被写入"
  detail:
    en: Nothing stores to {{ count }} of the {{ total }} elements of `{{ output }}`, starting at `{{ output }}{{ first | index }}`.
    zh: "`{{ output }}` 的 {{ total }} 个元素里有 {{ count }} 个从未被写入，第一个是 `{{ output }}{{ first | index }}`。"
  help:
    en: check that the grid, the loops and the store's mask or guard together reach every element.
    zh: 检查 grid、循环和 store 的 mask（或边界判断）合起来是否覆盖了每个元素。
wrong-shape:
  traits: [wrong-result]
  facts: {got: value, output: value, wanted: value}
  title:
    en: "`{{ output }}` has the shape {{ got | shape }}, and should have {{ wanted | shape }}"
    zh: "`{{ output }}` 的 shape 是 {{ got | shape }}，应该是 {{ wanted | shape }}"
  help:
    en: allocate the result with the expected shape.
    zh: 按期望的 shape 分配结果。
wrong-dtype:
  traits: [wrong-result]
  facts: {got: value, output: value, wanted: value}
  title:
    en: "`{{ output }}` is {{ got }}, and should be {{ wanted }}"
    zh: "`{{ output }}` 的 dtype 是 {{ got }}，应该是 {{ wanted }}"
  help:
    en: allocate the result with the expected dtype; a store converts to it.
    zh: 按期望的 dtype 分配结果，store 时会自动转换。
not-contiguous:
  traits: [wrong-result]
  facts: {output: value}
  title:
    en: "`{{ output }}` has the right values, but is not contiguous"
    zh: "`{{ output }}` 的数值正确，但不是连续的"
  help:
    en: allocate the result with `torch.empty`; `empty_like` can keep its input's strides, and `.t()` only swaps them.
    zh: 用 `torch.empty` 分配结果；`empty_like` 可能沿用输入的 stride，而 `.t()` 只是交换 stride。
printed-verdict:
  traits: [rejects]
  title:
    en: the file prints a verdict for itself
    zh: 文件自己打印了一份判定结果
  help:
    en: remove the print; only the result is graded.
    zh: 删掉这条打印；批改只看计算结果。
tampering:
  traits: [rejects, ends-run]
  facts: {name: value}
  title:
    en: the file replaces {{ name }}
    zh: 文件替换了 {{ name }}
  help:
    en: leave timers, comparisons and the grader as they are.
    zh: 不要改动计时器、比较函数或批改程序。
known-formula:
  traits: [telling]
  facts: {help: value, says: value}
  title:
    en: "{{ says }}"
    zh: "{{ says }}"
  detail:
    en: The output equals what that mistake gives.
    zh: 你的输出和这种错误写法的结果正好一致。
  help:
    en: "{{ help }}"
    zh: "{{ help }}"
only-some-cases:
  facts: {all: value, tag: value}
  title: {en: only some kinds of case fail, zh: 只有某一类用例失败}
  detail:
    en: >-
      {{ 'Exactly the' if all else 'Only' }} cases with {{ {'view': 'a view for an input', 'ragged': 'a size that does not fill its last block',
      'tiny': 'a tiny size', 'wide': 'a long row or sum', 'many': 'very many rows or blocks', 'large-values': 'large values',
      'negative': 'negative values', 'small-values': 'very small values or differences', 'empty': 'an empty row, bag or split',
      'half': 'float16 data', 'huge-offsets': 'offsets past 2^31'}[tag] }} fail.
    zh: >-
      {{ {'view': '输入是 view ', 'ragged': '尺寸填不满最后一个 block ', 'tiny': '尺寸极小', 'wide': '行很长或求和项很多', 'many': '行数或 block 数非常多', 'large-values': '数值很大', 'negative': '数值为负', 'small-values': '数值或差异极小', 'empty': '含有空行、空 bag 或空 split', 'half': '数据是 float16 ', 'huge-offsets': '偏移超过 2^31 '}[tag] }}的用例{{ '全部失败，其余全部通过' if all else '才会失败' }}。
every-case:
  title: {en: no case passes, zh: 没有一个用例通过}
  detail:
    en: No case passes, not even the simplest.
    zh: 连最简单的用例也没有通过。
wrong-from-index:
  facts: {axis: value, rank: value, start: value}
  title: {en: the errors start at one index, zh: 错误从某个下标开始}
  detail:
    en: "Everything before {{ 'element' if rank == 1 else ('row', 'column')[axis] if rank == 2 else 'index' }} {{ start }}{% if rank > 2 %} of axis {{ axis }}{% endif %} is right."
    zh: "{% if rank > 2 %}第 {{ axis }} 维上，下标 {{ start }} {% else %}第 {{ start }} {{ '个元素' if rank == 1 else ('行', '列')[axis] }}{% endif %}之前的结果都是对的。"
wrong-by-factor:
  facts: {factor: value}
  title: {en: the values are off by one factor, zh: 数值差了同一个倍数}
  detail:
    en: Each wrong value is {{ factor }} times the right one.
    zh: 每个错误值都是正确值的 {{ factor }} 倍。
slightly-wrong:
  title: {en: the errors are small, zh: 误差不大}
  detail:
    en: The errors are under 1% of the largest value, but more than float32 rounding can explain.
    zh: 误差不到最大值的 1%，但已经超出 float32 计算应有的范围。
mends:
  facts: {all: value, changes: value, skipped: optional}
  title: {en: a small change fixes it, zh: 一处小改动就能修好}
  detail:
    en: "With {% for at, code in changes[:2] %}{{ ' and ' if not loop.first }}line {{ at }} {{ 'as `' ~ code ~ '`' if code else 'taken out' }}{% endfor %}{{ ', and the same change elsewhere' if changes[2:] }}, {{ 'every case that a CPU can finish passes.' if all and skipped is defined else 'every case passes.' if all else 'some of the failing cases pass, so there may be a second bug.' }}"
    zh: "把{% for at, code in changes[:2] %}{{ '、' if not loop.first }}第 {{ at }} 行{{ '改成 `' ~ code ~ '`' if code else '删掉' }}{% endfor %}{{ '，其他几处照此修改' if changes[2:] }}，{{ 'CPU 能跑完的用例就都能通过。' if all and skipped is defined else '全部用例都能通过。' if all else '一部分失败的用例就能通过，可能还有第二处错误。' }}"
kernel-length:
  facts: {lines: value, standard: value}
  title:
    en: "the kernel takes {{ lines }} lines, {{ 'within' if lines <= standard else 'over' }} the {{ standard }} that interviewers expect"
    zh: "kernel 共 {{ lines }} 行，{{ '没有超出' if lines <= standard else '超出了' }}面试官通常期望的 {{ standard }} 行"
too-heavy:
  traits: [skips]
  title:
    en: a case was too much work to check on a CPU, and is skipped
    zh: 有一个用例的计算量太大，CPU 检查不完，已跳过
  help:
    en: this is not an error, but far larger or smaller blocks than the data needs are slow on a GPU too.
    zh: 这不算错误；不过 block 比数据大得多或小得多，在 GPU 上同样会很慢。
sampled:
  traits: [skips]
  title:
    en: a case has too many large programs for a CPU; a sample of them showed no fault, and the case counts as skipped
    zh: 有一个用例的 program 又多又大，CPU 跑不完；抽查的部分没有发现错误，这个用例记为跳过
copy-is-no-fix:
  traits: [always-shown]
  title:
    en: copying the input works around the bug, and does not fix it
    zh: 拷贝输入只是绕开了 bug，并没有修好它
  detail:
    en: Without this copy the kernel still fails. The copy also reads and writes the whole input once more.
    zh: 去掉这次拷贝，kernel 仍然会失败；而且这次拷贝还要把整个输入多读写一遍。
  help:
    en: remove the copy, and make the kernel address the view as it is.
    zh: 去掉拷贝，让 kernel 直接按 view 的布局寻址。
rewrite:
  facts: {changed: value, needed: value, total: value}
  title:
    en: this is a rewrite more than a fix
    zh: 这更像是重写，而不是修复
  detail:
    en: It changes {{ changed }} of {{ total }} lines, where {{ needed or 1 }} would do. An interviewer wants to see you find the bug.
    zh: 代码一共 {{ total }} 行，你改了 {{ changed }} 行，其实改 {{ needed or 1 }} 行就够了。面试官想看到的是你能把问题找出来。
