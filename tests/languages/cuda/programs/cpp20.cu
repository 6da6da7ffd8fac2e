// A file that needs C++20.
#include <bit>
#include <concepts>

struct Shape {
  unsigned threads;
};
static_assert(std::has_single_bit(64u));

template <Shape shape, std::floating_point T>
__global__ void twice(const T* in, T* out, int n) {
  const int i = blockIdx.x * shape.threads + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

SOLVE { twice<Shape{64}><<<(n + 63) / 64, 64>>>(in, out, n); }
