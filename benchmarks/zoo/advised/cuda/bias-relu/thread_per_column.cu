#include <cuda_runtime.h>

__global__ void bias_relu(const float *x, const float *bias, float *out,
                          int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col >= cols)
    return;
  float b = bias[col];
  for (int row = 0; row < rows; row++)
    out[(size_t)row * cols + col] =
        fmaxf(x[(size_t)row * cols + col] + b, 0.0f);
}

extern "C" void solve(const float *x, const float *bias, float *out, int rows,
                      int cols) {
  bias_relu<<<(cols + 255) / 256, 256>>>(x, bias, out, rows, cols);
}
