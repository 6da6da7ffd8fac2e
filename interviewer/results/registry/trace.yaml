# What tracing a wrong element shows, and how another site's interface differs.
wrong-source:
  facts: {element: value, got: value, instead: value, load_line: line, selects: optional, store_line: line, wanted: value}
  title:
    en: "`{{ element }}` came from {{ got | elements }}{% if wanted and instead %}; it should come from {{ wanted | elements }}{% else %}, which should not affect it{% endif %}"
    zh: "`{{ element }}` 用到了 {{ got | elements('zh') }}{% if wanted and instead %}，而它应该来自 {{ wanted | elements('zh') }}{% else %}，而两者本不该有关系{% endif %}"
  detail:
    en: "Changing {{ got | elements }} changes your `{{ element }}`, and not the reference's{% if wanted and not instead %}, which uses {{ wanted | elements }}{% endif %}.{% if load_line %} Line {{ load_line }} loads it{% if store_line and store_line != load_line %}, and line {{ store_line }} stores the result{% endif %}.{% endif %}"
    zh: "改动 {{ got | elements('zh') }}，你的 `{{ element }}` 会跟着变，参考结果却不变{% if wanted and not instead %}（参考结果用的是 {{ wanted | elements('zh') }}）{% endif %}。{% if load_line %}第 {{ load_line }} 行读取了它{% if store_line and store_line != load_line %}，第 {{ store_line }} 行写回结果{% endif %}。{% endif %}"
  help:
    en: "{{ 'this result is chosen by comparing values, so check the comparisons as well as the indices.' if selects is defined else 'work out the indices for this one element by hand, from the load to the store.' }}"
    zh: "{{ '这个结果是靠比较大小选出来的，所以除了下标，也要检查各处的比较。' if selects is defined else '针对这一个元素，把从 load 到 store 的下标手算一遍。' }}"
missing-source:
  facts: {element: value, fate: value, first: value, load_line: line, lost: value, wanted: value}
  title:
    en: "{{ lost | elements }} {{ 'have' if lost.more else 'has' }} no effect on `{{ element }}`, but should"
    zh: "`{{ element }}` 应该用到 {{ lost | elements('zh') }}，实际上却没有"
  detail:
    en: "The reference's `{{ element }}` depends on {{ wanted | elements }}. {% if fate == 'masked' %}No load reads {{ first | elements }}: the mask on line {{ load_line }} leaves it out.{% elif fate == 'loaded' %}Line {{ load_line }} loads {{ first | elements }}, but its value never reaches that element.{% else %}No line loads {{ first | elements }}.{% endif %}"
    zh: "参考结果的 `{{ element }}` 依赖 {{ wanted | elements('zh') }}。{% if fate == 'masked' %}没有任何 load 读到 {{ first | elements('zh') }}：第 {{ load_line }} 行的 mask 把它屏蔽了。{% elif fate == 'loaded' %}第 {{ load_line }} 行读取了 {{ first | elements('zh') }}，但它的值没有传到这个元素。{% else %}没有任何一行读取 {{ first | elements('zh') }}。{% endif %}"
  help:
    en: "{{ 'follow that value from its load to the store, and see where it is dropped.' if fate == 'loaded' else 'check that the grid, the loops and the masks or guards together reach it.' }}"
    zh: "{{ '顺着这个值从 load 一路跟到 store，看它在哪一步被丢掉了。' if fate == 'loaded' else '检查 grid、循环和 mask（或边界判断）合起来能不能覆盖到它。' }}"
right-sources:
  facts: {element: value, wanted: value}
  title: {en: the element uses the right inputs, zh: 这个元素用到的输入是对的}
  detail:
    en: "In every change of the inputs that was tried, `{{ element }}` responded to {{ wanted | map('elements') | join(' and ') }} and to nothing else, as it should. That points to the arithmetic more than to the indices."
    zh: "在试过的各种输入改动下，`{{ element }}` 只随 {{ wanted | map('elements', 'zh') | join('、') }} 变化，与参考结果一致。所以问题更可能出在计算上，而不是下标上。"
argument-order:
  facts: {fixed: value, meanings: value, ours: value, theirs: value}
  title:
    en: "`solve` reads its arguments in the order ({{ theirs | join(', ') }}), and the task passes ({{ ours | join(', ') }})"
    zh: "`solve` 按 ({{ theirs | join(', ') }}) 的顺序理解参数，而题目传入的顺序是 ({{ ours | join(', ') }})"
  detail:
    en: "Called in your order, the file passes every case. Here, {% for own, meant in meanings %}{{ ' and ' if not loop.first }}your `{{ own }}` is the task's `{{ meant }}`{% endfor %}. Other sites, such as LeetGPU and Tensara, order or name them differently."
    zh: "按你的顺序传参，所有用例都能通过。也就是说，{% for own, meant in meanings %}{{ '，' if not loop.first }}你的 `{{ own }}` 是题目里的 `{{ meant }}`{% endfor %}。LeetGPU、Tensara 等网站的参数顺序或命名与这里不同。"
  help:
    en: "reorder the parameters, as `solve({{ fixed | join(', ') }})`."
    zh: "调整参数顺序，改成 `solve({{ fixed | join(', ') }})`。"
other-interface:
  facts: {arrays: value, entry: value, from_shapes: value, numbers: value, ours: value, results: value, theirs: value, wide: value}
  title: {en: the entry point has another interface, zh: 入口函数的接口与题目不同}
  detail:
    en: >-
      The file has `{{ theirs }}`{% if entry == 'solution' %}, as Tensara does{% elif results %}, as LeetGPU does{% endif %}; the task calls `{{ ours }}`.
      {%- if entry != 'solve' %} Rename `{{ entry }}` to `solve`.{% endif %}
      {%- if results %} No {{ results | codes }} is passed in: allocate the result in `solve`, and return it.{% endif %}
      {%- if arrays %} The task passes {{ arrays[1] | length }} arrays ({{ arrays[1] | codes }}), where yours takes {{ arrays[0] | length }}.{% endif %}
      {%- if numbers and from_shapes and numbers[0] | length > numbers[1] | length %} Sizes are not passed: of {{ numbers[0] | codes }}, read each size from a tensor's shape.
      {%- elif numbers %} The task passes {{ numbers[1] | length }} number{{ 's' if numbers[1] | length != 1 }} ({{ numbers[1] | codes }}), where yours takes {{ numbers[0] | length }}{% if numbers[0] %} ({{ numbers[0] | codes }}){% endif %}.{% endif %}
      {%- if wide %} Sizes are `int` here, so change the type of {{ wide | codes }}.{% endif %}
    zh: >-
      文件里的入口是 `{{ theirs }}`{% if entry == 'solution' %}（Tensara 的写法）{% elif results %}（LeetGPU 的写法）{% endif %}，而题目调用的是 `{{ ours }}`。
      {%- if entry != 'solve' %}请把 `{{ entry }}` 改名为 `solve`。{% endif %}
      {%- if results %}题目不会传入 {{ results | codes }}：请在 `solve` 里分配结果并返回。{% endif %}
      {%- if arrays %}题目传入 {{ arrays[1] | length }} 个数组（{{ arrays[1] | codes }}），你的函数接收 {{ arrays[0] | length }} 个。{% endif %}
      {%- if numbers and from_shapes and numbers[0] | length > numbers[1] | length %}题目不会传入尺寸：{{ numbers[0] | codes }} 中的尺寸请从 tensor 的 shape 读取。
      {%- elif numbers %}题目传入 {{ numbers[1] | length }} 个标量（{{ numbers[1] | codes }}），你的函数接收 {{ numbers[0] | length }} 个{% if numbers[0] %}（{{ numbers[0] | codes }}）{% endif %}。{% endif %}
      {%- if wide %}这里的尺寸都是 `int`，请修改 {{ wide | codes }} 的类型。{% endif %}
only-hard-shapes:
  facts: {tag: value}
  title: {en: only views or odd sizes fail, zh: 只有 view 或不规整的尺寸会失败}
  lead:
    en: "{{ {'view': 'The kernel is right for contiguous inputs, but it is also given views', 'ragged': 'The kernel is right where the sizes fill its blocks, but it is also given odd sizes', 'both': 'The kernel is right for contiguous inputs whose sizes fill its blocks, but it is also given views and odd sizes'}[tag] }}."
    zh: "{{ {'view': '输入连续时这个 kernel 是对的，但测试用例还会传入 view', 'ragged': '尺寸能填满 block 时这个 kernel 是对的，但测试用例还有不规整的尺寸', 'both': '输入连续、尺寸能填满 block 时这个 kernel 是对的，但测试用例还有 view 和不规整的尺寸'}[tag] }}。"
watched-load:
  traits: [clue]
  title: {en: this line loads the element, zh: 这一行读取了该元素}
watched-masked:
  traits: [clue]
  title: {en: this line masks the element off, zh: 这一行用 mask 屏蔽了该元素}
