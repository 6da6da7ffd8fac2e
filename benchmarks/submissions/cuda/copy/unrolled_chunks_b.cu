#include <cuda_runtime.h>
#include <algorithm>

namespace {

constexpr int kThreads = 256;
constexpr int kUnroll = 4;
constexpr int kMaxBlocks = 2048;

// Issue all the loads of a chunk before the stores, to keep more bytes in flight.
template <typename T, int UNROLL>
__global__ void copy_chunks(const T* __restrict__ src, T* __restrict__ dst, size_t count) {
  const size_t chunk = (size_t)blockDim.x * UNROLL;
  for (size_t base = blockIdx.x * chunk; base < count; base += gridDim.x * chunk) {
    T regs[UNROLL];
#pragma unroll
    for (int u = 0; u < UNROLL; ++u) {
      size_t from = base + u * blockDim.x + threadIdx.x;
      if (from < count) regs[u] = src[from];
    }
#pragma unroll
    for (int u = 0; u < UNROLL; ++u) {
      size_t to = base + u * blockDim.x + threadIdx.x;
      if (to < count) dst[to] = regs[u];
    }
  }
}

__global__ void copy_rest(const float* src, float* dst, int start, int n) {
  int i = start + threadIdx.x;
  if (i < n) dst[i] = src[i];
}

}  // namespace

extern "C" void solve(const float* in, float* out, int n) {
  const int n4 = n / 4;
  if (n4 > 0) {
    const int per_block = kThreads * kUnroll;
    const int blocks = std::min((n4 + per_block - 1) / per_block, kMaxBlocks);
    copy_chunks<float4, kUnroll><<<blocks, kThreads>>>(
        reinterpret_cast<const float4*>(in), reinterpret_cast<float4*>(out), n4);
  }
  if (n % 4 != 0) copy_rest<<<1, 4>>>(in, out, n4 * 4, n);
}
