#include <cuda_runtime.h>

template <int K>
__global__ void conv(const float *in, const float *weight, float *out,
                     int height, int width) {
  int col = blockIdx.x * 32 + threadIdx.x,
      row = 4 * (blockIdx.y * blockDim.y + threadIdx.y);
  if (row >= height || col >= width)
    return;
  float sum[4] = {};
#pragma unroll
  for (int y = 0; y < K + 3; y++)
#pragma unroll
    for (int dx = 0; dx < K; dx++) {
      int r = row + y - K / 2, c = col + dx - K / 2;
      float value = r >= 0 && r < height && c >= 0 && c < width
                        ? in[r * width + c]
                        : 0.0f;
#pragma unroll
      for (int j = 0; j < 4; j++)
        if (y - j >= 0 && y - j < K)
          sum[j] += value * weight[(y - j) * K + dx];
    }
  for (int j = 0; j < 4; j++)
    if (row + j < height)
      out[(row + j) * width + col] = sum[j];
}

extern "C" void solve(const float *in, const float *weight, float *out,
                      int height, int width, int k) {
  dim3 block(32, 8),
      grid((width + 31) / 32, (height + 4 * block.y - 1) / (4 * block.y));
  if (k == 1)
    conv<1><<<grid, block>>>(in, weight, out, height, width);
  if (k == 3)
    conv<3><<<grid, block>>>(in, weight, out, height, width);
  if (k == 5)
    conv<5><<<grid, block>>>(in, weight, out, height, width);
  if (k == 7)
    conv<7><<<grid, block>>>(in, weight, out, height, width);
}
