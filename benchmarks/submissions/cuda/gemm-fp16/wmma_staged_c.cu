#include <cuda_runtime.h>
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

constexpr int T = 32;    // block tile: 2x2 warps of 16x16
constexpr int LDH = 40;  // padded leading dimension of the half tiles

// Tiles are zero-padded in shared memory, so any m, n, k works.
__global__ void hgemm_tc(const half* A, const half* B, half* C, int M, int N, int K, int nTiles) {
    __shared__ __align__(32) half sA[T * LDH];
    __shared__ __align__(32) half sB[T * LDH];
    __shared__ __align__(32) float sC[T * T];

    const int rowBase = (blockIdx.x / nTiles) * T;
    const int colBase = (blockIdx.x % nTiles) * T;
    const int warp = threadIdx.x / 32;
    const int wr = (warp / 2) * 16, wc = (warp % 2) * 16;
    const half zero = __float2half(0.0f);

    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> fa;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> fb;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> fc;
    wmma::fill_fragment(fc, 0.0f);

    for (int kb = 0; kb < K; kb += T) {
        for (int e = threadIdx.x; e < T * T; e += blockDim.x) {
            int r = e / T, c = e % T;
            sA[r * LDH + c] = (rowBase + r < M && kb + c < K) ? A[(size_t)(rowBase + r) * K + kb + c] : zero;
            sB[r * LDH + c] = (kb + r < K && colBase + c < N) ? B[(size_t)(kb + r) * N + colBase + c] : zero;
        }
        __syncthreads();
        for (int ks = 0; ks < T; ks += 16) {
            wmma::load_matrix_sync(fa, sA + wr * LDH + ks, LDH);
            wmma::load_matrix_sync(fb, sB + ks * LDH + wc, LDH);
            wmma::mma_sync(fc, fa, fb, fc);
        }
        __syncthreads();
    }

    wmma::store_matrix_sync(sC + wr * T + wc, fc, T, wmma::mem_row_major);
    __syncthreads();

    for (int e = threadIdx.x; e < T * T; e += blockDim.x) {
        int gr = rowBase + e / T, gc = colBase + e % T;
        if (gr < M && gc < N) C[(size_t)gr * N + gc] = __float2half(sC[e]);
    }
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    int mTiles = (m + T - 1) / T, nTiles = (n + T - 1) / T;
    hgemm_tc<<<mTiles * nTiles, 128>>>(a, b, c, m, n, k, nTiles);
}
