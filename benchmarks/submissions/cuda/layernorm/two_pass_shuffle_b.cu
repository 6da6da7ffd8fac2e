// LayerNorm：每行一个 block，先求均值，再求方差
#include <cuda_runtime.h>

constexpr int kBlock = 256;
constexpr int kWarps = kBlock / 32;

__device__ __forceinline__ float WarpSum(float v) {
#pragma unroll
  for (int m = 16; m > 0; m >>= 1) v += __shfl_xor_sync(0xffffffff, v, m);
  return v;
}

// 所有线程都拿到整个 block 的和
__device__ float BlockSum(float v, float* slots) {
  const int lane = threadIdx.x % 32;
  v = WarpSum(v);
  if (lane == 0) slots[threadIdx.x / 32] = v;
  __syncthreads();
  return WarpSum(lane < kWarps ? slots[lane] : 0.f);
}

__global__ void LayerNormKernel(const float* __restrict__ in, const float* __restrict__ gamma,
                                const float* __restrict__ beta, float* __restrict__ out,
                                int cols, float eps) {
  __shared__ float s_a[kWarps];
  __shared__ float s_b[kWarps];
  const size_t off = (size_t)blockIdx.x * cols;

  float sum = 0.f;
  for (int c = threadIdx.x; c < cols; c += kBlock) sum += in[off + c];
  const float mean = BlockSum(sum, s_a) / cols;

  float sq = 0.f;
  for (int c = threadIdx.x; c < cols; c += kBlock) {
    const float d = in[off + c] - mean;
    sq += d * d;
  }
  const float var = BlockSum(sq, s_b) / cols;
  const float rstd = rsqrtf(var + eps);

  for (int c = threadIdx.x; c < cols; c += kBlock) {
    out[off + c] = (in[off + c] - mean) * rstd * gamma[c] + beta[c];
  }
}

extern "C" void solve(const float* in, const float* weight, const float* bias, float* out,
                      int rows, int cols, float eps) {
  LayerNormKernel<<<rows, kBlock>>>(in, weight, bias, out, cols, eps);
}
