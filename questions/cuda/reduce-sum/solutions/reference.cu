#include <cuda_runtime.h>

constexpr int THREADS = 256;
constexpr int VECTORS = 4;

__device__ float warp_sum(float value) {
    for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(0xffffffff, value, offset);
    return value;
}

__global__ void sum_kernel(const float* __restrict__ in, float* __restrict__ out, int n) {
    __shared__ float partial[32];
    int lane = threadIdx.x % 32;
    int warp = threadIdx.x / 32;
    int whole = n / 4;

    float sum = 0.0f;
#pragma unroll
    for (int j = 0; j < VECTORS; ++j) {
        int i = (blockIdx.x * VECTORS + j) * THREADS + threadIdx.x;
        float4 v = i < whole ? reinterpret_cast<const float4*>(in)[i] : make_float4(0.0f, 0.0f, 0.0f, 0.0f);
        sum += (v.x + v.y) + (v.z + v.w);
    }
    if (blockIdx.x == 0 && threadIdx.x < n % 4) sum += in[4 * whole + threadIdx.x];

    sum = warp_sum(sum);
    if (lane == 0) partial[warp] = sum;
    __syncthreads();

    if (warp == 0) {
        sum = warp_sum(lane < THREADS / 32 ? partial[lane] : 0.0f);
        if (lane == 0) atomicAdd(out, sum);
    }
}

extern "C" void solve(const float* in, float* out, int n) {
    cudaMemsetAsync(out, 0, sizeof(float));
    int per_block = 4 * VECTORS * THREADS;
    int blocks = (n + per_block - 1) / per_block;
    sum_kernel<<<blocks, THREADS>>>(in, out, n);
}
