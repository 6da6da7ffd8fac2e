#include <cuda_runtime.h>
#include <math.h>

#define NT 128

// one block per row: max, sum of exponentials, normalise
__global__ void softmax_rows(const float* in, float* out, int cols)
{
    __shared__ float red[NT];
    const float* x = in + (size_t)blockIdx.x * cols;
    float* y = out + (size_t)blockIdx.x * cols;
    int t = threadIdx.x;

    float m = -INFINITY;
    for (int j = t; j < cols; j += NT) m = fmaxf(m, x[j]);
    red[t] = m;
    __syncthreads();
    for (int s = NT / 2; s > 0; s >>= 1) {
        if (t < s) red[t] = fmaxf(red[t], red[t + s]);
        __syncthreads();
    }
    float rowMax = red[0];
    __syncthreads();

    float sum = 0.0f;
    for (int j = t; j < cols; j += NT) {
        float e = expf(x[j] - rowMax);
        y[j] = e;
        sum += e;
    }
    red[t] = sum;
    __syncthreads();
    for (int s = NT / 2; s > 0; s >>= 1) {
        if (t < s) red[t] += red[t + s];
        __syncthreads();
    }
    float inv = 1.0f / red[0];

    for (int j = t; j < cols; j += NT) y[j] *= inv;
}

extern "C" void solve(const float* in, float* out, int rows, int cols)
{
    softmax_rows<<<rows, NT>>>(in, out, cols);
}
