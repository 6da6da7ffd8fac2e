#include <cuda_runtime.h>

// Scan each block, scan the block totals recursively, then add them back.
constexpr int B = 256;
constexpr int NWARPS = B / 32;

__device__ float warp_inclusive(float v, int lane) {
  for (int d = 1; d < 32; d <<= 1) {
    float up = __shfl_up_sync(0xffffffffu, v, d);
    if (lane >= d) v += up;
  }
  return v;
}

__global__ void scan_blocks(const float* src, float* dst, float* totals, int n) {
  __shared__ float warp_total[NWARPS];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const int i = blockIdx.x * B + threadIdx.x;

  float v = i < n ? src[i] : 0.f;
  v = warp_inclusive(v, lane);
  if (lane == 31) warp_total[warp] = v;
  __syncthreads();

  float before = 0.f;
  for (int w = 0; w < warp; ++w) before += warp_total[w];
  v += before;

  if (i < n) dst[i] = v;
  if (totals != nullptr && threadIdx.x == B - 1) totals[blockIdx.x] = v;
}

__global__ void add_offsets(float* dst, const float* offsets, int n) {
  const int i = blockIdx.x * B + threadIdx.x;
  if (blockIdx.x > 0 && i < n) dst[i] += offsets[blockIdx.x - 1];
}

static void scan(const float* src, float* dst, int n) {
  const int blocks = (n - 1) / B + 1;
  if (blocks == 1) {
    scan_blocks<<<1, B>>>(src, dst, nullptr, n);
    return;
  }
  float *totals, *offsets;
  cudaMalloc(&totals, blocks * sizeof(float));
  cudaMalloc(&offsets, blocks * sizeof(float));

  scan_blocks<<<blocks, B>>>(src, dst, totals, n);
  scan(totals, offsets, blocks);
  add_offsets<<<blocks, B>>>(dst, offsets, n);

  cudaDeviceSynchronize();
  cudaFree(totals);
  cudaFree(offsets);
}

extern "C" void solve(const float* in, float* out, int n) { scan(in, out, n); }
