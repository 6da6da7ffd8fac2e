#include <cuda_runtime.h>
#include <cstdio>

#define CHECK(x) { cudaError_t rc = (x); if (rc != cudaSuccess) printf("CUDA: %s\n", cudaGetErrorString(rc)); }

// Kernel 1: Welford statistics, one warp per row. Values are taken relative to
// the first one in the row, which keeps precision when the mean is large.
__global__ void rowStats(const float* in, float2* stats, int cols, float eps)
{
    const float* x = in + (size_t)blockIdx.x * cols;
    const float pivot = x[0];
    float cnt = 0.f, mu = 0.f, m2 = 0.f;

    for (int c = threadIdx.x; c < cols; c += 32) {
        float v = x[c] - pivot;
        cnt += 1.f;
        float d = v - mu;
        mu += d / cnt;
        m2 += d * (v - mu);
    }

    for (int o = 16; o > 0; o /= 2) {
        float cntB = __shfl_down_sync(0xFFFFFFFF, cnt, o);
        float muB = __shfl_down_sync(0xFFFFFFFF, mu, o);
        float m2B = __shfl_down_sync(0xFFFFFFFF, m2, o);
        if (cntB > 0.f) {
            float both = cnt + cntB;
            float gap = muB - mu;
            mu += gap * (cntB / both);
            m2 += m2B + gap * gap * (cnt * cntB / both);
            cnt = both;
        }
    }

    if (threadIdx.x == 0)
        stats[blockIdx.x] = make_float2(pivot + mu, 1.f / sqrtf(m2 / cols + eps));
}

// Kernel 2: elementwise affine transform.
__global__ void applyNorm(const float* in, const float2* stats, const float* w, const float* b,
                          float* out, size_t total, int cols)
{
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= total) return;
    float2 s = stats[i / cols];
    int c = i % cols;
    out[i] = (in[i] - s.x) * s.y * w[c] + b[c];
}

extern "C" void solve(const float* in, const float* weight, const float* bias, float* out,
                      int rows, int cols, float eps)
{
    float2* stats = nullptr;
    CHECK(cudaMalloc(&stats, rows * sizeof(float2)));
    size_t total = (size_t)rows * cols;
    rowStats<<<rows, 32>>>(in, stats, cols, eps);
    applyNorm<<<(unsigned)((total + 255) / 256), 256>>>(in, stats, weight, bias, out, total, cols);
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaFree(stats));
}
