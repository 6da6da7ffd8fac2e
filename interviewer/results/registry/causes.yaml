# Causes that are found in more than one language.
wrong-name:
  traits: [vague, redirects]
  facts: {new: value, old: value}
  released_as: {cuda: cuda-wrong-variable}
  title:
    en: '`{{ old }}` stands where `{{ new }}` is meant'
    zh: 这里应该是 `{{ new }}`，却写成了 `{{ old }}`
  help:
    en: say aloud what each name on this line holds, and what the line needs.
    zh: 把这一行里每个变量的含义说一遍，再想想这一行到底需要哪一个。
wrong-constant:
  traits: [vague, resizes, redirects]
  facts: {new: value, old: value}
  released_as: {cuda: cuda-wrong-constant}
  title:
    en: the constant {{ old }} should be {{ new }}
    zh: 常数 {{ old }} 应该是 {{ new }}
  help:
    en: derive the constant again from the formula.
    zh: 根据公式把这个常数重新推一遍。
extra-term:
  traits: [vague, resizes, redirects]
  facts: {old: value}
  released_as: {cuda: cuda-extra-term}
  title:
    en: '`{{ old }}` has one term too many'
    zh: '`{{ old }}` 多了一项'
  help:
    en: check that each factor and offset is applied exactly once.
    zh: 检查每个系数和偏移是否恰好只用了一次。
wrong-operator:
  traits: [vague, resizes]
  facts: {new: value, old: value}
  released_as: {cuda: cuda-wrong-operator}
  title:
    en: "`{{ old }}` should be `{{ new }}`"
    zh: "`{{ old }}` 应该是 `{{ new }}`"
  help:
    en: "work the line through by hand for one small case."
    zh: "拿一个小例子，把这一行手算一遍。"
missing-rescale:
  traits: [arithmetic]
  released_as: {cuda: cuda-missing-rescale}
  title:
    en: what was summed so far is not rescaled when the maximum moves
    zh: 最大值变化时，之前累加的结果没有重新缩放
  help:
    en: multiply both the running sum and the accumulator by exp(old maximum - new maximum).
    zh: 求和项和累加器都要乘以 exp(旧最大值 - 新最大值)。
no-max-shift:
  traits: [arithmetic]
  released_as: {cuda: cuda-no-max-shift}
  title:
    en: the exponential is taken without subtracting the maximum
    zh: 取指数之前没有减去最大值
  help:
    en: in float32, exp overflows past 88 and reaches 0 near -104; subtracting the maximum leaves the ratios as they are.
    zh: float32 的 exp 超过 88 就会上溢，到 -104 附近就变成 0；减去最大值不会改变各项的比例。
missing-lookup:
  facts: {old: value, pointer: value}
  released_as: {cuda: cuda-missing-lookup}
  old_facts: {table: pointer}
  title:
    en: '`{{ old }}` is a position in `{{ pointer }}`, and is used as the index itself'
    zh: '`{{ old }}` 只是 `{{ pointer }}` 里的位置，却被直接当成了下标'
  help:
    en: load the index first, then address with what was loaded.
    zh: 先把下标 load 出来，再用读到的值去寻址。
cancelling-variance:
  released_as: {cuda: cuda-cancellation}
  title:
    en: the variance is the difference of two nearly equal numbers
    zh: 方差是两个非常接近的数相减得到的
  help:
    en: with a large mean, E[x²] - E[x]² cancels to rounding noise; subtract the mean before squaring.
    zh: 均值很大时，E[x²] - E[x]² 相消后只剩舍入误差；要先减去均值再平方。
floor-division:
  released_as: {cuda: cuda-rounds-down}
  title:
    en: the division rounds down, so a last partial block is lost
    zh: 除法向下取整，最后一个不完整的 block 被丢掉了
  help:
    en: round the division up, and keep the last, shorter piece inside the array.
    zh: 除法要向上取整，并且保证最后那一段不足一个 block 的部分不越界。
overwritten-sum:
  traits: [arithmetic]
  released_as: {cuda: cuda-overwritten}
  title:
    en: each step of the loop overwrites the sum
    zh: 循环的每一步都把累加结果覆盖了
  help:
    en: add to the accumulator, so that earlier blocks still count.
    zh: 要在原来的结果上累加，前面的 block 才不会丢。
missing-clamp:
  released_as: {cuda: cuda-missing-clamp}
  title:
    en: the last group or split is taken to be as long as the others
    zh: 最后一组（或最后一个 split）也按完整的长度处理了
  help:
    en: the last one is usually short; clamp it with `min`.
    zh: 最后一个通常不满，要用 `min` 截断。
wrong-start:
  traits: [arithmetic]
  released_as: {cuda: cuda-wrong-start}
  title:
    en: this starts from the wrong value
    zh: 初始值不对
  help:
    en: 'start from what changes nothing: 0 for a sum, -inf for a maximum or a log-sum-exp.'
    zh: 初始值要对结果没有影响：求和用 0，求最大值或 log-sum-exp 用 -inf。
