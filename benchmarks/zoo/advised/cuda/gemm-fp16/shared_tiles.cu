#include <cuda_fp16.h>
#include <cuda_runtime.h>

__global__ void gemm(const half *a, const half *b, half *c, int m, int n,
                     int k) {
  __shared__ float as[16][16], bs[16][16];
  int tx = threadIdx.x, ty = threadIdx.y, row = blockIdx.y * 16 + ty,
      col = blockIdx.x * 16 + tx;
  float sum = 0;
  for (int k0 = 0; k0 < k; k0 += 16) {
    as[ty][tx] = row < m && k0 + tx < k
                     ? __half2float(a[(size_t)row * k + k0 + tx])
                     : 0.0f;
    bs[ty][tx] = col < n && k0 + ty < k
                     ? __half2float(b[(size_t)(k0 + ty) * n + col])
                     : 0.0f;
    __syncthreads();
    for (int i = 0; i < 16; i++)
      sum += as[ty][i] * bs[i][tx];
    __syncthreads();
  }
  if (row < m && col < n)
    c[(size_t)row * n + col] = __float2half(sum);
}

extern "C" void solve(const half *a, const half *b, half *c, int m, int n,
                      int k) {
  gemm<<<dim3((n + 15) / 16, (m + 15) / 16), dim3(16, 16)>>>(a, b, c, m, n, k);
}
