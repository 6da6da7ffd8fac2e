#include <cuda_runtime.h>

#define FULL_MASK 0xffffffffu
#define BLOCK 256

__inline__ __device__ float warpSum(float v) {
    for (int off = 16; off > 0; off >>= 1)
        v += __shfl_down_sync(FULL_MASK, v, off);
    return v;
}

__global__ void sumKernel(const float* __restrict__ in, float* out, size_t n) {
    __shared__ float partial[32];
    int lane = threadIdx.x & 31;
    int wid = threadIdx.x >> 5;

    float acc = 0.f;
    for (size_t i = blockIdx.x * BLOCK + threadIdx.x; i < n; i += gridDim.x * BLOCK)
        acc += in[i];

    acc = warpSum(acc);
    if (lane == 0) partial[wid] = acc;
    __syncthreads();

    if (wid == 0) {
        acc = (lane < BLOCK / 32) ? partial[lane] : 0.f;
        acc = warpSum(acc);
        if (lane == 0) atomicAdd(out, acc);
    }
}

extern "C" void solve(const float* in, float* out, int n) {
    int blocks = (n - 1) / (BLOCK * 4) + 1;
    if (blocks > 1024) blocks = 1024;
    cudaMemsetAsync(out, 0, sizeof(float));
    sumKernel<<<blocks, BLOCK>>>(in, out, n);
}
