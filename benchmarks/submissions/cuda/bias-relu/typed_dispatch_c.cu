#include <cuda_runtime.h>
#include <algorithm>

__device__ __forceinline__ float act(float v, float b) { return fmaxf(v + b, 0.f); }

__device__ __forceinline__ float4 act(float4 v, float4 b) {
  return make_float4(act(v.x, b.x), act(v.y, b.y), act(v.z, b.z), act(v.w, b.w));
}

// A thread keeps one bias value in registers and walks down its column.
// width counts elements of type V.
template <class V>
__global__ void column_walk(const V* __restrict__ x, const V* __restrict__ bias, V* __restrict__ out,
                            int rows, int width) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col >= width) return;
  const V b = bias[col];
  for (long long r = blockIdx.y; r < rows; r += gridDim.y) {
    const long long at = r * width + col;
    out[at] = act(x[at], b);
  }
}

template <class V>
static void launch(const float* x, const float* bias, float* out, int rows, int width) {
  dim3 grid((width - 1) / 128 + 1, std::min(rows, 256));
  column_walk<V><<<grid, 128>>>((const V*)x, (const V*)bias, (V*)out, rows, width);
}

extern "C" void solve(const float* x, const float* bias, float* out, int rows, int cols) {
  if (cols % 4 == 0)
    launch<float4>(x, bias, out, rows, cols / 4);
  else
    launch<float>(x, bias, out, rows, cols);
}
