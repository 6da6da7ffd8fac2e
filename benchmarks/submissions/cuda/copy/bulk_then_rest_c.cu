#include <cuda_runtime.h>

#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

namespace {

constexpr int NT = 256;
constexpr int UNROLL = 4;

__global__ void __launch_bounds__(NT) bulk(const float4* __restrict__ s, float4* __restrict__ d, int nv) {
  const int first = blockIdx.x * (NT * UNROLL) + threadIdx.x;
  float4 r[UNROLL];
  // issue all loads before any store
#pragma unroll
  for (int u = 0; u < UNROLL; u++) {
    int i = first + u * NT;
    r[u] = (i < nv) ? s[i] : make_float4(0.f, 0.f, 0.f, 0.f);
  }
#pragma unroll
  for (int u = 0; u < UNROLL; u++) {
    int o = first + u * NT;
    if (o < nv) d[o] = r[u];
  }
}

__global__ void rest(const float* s, float* d, int count) {
  if ((int)threadIdx.x < count) d[threadIdx.x] = s[threadIdx.x];
}

}  // namespace

extern "C" void solve(const float* in, float* out, int n) {
  const int nv = n / 4;
  const int done = nv * 4;
  if (nv > 0)
    bulk<<<CEIL_DIV(nv, NT * UNROLL), NT>>>((const float4*)in, (float4*)out, nv);
  if (done < n)
    rest<<<1, 32>>>(in + done, out + done, n - done);
}
