#include <cuda_runtime.h>
#include <algorithm>

// 网格跨步循环，block 数量按 SM 个数来定
__global__ void copy_kernel(const float* src, float* dst, long long total) {
    long long step = (long long)gridDim.x * blockDim.x;
    for (long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x; i < total; i += step) {
        dst[i] = src[i];
    }
}

extern "C" void solve(const float* in, float* out, int n) {
    int dev = 0, sms = 1;
    cudaGetDevice(&dev);
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, dev);

    const int block = 256;
    int needed = (n - 1) / block + 1;
    int grid = std::min(needed, sms * 8);
    copy_kernel<<<grid, block>>>(in, out, n);
    cudaDeviceSynchronize();
}
