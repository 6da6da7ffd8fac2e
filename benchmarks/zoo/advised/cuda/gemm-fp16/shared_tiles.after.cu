#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <mma.h>

using namespace nvcuda;

__global__ void gemm(const half *a, const half *b, half *c, int m, int n,
                     int k) {
  __shared__ __align__(32) half as[16][16], bs[16][16];
  __shared__ __align__(32) float cs[16][16];
  int tx = threadIdx.x, ty = threadIdx.y, row = blockIdx.y * 16 + ty,
      col = blockIdx.x * 16 + tx;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 0.0f);
  for (int k0 = 0; k0 < k; k0 += 16) {
    as[ty][tx] = row < m && k0 + tx < k ? a[(size_t)row * k + k0 + tx]
                                        : __float2half(0.0f);
    bs[ty][tx] = col < n && k0 + ty < k ? b[(size_t)(k0 + ty) * n + col]
                                        : __float2half(0.0f);
    __syncthreads();
    if (ty < 2) {
      wmma::load_matrix_sync(left, &as[0][0], 16);
      wmma::load_matrix_sync(right, &bs[0][0], 16);
      wmma::mma_sync(sum, left, right, sum);
    }
    __syncthreads();
  }
  if (ty < 2)
    wmma::store_matrix_sync(&cs[0][0], sum, 16, wmma::mem_row_major);
  __syncthreads();
  if (row < m && col < n)
    c[(size_t)row * n + col] = __float2half(cs[ty][tx]);
}

extern "C" void solve(const half *a, const half *b, half *c, int m, int n,
                      int k) {
  gemm<<<dim3((n + 15) / 16, (m + 15) / 16), dim3(16, 16)>>>(a, b, c, m, n, k);
}
