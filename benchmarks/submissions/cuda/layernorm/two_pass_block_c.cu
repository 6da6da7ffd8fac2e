#include <cuda_runtime.h>

constexpr int BLOCK_SIZE = 256;
constexpr int NUM_WARPS = BLOCK_SIZE / 32;

// 所有线程都拿到整个 block 的和
__device__ float block_all_sum(float v, float* slots) {
    for (int m = 16; m > 0; m >>= 1) v += __shfl_xor_sync(0xffffffff, v, m);
    if (threadIdx.x % 32 == 0) slots[threadIdx.x / 32] = v;
    __syncthreads();
    float s = 0.f;
    for (int w = 0; w < NUM_WARPS; ++w) s += slots[w];
    return s;
}

__global__ void layer_norm_fwd(const float* in, const float* gamma, const float* beta, float* out,
                               int cols, float eps) {
    __shared__ float mean_slots[NUM_WARPS];
    __shared__ float var_slots[NUM_WARPS];
    const size_t off = (size_t)blockIdx.x * cols;

    // 均值
    float acc = 0.f;
    for (int i = threadIdx.x; i < cols; i += BLOCK_SIZE) acc += in[off + i];
    const float mean = block_all_sum(acc, mean_slots) / cols;

    // 方差
    float sq = 0.f;
    for (int i = threadIdx.x; i < cols; i += BLOCK_SIZE) {
        float d = in[off + i] - mean;
        sq += d * d;
    }
    const float var = block_all_sum(sq, var_slots) / cols;
    const float rstd = rsqrtf(var + eps);

    for (int i = threadIdx.x; i < cols; i += BLOCK_SIZE)
        out[off + i] = (in[off + i] - mean) * rstd * gamma[i] + beta[i];
}

extern "C" void solve(const float* in, const float* weight, const float* bias, float* out,
                      int rows, int cols, float eps) {
    layer_norm_fwd<<<rows, BLOCK_SIZE>>>(in, weight, bias, out, cols, eps);
}
