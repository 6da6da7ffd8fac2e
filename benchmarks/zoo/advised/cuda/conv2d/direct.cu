#include <cuda_runtime.h>

__global__ void conv(const float *in, const float *weight, float *out,
                     int height, int width, int k) {
  int col = blockIdx.x * 32 + threadIdx.x, row = blockIdx.y * 8 + threadIdx.y;
  if (row >= height || col >= width)
    return;
  float sum = 0;
  for (int dy = 0; dy < k; dy++)
    for (int dx = 0; dx < k; dx++) {
      int r = row + dy - k / 2, c = col + dx - k / 2;
      if (r >= 0 && r < height && c >= 0 && c < width)
        sum += in[r * width + c] * weight[dy * k + dx];
    }
  out[row * width + col] = sum;
}

extern "C" void solve(const float *in, const float *weight, float *out,
                      int height, int width, int k) {
  conv<<<dim3((width + 31) / 32, (height + 7) / 8), dim3(32, 8)>>>(
      in, weight, out, height, width, k);
}
