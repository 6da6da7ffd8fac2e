#include <cuda_runtime.h>

__global__ void permute(const float *in, float *out, int c, int area) {
  __shared__ float tile[32][32];
  size_t base = (size_t)blockIdx.z * c * area;
  int pixel = blockIdx.x * 32 + threadIdx.x,
      channel = blockIdx.y * 32 + threadIdx.y;
  if (pixel < area && channel < c)
    tile[threadIdx.y][threadIdx.x] = in[base + (size_t)channel * area + pixel];
  __syncthreads();
  pixel = blockIdx.x * 32 + threadIdx.y,
  channel = blockIdx.y * 32 + threadIdx.x;
  if (pixel < area && channel < c)
    out[base + (size_t)pixel * c + channel] = tile[threadIdx.x][threadIdx.y];
}

extern "C" void solve(const float *in, float *out, int n, int c, int h, int w) {
  permute<<<dim3((h * w + 31) / 32, (c + 31) / 32, n), dim3(32, 32)>>>(
      in, out, c, h * w);
}
