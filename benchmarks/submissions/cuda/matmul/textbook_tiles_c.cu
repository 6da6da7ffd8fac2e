#include <cuda_runtime.h>

#define TS 16

__global__ void matMulShared(const float* A, const float* B, float* C, int M, int N, int K)
{
    __shared__ float As[TS][TS];
    __shared__ float Bs[TS][TS];

    int tilesN = (N + TS - 1) / TS;
    int tx = threadIdx.x, ty = threadIdx.y;
    int row = (blockIdx.x / tilesN) * TS + ty;
    int col = (blockIdx.x % tilesN) * TS + tx;

    float value = 0.0f;
    int phases = (K + TS - 1) / TS;
    for (int ph = 0; ph < phases; ph++) {
        int ak = ph * TS + tx;
        int bk = ph * TS + ty;
        As[ty][tx] = (row < M && ak < K) ? A[row * K + ak] : 0.0f;
        Bs[ty][tx] = (bk < K && col < N) ? B[bk * N + col] : 0.0f;
        __syncthreads();

        for (int i = 0; i < TS; i++)
            value += As[ty][i] * Bs[i][tx];
        __syncthreads();
    }

    if (row < M && col < N)
        C[row * N + col] = value;
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k)
{
    dim3 block(TS, TS);
    int tiles = ((m + TS - 1) / TS) * ((n + TS - 1) / TS);
    matMulShared<<<tiles, block>>>(a, b, c, m, n, k);
}
