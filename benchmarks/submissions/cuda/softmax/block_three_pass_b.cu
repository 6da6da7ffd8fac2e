#include <cuda_runtime.h>
#include <math.h>

#define THREADS 128

struct MaxOp { __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };
struct SumOp { __device__ float operator()(float a, float b) const { return a + b; } };

// Returns the reduced value to every thread of the block.
template <class Op>
__device__ float block_all_reduce(float v, float* scratch, Op op) {
    int tid = threadIdx.x;
    scratch[tid] = v;
    __syncthreads();
    for (int span = THREADS / 2; span > 0; span /= 2) {
        if (tid < span) scratch[tid] = op(scratch[tid], scratch[tid + span]);
        __syncthreads();
    }
    float result = scratch[0];
    __syncthreads();
    return result;
}

__global__ void softmax_rows(const float* in, float* out, int cols) {
    __shared__ float scratch[THREADS];
    const float* x = in + (size_t)blockIdx.x * cols;
    float* y = out + (size_t)blockIdx.x * cols;

    float top = -INFINITY;
    for (int j = threadIdx.x; j < cols; j += THREADS) top = fmaxf(top, x[j]);
    top = block_all_reduce(top, scratch, MaxOp());

    float denom = 0.0f;
    for (int j = threadIdx.x; j < cols; j += THREADS) denom += expf(x[j] - top);
    denom = block_all_reduce(denom, scratch, SumOp());

    float inv = 1.0f / denom;
    for (int j = threadIdx.x; j < cols; j += THREADS) y[j] = expf(x[j] - top) * inv;
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
    softmax_rows<<<rows, THREADS>>>(in, out, cols);
}
