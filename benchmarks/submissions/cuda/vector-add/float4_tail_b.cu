#include <cuda_runtime.h>
#include <cstdio>

#define CEIL_DIV(x, y) (((x) + (y) - 1) / (y))

__device__ __forceinline__ float4 add4(float4 p, float4 q) {
    return make_float4(p.x + q.x, p.y + q.y, p.z + q.z, p.w + q.w);
}

// Every thread owns four consecutive elements.
__global__ void vecAdd(const float* __restrict__ a, const float* __restrict__ b,
                       float* __restrict__ c, long long n) {
    long long first = 4 * ((long long)blockIdx.x * blockDim.x + threadIdx.x);
    if (first + 4 <= n) {
        float4 va = *reinterpret_cast<const float4*>(a + first);
        float4 vb = *reinterpret_cast<const float4*>(b + first);
        *reinterpret_cast<float4*>(c + first) = add4(va, vb);
    } else {
        for (long long j = first; j < n; ++j) {
            c[j] = a[j] + b[j];
        }
    }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
    const int threads = 128;
    long long total = n;
    long long quads = CEIL_DIV(total, 4);
    int blocks = (int)CEIL_DIV(quads, threads);
    vecAdd<<<blocks, threads>>>(a, b, c, total);
    cudaError_t err = cudaGetLastError();
    if (err != cudaSuccess) fprintf(stderr, "vecAdd: %s\n", cudaGetErrorString(err));
}
