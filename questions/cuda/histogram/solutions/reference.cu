#include <cuda_runtime.h>

constexpr int THREADS = 1024;
constexpr int MAX_BLOCKS = 264;  // two on each SM of an H100

__global__ void histogram_kernel(const int* __restrict__ in, int* __restrict__ counts, int n, int bins) {
    extern __shared__ int local[];
    for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) local[bin] = 0;
    __syncthreads();

    int first = blockIdx.x * blockDim.x + threadIdx.x;
    int whole = n / 4;
    for (int i = first; i < whole; i += gridDim.x * blockDim.x) {
        int4 v = reinterpret_cast<const int4*>(in)[i];
        atomicAdd(&local[v.x], 1);
        atomicAdd(&local[v.y], 1);
        atomicAdd(&local[v.z], 1);
        atomicAdd(&local[v.w], 1);
    }
    if (first < n % 4) atomicAdd(&local[in[4 * whole + first]], 1);
    __syncthreads();

    for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) {
        if (local[bin] > 0) atomicAdd(&counts[bin], local[bin]);
    }
}

extern "C" void solve(const int* in, int* counts, int n, int bins) {
    cudaMemsetAsync(counts, 0, bins * sizeof(int));
    int blocks = min((n + 4 * THREADS - 1) / (4 * THREADS), MAX_BLOCKS);
    histogram_kernel<<<blocks, THREADS, bins * sizeof(int)>>>(in, counts, n, bins);
}
