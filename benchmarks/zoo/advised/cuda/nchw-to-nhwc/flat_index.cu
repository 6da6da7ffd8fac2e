#include <cuda_runtime.h>

__global__ void permute(const float *in, float *out, int c, int area,
                        size_t total) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= total)
    return;
  size_t pixel = i % area, channel = i / area % c, image = i / area / c;
  out[(image * area + pixel) * c + channel] = in[i];
}

extern "C" void solve(const float *in, float *out, int n, int c, int h, int w) {
  size_t total = (size_t)n * c * h * w;
  permute<<<(total + 255) / 256, 256>>>(in, out, c, h * w, total);
}
