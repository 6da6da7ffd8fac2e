#include <cuda_runtime.h>
#include <stdio.h>

#define AT(r, c, ld) ((size_t)(r) * (ld) + (c))

/* one thread per output element: writes coalesce, reads go through the cache */
__global__ void tr(const float *A, float *B, int R, int C)
{
	size_t id = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
	if (id >= (size_t)R * C)
		return;
	int c = id / R;
	int r = id % R;
	B[id] = __ldg(&A[AT(r, c, C)]);
}

extern "C" void solve(const float *in, float *out, int rows, int cols)
{
	size_t total = (size_t)rows * cols;
	unsigned nb = (total + 511) / 512;
	tr<<<nb, 512>>>(in, out, rows, cols);
	cudaError_t e = cudaDeviceSynchronize();
	if (e != cudaSuccess)
		printf("cuda error: %s\n", cudaGetErrorString(e));
}
