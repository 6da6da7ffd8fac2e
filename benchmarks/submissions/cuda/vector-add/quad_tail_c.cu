#include <cuda_runtime.h>

// Each thread adds one float4; the first few threads also mop up the leftovers.
__global__ void add4(const float* __restrict__ a, const float* __restrict__ b,
                     float* __restrict__ c, int n) {
    const int quads = n >> 2;
    const int t = blockIdx.x * blockDim.x + threadIdx.x;
    if (t < quads) {
        float4 u = reinterpret_cast<const float4*>(a)[t];
        float4 v = reinterpret_cast<const float4*>(b)[t];
        reinterpret_cast<float4*>(c)[t] = make_float4(u.x + v.x, u.y + v.y, u.z + v.z, u.w + v.w);
    }
    if (t < (n & 3)) {
        int j = quads * 4 + t;
        c[j] = a[j] + b[j];
    }
}

extern "C" void solve(const float* a, const float* b, float* c, int n) {
    const int threads = 256;
    int work = (n - 1) / 4 + 1;
    int blocks = (work + threads - 1) / threads;
    add4<<<blocks, threads>>>(a, b, c, n);
}
