#include <cuda_runtime.h>
#include <cfloat>

namespace paged {

constexpr int kChunk = 64;

// One block per request. A thread scores one token of the chunk, then the
// threads switch to owning output dimensions.
__global__ void Decode(const float* __restrict__ q, const float* __restrict__ keys,
                       const float* __restrict__ values, const int* __restrict__ indptr,
                       const int* __restrict__ indices, float* __restrict__ out, int dim) {
  extern __shared__ float dyn[];
  float* query = dyn;
  float* accum = dyn + dim;
  __shared__ float logits[kChunk];
  __shared__ float weights[kChunk];
  __shared__ int slots[kChunk];

  const int tid = threadIdx.x;
  const size_t b = blockIdx.x;
  const int start = indptr[b];
  const int len = indptr[b + 1] - start;

  for (int d = tid; d < dim; d += kChunk) {
    query[d] = q[b * dim + d] * rsqrtf(static_cast<float>(dim));
    accum[d] = 0.f;
  }
  __syncthreads();

  float top = -FLT_MAX, denom = 0.f;
  for (int base = 0; base < len; base += kChunk) {
    const int count = min(kChunk, len - base);
    if (tid < count) {
      const int slot = indices[start + base + tid];
      const float* key = keys + static_cast<size_t>(slot) * dim;
      float dot = 0.f;
      for (int d = 0; d < dim; ++d) dot = fmaf(query[d], key[d], dot);
      logits[tid] = dot;
      slots[tid] = slot;
    }
    __syncthreads();

    float next_top = top;
    for (int j = 0; j < count; ++j) next_top = fmaxf(next_top, logits[j]);
    if (tid < count) weights[tid] = expf(logits[tid] - next_top);
    __syncthreads();

    const float decay = expf(top - next_top);
    top = next_top;
    denom *= decay;
    for (int j = 0; j < count; ++j) denom += weights[j];
    for (int d = tid; d < dim; d += kChunk) {
      float a = accum[d] * decay;
      for (int j = 0; j < count; ++j) a += weights[j] * values[static_cast<size_t>(slots[j]) * dim + d];
      accum[d] = a;
    }
    __syncthreads();
  }

  for (int d = tid; d < dim; d += kChunk) out[b * dim + d] = accum[d] / denom;
}

}  // namespace paged

extern "C" void solve(const float* q, const float* k_buffer, const float* v_buffer, const int* indptr,
                      const int* indices, float* out, int batch, int dim) {
  const size_t bytes = 2 * dim * sizeof(float);
  paged::Decode<<<batch, paged::kChunk, bytes>>>(q, k_buffer, v_buffer, indptr, indices, out, dim);
}
