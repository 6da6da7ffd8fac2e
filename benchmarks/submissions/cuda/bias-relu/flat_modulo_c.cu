#include <cuda_runtime.h>

__global__ void fused_bias_relu(const float* x, const float* bias, float* out, int rows, int cols) {
    unsigned idx = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned total = rows * cols;
    if (idx < total) {
        float v = x[idx] + bias[idx % cols];
        out[idx] = v > 0.0f ? v : 0.0f;
    }
}

extern "C" void solve(const float* x, const float* bias, float* out, int rows, int cols) {
    unsigned total_elems = rows * cols;
    unsigned threadsPerBlock = 256;
    unsigned blocksPerGrid = (total_elems + threadsPerBlock - 1) / threadsPerBlock;
    fused_bias_relu<<<blocksPerGrid, threadsPerBlock>>>(x, bias, out, rows, cols);
    cudaDeviceSynchronize();
}
