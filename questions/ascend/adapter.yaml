title:
  en: What Triton-Ascend's adapter rewrites
  zh: Triton-Ascend 的适配层改写了什么
prompt:
  en: >-
    On its SIMD path, Triton-Ascend's adapter turns Triton IR into Linalg. What does it do with pointer arithmetic,
    with loads and stores, with compute operations, and with accesses that have no regular pattern?
  zh: 在 SIMD 路径上，Triton-Ascend 的适配层把 Triton IR 变成 Linalg。它怎么处理指针运算、load 和 store、计算操作，以及没有规律的访存？
level: 4
style: concept
skills: [ascend, compilers]
source:
  title: 'Triton-Ascend: Architecture Design and Core Features'
  url: https://github.com/Ascend/triton-ascend/blob/main/docs/en/architecture_design_and_core_features.md
