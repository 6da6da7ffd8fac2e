#include <cuda_runtime.h>
#include <utility>

// Deterministic: shrink the array by 2 * blockDim per pass until one value is left.
__global__ void reduce_pass(const float* src, float* dst, unsigned len)
{
    extern __shared__ float sdata[];
    unsigned tid = threadIdx.x;
    unsigned i = blockIdx.x * blockDim.x * 2 + tid;

    float v = 0.0f;
    if (i < len) v = src[i];
    if (i + blockDim.x < len) v += src[i + blockDim.x];
    sdata[tid] = v;
    __syncthreads();

    for (unsigned s = blockDim.x / 2; s > 0; s /= 2) {
        if (tid < s)
            sdata[tid] += sdata[tid + s];
        __syncthreads();
    }
    if (tid == 0) dst[blockIdx.x] = sdata[0];
}

static unsigned blocks_for(unsigned len, unsigned threads) { return (len + 2 * threads - 1) / (2 * threads); }

extern "C" void solve(const float* in, float* out, int n)
{
    const unsigned threads = 128;
    const size_t smem = threads * sizeof(float);
    unsigned len = n;

    float *ping, *pong;
    cudaMalloc(&ping, blocks_for(len, threads) * sizeof(float));
    cudaMalloc(&pong, blocks_for(len, threads) * sizeof(float));

    const float* src = in;
    while (true) {
        unsigned nb = blocks_for(len, threads);
        reduce_pass<<<nb, threads, smem>>>(src, nb == 1 ? out : ping, len);
        if (nb == 1) break;
        src = ping;
        std::swap(ping, pong);
        len = nb;
    }

    cudaDeviceSynchronize();
    cudaFree(ping);
    cudaFree(pong);
}
