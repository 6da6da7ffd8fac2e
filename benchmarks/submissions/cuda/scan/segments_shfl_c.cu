#include <cuda_runtime.h>

// 先求每段的和，再让每个 block 带着前面各段的和扫描自己的段
static const int NTHR = 256;
static const int MAX_SEG = 256;

__device__ float g_seg_sum[MAX_SEG];

__device__ float warp_scan(float x, int lane) {
    for (int d = 1; d < 32; d <<= 1) {
        float y = __shfl_up_sync(0xffffffffu, x, d);
        if (lane >= d) x += y;
    }
    return x;
}

// 返回 block 内的 inclusive 前缀和，total 是整个 block 的和
__device__ float block_scan(float x, float& total) {
    __shared__ float wsum[NTHR / 32];
    int lane = threadIdx.x & 31, w = threadIdx.x >> 5;
    x = warp_scan(x, lane);
    if (lane == 31) wsum[w] = x;
    __syncthreads();
    float before = 0.f;
    total = 0.f;
    for (int i = 0; i < NTHR / 32; i++) {
        if (i == w) before = total;
        total += wsum[i];
    }
    __syncthreads();
    return x + before;
}

__global__ void seg_reduce(const float* in, long long n, long long seg) {
    long long lo = blockIdx.x * seg, hi = min(lo + seg, n);
    float s = 0.f, total;
    for (long long i = lo + threadIdx.x; i < hi; i += NTHR) s += in[i];
    block_scan(s, total);
    if (threadIdx.x == 0) g_seg_sum[blockIdx.x] = total;
}

__global__ void seg_scan(const float* in, float* out, long long n, long long seg) {
    long long lo = blockIdx.x * seg, hi = min(lo + seg, n);
    float carry;
    block_scan(threadIdx.x < blockIdx.x ? g_seg_sum[threadIdx.x] : 0.f, carry);
    for (long long base = lo; base < hi; base += NTHR) {
        long long i = base + threadIdx.x;
        float chunk;
        float p = block_scan(i < hi ? in[i] : 0.f, chunk);
        if (i < hi) out[i] = carry + p;
        carry += chunk;
    }
}

extern "C" void solve(const float* in, float* out, int n) {
    long long seg = 1024;
    while (seg * MAX_SEG < n) seg *= 2;
    int nseg = (int)((n + seg - 1) / seg);
    seg_reduce<<<nseg, NTHR>>>(in, n, seg);
    seg_scan<<<nseg, NTHR>>>(in, out, n, seg);
}
