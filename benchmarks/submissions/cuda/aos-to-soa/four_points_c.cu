#include <cuda_runtime.h>

struct Planes {
    float *x, *y, *z, *w;
};

__device__ __forceinline__ void put4(float* p, float a, float b, float c, float d) {
    *reinterpret_cast<float4*>(p) = make_float4(a, b, c, d);
}

// 每个线程处理 4 个点：寄存器里做 4x4 转置，读写都是 128 位
__global__ void aos2soa(const float4* __restrict__ pts, Planes o, int n) {
    int i = (blockIdx.x * blockDim.x + threadIdx.x) * 4;
    if (i + 4 <= n) {
        float4 p = pts[i], q = pts[i + 1], r = pts[i + 2], s = pts[i + 3];
        put4(o.x + i, p.x, q.x, r.x, s.x);
        put4(o.y + i, p.y, q.y, r.y, s.y);
        put4(o.z + i, p.z, q.z, r.z, s.z);
        put4(o.w + i, p.w, q.w, r.w, s.w);
    } else {
        for (; i < n; ++i) {
            float4 t = pts[i];
            o.x[i] = t.x;
            o.y[i] = t.y;
            o.z[i] = t.z;
            o.w[i] = t.w;
        }
    }
}

extern "C" void solve(const float* xyzw, float* x, float* y, float* z, float* w, int n) {
    Planes o{x, y, z, w};
    int groups = (n + 3) / 4;
    aos2soa<<<(groups + 127) / 128, 128>>>(reinterpret_cast<const float4*>(xyzw), o, n);
}
