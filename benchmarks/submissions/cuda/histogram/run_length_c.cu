#include <cuda_runtime.h>

#define SPAN 16

__global__ void clear_counts(int* counts, int bins) {
    int b = blockIdx.x * blockDim.x + threadIdx.x;
    if (b < bins) counts[b] = 0;
}

// Every thread owns SPAN consecutive values and merges equal neighbours
// into one global atomic, which helps on skewed data.
__global__ void count_runs(const int* in, int* counts, int n) {
    long long begin = ((long long)blockIdx.x * blockDim.x + threadIdx.x) * SPAN;
    if (begin >= n) return;
    long long end = begin + SPAN < n ? begin + SPAN : n;

    int current = in[begin];
    int run = 1;
    for (long long i = begin + 1; i < end; i++) {
        int v = in[i];
        if (v == current) {
            run++;
        } else {
            atomicAdd(counts + current, run);
            current = v;
            run = 1;
        }
    }
    atomicAdd(&counts[current], run);
}

extern "C" void solve(const int* in, int* counts, int n, int bins) {
    clear_counts<<<(bins + 127) / 128, 128>>>(counts, bins);
    int spans = (n - 1) / SPAN + 1;
    count_runs<<<(spans + 127) / 128, 128>>>(in, counts, n);
}
