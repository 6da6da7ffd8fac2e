#include <cuda_runtime.h>

constexpr int BLOCK = 512;

__global__ void scan_blocks(const float *in, float *out, float *totals, int n) {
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
    out[i] = s[t];
  if (t == BLOCK - 1)
    totals[blockIdx.x] = s[t];
}

__global__ void add_totals(float *out, const float *totals, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  if (blockIdx.x > 0 && i < n)
    out[i] += totals[blockIdx.x - 1];
}

void scan(const float *in, float *out, int n) {
  int blocks = (n + BLOCK - 1) / BLOCK;
  float *totals;
  cudaMalloc(&totals, blocks * sizeof(float));
  scan_blocks<<<blocks, BLOCK>>>(in, out, totals, n);
  if (blocks > 1) {
    scan(totals, totals, blocks);
    add_totals<<<blocks, BLOCK>>>(out, totals, n);
  }
  cudaFree(totals);
}

extern "C" void solve(const float *in, float *out, int n) { scan(in, out, n); }
