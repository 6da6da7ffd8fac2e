#include <cuda_runtime.h>
#include <math.h>

#define MAX_D 128
#define BR 4    // queries per block, one per warp
#define BC 32   // keys per tile, one per lane
#define ALL 0xffffffffu

__device__ inline float wmax(float x) {
  for (int s = 16; s; s >>= 1) x = fmaxf(x, __shfl_xor_sync(ALL, x, s));
  return x;
}
__device__ inline float wsum(float x) {
  for (int s = 16; s; s >>= 1) x += __shfl_xor_sync(ALL, x, s);
  return x;
}

__global__ void flash_fwd(const float* __restrict__ q, const float* __restrict__ k,
                          const float* __restrict__ v, float* __restrict__ out, int seq, int dim) {
  __shared__ float Qs[BR][MAX_D];
  __shared__ float Ks[BC][MAX_D + 1];
  __shared__ float Vs[BC][MAX_D];

  const int lane = threadIdx.x % 32, w = threadIdx.x / 32;
  const int row = blockIdx.x * BR + w;
  const bool live = row < seq;
  const float scale = rsqrtf((float)dim);

  for (int d = lane; d < dim; d += 32) Qs[w][d] = live ? q[(size_t)row * dim + d] : 0.f;

  float m = -INFINITY, l = 0.f;
  float o[MAX_D / 32] = {0.f, 0.f, 0.f, 0.f};

  for (int t0 = 0; t0 < seq; t0 += BC) {
    const int valid = min(BC, seq - t0);
    for (int e = threadIdx.x; e < valid * dim; e += BR * 32) {
      Ks[e / dim][e % dim] = k[(size_t)t0 * dim + e];
      Vs[e / dim][e % dim] = v[(size_t)t0 * dim + e];
    }
    __syncthreads();

    float score = -INFINITY;
    if (lane < valid) {
      float dot = 0.f;
      for (int d = 0; d < dim; ++d) dot += Qs[w][d] * Ks[lane][d];
      score = dot * scale;
    }
    const float m_new = fmaxf(m, wmax(score));
    const float p = expf(score - m_new);
    const float alpha = expf(m - m_new);
    l = l * alpha + wsum(p);
    m = m_new;

    for (int i = 0; i < MAX_D / 32; ++i) o[i] *= alpha;
    for (int j = 0; j < valid; ++j) {
      const float pj = __shfl_sync(ALL, p, j);
#pragma unroll
      for (int i = 0; i < MAX_D / 32; ++i)
        if (lane + 32 * i < dim) o[i] += pj * Vs[j][lane + 32 * i];
    }
    __syncthreads();
  }

  if (!live) return;
  for (int i = 0; i < MAX_D / 32; ++i)
    if (lane + 32 * i < dim) out[(size_t)row * dim + lane + 32 * i] = o[i] / l;
}

extern "C" void solve(const float* q, const float* k, const float* v, float* out, int seq, int dim) {
  flash_fwd<<<(seq + BR - 1) / BR, BR * 32>>>(q, k, v, out, seq, dim);
}
