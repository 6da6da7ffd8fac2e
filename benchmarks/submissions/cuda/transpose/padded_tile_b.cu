#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

static const int TILE = 32;
static const int SLAB = 8;

/* Tiles are numbered along a 1-D grid so tall matrices fit as well. */
__global__ void transposeTiled(const float *in, float *out, int rows, int cols, int tilesPerRow)
{
    __shared__ float tile[TILE][TILE + 1];
    const int r0 = (blockIdx.x / tilesPerRow) * TILE;
    const int c0 = (blockIdx.x % tilesPerRow) * TILE;
    const int tx = threadIdx.x;

    for (int j = threadIdx.y; j < TILE; j += SLAB) {
        if (r0 + j < rows && c0 + tx < cols)
            tile[j][tx] = in[(size_t)(r0 + j) * cols + c0 + tx];
    }

    __syncthreads();

    for (int j = threadIdx.y; j < TILE; j += SLAB) {
        if (c0 + j < cols && r0 + tx < rows)
            out[(size_t)(c0 + j) * rows + r0 + tx] = tile[tx][j];
    }
}

extern "C" void solve(const float *in, float *out, int rows, int cols)
{
    int across = (cols - 1) / TILE + 1;
    int down = (rows - 1) / TILE + 1;
    transposeTiled<<<across * down, dim3(TILE, SLAB)>>>(in, out, rows, cols, across);
}

int main(void)
{
    const int R = 70, C = 45;
    const size_t bytes = sizeof(float) * R * C;
    float *h = (float *)malloc(bytes), *t = (float *)malloc(bytes);
    for (int i = 0; i < R * C; i++) h[i] = (float)i;

    float *dIn, *dOut;
    cudaMalloc(&dIn, bytes);
    cudaMalloc(&dOut, bytes);
    cudaMemcpy(dIn, h, bytes, cudaMemcpyHostToDevice);
    solve(dIn, dOut, R, C);
    cudaMemcpy(t, dOut, bytes, cudaMemcpyDeviceToHost);

    int diff = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) diff += t[c * R + r] != h[r * C + c];
    printf("%d differences\n", diff);

    cudaFree(dIn);
    cudaFree(dOut);
    free(h);
    free(t);
    return diff != 0;
}
