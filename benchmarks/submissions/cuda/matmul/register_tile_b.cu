#include <cuda_runtime.h>

// Block tile BM x BN, stepping BK along k. Each thread keeps TM x TN outputs in registers.
template <int BM, int BN, int BK, int TM, int TN>
__global__ void sgemm(const float* __restrict__ A, const float* __restrict__ B,
                      float* __restrict__ C, int M, int N, int K) {
  constexpr int THREADS = (BM / TM) * (BN / TN);
  __shared__ float As[BK][BM + 1];
  __shared__ float Bs[BK][BN];

  const int tiles_n = (N + BN - 1) / BN;
  const int row0 = blockIdx.x / tiles_n * BM;
  const int col0 = blockIdx.x % tiles_n * BN;
  const int ty = threadIdx.x / (BN / TN);
  const int tx = threadIdx.x % (BN / TN);

  float acc[TM][TN] = {};

  for (int k0 = 0; k0 < K; k0 += BK) {
    for (int e = threadIdx.x; e < BM * BK; e += THREADS) {
      int r = e / BK, kk = e % BK;
      bool inside = row0 + r < M && k0 + kk < K;
      As[kk][r] = inside ? A[(size_t)(row0 + r) * K + k0 + kk] : 0.f;
    }
    for (int e = threadIdx.x; e < BK * BN; e += THREADS) {
      int kk = e / BN, c = e % BN;
      bool inside = k0 + kk < K && col0 + c < N;
      Bs[kk][c] = inside ? B[(size_t)(k0 + kk) * N + col0 + c] : 0.f;
    }
    __syncthreads();

#pragma unroll
    for (int kk = 0; kk < BK; ++kk) {
      float ra[TM], rb[TN];
#pragma unroll
      for (int i = 0; i < TM; ++i) ra[i] = As[kk][ty * TM + i];
#pragma unroll
      for (int j = 0; j < TN; ++j) rb[j] = Bs[kk][tx * TN + j];
#pragma unroll
      for (int i = 0; i < TM; ++i)
#pragma unroll
        for (int j = 0; j < TN; ++j) acc[i][j] = fmaf(ra[i], rb[j], acc[i][j]);
    }
    __syncthreads();
  }

#pragma unroll
  for (int i = 0; i < TM; ++i) {
#pragma unroll
    for (int j = 0; j < TN; ++j) {
      int row = row0 + ty * TM + i;
      int col = col0 + tx * TN + j;
      if (row < M && col < N) C[(size_t)row * N + col] = acc[i][j];
    }
  }
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  const int tiles = ((m + 63) / 64) * ((n + 63) / 64);
  sgemm<64, 64, 16, 4, 4><<<tiles, 256>>>(a, b, c, m, n, k);
}
