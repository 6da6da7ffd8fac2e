#include <cuda_runtime.h>

__global__ void hist_smem(const int* __restrict__ data, int* counts, int n, int bins)
{
    extern __shared__ int local[];

    for (int b = threadIdx.x; b < bins; b += blockDim.x)
        local[b] = 0;
    __syncthreads();

    long long stride = (long long)blockDim.x * gridDim.x;
    for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        atomicAdd(&local[data[i]], 1);
    __syncthreads();

    // merge this block's copy into the result
    for (int j = threadIdx.x; j < bins; j += blockDim.x) {
        int seen = local[j];
        if (seen != 0) atomicAdd(&counts[j], seen);
    }
}

extern "C" void solve(const int* in, int* counts, int n, int bins)
{
    const int tpb = 256;
    int nblk = (n - 1) / (tpb * 8) + 1;
    nblk = nblk > 512 ? 512 : nblk;
    cudaMemset(counts, 0, bins * sizeof(int));
    hist_smem<<<nblk, tpb, bins * sizeof(int)>>>(in, counts, n, bins);
}
