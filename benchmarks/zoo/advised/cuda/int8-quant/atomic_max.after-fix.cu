#include <cstdint>
#include <cuda_runtime.h>

__global__ void quantise(const float *in, int8_t *q, float *scales, int cols) {
  __shared__ int top;
  const float *x = in + (size_t)blockIdx.x * cols;
  if (threadIdx.x == 0)
    top = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < cols; i += blockDim.x)
    atomicMax(&top, __float_as_int(fabsf(x[i])));
  __syncthreads();
  float scale = fmaxf(__int_as_float(top), 1e-10f) / 127.0f;
  if (threadIdx.x == 0)
    scales[blockIdx.x] = scale;
  for (int start = threadIdx.x; start < cols; start += 4 * blockDim.x) {
    float xs[4];
    for (int j = 0, i = start; j < 4; j++, i += blockDim.x)
      xs[j] = i < cols ? x[i] : 0.0f;
    for (int j = 0, i = start; j < 4; j++, i += blockDim.x)
      if (i < cols)
        q[(size_t)blockIdx.x * cols + i] = (int8_t)rintf(xs[j] / scale);
  }
}

extern "C" void solve(const float *in, int8_t *q, float *scales, int rows,
                      int cols) {
  quantise<<<rows, 256>>>(in, q, scales, cols);
}
