// A short kernel between the allocation and the release of scratch memory, for
// allocation.py.
#include <cuda_runtime.h>

#include <cstddef>

enum Way { MALLOC, MALLOC_ASYNC, MALLOC_HOST, MALLOC_MANAGED };
constexpr int MOST_BUFFERS = 8;

__global__ void work(long long cycles) {
  for (long long start = clock64(); clock64() - start < cycles;) {
  }
}

static void allocate(int way, void **buffer, size_t bytes) {
  if (way == MALLOC)
    cudaMalloc(buffer, bytes);
  if (way == MALLOC_ASYNC)
    cudaMallocAsync(buffer, bytes, 0);
  if (way == MALLOC_HOST)
    cudaMallocHost(buffer, bytes);
  if (way == MALLOC_MANAGED)
    cudaMallocManaged(buffer, bytes);
}

static void release(int way, void *buffer) {
  if (way == MALLOC_ASYNC) {
    cudaFreeAsync(buffer, 0);
  } else if (way == MALLOC_HOST) {
    cudaFreeHost(buffer);
  } else {
    cudaFree(buffer);
  }
}

extern "C" int solve(int way, int buffers, size_t bytes, int repeats) {
  void *scratch[MOST_BUFFERS];
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (int i = 0; i < buffers; ++i)
      allocate(way, &scratch[i], bytes);
    work<<<1, 32>>>(200000);
    for (int i = 0; i < buffers; ++i)
      release(way, scratch[i]);
  }
  return cudaGetLastError();
}
