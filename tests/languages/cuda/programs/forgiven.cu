// What nvcc forgives in device code: no `template`, no `typename`, and no comma between the operands of an asm.
template <int factor>
struct Config {
  using Item = float;
  struct Scale {
    template <int times>
    __device__ static float by(float value) {
      return value * times * factor;
    }
  };
};

template <class T>
__device__ T added(T left, T right) {
  T sum;
  asm("add.f32 %0, %1, %2;" : "=f"(sum) : "f"(left) "f"(right));
  return sum;
}

template <class Chosen, class Scaler>
__global__ void twice(const float* in, float* out, int n, Scaler scaler) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = added<Chosen::Item>(scaler.by<3>(in[i]), Scaler::by<-1>(in[i]));
}

SOLVE { twice<Config<1>><<<(n + 63) / 64, 64>>>(in, out, n, Config<1>::Scale()); }
