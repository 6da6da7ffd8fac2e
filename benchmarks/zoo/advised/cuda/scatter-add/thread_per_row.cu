#include <cuda_runtime.h>

__global__ void scatter(const float *src, const int *index, float *out, int n,
                        int cols) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  for (int col = 0; col < cols; col++)
    atomicAdd(&out[(size_t)index[i] * cols + col], src[(size_t)i * cols + col]);
}

extern "C" void solve(const float *src, const int *index, float *out, int n,
                      int rows, int cols) {
  cudaMemset(out, 0, sizeof(float) * rows * cols);
  scatter<<<(n + 255) / 256, 256>>>(src, index, out, n, cols);
}
