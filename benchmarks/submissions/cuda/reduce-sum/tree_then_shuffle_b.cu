#include <cuda_runtime.h>
#include <cstdio>
#include <cstdlib>

#define CUDA_OK(call)                                                        \
    do {                                                                     \
        cudaError_t e_ = (call);                                             \
        if (e_ != cudaSuccess) {                                             \
            fprintf(stderr, "line %d: %s\n", __LINE__, cudaGetErrorString(e_)); \
            exit(1);                                                         \
        }                                                                    \
    } while (0)

constexpr int NT = 256;

__global__ void sum_kernel(const float* in, float* out, int n) {
    __shared__ float part[NT];
    const int t = threadIdx.x;

    float mine = 0.0f;
    for (size_t i = (size_t)blockIdx.x * NT + t; i < (size_t)n; i += (size_t)gridDim.x * NT)
        mine += in[i];
    part[t] = mine;
    __syncthreads();

    // tree in shared memory down to one warp
    for (int s = NT / 2; s >= 32; s >>= 1) {
        if (t < s) part[t] += part[t + s];
        __syncthreads();
    }

    if (t < 32) {
        float v = part[t];
        for (int d = 16; d > 0; d >>= 1) v += __shfl_down_sync(0xffffffffu, v, d);
        if (t == 0) atomicAdd(out, v);
    }
}

extern "C" void solve(const float* in, float* out, int n) {
    int blocks = (n - 1) / (NT * 8) + 1;  // about eight elements per thread
    if (blocks > 1024) blocks = 1024;
    CUDA_OK(cudaMemsetAsync(out, 0, sizeof(float)));
    sum_kernel<<<blocks, NT>>>(in, out, n);
    CUDA_OK(cudaGetLastError());
}
