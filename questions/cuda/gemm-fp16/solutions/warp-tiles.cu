#include <cstdint>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <mma.h>

using namespace nvcuda;

constexpr int TILE_M = 128;
constexpr int TILE_N = 128;
constexpr int DEPTH = 32;
constexpr int WARP_M = 64;
constexpr int WARP_N = 64;
constexpr int THREADS = 32 * (TILE_M / WARP_M) * (TILE_N / WARP_N);
constexpr int PAD = 8;

struct Stage {
    half a[TILE_M][DEPTH + PAD];
    half b[DEPTH][TILE_N + PAD];
};

// Copies a tile of a matrix, with zeros for what lies outside it.
template <bool WHOLE, int ROWS, int PITCH>
__device__ void fetch(half (&tile)[ROWS][PITCH], const half* matrix, int first_row, int first_col, int rows, int cols) {
    constexpr int CHUNKS = (PITCH - PAD) / 8;
    int x = threadIdx.x % CHUNKS * 8;
    int col = first_col + x;
    constexpr int STEP = THREADS / CHUNKS;
    int first_y = threadIdx.x / CHUNKS;
    if (WHOLE) {
        // All the loads go first, so that they wait for memory together.
        uint4 chunks[ROWS / STEP];
#pragma unroll
        for (int i = 0; i < ROWS / STEP; ++i) {
            chunks[i] = *reinterpret_cast<const uint4*>(matrix + (first_row + first_y + i * STEP) * cols + col);
        }
#pragma unroll
        for (int i = 0; i < ROWS / STEP; ++i) {
            *reinterpret_cast<uint4*>(&tile[first_y + i * STEP][x]) = chunks[i];
        }
        return;
    }
    for (int y = first_y; y < ROWS; y += STEP) {
        int row = first_row + y;
        for (int i = 0; i < 8; ++i) {
            tile[y][x + i] = row < rows && col + i < cols ? matrix[row * cols + col + i] : __float2half(0.0f);
        }
    }
}

template <bool WHOLE>
__global__ void __launch_bounds__(THREADS)
    gemm_kernel(const half* __restrict__ a, const half* __restrict__ b, half* __restrict__ c, int m, int n, int k) {
    extern __shared__ __align__(32) unsigned char memory[];
    Stage& stage = *reinterpret_cast<Stage*>(memory);
    int first_row = blockIdx.y * TILE_M;
    int first_col = blockIdx.x * TILE_N;
    int lane = threadIdx.x % 32;
    int warp = threadIdx.x / 32;
    int warp_row = warp / (TILE_N / WARP_N) * WARP_M;
    int warp_col = warp % (TILE_N / WARP_N) * WARP_N;

    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum[WARP_M / 16][WARP_N / 16];
    for (auto& line : sum) {
        for (auto& each : line) wmma::fill_fragment(each, 0.0f);
    }

    for (int start = 0; start < k; start += DEPTH) {
        __syncthreads();
        fetch<WHOLE>(stage.a, a, first_row, start, m, k);
        fetch<WHOLE>(stage.b, b, start, first_col, k, n);
        __syncthreads();
#pragma unroll
        for (int p = 0; p < DEPTH; p += 16) {
            wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a_part[WARP_M / 16];
            wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> b_part[WARP_N / 16];
            for (int i = 0; i < WARP_M / 16; ++i) {
                wmma::load_matrix_sync(a_part[i], &stage.a[warp_row + 16 * i][p], DEPTH + PAD);
            }
            for (int j = 0; j < WARP_N / 16; ++j) {
                wmma::load_matrix_sync(b_part[j], &stage.b[p][warp_col + 16 * j], TILE_N + PAD);
            }
            for (int i = 0; i < WARP_M / 16; ++i) {
                for (int j = 0; j < WARP_N / 16; ++j) wmma::mma_sync(sum[i][j], a_part[i], b_part[j], sum[i][j]);
            }
        }
    }
    __syncthreads();

    constexpr int STRIP_PITCH = WARP_N + PAD;
    float* strip = reinterpret_cast<float*>(memory) + warp * 16 * STRIP_PITCH;
#pragma unroll
    for (int i = 0; i < WARP_M / 16; ++i) {
        for (int j = 0; j < WARP_N / 16; ++j) {
            wmma::store_matrix_sync(strip + 16 * j, sum[i][j], STRIP_PITCH, wmma::mem_row_major);
        }
        __syncwarp();
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < WARP_N; x += 32) {
                int row = first_row + warp_row + 16 * i + y;
                int col = first_col + warp_col + x + lane;
                if (WHOLE || (row < m && col < n)) c[row * n + col] = __float2half(strip[y * STRIP_PITCH + x + lane]);
            }
        }
        __syncwarp();
    }
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    bool whole = m % TILE_M == 0 && n % TILE_N == 0 && k % DEPTH == 0 && (uintptr_t(a) | uintptr_t(b)) % 16 == 0;
    auto kernel = whole ? gemm_kernel<true> : gemm_kernel<false>;
    dim3 grid((n + TILE_N - 1) / TILE_N, (m + TILE_M - 1) / TILE_M);
    kernel<<<grid, THREADS, sizeof(Stage)>>>(a, b, c, m, n, k);
}
