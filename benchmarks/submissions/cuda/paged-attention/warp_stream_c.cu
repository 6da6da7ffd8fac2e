#include <cuda_runtime.h>
#include <math.h>

// 一个 warp 处理一个请求，逐个 token 做 online softmax。
// 输出累加器直接放在 out 里，每个 lane 只碰自己的维度。
__global__ void decode_kernel(const float* q, const float* kbuf, const float* vbuf,
                              const int* indptr, const int* indices, float* out, int dim) {
    const int req = blockIdx.x;
    const int lane = threadIdx.x;
    const float* qr = q + (size_t)req * dim;
    float* acc = out + (size_t)req * dim;
    const float sm_scale = 1.0f / sqrtf((float)dim);

    for (int d = lane; d < dim; d += 32) acc[d] = 0.0f;

    float run_max = -INFINITY;
    float run_sum = 0.0f;
    for (int t = indptr[req]; t < indptr[req + 1]; ++t) {
        const size_t slot = indices[t];
        float s = 0.0f;
        for (int d = lane; d < dim; d += 32) s += qr[d] * kbuf[slot * dim + d];
        for (int x = 16; x > 0; x >>= 1) s += __shfl_xor_sync(0xffffffff, s, x);
        s *= sm_scale;

        const float new_max = fmaxf(run_max, s);
        const float shrink = expf(run_max - new_max);
        const float p = expf(s - new_max);
        run_sum = run_sum * shrink + p;
        run_max = new_max;
        for (int d = lane; d < dim; d += 32) acc[d] = acc[d] * shrink + p * vbuf[slot * dim + d];
    }

    for (int d = lane; d < dim; d += 32) acc[d] /= run_sum;
}

extern "C" void solve(const float* q, const float* k_buffer, const float* v_buffer, const int* indptr,
                      const int* indices, float* out, int batch, int dim) {
    decode_kernel<<<batch, 32>>>(q, k_buffer, v_buffer, indptr, indices, out, dim);
}
