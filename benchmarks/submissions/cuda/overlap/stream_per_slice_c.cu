#include <cuda_runtime.h>

#define NSTREAMS 4

__global__ void affine(float* buf, int len) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < len) buf[i] = 2.0f * buf[i] + 1.0f;
}

extern "C" void solve(const float* host_in, float* host_out, int n) {
    float* dev;
    cudaMalloc(&dev, (size_t)n * sizeof(float));

    cudaStream_t st[NSTREAMS];
    for (int s = 0; s < NSTREAMS; s++) cudaStreamCreateWithFlags(&st[s], cudaStreamNonBlocking);

    // each stream uploads, transforms and downloads its own slice
    int slice = (n - 1) / NSTREAMS + 1;
    for (int s = 0; s < NSTREAMS; s++) {
        int off = s * slice;
        if (off >= n) break;
        int len = (n - off < slice) ? n - off : slice;
        size_t bytes = (size_t)len * sizeof(float);
        cudaMemcpyAsync(dev + off, host_in + off, bytes, cudaMemcpyHostToDevice, st[s]);
        affine<<<(len + 255) / 256, 256, 0, st[s]>>>(dev + off, len);
        cudaMemcpyAsync(host_out + off, dev + off, bytes, cudaMemcpyDeviceToHost, st[s]);
    }

    for (int s = 0; s < NSTREAMS; s++) {
        cudaStreamSynchronize(st[s]);
        cudaStreamDestroy(st[s]);
    }
    cudaFree(dev);
}
