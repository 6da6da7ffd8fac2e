#include <cuda_runtime.h>
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

// Four warps per block, each producing a 16x16 quarter of a 32x32 output tile.
// Operands go through shared memory, so any m, n, k is fine.
#define BT 32
#define LDS 40
#define NTHREADS 128

__device__ void stage_tile(half* dst, const half* src, int r0, int c0, int nrows, int ncols) {
    for (int e = threadIdx.x; e < BT * BT; e += NTHREADS) {
        int r = e / BT, c = e % BT;
        half val = __float2half(0.0f);
        if (r0 + r < nrows && c0 + c < ncols) val = src[(size_t)(r0 + r) * ncols + c0 + c];
        dst[r * LDS + c] = val;
    }
}

__global__ void hgemm_wmma(const half* a, const half* b, half* c, int m, int n, int k) {
    __shared__ __align__(32) half sa[BT * LDS];
    __shared__ __align__(32) half sb[BT * LDS];
    __shared__ __align__(32) float sc[BT * BT];

    int nt = (n + BT - 1) / BT;
    int m0 = (blockIdx.x / nt) * BT;
    int n0 = (blockIdx.x % nt) * BT;
    int warp = threadIdx.x / 32;
    int wm = (warp / 2) * 16;
    int wn = (warp % 2) * 16;

    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> fa;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> fb;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> fc;
    wmma::fill_fragment(fc, 0.0f);

    for (int k0 = 0; k0 < k; k0 += BT) {
        stage_tile(sa, a, m0, k0, m, k);
        stage_tile(sb, b, k0, n0, k, n);
        __syncthreads();
        for (int kk = 0; kk < BT; kk += 16) {
            wmma::load_matrix_sync(fa, sa + wm * LDS + kk, LDS);
            wmma::load_matrix_sync(fb, sb + kk * LDS + wn, LDS);
            wmma::mma_sync(fc, fa, fb, fc);
        }
        __syncthreads();
    }

    wmma::store_matrix_sync(sc + wm * BT + wn, fc, BT, wmma::mem_row_major);
    __syncthreads();

    for (int e = threadIdx.x; e < BT * BT; e += NTHREADS) {
        int row = m0 + e / BT, col = n0 + e % BT;
        if (row < m && col < n) c[(size_t)row * n + col] = __float2half(sc[e]);
    }
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    int blocks = ((m + BT - 1) / BT) * ((n + BT - 1) / BT);
    hgemm_wmma<<<blocks, NTHREADS>>>(a, b, c, m, n, k);
}
