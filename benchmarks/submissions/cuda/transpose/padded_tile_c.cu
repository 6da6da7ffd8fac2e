#include <cuda_runtime.h>

const int TILE_DIM = 32;
const int BLOCK_ROWS = 8;

// Tiles are numbered along a 1-D grid, so tall matrices do not hit the grid.y limit.
__global__ void transposeTiled(const float* __restrict__ in, float* __restrict__ out,
                               int rows, int cols, int tilesAcross) {
    __shared__ float tile[TILE_DIM][TILE_DIM + 1];

    const int r0 = (blockIdx.x / tilesAcross) * TILE_DIM;
    const int c0 = (blockIdx.x % tilesAcross) * TILE_DIM;
    const int tx = threadIdx.x;

    for (int j = threadIdx.y; j < TILE_DIM; j += BLOCK_ROWS) {
        if (r0 + j < rows && c0 + tx < cols)
            tile[j][tx] = in[(size_t)(r0 + j) * cols + c0 + tx];
    }

    __syncthreads();

    for (int j = threadIdx.y; j < TILE_DIM; j += BLOCK_ROWS) {
        if (c0 + j < cols && r0 + tx < rows)
            out[(size_t)(c0 + j) * rows + r0 + tx] = tile[tx][j];
    }
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
    int across = (cols - 1) / TILE_DIM + 1;
    int down = (rows - 1) / TILE_DIM + 1;
    transposeTiled<<<across * down, dim3(TILE_DIM, BLOCK_ROWS)>>>(in, out, rows, cols, across);
}
