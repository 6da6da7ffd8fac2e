// wmma on integers and doubles, and an accumulator that becomes the next product's operand in its registers.
#include <mma.h>
using namespace nvcuda::wmma;

__host__ __device__ int left_at(int row, int step) { return (row * 3 + step) % 7 - 3; }
__host__ __device__ int right_at(int step, int column) { return (step + column * 2) % 5 - 2; }

template <int m, int n, int k, class T, class Sum>
__global__ void multiply() {
  __shared__ __align__(32) T a[m][16], b[n][16];
  __shared__ __align__(32) Sum c[m][n];
  for (int at = threadIdx.x; at < m * k; at += 32) a[at / k][at % k] = float(left_at(at / k, at % k));
  for (int at = threadIdx.x; at < n * k; at += 32) b[at / k][at % k] = float(right_at(at % k, at / k));
  __syncwarp();
  fragment<matrix_a, m, n, k, T, row_major> left;
  fragment<matrix_b, m, n, k, T, col_major> right;
  fragment<accumulator, m, n, k, Sum> sums;
  fill_fragment(sums, 0);
  load_matrix_sync(left, a[0], 16);
  load_matrix_sync(right, b[0], 16);
  if constexpr (std::is_same_v<T, half>) {
    fragment<accumulator, m, n, k, half> earlier;
    load_matrix_sync(earlier, a[0], 16, mem_row_major);
    for (int at = 0; at < left.num_elements; ++at) left.x[at] = earlier.x[at % earlier.num_elements];
  }
  mma_sync(sums, left, right, sums);
  store_matrix_sync(c[0], sums, n, mem_row_major);
  __syncwarp();
  for (int at = threadIdx.x; at < m * n; at += 32) {
    int expected = 0;
    for (int step = 0; step < k; ++step) expected += left_at(at / n, step) * right_at(step, at % n);
    assert(c[at / n][at % n] == expected);
  }
}

__global__ void twice(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

SOLVE {
  multiply<16, 16, 16, half, float><<<1, 32>>>();
  multiply<16, 16, 16, signed char, int><<<1, 32>>>();
  multiply<32, 8, 16, signed char, int><<<1, 32>>>();
  multiply<8, 32, 16, nv_bfloat16, float><<<1, 32>>>();
  multiply<8, 8, 4, double, double><<<1, 32>>>();
  twice<<<(n + 63) / 64, 64>>>(in, out, n);
}
