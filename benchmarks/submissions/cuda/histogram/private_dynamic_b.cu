#include <cuda_runtime.h>

// Privatised histogram: count in shared memory, merge once per block.
__global__ void hist(const int* __restrict__ data, int* __restrict__ counts, unsigned n, int bins)
{
	extern __shared__ int local[];

	for (int b = threadIdx.x; b < bins; b += blockDim.x)
		local[b] = 0;
	__syncthreads();

	unsigned step = gridDim.x * blockDim.x;
	for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += step)
		atomicAdd(&local[data[i]], 1);
	__syncthreads();

	for (int b = threadIdx.x; b < bins; b += blockDim.x) {
		int seen = local[b];
		if (seen) atomicAdd(&counts[b], seen);
	}
}

extern "C" void solve(const int* in, int* counts, int n, int bins)
{
	int dev = 0, sms = 1;
	cudaGetDevice(&dev);
	cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, dev);

	const int tpb = 256;
	int want = (n - 1) / (tpb * 4) + 1;
	int grid = want < sms * 4 ? want : sms * 4;
	size_t smem = bins * sizeof(int);

	cudaMemset(counts, 0, bins * sizeof(int));
	hist<<<grid, tpb, smem>>>(in, counts, n, bins);
}
