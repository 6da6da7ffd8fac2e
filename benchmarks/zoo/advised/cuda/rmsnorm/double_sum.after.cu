#include <cuda_runtime.h>

__global__ void rmsnorm(const float *in, const float *weight, float *out,
                        int cols, float eps) {
  const float *x = in + (size_t)blockIdx.x * cols;
  double sum = 0;
  for (int i = threadIdx.x; i < cols; i += 32)
    sum += pow(x[i], 2.0);
  for (int step = 16; step > 0; step /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, step);
  for (int start = threadIdx.x; start < cols; start += 128) {
    float xs[4], ws[4];
    for (int j = 0, i = start; j < 4; j++, i += 32)
      xs[j] = i < cols ? x[i] : 0.0f, ws[j] = i < cols ? weight[i] : 0.0f;
    for (int j = 0, i = start; j < 4; j++, i += 32)
      if (i < cols)
        out[(size_t)blockIdx.x * cols + i] =
            xs[j] / sqrt(sum / cols + eps) * ws[j];
  }
}

extern "C" void solve(const float *in, const float *weight, float *out,
                      int rows, int cols, float eps) {
  rmsnorm<<<rows, 32>>>(in, weight, out, cols, eps);
}
