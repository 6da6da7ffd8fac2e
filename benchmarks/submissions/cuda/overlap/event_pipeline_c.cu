#include <cuda_runtime.h>
#include <algorithm>
#include <cstdio>

#define CU(expr)                                                                   \
  do {                                                                             \
    cudaError_t status = (expr);                                                   \
    if (status != cudaSuccess) fprintf(stderr, "%s: %s\n", #expr, cudaGetErrorString(status)); \
  } while (0)

__global__ void scale_shift(const float* __restrict__ x, float* __restrict__ y, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    y[i] = fmaf(2.f, x[i], 1.f);
}

// Three stages on three streams, two buffer slots, events between the stages.
extern "C" void solve(const float* host_in, float* host_out, int n) {
  const long long chunk = std::max(4096, (n - 1) / 8 + 1);

  cudaStream_t up, work, down;
  CU(cudaStreamCreate(&up));
  CU(cudaStreamCreate(&work));
  CU(cudaStreamCreate(&down));

  float *d_in[2], *d_out[2];
  cudaEvent_t loaded[2], computed[2], drained[2];
  for (int b = 0; b < 2; ++b) {
    CU(cudaMalloc(&d_in[b], chunk * sizeof(float)));
    CU(cudaMalloc(&d_out[b], chunk * sizeof(float)));
    CU(cudaEventCreateWithFlags(&loaded[b], cudaEventDisableTiming));
    CU(cudaEventCreateWithFlags(&computed[b], cudaEventDisableTiming));
    CU(cudaEventCreateWithFlags(&drained[b], cudaEventDisableTiming));
  }

  int step = 0;
  for (long long pos = 0; pos < n; pos += chunk, ++step) {
    const int b = step & 1;
    const int count = (int)std::min(chunk, n - pos);

    if (step >= 2) CU(cudaStreamWaitEvent(up, computed[b], 0));
    CU(cudaMemcpyAsync(d_in[b], host_in + pos, count * sizeof(float), cudaMemcpyHostToDevice, up));
    CU(cudaEventRecord(loaded[b], up));

    CU(cudaStreamWaitEvent(work, loaded[b], 0));
    if (step >= 2) CU(cudaStreamWaitEvent(work, drained[b], 0));
    scale_shift<<<std::min((count + 255) / 256, 1024), 256, 0, work>>>(d_in[b], d_out[b], count);
    CU(cudaEventRecord(computed[b], work));

    CU(cudaStreamWaitEvent(down, computed[b], 0));
    CU(cudaMemcpyAsync(host_out + pos, d_out[b], count * sizeof(float), cudaMemcpyDeviceToHost, down));
    CU(cudaEventRecord(drained[b], down));
  }
  CU(cudaDeviceSynchronize());

  for (int b = 0; b < 2; ++b) {
    cudaFree(d_in[b]);
    cudaFree(d_out[b]);
    cudaEventDestroy(loaded[b]);
    cudaEventDestroy(computed[b]);
    cudaEventDestroy(drained[b]);
  }
  cudaStreamDestroy(up);
  cudaStreamDestroy(work);
  cudaStreamDestroy(down);
}
