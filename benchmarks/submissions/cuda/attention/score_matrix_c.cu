#include <cuda_runtime.h>
#include <algorithm>
#include <math.h>

// Unfused: S = Q K^T / sqrt(d), P = softmax(S), O = P V, a slab of queries at a time.

__global__ void scores_kernel(const float* Q, const float* K, float* S, int seq, int dim, float scale) {
    int j = blockIdx.x * blockDim.x + threadIdx.x;
    size_t i = blockIdx.y;
    if (j >= seq) return;
    float dot = 0.0f;
    for (int d = 0; d < dim; d++) dot += Q[i * dim + d] * K[(size_t)j * dim + d];
    S[i * seq + j] = dot * scale;
}

__global__ void softmax_kernel(float* S, int seq) {
    float* s = S + (size_t)blockIdx.x * seq;
    float mx = -INFINITY;
    for (int j = threadIdx.x; j < seq; j += 32) mx = fmaxf(mx, s[j]);
    for (int o = 16; o > 0; o >>= 1) mx = fmaxf(mx, __shfl_xor_sync(0xffffffff, mx, o));
    float z = 0.0f;
    for (int j = threadIdx.x; j < seq; j += 32) {
        s[j] = expf(s[j] - mx);
        z += s[j];
    }
    for (int o = 16; o > 0; o >>= 1) z += __shfl_xor_sync(0xffffffff, z, o);
    for (int j = threadIdx.x; j < seq; j += 32) s[j] /= z;
}

__global__ void output_kernel(const float* P, const float* V, float* O, int seq, int dim) {
    size_t i = blockIdx.x;
    int d = threadIdx.x;
    float acc = 0.0f;
    for (int j = 0; j < seq; j++) acc += P[i * seq + j] * V[(size_t)j * dim + d];
    O[i * dim + d] = acc;
}

extern "C" void solve(const float* q, const float* k, const float* v, float* out, int seq, int dim) {
    const int slab = std::min(seq, 1024);
    const float scale = 1.0f / sqrtf((float)dim);
    float* S;
    cudaMalloc(&S, (size_t)slab * seq * sizeof(float));
    for (int first = 0; first < seq; first += slab) {
        int count = std::min(slab, seq - first);
        size_t off = (size_t)first * dim;
        scores_kernel<<<dim3((seq + 63) / 64, count), 64>>>(q + off, k, S, seq, dim, scale);
        softmax_kernel<<<count, 32>>>(S, seq);
        output_kernel<<<count, dim>>>(S, v, out + off, seq, dim);
    }
    cudaDeviceSynchronize();
    cudaFree(S);
}
