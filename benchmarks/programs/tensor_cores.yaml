# Published Tensor Core kernels that were run under `interviewer run` and on an H100: addresses, and model-labelled outcomes.
# docs/figures.md has the method. The engine was fixed on first_round, and then met second_round.
#   first_run     `same` as on the H100, a `finding`, `refused` with exit 2, or `failed wrongly`
#   confirmed_by  a tool of compute-sanitizer, or a `delay` put into the kernel on the GPU
#   h100_us       by CUPTI, at the large size; first_estimate_us is the first run's estimate there
first_round:
- repository: nicolaswilde/cuda-tensorcore-hgemm
  commit: 079d2863477af9dfbd7967ecfda4c95d30889c73
  path: gemm-tc-f16f16-128x256-public/gemm.cu
  kernel: myHGEMMAlignedV1
  first_run: same
  h100_us: 633
  first_estimate_us: 629
- repository: nicolaswilde/cuda-tensorcore-hgemm
  commit: 079d2863477af9dfbd7967ecfda4c95d30889c73
  path: gemm-tc-f16f16-128x256-public/gemm.cu
  kernel: myHGEMMAlignedV5
  first_run: same
  h100_us: 428
  first_estimate_us: 482
- repository: alexarmbr/matmul-playground
  commit: e831e96680dedaad99d9786885278764f59cbde5
  path: src/kernel1.cu
  first_run: refused
  why: An asm statement has no comma between two operands, which nvcc forgives.
  h100_us: 4930
- repository: alexarmbr/matmul-playground
  commit: e831e96680dedaad99d9786885278764f59cbde5
  path: src/kernel4.cu
  first_run: refused
  why: An asm statement has no comma between two operands, which nvcc forgives.
  h100_us: 626
- repository: alexarmbr/matmul-playground
  commit: e831e96680dedaad99d9786885278764f59cbde5
  path: src/kernel6.cu
  first_run: refused
  why: An asm statement has no comma between two operands, which nvcc forgives.
  h100_us: 438
- repository: zartbot/tensorcore_gemm
  commit: 416d71aeae055cc6abd586fef27bb219b5747d23
  path: 06_pipeline_g2s_s2r.cu
  first_run: same
  h100_us: 400
  first_estimate_us: 455
- repository: yencal/cuda-hgemm-mma
  commit: 7349d5e5f871ef957256d91abfc18518c46e93a1
  path: src/01a_mma_direct.cuh
  first_run: same
  h100_us: 1204
  first_estimate_us: 1870
- repository: yencal/cuda-hgemm-mma
  commit: 7349d5e5f871ef957256d91abfc18518c46e93a1
  path: src/05_mma_final.cuh
  first_run: same
  h100_us: 296
  first_estimate_us: 426
- repository: jundaf2/CUDA-INT8-GEMM
  commit: d4db5a53614bcdb256d61eec79bc232ad64df559
  path: gemm_i8.cuh
  first_run: refused
  why: It uses wmma on 8-bit integers.
  h100_us: 607
- repository: leimao/CUDA-GEMM-Optimization
  commit: 747e49b418bca18557581969c78333443055fd43
  path: src/07_2d_block_tiling_2d_warp_tiling_2d_thread_tiling_matrix_transpose_wmma_vectorized_memory_access_double_buffered.cu
  first_run: finding
  kind: divergent-barrier
  confirmed_by: synccheck
  why: The two halves of a block wait at different barriers.
  h100_us: 1724
- repository: mit-han-lab/omniserve
  commit: 02b2925aa6fa3b92b06316a1524b7f38922cd9c8
  path: kernels/csrc/qgemm/w8a8/w8a8_gemm_cuda.cu
  first_run: same
  h100_us: 201
  first_estimate_us: 223
- repository: mit-han-lab/omniserve
  commit: 02b2925aa6fa3b92b06316a1524b7f38922cd9c8
  path: kernels/csrc/qgemm/w4a8_per_chn/gemm_cuda.cu
  first_run: same
  h100_us: 263
  first_estimate_us: 193
- repository: mit-han-lab/omniserve
  commit: 02b2925aa6fa3b92b06316a1524b7f38922cd9c8
  path: kernels/csrc/qgemm/w4a8_per_group/gemm_cuda.cu
  first_run: refused
  why: It uses __vadd4.
  h100_us: 323
- repository: usyd-fsalab/fp6_llm
  commit: 9802c5ab05e505f329764938a22a8c7cabecb8bb
  path: fp6_llm/csrc/fp6_linear.cu
  first_run: finding
  kind: race
  confirmed_by: racecheck
  why: The result's tile overwrites the operands' while other warps still prefetch from them.
  h100_us: 126
  first_estimate_us: 212
- repository: sonnyli/flash_attention_from_scratch
  commit: 58b7e33f898d65d04e687c8da4db0dccbf243517
  path: previous_kernels/src_1-7/include/forward_kernel.cuh
  first_run: failed wrongly
  why: It needs C++20, and omits a typename. That was blamed on the file.
  h100_us: 2451
- repository: sonnyli/flash_attention_from_scratch
  commit: 58b7e33f898d65d04e687c8da4db0dccbf243517
  path: src/include/forward_kernel.cuh
  first_run: failed wrongly
  why: It needs C++20, which was blamed on the file. It is now refused, for a template argument that g++ 12 does not take.
  h100_us: 391
- repository: HamzaElshafie/h100_gemm
  commit: 3788686e92e35735f5a8a58b96a59cdc1e6594bf
  path: src/kernels/hopper/gemm_bf16_wgmma_tma.cuh
  first_run: same
  h100_us: 459
  first_estimate_us: 498
- repository: HamzaElshafie/h100_gemm
  commit: 3788686e92e35735f5a8a58b96a59cdc1e6594bf
  path: src/kernels/hopper/gemm_bf16_pc_pipeline.cuh
  first_run: same
  h100_us: 300
  first_estimate_us: 1708
- repository: bertmaher/simplegemm
  commit: 068b32fa8381a6e4a559275ecd87ed670ead4c65
  path: gemm.cu
  first_run: same
  h100_us: 194
  first_estimate_us: 1715
- repository: bertmaher/simplegemm
  commit: 068b32fa8381a6e4a559275ecd87ed670ead4c65
  path: pingpong.cu
  first_run: finding
  kind: race
  confirmed_by: delay
  why: One thread stores a tile by TMA with no barrier after the other warps' stmatrix. On the GPU the result changes when
    those warps are delayed.
  h100_us: 201
  first_estimate_us: 195
second_round:
- repository: tgautam03/tGeMM
  commit: 0f12cea843771602964c0bf8076997c3743a8264
  path: src/naive_tensor_tgemm.cu
  first_run: same
  h100_us: 4788
  first_estimate_us: 4616
- repository: AyakaGEMM/Hands-on-GEMM
  commit: 378e63f93799ebb2ef4dba44c7a3f0e43aee3b7d
  path: src/cuda/i8tc_ptx_cutlass_k32_ld_k_first_db_l2_gemm.cu
  first_run: same
  h100_us: 499
  first_estimate_us: 113
- repository: AyakaGEMM/Hands-on-GEMM
  commit: 378e63f93799ebb2ef4dba44c7a3f0e43aee3b7d
  path: src/cuda/i8tc_shared_mem_gemm.cu
  first_run: same
  h100_us: 2231
  first_estimate_us: 2317
- repository: HeduAiDev/cuda_hgemm_optimize
  commit: 47e380e10ffef9cde802c886a40363549a4ad1d1
  path: src/mma/03mma_ldmatrix_trans.cu
  first_run: same
  h100_us: 2218
  first_estimate_us: 1955
- repository: HeduAiDev/cuda_hgemm_optimize
  commit: 47e380e10ffef9cde802c886a40363549a4ad1d1
  path: src/mma/04mma_pipline.cu
  first_run: same
  h100_us: 1539
  first_estimate_us: 1624
- repository: FabianSchuetze/CudaTensorCoreHGEMM
  commit: 98b7b2fc22a07fc478ec2ab53af96964165c9bf8
  path: include/kernels/double_buffering.cuh
  first_run: finding
  kind: race
  confirmed_by: racecheck
  why: Copies overwrite a stage that is being read. With M and N unequal it also goes out of bounds.
  h100_us: 332
  first_estimate_us: 320
- repository: MattJBorowski1991/TensorCorePTX
  commit: 3c7b74946ea8a2de2f1ba273754ffab62f6b61d8
  path: kernels/fp16_ptx_3stage.cu
  first_run: same
  h100_us: 3958
  first_estimate_us: 3710
- repository: MattJBorowski1991/TensorCorePTX
  commit: 3c7b74946ea8a2de2f1ba273754ffab62f6b61d8
  path: kernels/int4_ptx_mma_k64_x4_x2nontrans_cg.cu
  first_run: same
  h100_us: 2971
  first_estimate_us: 983
- repository: am17an/cuda-tensor-cores
  commit: 006efaeceec8e26f30ce052a39904b6980310136
  path: src/mma-mul-ld-matrix-optimize.cu
  first_run: same
  h100_us: 6257
  first_estimate_us: 5402
- repository: efeslab/Atom
  commit: 7e3618b1a7a7c86e1c93cc909b1510c046d76ac6
  path: kernels/include/GEMM/Dense_layer_gemm_i4_o16.cuh
  first_run: finding
  kind: race
  confirmed_by: racecheck
  why: Copies overwrite a tile while other warps still prefetch from it.
  h100_us: 3206
  first_estimate_us: 380
- repository: pytorch-labs/applied-ai
  commit: 4f8c39eb70d92e3848c65347ca077c8e723c74fd
  path: kernels/cuda/inference/hadamard_transform/hadamard_transform_cuda.cu
  first_run: finding
  kind: race
  confirmed_by: racecheck
  why: A lane reads what another lane copied, with no __syncwarp.
  h100_us: 24
  first_estimate_us: 27
