#include <cstdio>
#include <cstdlib>
#include <vector>
#include <cuda_runtime.h>

#define CUDA_CHECK(call)                                                      \
    do {                                                                      \
        cudaError_t err_ = (call);                                            \
        if (err_ != cudaSuccess) {                                            \
            fprintf(stderr, "%s:%d %s\n", __FILE__, __LINE__,                 \
                    cudaGetErrorString(err_));                                \
            exit(1);                                                          \
        }                                                                     \
    } while (0)

template <int THREADS, int ITEMS>
__global__ void vectorAddKernel(const float* lhs, const float* rhs, float* sum, size_t count)
{
    size_t pos = (size_t)blockIdx.x * THREADS * ITEMS + threadIdx.x;
#pragma unroll
    for (int item = 0; item < ITEMS; ++item)
    {
        if (pos >= count)
            return;
        sum[pos] = lhs[pos] + rhs[pos];
        pos += THREADS;
    }
}

extern "C" void solve(const float* a, const float* b, float* c, int n)
{
    constexpr int kThreads = 128;
    constexpr int kItems = 8;
    constexpr size_t kPerBlock = kThreads * kItems;
    unsigned grid = (unsigned)((n + kPerBlock - 1) / kPerBlock);
    vectorAddKernel<kThreads, kItems><<<grid, kThreads>>>(a, b, c, n);
    CUDA_CHECK(cudaGetLastError());
}

int main()
{
    const int n = 5000;
    std::vector<float> host(n, 1.5f);
    float *in, *out;
    CUDA_CHECK(cudaMalloc(&in, n * sizeof(float)));
    CUDA_CHECK(cudaMalloc(&out, n * sizeof(float)));
    CUDA_CHECK(cudaMemcpy(in, host.data(), n * sizeof(float), cudaMemcpyHostToDevice));
    solve(in, in, out, n);
    CUDA_CHECK(cudaMemcpy(host.data(), out, n * sizeof(float), cudaMemcpyDeviceToHost));
    printf("last = %f\n", host[n - 1]);
    cudaFree(in);
    cudaFree(out);
    return 0;
}
