// Float32 matmul on the CUDA cores. A warp issues one instruction a cycle at best, so the aim is that nearly every
// instruction is a multiply-add, and that none of them waits for its operands.

#include <cuda_pipeline.h>
#include <cuda_runtime.h>

constexpr int TILE_M = 128;
constexpr int TILE_N = 256;
constexpr int DEPTH = 16;
constexpr int THREAD_M = 16;  // six 16-byte reads of shared memory feed 16 x 8 multiply-adds
constexpr int THREAD_N = 8;
constexpr int LANES_M = 4;
constexpr int LANES_N = 32 / LANES_M;
constexpr int WARP_M = LANES_M * THREAD_M;
constexpr int WARP_N = LANES_N * THREAD_N;
constexpr int THREADS = TILE_M / THREAD_M * (TILE_N / THREAD_N);

struct Stage {
    float a[DEPTH][TILE_M + 4];  // transposed, so that four rows are one vector; padded against bank conflicts
    float b[DEPTH][TILE_N];
};

// A thread's share of one column of a and one row of b.
struct Fragments {
    alignas(16) float a[THREAD_M];
    alignas(16) float b[THREAD_N];
};

__device__ float4& as_float4(float& first) { return reinterpret_cast<float4&>(first); }

__device__ void copy_or_zero(float* to, const float* from, bool inside) {
    if (inside) {
        __pipeline_memcpy_async(to, from, sizeof(float));
    } else {
        *to = 0.0f;
    }
}

// A thread's vectors are spaced out, so that neighbouring lanes read neighbouring vectors, in different banks.
__device__ void read_fragments(Fragments& to, Stage& stage, int p, int my_row, int my_col) {
#pragma unroll
    for (int i = 0; i < THREAD_M; i += 4) as_float4(to.a[i]) = as_float4(stage.a[p][my_row + i * LANES_M]);
#pragma unroll
    for (int j = 0; j < THREAD_N; j += 4) as_float4(to.b[j]) = as_float4(stage.b[p][my_col + j * LANES_N]);
}

// In a zigzag, each multiply-add shares an operand with the one before, which saves a read of the register file.
__device__ void add_outer_product(float (&sum)[THREAD_M][THREAD_N], const Fragments& fragments) {
#pragma unroll
    for (int j = 0; j < THREAD_N; ++j) {
#pragma unroll
        for (int step = 0; step < THREAD_M; ++step) {
            int i = j % 2 == 0 ? step : THREAD_M - 1 - step;
            sum[i][j] += fragments.a[i] * fragments.b[j];
        }
    }
}

// WHOLE says that the sizes are multiples of the tile's, and removes every bounds check.
template <bool WHOLE>
__global__ void __launch_bounds__(THREADS, 1)
    matmul_kernel(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c, int m, int n,
                  int k) {
    extern __shared__ __align__(16) unsigned char memory[];
    Stage* stages = reinterpret_cast<Stage*>(memory);
    size_t first_row = blockIdx.y * TILE_M;
    size_t first_col = blockIdx.x * TILE_N;
    int lane = threadIdx.x % 32;
    int warp = threadIdx.x / 32;
    int my_row = warp / (TILE_N / WARP_N) * WARP_M + lane / LANES_N * 4;
    int my_col = warp % (TILE_N / WARP_N) * WARP_N + lane % LANES_N * 4;

    // The copy transposes a, so it moves single floats: 8 lanes to a 32-byte sector. It moves b in vectors.
    int a_row = threadIdx.x / 8, a_col = threadIdx.x % 8;
    int b_row = threadIdx.x / (TILE_N / 4), b_col = threadIdx.x % (TILE_N / 4) * 4;
    a += (first_row + a_row) * k + a_col;
    b += size_t(b_row) * n + first_col + b_col;
    auto fetch_next = [&](Stage& stage, int start) {
#pragma unroll
        for (int i = 0; i < TILE_M; i += THREADS / 8) {
#pragma unroll
            for (int p = 0; p < DEPTH; p += 8) {
                bool inside = WHOLE || (first_row + a_row + i < m && start + a_col + p < k);
                copy_or_zero(&stage.a[a_col + p][a_row + i], a + i * k + p, inside);
            }
        }
#pragma unroll
        for (int p = 0; p < DEPTH; p += THREADS / (TILE_N / 4)) {
            float* to = &stage.b[b_row + p][b_col];
            if (WHOLE) {
                __pipeline_memcpy_async(to, b + p * n, sizeof(float4));
            } else {
                for (int j = 0; j < 4; ++j) {
                    copy_or_zero(to + j, b + p * n + j, start + b_row + p < k && first_col + b_col + j < n);
                }
            }
        }
        __pipeline_commit();
        a += DEPTH;
        b += DEPTH * n;
    };

    // Double buffering, twice: of tiles to hide global memory's latency, and of fragments to hide shared memory's.
    float sum[THREAD_M][THREAD_N] = {};
    Fragments fragments[2];
    fetch_next(stages[0], 0);
    __pipeline_wait_prior(0);
    __syncthreads();
    read_fragments(fragments[0], stages[0], 0, my_row, my_col);
    if (DEPTH < k) fetch_next(stages[1], DEPTH);

    for (int start = 0, stage = 0; start < k; start += DEPTH, stage ^= 1) {
#pragma unroll
        for (int p = 0; p < DEPTH - 1; ++p) {
            read_fragments(fragments[(p + 1) % 2], stages[stage], p + 1, my_row, my_col);
            add_outer_product(sum, fragments[p % 2]);
        }
        // The barrier comes one product early, so that there is work to do while the next fragments are read.
        __pipeline_wait_prior(0);
        __syncthreads();
        read_fragments(fragments[0], stages[stage ^ 1], 0, my_row, my_col);
        if (start + 2 * DEPTH < k) fetch_next(stages[stage], start + 2 * DEPTH);
        add_outer_product(sum, fragments[1]);
    }

#pragma unroll
    for (int i = 0; i < THREAD_M; ++i) {
        size_t row = first_row + my_row + i / 4 * 4 * LANES_M + i % 4;
#pragma unroll
        for (int j = 0; j < THREAD_N; j += 4) {
            size_t col = first_col + my_col + j * LANES_N;
            const float* four = &sum[i][j];
            if (WHOLE) {
                as_float4(c[row * n + col]) = make_float4(four[0], four[1], four[2], four[3]);
            } else {
                for (int x = 0; x < 4; ++x) {
                    if (row < m && col + x < n) c[row * n + col + x] = four[x];
                }
            }
        }
    }
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
    bool whole = m % TILE_M == 0 && n % TILE_N == 0 && k % DEPTH == 0;
    auto kernel = whole ? matmul_kernel<true> : matmul_kernel<false>;
    int bytes = 2 * sizeof(Stage);
    cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
    dim3 grid((n + TILE_N - 1) / TILE_N, (m + TILE_M - 1) / TILE_M);
    kernel<<<grid, THREADS, bytes>>>(a, b, c, m, n, k);
}
