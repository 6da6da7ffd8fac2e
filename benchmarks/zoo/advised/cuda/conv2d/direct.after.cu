#include <cuda_runtime.h>

__global__ void conv(const float *in, const float *weight, float *out,
                     int height, int width, int k) {
  __shared__ float part[8][32];
  int col = blockIdx.x * 32 + threadIdx.x, row = blockIdx.y * 8 + threadIdx.y;
  part[threadIdx.y][threadIdx.x] =
      row < height && col < width ? in[row * width + col] : 0.0f;
  __syncthreads();
  for (int y = (int)threadIdx.y - k / 2; y < 8 + k / 2; y += 8)
    for (int x = (int)threadIdx.x - k / 2; x < 32 + k / 2; x += 32) {
      float sum = 0;
      for (int dy = 0; dy < k; dy++)
        for (int dx = 0; dx < k; dx++) {
          int r = y + dy - k / 2, c = x + dx - k / 2;
          if (r >= 0 && r < 8 && c >= 0 && c < 32)
            sum += part[r][c] * weight[dy * k + dx];
        }
      int r = blockIdx.y * 8 + y, c = blockIdx.x * 32 + x;
      if (r >= 0 && r < height && c >= 0 && c < width)
        atomicAdd(&out[r * width + c], sum);
    }
}

extern "C" void solve(const float *in, const float *weight, float *out,
                      int height, int width, int k) {
  cudaMemset(out, 0, sizeof(float) * height * width);
  conv<<<dim3((width + 31) / 32, (height + 7) / 8), dim3(32, 8)>>>(
      in, weight, out, height, width, k);
}
