# Published scripts and programs on which `interviewer run` is measured: their addresses, and model-labelled outcomes.
#
# held_out was drawn at random from repositories that development did not use, among files with a kernel and something to
# run, and with no inline PTX or CUB. Several follow Triton's tutorials closely.
#   first_run  as published, with no GPU, on Triton 3.9 and CUDA 13. `kind` and `line` are of the finding or refusal.
#   confirmed  whether the finding is the file's fault, as an H100, nvcc or compute-sanitizer showed
#   reduce     size reductions: see `reduced` in compare.py. `reduced` is the outcome with them, from the same engine.
# development lists some of the files that the command was developed on.
held_out:
- repository: evintunador/triton_docs_tutorials
  commit: 1d79d23423ffb9f2853dddbeb22aabb82dca8af8
  path: 05_fused_softmax/fused_softmax.py
  first_run: ran
- repository: evintunador/triton_docs_tutorials
  commit: 1d79d23423ffb9f2853dddbeb22aabb82dca8af8
  path: 04_vector_addition/vector_addition.py
  first_run: ran
- repository: evintunador/triton_docs_tutorials
  commit: 1d79d23423ffb9f2853dddbeb22aabb82dca8af8
  path: 08_layernorm/layernorm.py
  first_run: ran
- repository: KindRoach/learn-triton
  commit: c5221d7bcb3887d06d523f701e7514a92e4e4d58
  path: src/02_vector/01_vector_add.py
  first_run: ran
- repository: KindRoach/learn-triton
  commit: c5221d7bcb3887d06d523f701e7514a92e4e4d58
  path: src/01_baisc/01_hello_world.py
  first_run: ran
- repository: bikrammajhi/100-days-of-GPU
  commit: fe0d6cb6294d93de59ef25010c452642ca5bc403
  path: Day 030_ Principles of Computer Systems Design/sum_aggregation.py
  first_run: ran
- repository: bikrammajhi/100-days-of-GPU
  commit: fe0d6cb6294d93de59ef25010c452642ca5bc403
  path: Day 010_Memory Synchronization Domains/vec_add.py
  first_run: ran
- repository: rkinas/triton-resources
  commit: 0baeb411913261e9a65c6301010ffd79ce316364
  path: daily_challange/day1/vector_add.py
  first_run: ran
- repository: rkinas/triton-resources
  commit: 0baeb411913261e9a65c6301010ffd79ce316364
  path: daily_challange/day0/add_constant.py
  first_run: ran
- repository: rkinas/triton-resources
  commit: 0baeb411913261e9a65c6301010ffd79ce316364
  path: daily_challange/day2/vector_add_benchmark.py
  first_run: ran
- repository: hkproj/triton-flash-attention
  commit: 296ee44c8a238cd2192d13e22e9082251f1c1289
  path: triton/flash_attention.py
  first_run: refused
  kind: no-block-pointers
  why: It uses block pointers, which Triton 3.9 has removed.
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 41/Fused_MatMul_ReLU.py
  first_run: finding
  kind: exception
  line: 32
  confirmed: true
  why: The grid is an integer and not a tuple.
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 38/vector_addition_triton.py
  first_run: ran
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 42/1d_convolution_triton.py
  first_run: ran
- repository: gpu-mode/triton-tutorials
  commit: dc1532fc128377fc108146e78b4b49439d4bef45
  path: kernels/matmul_outer_k.py
  first_run: ran
- repository: 6eanut/gpu_learn
  commit: 0c9c1ed6299ac5a5b99873441fc4e1222421246c
  path: 0-prepare/flashattention/code/flash.py
  first_run: ran
- repository: medav/torchbench-ncu
  commit: 8eef14f45623fab77029996e545d0f23a4eff9e0
  path: torchbenchmark/operators/layer_norm/tutorial.py
  first_run: ran
- repository: SzymonOzog/Triton-Vs-CUDA-Profiling
  commit: d55157a528827dfd4fee37e67e0ba3c7572a0111
  path: benchmark_add.py
  first_run: refused
  kind: program-confined
  why: It builds a torch extension from files beside it.
- repository: CoffeeBeforeArch/cuda_programming
  commit: 8711be08e2060680820304594f3691cc0016edd1
  path: 02_matrix_mul/noAliasing/tmp/mmul.cu
  first_run: timed out
  why: A product of 1024 x 1024 matrices, which the host repeats, did not end in 90 seconds.
  reduce:
  - line: 52
    integer: 2
    value: 8
  reduced: ran
- repository: CoffeeBeforeArch/cuda_programming
  commit: 8711be08e2060680820304594f3691cc0016edd1
  path: 01_vector_addition/baseline/vectorAdd.cu
  first_run: ran
- repository: CoffeeBeforeArch/cuda_programming
  commit: 8711be08e2060680820304594f3691cc0016edd1
  path: 05_convolution/1d_cache/convolution.cu
  first_run: ran
- repository: Infatoshi/cuda-course
  commit: 79681bfd003d403170dd93c0436c6f2a45cb390f
  path: 05_Writing_your_First_Kernels/03 Profiling/02_tiled_matmul.cu
  first_run: ran
- repository: Infatoshi/cuda-course
  commit: 79681bfd003d403170dd93c0436c6f2a45cb390f
  path: 05_Writing_your_First_Kernels/01 CUDA Basics/01_idxing.cu
  first_run: ran
- repository: Infatoshi/cuda-course
  commit: 79681bfd003d403170dd93c0436c6f2a45cb390f
  path: 05_Writing_your_First_Kernels/05 Streams/01_stream_basics.cu
  first_run: ran
- repository: MAhaitao999/CUDA_Programming
  commit: df3edfa95f76b1d86c348f2a7eb6e1b317a65a69
  path: CUDA/chapter12_使用统一内存编程/prefetch.cu
  first_run: refused
  kind: program-at-limit
  why: It needs more than 12 GB with its shadow memory.
  reduce:
  - line: 17
    value: 1280000
  reduced: ran
- repository: MAhaitao999/CUDA_Programming
  commit: df3edfa95f76b1d86c348f2a7eb6e1b317a65a69
  path: CUDA/chapter10_线程束基本函数与协作组/reduce.cu
  first_run: refused
  kind: result-too-heavy
  why: It reads the results of launches that are too heavy.
  reduce:
  - line: 13
    value: 2
  - line: 14
    value: 1000000
  reduced: ran
- repository: Tongkaio/CUDA_Kernel_Samples
  commit: fc0275378a00058ab03e749031767133f5c6c386
  path: gemv/sgemv_k32.cu
  first_run: refused
  kind: program-unsupported
  why: It calls cuBLAS.
- repository: Tongkaio/CUDA_Kernel_Samples
  commit: fc0275378a00058ab03e749031767133f5c6c386
  path: elementwise/add.cu
  first_run: finding
  kind: out-of-bounds
  line: 21
  confirmed: true
  why: A float4 is read and written at element 4 of arrays of 7.
- repository: ifromeast/cuda_learning
  commit: 52fa78bf46481e08c99b5aa83480597bcb792422
  path: 03_gemm/sgemm_v1.cu
  first_run: finding
  kind: out-of-bounds
  line: 63
  confirmed: true
  why: Tiles of 128 rows have no bounds check, and one size is 192.
- repository: ifromeast/cuda_learning
  commit: 52fa78bf46481e08c99b5aa83480597bcb792422
  path: 02_reduce/reduce_atomic.cu
  first_run: refused
  kind: result-too-heavy
  why: It reads the results of launches that are too heavy.
  reduce:
  - line: 10
    value: 2
  - line: 11
    value: 1000000
  reduced: ran
- repository: CisMine/Parallel-Computing-Cuda-C
  commit: bf0fb6aea61723f1ff1ae29a799044993269a093
  path: Chapter07/local_memory.cu
  first_run: ran
- repository: CisMine/Parallel-Computing-Cuda-C
  commit: bf0fb6aea61723f1ff1ae29a799044993269a093
  path: Chapter04/solution.cu
  first_run: finding
  kind: compile-error
  line: 41
  confirmed: true
  why: The file holds several programs, which define the same functions.
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 12/merge_sort.cu
  first_run: ran
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 01/vectAdd.cu
  first_run: ran
  why: Its only launch has no blocks, by an integer division. That was a warning, and is now an error.
- repository: a-hamdi/GPU
  commit: a9b0a17c15db72968d51e31f430be31b4cc1db66
  path: day 51/lstm.cu
  first_run: ran
- repository: EZreal-zhangxing/cuda_learning
  commit: 376f7d9a21f9cb785753ab66f42630fe1d3ea51e
  path: chapter3/matrix_sum.cu
  first_run: finding
  kind: division-by-zero
  line: 62
  confirmed: false
  why: Without arguments it divides by zero, as it would on a GPU. That is now refused, with advice to pass them.
  arguments:
  - '32'
  - '32'
  reduce:
  - line: 31
    integer: 2
    value: 10
  - line: 31
    integer: 4
    value: 10
- repository: doombeaker/cuda-profiling-lab
  commit: 2f1df85675b33e580a7910ebe6a44bb98d4ab90a
  path: phase1_nsys/07_pinned_vs_pageable/pinned_vs_pageable.cu
  first_run: ran
  why: It printed the same speed for both kinds of memory. Pageable copies are now slower.
- repository: doombeaker/cuda-profiling-lab
  commit: 2f1df85675b33e580a7910ebe6a44bb98d4ab90a
  path: phase1_nsys/01_vector_add/vector_add.cu
  first_run: ran
development:
- repository: triton-lang/Triton-to-tile-IR
  commit: 50ec1da08373023d0aa8469725c6b59dbd2da16e
  path: python/tutorials/01-vector-add.py
- repository: triton-lang/Triton-to-tile-IR
  commit: 50ec1da08373023d0aa8469725c6b59dbd2da16e
  path: python/tutorials/03-matrix-multiplication.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/02-fused-softmax.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/04-low-memory-dropout.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/05-layer-norm.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/06-fused-attention.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/07-extern-functions.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/08-grouped-gemm.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/09-persistent-matmul.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/10-block-scaled-matmul.py
- repository: triton-lang/triton-cpu
  commit: 910ba2e98deb5180a5fb8f204f57cd6e71d2436a
  path: python/tutorials/11-programmatic-dependent-launch.py
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/vectorAdd/vectorAdd.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/matrixMul/matrixMul.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/asyncAPI/asyncAPI.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/clock/clock.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/fp16ScalarProduct/fp16ScalarProduct.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleCooperativeGroups/simpleCooperativeGroups.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleMultiCopy/simpleMultiCopy.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleOccupancy/simpleOccupancy.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simplePrintf/simplePrintf.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleStreams/simpleStreams.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleTemplates/simpleTemplates.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleVoteIntrinsics/simpleVoteIntrinsics.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleZeroCopy/simpleZeroCopy.cu
  include:
  - Common
- repository: NVIDIA/cuda-samples
  commit: c94ff366aed18c797b8a85dfaac7817b0228b420
  path: Samples/0_Introduction/simpleMultiGPU/simpleMultiGPU.cu
  include:
  - Common
- repository: NVIDIA-developer-blog/code-samples
  commit: 72d62ec464442786a36754508bcb1094d197d6a5
  path: series/cuda-cpp/coalescing-global/coalescing.cu
- repository: NVIDIA-developer-blog/code-samples
  commit: 72d62ec464442786a36754508bcb1094d197d6a5
  path: series/cuda-cpp/finite-difference/finite-difference.cu
- repository: NVIDIA-developer-blog/code-samples
  commit: 72d62ec464442786a36754508bcb1094d197d6a5
  path: series/cuda-cpp/overlap-data-transfers/async.cu
- repository: NVIDIA-developer-blog/code-samples
  commit: 72d62ec464442786a36754508bcb1094d197d6a5
  path: series/cuda-cpp/transpose/transpose.cu
- repository: gpu-mode/lectures
  commit: 7cb40f67ad68f59a7c13e9a8c4d8a816a3c68e7a
  path: lecture_001/triton_square.py
- repository: gpu-mode/lectures
  commit: 7cb40f67ad68f59a7c13e9a8c4d8a816a3c68e7a
  path: lecture_008/coalesce.cu
- repository: gpu-mode/lectures
  commit: 7cb40f67ad68f59a7c13e9a8c4d8a816a3c68e7a
  path: lecture_009/segment_reduce.cu
- repository: gpu-mode/lectures
  commit: 7cb40f67ad68f59a7c13e9a8c4d8a816a3c68e7a
  path: lecture_018/torch_compile_generated_triton.py
- repository: gpu-mode/lectures
  commit: 7cb40f67ad68f59a7c13e9a8c4d8a816a3c68e7a
  path: lecture_018/kernels/triton_fused_add_mul_relu.py
- repository: wz1114841863/Triton-Tutorials
  commit: 5016ac33d43097c82d1a9816a2adc3b89213a615
  path: tutorials/fused-softmax.py
- repository: divusree/learn-triton
  commit: 15a9b5948b867c62a2c20487d31e55b4ff503b36
  path: addition/addition.py
- repository: littlebearsama/CUDA-notes
  commit: 49d835747149e2e32a1ee6eaebb1ac16b3e4f0c7
  path: 1.CUDA_by-example/cuda_by_example-master/chapter04/add_loop_long.cu
- repository: eduardo4jesus/cuda-training-series
  commit: 2cce63d99119d0aee2bb78e331497ff6abca9492
  path: exercises/hw13/Solutions/axpy_stream_capture_solution.cu
- repository: srsapireddy/CUDA_Programming
  commit: b9d55c4f8023a4305dc1a88fe6b30ecdec878db6
  path: 02_Vecor_Addition.cu
- repository: jinye-gong/DD2360HT25-Applied_GPU_Programming
  commit: d467f3c8cba26d396d93b3dea1d0e6a55b2a002c
  path: final_prj/dev/cuda/layernorm_forward.cu
- repository: RainyFields/triton-tutorials
  commit: 5954cf73b39b34a14e94a80ccac3f19065349803
  path: scripts/autotune.py
- repository: Prathmesh234/Learn-Triton
  commit: 6f0dc79fb38d6a73d0251562e0c276ea95777186
  path: 05_fused_softmax/practice/softmax_practice.py
- repository: lessw2020/triton_kernels_for_fun_and_profit
  commit: 78b1b3ccb5bec3670fe48139d400836abc7a5468
  path: dev/latest_fa2.py
