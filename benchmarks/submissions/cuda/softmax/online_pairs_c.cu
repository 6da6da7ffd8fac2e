#include <cuda_runtime.h>
#include <cfloat>

// Online softmax: carry (max, sum) together, one warp per row.
struct MD {
    float m;
    float d;
};

__device__ __forceinline__ MD merge(MD a, MD b) {
    MD r;
    r.m = fmaxf(a.m, b.m);
    r.d = a.d * expf(a.m - r.m) + b.d * expf(b.m - r.m);
    return r;
}

__global__ void online_softmax(const float* __restrict__ in, float* __restrict__ out, int rows, int cols) {
    const int row = blockIdx.x * blockDim.y + threadIdx.y;
    if (row >= rows) return;
    in += (size_t)row * cols;
    out += (size_t)row * cols;

    MD st{-FLT_MAX, 0.f};
    for (int c = threadIdx.x; c < cols; c += warpSize) st = merge(st, MD{in[c], 1.f});

    for (int k = warpSize / 2; k; k >>= 1) {
        MD other;
        other.m = __shfl_xor_sync(0xffffffff, st.m, k);
        other.d = __shfl_xor_sync(0xffffffff, st.d, k);
        st = merge(st, other);
    }

    for (int c = threadIdx.x; c < cols; c += warpSize) out[c] = expf(in[c] - st.m) / st.d;
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
    dim3 block(32, 8);
    online_softmax<<<(rows + block.y - 1) / block.y, block>>>(in, out, rows, cols);
}
