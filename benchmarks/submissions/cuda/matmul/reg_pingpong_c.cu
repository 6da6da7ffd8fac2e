#include <cuda_runtime.h>

// 64x64 block tile, 4x4 outputs per thread, double-buffered shared memory.
template <int BM, int BN, int BK, int TM, int TN>
struct Gemm {
  static constexpr int kThreads = (BM / TM) * (BN / TN);

  static __device__ void fetch(float (*sa)[BM + 1], float (*sb)[BN], const float* a, const float* b,
                               int m, int n, int k, int m0, int n0, int k0) {
    for (int e = threadIdx.x; e < BM * BK; e += kThreads) {
      const int r = e / BK, kk = e % BK;
      sa[kk][r] = (m0 + r < m && k0 + kk < k) ? a[(size_t)(m0 + r) * k + k0 + kk] : 0.f;
    }
    for (int e = threadIdx.x; e < BK * BN; e += kThreads) {
      const int kk = e / BN, q = e % BN;
      sb[kk][q] = (k0 + kk < k && n0 + q < n) ? b[(size_t)(k0 + kk) * n + n0 + q] : 0.f;
    }
  }
};

template <int BM, int BN, int BK, int TM, int TN>
__global__ void sgemm(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c,
                      int m, int n, int k, int grid_n) {
  using G = Gemm<BM, BN, BK, TM, TN>;
  __shared__ float sa[2][BK][BM + 1];
  __shared__ float sb[2][BK][BN];

  const int m0 = blockIdx.x / grid_n * BM;
  const int n0 = blockIdx.x % grid_n * BN;
  const int tr = threadIdx.x / (BN / TN) * TM;
  const int tc = threadIdx.x % (BN / TN) * TN;

  float acc[TM][TN] = {};
  G::fetch(sa[0], sb[0], a, b, m, n, k, m0, n0, 0);
  __syncthreads();

  int cur = 0;
  for (int k0 = 0; k0 < k; k0 += BK) {
    if (k0 + BK < k) G::fetch(sa[cur ^ 1], sb[cur ^ 1], a, b, m, n, k, m0, n0, k0 + BK);
#pragma unroll
    for (int kk = 0; kk < BK; ++kk) {
      float ra[TM], rb[TN];
#pragma unroll
      for (int i = 0; i < TM; ++i) ra[i] = sa[cur][kk][tr + i];
#pragma unroll
      for (int j = 0; j < TN; ++j) rb[j] = sb[cur][kk][tc + j];
#pragma unroll
      for (int i = 0; i < TM; ++i)
#pragma unroll
        for (int j = 0; j < TN; ++j) acc[i][j] = fmaf(ra[i], rb[j], acc[i][j]);
    }
    __syncthreads();
    cur ^= 1;
  }

  for (int i = 0; i < TM; ++i) {
    for (int j = 0; j < TN; ++j) {
      const int gr = m0 + tr + i, gc = n0 + tc + j;
      if (gr < m && gc < n) c[(size_t)gr * n + gc] = acc[i][j];
    }
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  const int grid_m = (m + 63) / 64, grid_n = (n + 63) / 64;
  sgemm<64, 64, 8, 4, 4><<<grid_m * grid_n, 256>>>(a, b, c, m, n, k, grid_n);
}
