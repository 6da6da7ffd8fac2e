#include <cfloat>
#include <cuda_runtime.h>

__global__ void row_max(const float *in, float *out, int cols) {
  __shared__ float best[128];
  const float *x = in + (size_t)blockIdx.x * cols;
  float top = -FLT_MAX;
  for (int i = threadIdx.x; i < cols; i += 128)
    top = fmaxf(top, x[i]);
  best[threadIdx.x] = top;
  __syncthreads();
  if (threadIdx.x == 0) {
    for (int i = 1; i < 128; i++)
      top = fmaxf(top, best[i]);
    out[blockIdx.x] = top;
  }
}

extern "C" void solve(const float *in, float *out, int rows, int cols) {
  row_max<<<rows, 128>>>(in, out, cols);
}
