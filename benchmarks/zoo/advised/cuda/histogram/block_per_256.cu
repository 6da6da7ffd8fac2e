#include <cuda_runtime.h>

__global__ void histogram(const int *in, int *counts, int n, int bins) {
  __shared__ int local[1024];
  for (int b = threadIdx.x; b < bins; b += blockDim.x)
    local[b] = 0;
  __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    atomicAdd(&local[in[i]], 1);
  __syncthreads();
  for (int b = threadIdx.x; b < bins; b += blockDim.x)
    atomicAdd(&counts[b], local[b]);
}

extern "C" void solve(const int *in, int *counts, int n, int bins) {
  cudaMemset(counts, 0, bins * sizeof(int));
  histogram<<<(n + 255) / 256, 256>>>(in, counts, n, bins);
}
