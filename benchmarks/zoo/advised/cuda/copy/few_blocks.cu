#include <cuda_runtime.h>

__global__ void copy(const float *in, float *out, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x)
    out[i] = in[i];
}

extern "C" void solve(const float *in, float *out, int n) {
  copy<<<128, 256>>>(in, out, n);
}
