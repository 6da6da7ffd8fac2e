#include <cuda_runtime.h>

__global__ void rmsnorm(const float *in, const float *weight, float *out,
                        int cols, float eps) {
  const float *x = in + (size_t)blockIdx.x * cols;
  double sum = 0;
  for (int i = threadIdx.x; i < cols; i += 32)
    sum += pow(x[i], 2.0);
  for (int step = 16; step > 0; step /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, step);
  for (int i = threadIdx.x; i < cols; i += 32)
    out[(size_t)blockIdx.x * cols + i] =
        x[i] / sqrt(sum / cols + eps) * weight[i];
}

extern "C" void solve(const float *in, const float *weight, float *out,
                      int rows, int cols, float eps) {
  rmsnorm<<<rows, 32>>>(in, weight, out, cols, eps);
}
