#include <cuda_runtime.h>
#include <math.h>

#define CHUNK 64

// Decode attention over a paged KV cache. One block per request.
// Tokens are taken CHUNK at a time: a thread scores one token, then the threads
// split the head dimension to fold the chunk into the running output.
__global__ void paged_decode(const float* q, const float* k_buffer, const float* v_buffer,
                             const int* indptr, const int* indices, float* out, int dim) {
    __shared__ float score[CHUNK];
    __shared__ float prob[CHUNK];
    __shared__ int slot_of[CHUNK];

    int req = blockIdx.x;
    int tid = threadIdx.x;
    int begin = indptr[req];
    int end = indptr[req + 1];
    const float* query = q + (size_t)req * dim;
    float* o = out + (size_t)req * dim;
    float sm_scale = rsqrtf((float)dim);

    for (int d = tid; d < dim; d += CHUNK) o[d] = 0.f;

    float run_max = -INFINITY;
    float run_sum = 0.f;
    for (int pos = begin; pos < end; pos += CHUNK) {
        int count = min(CHUNK, end - pos);
        if (tid < count) {
            int slot = indices[pos + tid];
            const float* key = k_buffer + (size_t)slot * dim;
            float dot = 0.f;
            for (int d = 0; d < dim; d++) dot += query[d] * key[d];
            score[tid] = dot * sm_scale;
            slot_of[tid] = slot;
        }
        __syncthreads();

        float new_max = run_max;
        for (int j = 0; j < count; j++) new_max = fmaxf(new_max, score[j]);
        if (tid < count) prob[tid] = expf(score[tid] - new_max);
        __syncthreads();

        float shrink = expf(run_max - new_max);
        float chunk_sum = 0.f;
        for (int j = 0; j < count; j++) chunk_sum += prob[j];
        run_sum = run_sum * shrink + chunk_sum;
        run_max = new_max;

        for (int d = tid; d < dim; d += CHUNK) {
            float part = 0.f;
            for (int j = 0; j < count; j++) part += prob[j] * v_buffer[(size_t)slot_of[j] * dim + d];
            o[d] = o[d] * shrink + part;
        }
        __syncthreads();
    }

    for (int d = tid; d < dim; d += CHUNK) o[d] /= run_sum;
}

extern "C" void solve(const float* q, const float* k_buffer, const float* v_buffer, const int* indptr,
                      const int* indices, float* out, int batch, int dim) {
    paged_decode<<<batch, CHUNK>>>(q, k_buffer, v_buffer, indptr, indices, out, dim);
}
