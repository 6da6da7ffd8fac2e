#include <cuda_runtime.h>
#include <cfloat>
#include <math.h>

#define FULL_MASK 0xffffffff
const int WARPS_PER_BLOCK = 4;

// 蝶形归约
__inline__ __device__ float warpReduceMax(float val) {
    for (int offset = 16; offset >= 1; offset /= 2) {
        val = fmaxf(val, __shfl_xor_sync(FULL_MASK, val, offset));
    }
    return val;
}

// 一个 warp 负责一行
__global__ void rowMaxKernel(const float* in, float* out, int rows, int cols) {
    int lane = threadIdx.x & 31;
    int row = blockIdx.x * WARPS_PER_BLOCK + (threadIdx.x >> 5);
    if (row >= rows) return;

    const float* line = in + (size_t)row * cols;
    float best = -INFINITY;
    for (int c = lane; c < cols; c += 32) {
        best = fmaxf(best, line[c]);
    }
    best = warpReduceMax(best);
    if (lane == 0) out[row] = best;
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
    int numBlocks = (rows + WARPS_PER_BLOCK - 1) / WARPS_PER_BLOCK;
    rowMaxKernel<<<numBlocks, WARPS_PER_BLOCK * 32>>>(in, out, rows, cols);
}
