#include <cuda_runtime.h>

__global__ void scatter(const float *src, const int *index, float *out, int n,
                        int cols) {
  int i = blockIdx.x;
  for (int col = threadIdx.x; col < cols; col += blockDim.x)
    atomicAdd(&out[(size_t)index[i] * cols + col], src[(size_t)i * cols + col]);
}

extern "C" void solve(const float *src, const int *index, float *out, int n,
                      int rows, int cols) {
  cudaMemset(out, 0, sizeof(float) * rows * cols);
  scatter<<<n, 256>>>(src, index, out, n, cols);
}
