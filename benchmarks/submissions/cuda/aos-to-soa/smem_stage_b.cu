// AoS -> SoA：先把一段数据合并读入共享内存，再按分量写出
#include <cuda_runtime.h>

#define BLOCK 128
#define FIELDS 4

__global__ void split_kernel(const float* xyzw, float* x, float* y, float* z, float* w, int n)
{
    __shared__ float stage[BLOCK * FIELDS];

    int tid = threadIdx.x;
    int first = blockIdx.x * BLOCK;          // 本 block 的第一个点
    int points = min(BLOCK, n - first);      // 本 block 的点数
    const float* src = xyzw + (size_t)first * FIELDS;

    for (int i = tid; i < points * FIELDS; i += BLOCK)
        stage[i] = src[i];
    __syncthreads();

    if (tid < points)
    {
        const float* p = &stage[tid * FIELDS];
        x[first + tid] = p[0];
        y[first + tid] = p[1];
        z[first + tid] = p[2];
        w[first + tid] = p[3];
    }
}

extern "C" void solve(const float* xyzw, float* x, float* y, float* z, float* w, int n)
{
    int grid = (n + BLOCK - 1) / BLOCK;
    split_kernel<<<grid, BLOCK>>>(xyzw, x, y, z, w, n);
    cudaDeviceSynchronize();
}
