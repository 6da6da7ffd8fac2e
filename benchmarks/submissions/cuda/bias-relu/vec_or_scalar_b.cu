#include <cuda_runtime.h>

__device__ inline float act(float v, float b) { return fmaxf(v + b, 0.0f); }

__global__ void fused_scalar(const float* x, const float* bias, float* out, int total, int cols) {
    int idx = blockIdx.x * blockDim.x + threadIdx.x;
    if (idx < total) out[idx] = act(x[idx], bias[idx % cols]);
}

__global__ void fused_vec(const float4* x, const float4* bias, float4* out, int total4, int cols4) {
    int idx = blockIdx.x * blockDim.x + threadIdx.x;
    if (idx >= total4) return;
    float4 v = x[idx];
    float4 b = bias[idx % cols4];
    v.x = act(v.x, b.x);
    v.y = act(v.y, b.y);
    v.z = act(v.z, b.z);
    v.w = act(v.w, b.w);
    out[idx] = v;
}

static int blocks_for(int work) { return (work - 1) / 256 + 1; }

// out = relu(x + bias), one pass over memory
extern "C" void solve(const float* x, const float* bias, float* out, int rows, int cols) {
    int total = rows * cols;
    if (cols % 4 == 0) {
        fused_vec<<<blocks_for(total / 4), 256>>>((const float4*)x, (const float4*)bias, (float4*)out,
                                                  total / 4, cols / 4);
    } else {
        fused_scalar<<<blocks_for(total), 256>>>(x, bias, out, total, cols);
    }
}
