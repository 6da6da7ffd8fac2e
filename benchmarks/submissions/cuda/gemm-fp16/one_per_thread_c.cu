#include <cuda_fp16.h>
#include <cuda_runtime.h>

// 朴素实现：一个线程算 C 的一个元素
__device__ float row_dot_col(const half* arow, const half* bcol, int len, int ldb) {
    float s = 0.f;
    for (int p = 0; p < len; p++) {
        s += __half2float(arow[p]) * __half2float(bcol[(size_t)p * ldb]);
    }
    return s;
}

__global__ void gemm_naive(const half* a, const half* b, half* c, int m, int n, int k) {
    long long idx = 1LL * blockIdx.x * blockDim.x + threadIdx.x;
    if (idx < 1LL * m * n) {
        int i = idx / n;
        int j = idx % n;
        c[idx] = __float2half(row_dot_col(a + (size_t)i * k, b + j, k, n));
    }
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    long long cnt = 1LL * m * n;
    gemm_naive<<<(unsigned)((cnt + 255) / 256), 256>>>(a, b, c, m, n, k);
    cudaDeviceSynchronize();
}
