#include <cuda_runtime.h>
#include <float.h>

struct MaxOp {
    __device__ float operator()(float a, float b) const { return a > b ? a : b; }
};

template <typename Op>
__device__ float WarpReduce(float x, Op op) {
    x = op(x, __shfl_down_sync(~0u, x, 16));
    x = op(x, __shfl_down_sync(~0u, x, 8));
    x = op(x, __shfl_down_sync(~0u, x, 4));
    x = op(x, __shfl_down_sync(~0u, x, 2));
    x = op(x, __shfl_down_sync(~0u, x, 1));
    return x;
}

// A block walks over rows; its warps meet in shared memory.
__global__ void RowMax(const float* in, float* out, int rows, int cols) {
    __shared__ float warp_best[8];
    const unsigned lane = threadIdx.x & 31, warp = threadIdx.x >> 5;
    const unsigned num_warps = blockDim.x >> 5;
    MaxOp op;

    for (size_t r = blockIdx.x; r < (size_t)rows; r += gridDim.x) {
        float x = -FLT_MAX;
        for (size_t c = threadIdx.x; c < (size_t)cols; c += blockDim.x)
            x = op(x, in[r * cols + c]);
        x = WarpReduce(x, op);
        if (lane == 0) warp_best[warp] = x;
        __syncthreads();
        if (warp == 0) {
            x = lane < num_warps ? warp_best[lane] : -FLT_MAX;
            x = WarpReduce(x, op);
            if (lane == 0) out[r] = x;
        }
        __syncthreads();
    }
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
    int threads = cols > 1024 ? 256 : 64;
    int blocks = rows < 528 ? rows : 528;
    RowMax<<<blocks, threads>>>(in, out, rows, cols);
}
