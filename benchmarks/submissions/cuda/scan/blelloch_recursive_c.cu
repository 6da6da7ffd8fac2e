#include <cuda_runtime.h>

#define THREADS 128
#define ELEMS (2 * THREADS)

// Work-efficient scan of one tile. The tile total goes to sums[blockIdx.x].
__global__ void scan_tile(const float* in, float* out, float* sums, size_t n) {
    __shared__ float t[ELEMS];
    int tid = threadIdx.x;
    size_t g0 = (size_t)blockIdx.x * ELEMS + tid;
    size_t g1 = g0 + THREADS;

    float v0 = g0 < n ? in[g0] : 0.0f;
    float v1 = g1 < n ? in[g1] : 0.0f;
    t[tid] = v0;
    t[tid + THREADS] = v1;

    // up-sweep
    for (int s = 1; s < ELEMS; s *= 2) {
        __syncthreads();
        int i = (tid + 1) * 2 * s - 1;
        if (i < ELEMS) t[i] += t[i - s];
    }
    __syncthreads();
    if (tid == 0) {
        sums[blockIdx.x] = t[ELEMS - 1];
        t[ELEMS - 1] = 0.0f;
    }

    // down-sweep
    for (int s = THREADS; s >= 1; s /= 2) {
        __syncthreads();
        int j = (tid + 1) * 2 * s - 1;
        if (j < ELEMS) {
            float left = t[j - s];
            t[j - s] = t[j];
            t[j] += left;
        }
    }
    __syncthreads();

    if (g0 < n) out[g0] = t[tid] + v0;
    if (g1 < n) out[g1] = t[tid + THREADS] + v1;
}

__global__ void add_offsets(float* out, const float* scanned, size_t n) {
    size_t g = (size_t)blockIdx.x * ELEMS + threadIdx.x;
    if (blockIdx.x > 0 && g < n) out[g] += scanned[blockIdx.x - 1];
}

static void scan_level(const float* in, float* out, size_t n) {
    unsigned tiles = (n + ELEMS - 1) / ELEMS;
    float* scratch;
    cudaMalloc(&scratch, 2 * tiles * sizeof(float));
    scan_tile<<<tiles, THREADS>>>(in, out, scratch, n);
    if (tiles > 1) {
        scan_level(scratch, scratch + tiles, tiles);
        add_offsets<<<tiles, ELEMS>>>(out, scratch + tiles, n);
    }
    cudaDeviceSynchronize();
    cudaFree(scratch);
}

extern "C" void solve(const float* in, float* out, int n) {
    scan_level(in, out, n);
}
