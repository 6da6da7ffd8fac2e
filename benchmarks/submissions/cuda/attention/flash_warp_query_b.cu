#include <cuda_runtime.h>
#include <math.h>

// out = softmax(Q K^T / sqrt(dim)) V with an online softmax.
// One warp per query; the warps of a block share tiles of K and V.
constexpr int MAX_DIM = 128;
constexpr int PER_LANE = MAX_DIM / 32;
constexpr int QUERIES = 4;
constexpr int KV_TILE = 16;

__global__ void flash_fwd(const float* Q, const float* K, const float* V, float* O,
                          int seq, int dim, float scale) {
    __shared__ float ks[KV_TILE * MAX_DIM];
    __shared__ float vs[KV_TILE * MAX_DIM];

    const int lane = threadIdx.x % 32;
    const int qi = blockIdx.x * QUERIES + threadIdx.x / 32;
    const bool live = qi < seq;

    float qr[PER_LANE], acc[PER_LANE];
    for (int t = 0; t < PER_LANE; t++) {
        int d = lane + 32 * t;
        qr[t] = (live && d < dim) ? Q[(size_t)qi * dim + d] : 0.0f;
        acc[t] = 0.0f;
    }
    float m = -INFINITY, l = 0.0f;

    for (int start = 0; start < seq; start += KV_TILE) {
        const int len = min(KV_TILE, seq - start);
        for (int e = threadIdx.x; e < len * dim; e += blockDim.x) {
            ks[e] = K[(size_t)start * dim + e];
            vs[e] = V[(size_t)start * dim + e];
        }
        __syncthreads();

        for (int j = 0; j < len; j++) {
            float s = 0.0f;
            for (int t = 0; t < PER_LANE; t++) {
                int d = lane + 32 * t;
                if (d < dim) s += qr[t] * ks[j * dim + d];
            }
            for (int o = 16; o > 0; o >>= 1) s += __shfl_xor_sync(0xffffffffu, s, o);
            s *= scale;

            float m_new = fmaxf(m, s);
            float alpha = expf(m - m_new);
            float p = expf(s - m_new);
            l = l * alpha + p;
            for (int t = 0; t < PER_LANE; t++) {
                int d = lane + 32 * t;
                if (d < dim) acc[t] = acc[t] * alpha + p * vs[j * dim + d];
            }
            m = m_new;
        }
        __syncthreads();
    }

    for (int t = 0; t < PER_LANE; t++) {
        int d = lane + 32 * t;
        if (live && d < dim) O[(size_t)qi * dim + d] = acc[t] / l;
    }
}

extern "C" void solve(const float* q, const float* k, const float* v, float* out, int seq, int dim) {
    const float scale = 1.0f / sqrtf((float)dim);
    flash_fwd<<<(seq + QUERIES - 1) / QUERIES, QUERIES * 32>>>(q, k, v, out, seq, dim, scale);
}
