title:
  en: num_warps and register pressure
  zh: num_warps 与寄存器压力
prompt:
  en: >-
    A Triton matmul on an H100 has a 128 by 128 float32 accumulator. How does num_warps change the registers that
    each thread needs? What goes wrong with too few warps, and with too many?
  zh: H100 上一个 Triton 矩阵乘的累加器是 128×128 的 float32。num_warps 怎样影响每个线程需要的寄存器？warp 太少和太多各有什么问题？
level: 3
style: concept
skills: [tuning, occupancy]
source:
  title: 'Triton tutorial: Matrix Multiplication'
  url: https://triton-lang.org/main/getting-started/tutorials/03-matrix-multiplication.html
