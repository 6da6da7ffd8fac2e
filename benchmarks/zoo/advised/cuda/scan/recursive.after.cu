#include <cuda_runtime.h>

constexpr int BLOCK = 512;

__global__ void scan_blocks(const float *in, float *out, const float *totals,
                            int n) {
  __shared__ float s[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  s[t] = i < n ? in[i] : 0.0f;
  __syncthreads();
  for (int step = 1; step < BLOCK; step *= 2) {
    float left = t >= step ? s[t - step] : 0.0f;
    __syncthreads();
    s[t] += left;
    __syncthreads();
  }
  if (i < n)
    out[i] = s[t] + (blockIdx.x > 0 ? totals[blockIdx.x - 1] : 0.0f);
}

__global__ void sum_blocks(const float *in, float *totals, int n) {
  __shared__ float s[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  s[t] = i < n ? in[i] : 0.0f;
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    __syncthreads();
    if (t < step)
      s[t] += s[t + step];
  }
  if (t == 0)
    totals[blockIdx.x] = s[0];
}

void scan(const float *in, float *out, int n) {
  int blocks = (n + BLOCK - 1) / BLOCK;
  float *totals;
  cudaMalloc(&totals, blocks * sizeof(float));
  if (blocks > 1) {
    sum_blocks<<<blocks, BLOCK>>>(in, totals, n);
    scan(totals, totals, blocks);
  }
  scan_blocks<<<blocks, BLOCK>>>(in, out, totals, n);
  cudaFree(totals);
}

extern "C" void solve(const float *in, float *out, int n) { scan(in, out, n); }
