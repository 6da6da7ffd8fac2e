#include <cuda_runtime.h>
#include <algorithm>

__global__ void affine(const float* x, float* y, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) y[i] = 2.0f * x[i] + 1.0f;
}

// Three-stage pipeline: an upload stream, a compute stream and a download stream.
extern "C" void solve(const float* host_in, float* host_out, int n) {
    const int kChunks = 8;
    const size_t total = n;
    const size_t chunk = (total + kChunks - 1) / kChunks;

    float *d_in = nullptr, *d_out = nullptr;
    cudaMalloc(&d_in, total * sizeof(float));
    cudaMalloc(&d_out, total * sizeof(float));

    cudaStream_t up, work, down;
    cudaStreamCreateWithFlags(&up, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&work, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&down, cudaStreamNonBlocking);

    cudaEvent_t uploaded[kChunks], computed[kChunks];
    for (int c = 0; c < kChunks; ++c) {
        cudaEventCreateWithFlags(&uploaded[c], cudaEventDisableTiming);
        cudaEventCreateWithFlags(&computed[c], cudaEventDisableTiming);
    }

    for (int c = 0; c < kChunks; ++c) {
        const size_t off = c * chunk;
        if (off >= total) break;
        const int len = (int)std::min(chunk, total - off);
        const size_t bytes = len * sizeof(float);

        cudaMemcpyAsync(d_in + off, host_in + off, bytes, cudaMemcpyHostToDevice, up);
        cudaEventRecord(uploaded[c], up);

        cudaStreamWaitEvent(work, uploaded[c], 0);
        affine<<<(len + 255) / 256, 256, 0, work>>>(d_in + off, d_out + off, len);
        cudaEventRecord(computed[c], work);

        cudaStreamWaitEvent(down, computed[c], 0);
        cudaMemcpyAsync(host_out + off, d_out + off, bytes, cudaMemcpyDeviceToHost, down);
    }
    cudaStreamSynchronize(down);

    for (int c = 0; c < kChunks; ++c) {
        cudaEventDestroy(uploaded[c]);
        cudaEventDestroy(computed[c]);
    }
    cudaStreamDestroy(up);
    cudaStreamDestroy(work);
    cudaStreamDestroy(down);
    cudaFree(d_in);
    cudaFree(d_out);
}
