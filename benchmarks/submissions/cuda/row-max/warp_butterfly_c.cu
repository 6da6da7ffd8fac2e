#include <cuda_runtime.h>
#include <cfloat>
#include <cmath>

constexpr int kWarpsPerBlock = 4;

// 一个 warp 负责一行
__global__ void row_max_kernel(const float* __restrict__ in, float* __restrict__ out, int rows, int cols) {
  const int lane = threadIdx.x % 32;
  const int row = blockIdx.x * kWarpsPerBlock + threadIdx.x / 32;
  if (row >= rows) return;

  const float* p = in + (size_t)row * cols;
  float best = -INFINITY;
  for (long long c = lane; c < cols; c += 32) best = fmaxf(best, p[c]);

  // 蝶形归约
#pragma unroll
  for (int d = 16; d >= 1; d /= 2) best = fmaxf(best, __shfl_xor_sync(0xffffffff, best, d));

  if (lane == 0) out[row] = best;
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  const int grid = (rows - 1) / kWarpsPerBlock + 1;
  row_max_kernel<<<grid, kWarpsPerBlock * 32>>>(in, out, rows, cols);
}
