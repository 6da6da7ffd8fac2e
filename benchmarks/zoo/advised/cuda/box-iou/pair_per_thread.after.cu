#include <cuda_runtime.h>

__global__ void iou(const float *a, const float *b, float *out, int n, int m) {
  int j = blockIdx.x * blockDim.x + threadIdx.x;
  int i = blockIdx.y * blockDim.y + threadIdx.y;
  if (i >= n || j >= m)
    return;
  const float *p = a + 4 * i, *q = b + 4 * j;
  float w = fmaxf(fminf(p[2], q[2]) - fmaxf(p[0], q[0]), 0.0f);
  float h = fmaxf(fminf(p[3], q[3]) - fmaxf(p[1], q[1]), 0.0f);
  float both = w * h;
  float either =
      (p[2] - p[0]) * (p[3] - p[1]) + (q[2] - q[0]) * (q[3] - q[1]) - both;
  out[(size_t)i * m + j] = either > 0 ? both / either : 0.0f;
}

extern "C" void solve(const float *a, const float *b, float *out, int n,
                      int m) {
  iou<<<dim3((m + 15) / 16, (n + 15) / 16), dim3(16, 16)>>>(a, b, out, n, m);
}
