#include <cuda_runtime.h>

constexpr int TILE = 128;
constexpr int DEPTH = 8;
constexpr int THREADS = 256;

// Four neighbours in a row of a matrix, with zeros for those outside it.
template <bool WHOLE>
__device__ float4 load4(const float* matrix, int row, int col, int rows, int cols) {
    if (!WHOLE && (row >= rows || col >= cols)) return make_float4(0.0f, 0.0f, 0.0f, 0.0f);
    const float* at = matrix + row * cols + col;
    if (WHOLE || cols % 4 == 0) return *reinterpret_cast<const float4*>(at);
    return make_float4(at[0], col + 1 < cols ? at[1] : 0.0f, col + 2 < cols ? at[2] : 0.0f,
                       col + 3 < cols ? at[3] : 0.0f);
}

template <bool WHOLE>
__device__ void store4(float* matrix, int row, int col, int rows, int cols, float4 v) {
    if (!WHOLE && (row >= rows || col >= cols)) return;
    float* at = matrix + row * cols + col;
    if (WHOLE || cols % 4 == 0) {
        *reinterpret_cast<float4*>(at) = v;
    } else {
        at[0] = v.x;
        if (col + 1 < cols) at[1] = v.y;
        if (col + 2 < cols) at[2] = v.z;
        if (col + 3 < cols) at[3] = v.w;
    }
}

__device__ void add_product(float4& sum, float a, const float4& b) {
    sum = make_float4(sum.x + a * b.x, sum.y + a * b.y, sum.z + a * b.z, sum.w + a * b.w);
}

template <bool WHOLE>
__global__ void __launch_bounds__(THREADS, 2)
    matmul_kernel(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c, int m, int n,
                  int k) {
    __shared__ __align__(16) float a_tile[2][DEPTH][TILE + 4];
    __shared__ __align__(16) float b_tile[2][DEPTH][TILE];
    int first_row = blockIdx.y * TILE;
    int first_col = blockIdx.x * TILE;
    int lane = threadIdx.x % 32;
    int warp = threadIdx.x / 32;
    int my_row = warp / 2 * 32 + lane / 8 * 4;
    int my_col = warp % 2 * 64 + lane % 8 * 4;

    // Each thread carries one vector of each tile.
    int a_row = threadIdx.x / 2, a_col = threadIdx.x % 2 * 4;
    int b_row = warp, b_col = lane * 4;
    float4 a_next, b_next;
    auto fetch = [&](int start) {
        a_next = load4<WHOLE>(a, first_row + a_row, start + a_col, m, k);
        b_next = load4<WHOLE>(b, start + b_row, first_col + b_col, k, n);
    };

    float4 sum[8][2] = {};
    fetch(0);
    for (int start = 0, stage = 0; start < k; start += DEPTH, stage ^= 1) {
        a_tile[stage][a_col][a_row] = a_next.x;
        a_tile[stage][a_col + 1][a_row] = a_next.y;
        a_tile[stage][a_col + 2][a_row] = a_next.z;
        a_tile[stage][a_col + 3][a_row] = a_next.w;
        *reinterpret_cast<float4*>(&b_tile[stage][b_row][b_col]) = b_next;
        __syncthreads();
        if (start + DEPTH < k) fetch(start + DEPTH);

#pragma unroll
        for (int p = 0; p < DEPTH; ++p) {
            float4 upper = *reinterpret_cast<const float4*>(&a_tile[stage][p][my_row]);
            float4 lower = *reinterpret_cast<const float4*>(&a_tile[stage][p][my_row + 16]);
            float4 left = *reinterpret_cast<const float4*>(&b_tile[stage][p][my_col]);
            float4 right = *reinterpret_cast<const float4*>(&b_tile[stage][p][my_col + 32]);
            float a_part[8] = {upper.x, upper.y, upper.z, upper.w, lower.x, lower.y, lower.z, lower.w};
#pragma unroll
            for (int i = 0; i < 8; ++i) {
                add_product(sum[i][0], a_part[i], left);
                add_product(sum[i][1], a_part[i], right);
            }
        }
    }

#pragma unroll
    for (int i = 0; i < 8; ++i) {
        int row = first_row + my_row + i / 4 * 16 + i % 4;
        store4<WHOLE>(c, row, first_col + my_col, m, n, sum[i][0]);
        store4<WHOLE>(c, row, first_col + my_col + 32, m, n, sum[i][1]);
    }
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
    dim3 grid((n + TILE - 1) / TILE, (m + TILE - 1) / TILE);
    if (m % TILE == 0 && n % TILE == 0 && k % DEPTH == 0) {
        matmul_kernel<true><<<grid, THREADS>>>(a, b, c, m, n, k);
    } else {
        matmul_kernel<false><<<grid, THREADS>>>(a, b, c, m, n, k);
    }
}
