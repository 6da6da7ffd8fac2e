#include <cuda_runtime.h>

constexpr int BLOCK = 512, TILE = 4 * BLOCK;

__global__ void scan_blocks(const float *in, float *out, float *totals, int n) {
  __shared__ float s[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * TILE + 4 * t;
  float own[4];
  for (int j = 0; j < 4; j++)
    own[j] = i + j < n ? in[i + j] : 0.0f;
  for (int j = 1; j < 4; j++)
    own[j] += own[j - 1];
  s[t] = own[3];
  __syncthreads();
  for (int step = 1; step < BLOCK; step *= 2) {
    float left = t >= step ? s[t - step] : 0.0f;
    __syncthreads();
    s[t] += left;
    __syncthreads();
  }
  for (int j = 0; j < 4; j++)
    if (i + j < n)
      out[i + j] = own[j] + (t ? s[t - 1] : 0.0f);
  if (t == BLOCK - 1)
    totals[blockIdx.x] = s[t];
}

__global__ void add_totals(float *out, const float *totals, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  if (i >= TILE && i < n)
    out[i] += totals[i / TILE - 1];
}

void scan(const float *in, float *out, int n) {
  int blocks = (n + TILE - 1) / TILE;
  float *totals;
  cudaMalloc(&totals, blocks * sizeof(float));
  scan_blocks<<<blocks, BLOCK>>>(in, out, totals, n);
  if (blocks > 1) {
    scan(totals, totals, blocks);
    add_totals<<<4 * blocks, BLOCK>>>(out, totals, n);
  }
  cudaFree(totals);
}

extern "C" void solve(const float *in, float *out, int n) { scan(in, out, n); }
