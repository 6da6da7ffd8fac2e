#include <cuda_runtime.h>

#define PTS 128

// Stage PTS points through shared memory so both sides are coalesced.
__global__ void split_fields(const float* xyzw, float* x, float* y, float* z, float* w, int n)
{
    __shared__ float stage[PTS * 4];

    int tid = threadIdx.x;
    int p0 = blockIdx.x * PTS;
    int here = min(PTS, n - p0);
    const float* src = xyzw + (size_t)p0 * 4;

    for (int i = tid; i < here * 4; i += PTS)
        stage[i] = src[i];
    __syncthreads();

    if (tid < here) {
        x[p0 + tid] = stage[4 * tid];
        y[p0 + tid] = stage[4 * tid + 1];
        z[p0 + tid] = stage[4 * tid + 2];
        w[p0 + tid] = stage[4 * tid + 3];
    }
}

extern "C" void solve(const float* xyzw, float* x, float* y, float* z, float* w, int n)
{
    split_fields<<<(n + PTS - 1) / PTS, PTS>>>(xyzw, x, y, z, w, n);
}
