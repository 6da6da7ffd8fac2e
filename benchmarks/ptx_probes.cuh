// The frame of the program that ptx_probes.py makes. Its waits are bounded, so
// that it cannot hang a GPU.
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>

using namespace nvcuda::wmma;

constexpr int THREADS = 128, SHARED_WORDS = 10 << 10, ROWS = 16, COLUMNS = 80;

#define WGMMA_BEGIN asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#define WGMMA_END(...)                                                         \
  asm volatile(                                                                \
      "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"      \
      : __VA_ARGS__::"memory");

template <int> struct Number {};

// Of a source and of a target, by swizzle; then of a source, with boxes
// narrower than their swizzle.
constexpr int MAPS = 12;
constexpr int SWIZZLES[MAPS] = {0, 1, 2, 3, 0, 1, 2, 3, 1, 2, 3, 3};
constexpr cuuint32_t WIDTHS[MAPS] = {16, 16, 32, 64, 16, 16,
                                     32, 64, 8,  16, 8,  32};
struct Maps {
  CUtensorMap of[MAPS];
  int box_bytes[MAPS];
};

__device__ uint32_t mixed(uint32_t x) {
  x = (x + 1) * 0x9e3779b1u;
  x = (x ^ x >> 15) * 0x85ebca6bu;
  return x ^ x >> 13;
}
__device__ uint32_t hashed(int salt) {
  return mixed(salt * THREADS + threadIdx.x);
}

// The first 64 threads take each pair of edge values.
template <class T>
__device__ T edge_or(const T (&edges)[8], int operand, T other) {
  return threadIdx.x < 64 ? edges[(threadIdx.x >> operand % 2 * 3) % 8] : other;
}

__device__ uint32_t in_r(int at) {
  return edge_or({0u, 1u, 7u, ~0u, ~6u, 1u << 31, ~0u >> 1, 0x80ffu}, at,
                 hashed(at));
}
__device__ uint32_t in_z(int at) {
  return in_r(at) + 1 < 2 ? 3 : in_r(at);
} // a divisor
__device__ uint32_t in_c(int at) { return hashed(at) % 70; } // a count of bits
__device__ uint64_t in_l(int at) {
  return uint64_t{in_r(at)} << 32 | hashed(at + 9);
}
__device__ uint16_t in_h(int at) { return hashed(at); }
__device__ float in_a(int at) {
  return (hashed(at) % 60000 + 1) / 1e4f;
} // for an approximate function
__device__ float in_f(int at) {
  const float any = __uint_as_float(hashed(at) & 0x8fffffff | 0x38000000) *
                    (threadIdx.x % 2 ? 1 : 4096);
  return edge_or({0.f, -0.f, 2.5f, -1e-40f, 3e38f, -INFINITY, NAN, 65520.f}, at,
                 any);
}
__device__ uint32_t in_x(int at) {
  return __half_as_ushort(__float2half(in_f(at))) | hashed(at) << 16;
}
__device__ uint32_t in_y(int at) {
  return __float_as_uint(in_f(at)) >> 16 | (hashed(at) & 0x87ff | 0x3800) << 16;
}

// Registers of small numbers, whose sums of products are exact. None is zero,
// so no sum of them is -0.
__device__ float small(int salt) {
  return (hashed(salt) % 3 + 1.f) * (hashed(salt) >> 31 ? -1 : 1);
}
__device__ double small_f64(int salt) { return small(salt); }
__device__ uint32_t small_tf32(int salt) {
  return __float_as_uint(small(salt)) | hashed(salt) >> 19;
}
__device__ uint32_t small_f16(int salt) {
  return hashed(salt) & 0x82008200 | 0x3c003c00;
}
__device__ uint32_t small_bf16(int salt) {
  return hashed(salt) & 0x80408040 | 0x3f803f80;
}
__device__ uint32_t small_e5m2(int salt) {
  return hashed(salt) & 0x82828282 | 0x3c3c3c3c;
}
#define small_e4m3 small_e5m2
#define small_s8 hashed
#define small_u8 hashed
#define small_s4 hashed
#define small_u4 hashed
#define small_s32 hashed

template <class T> __device__ uint32_t leading_bits(T item) {
  uint32_t bits = 0;
  memcpy(&bits, &item, sizeof item < sizeof bits ? sizeof item : sizeof bits);
  return bits;
}

__device__ uint32_t window(const void *pointer) {
  return __cvta_generic_to_shared(pointer);
}

struct Probes {
  uint32_t *out, *shared;
  uint64_t *barrier;
  const Maps &maps;
  const uint32_t *source;
  uint32_t *target;
  int t;

  __device__ void put(uint32_t word) { out[t] = word, out += THREADS; }
  __device__ void put(uint16_t half_word) { put(uint32_t{half_word}); }
  __device__ void put(float value) { put(__float_as_uint(value)); }
  __device__ void put(uint64_t value) {
    put(uint32_t(value)), put(uint32_t(value >> 32));
  }
  __device__ void put(double value) {
    put(uint64_t(__double_as_longlong(value)));
  }

  __device__ __noinline__ void fill(uint32_t (*word)(int)) {
    __syncthreads();
    for (int at = 0; at < SHARED_WORDS / THREADS; ++at)
      shared[at * THREADS + t] = word(at);
    asm volatile("fence.proxy.async;" ::: "memory");
    __syncthreads();
  }
  __device__ void dump(int rows) {
    __syncthreads();
    for (int at = 0; at < rows; ++at)
      put(shared[at * THREADS + t]);
  }
  __device__ void dump_target(int rows) {
    __syncthreads();
    for (int at = 0; at < rows; ++at)
      put(__ldcg(target + at * THREADS + t));
  }

  __device__ uint64_t descriptor(int offset, uint64_t swizzle) {
    return (window(shared) + offset) / 16 | 3072ull / 16 << 16 |
           2048ull / 16 << 32 | swizzle << 62;
  }

  __device__ __noinline__ void tma_load(int map, int x, int y) {
    fill(hashed);
    const int bytes = maps.box_bytes[map];
    if (t == 0) {
      asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(
                       window(barrier)),
                   "r"(bytes));
      asm volatile(
          "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_"
          "tx::bytes [%0], [%1, {%2, %3}], [%4];" ::"r"(window(shared + 32)),
          "l"(maps.of + map), "r"(x), "r"(y), "r"(window(barrier))
          : "memory");
    }
    for (int done = 0, polls = 0; !done && polls < 1000; ++polls) {
      asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, "
                   "[%1], %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(done)
                   : "r"(window(barrier)), "r"(0)
                   : "memory");
    }
  }

  __device__ __noinline__ void tma_store(const CUtensorMap &map, int x, int y,
                                         bool adds) {
    fill(small_f16);
    if (t)
      return;
    if (adds) {
      asm volatile("cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_"
                   "group [%0, {%1, %2}], [%3];" ::"l"(&map),
                   "r"(x), "r"(y), "r"(window(shared))
                   : "memory");
    } else {
      asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, "
                   "{%1, %2}], [%3];" ::"l"(&map),
                   "r"(x), "r"(y), "r"(window(shared))
                   : "memory");
    }
    asm volatile("cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" ::
                     : "memory");
  }

  __device__ void copy_partly() {
    fill(hashed);
    asm volatile(
        "cp.async.cg.shared.global [%0], [%1], 16, %2; cp.async.wait_all;" ::
            "r"(window(shared + 4 * t)),
        "l"(source + 4 * t), "r"(t % 17)
        : "memory");
  }

  // Which elements of a tile a thread's fragment holds.
  template <class Fragment, class Item, class... Layout>
  __device__ void load_fragment(int count, Layout... layout) {
    fill(hashed);
    Fragment loaded;
    load_matrix_sync(loaded, reinterpret_cast<const Item *>(shared), 32,
                     layout...);
    for (int at = 0; at < count; ++at)
      put(leading_bits(loaded.x[at]));
  }

  // PROBES

  template <int... numbers>
  __device__ void run_one(int number, std::integer_sequence<int, numbers...>) {
    ((number == numbers ? run(Number<numbers>()) : void()), ...);
  }
};

__global__ void prepare(uint32_t *source, uint32_t *target) {
  source[threadIdx.x] = mixed(threadIdx.x);
  target[threadIdx.x] = 0;
}

__global__ void probe(int number, uint32_t *out,
                      const __grid_constant__ Maps maps, const uint32_t *source,
                      uint32_t *target) {
  __shared__ __align__(1024) uint32_t shared[SHARED_WORDS];
  __shared__ uint64_t barrier;
  if (threadIdx.x == 0)
    asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(window(&barrier)));
  Probes probes{out, shared, &barrier, maps, source, target, int(threadIdx.x)};
  probes.run_one(number, std::make_integer_sequence<int, Probes::COUNT>());
}

// Calls `done` with the start and end of the words of each probe, once it is
// launched.
template <class Done> void run_from(int first, uint32_t *out, Done done) {
  uint32_t *source, *target;
  cudaMalloc(&source, ROWS * COLUMNS * 2);
  cudaMalloc(&target, ROWS * COLUMNS * 2);
  prepare<<<1, ROWS * COLUMNS / 2>>>(source, target);
  void *encode;
  cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &encode, 12000,
                                   cudaEnableDefault);
  Maps maps;
  for (int at = 0; at < MAPS; ++at) {
    const cuuint64_t sizes[] = {COLUMNS - 11, ROWS}, stride = COLUMNS * 2;
    const cuuint32_t box[] = {WIDTHS[at], 8}, steps[] = {1, 1};
    maps.box_bytes[at] = box[0] * box[1] * 2;
    reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(encode)(
        maps.of + at, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, 2,
        at / 4 == 1 ? target : source, sizes, &stride, box, steps, {},
        CUtensorMapSwizzle(SWIZZLES[at]), {}, {});
  }
  for (int number = first; number < Probes::COUNT; ++number) {
    probe<<<1, THREADS>>>(number, out + Probes::STARTS[number], maps, source,
                          target);
    done(Probes::STARTS[number], Probes::STARTS[number + 1]);
  }
}

extern "C" void solve(uint32_t *out) {
  run_from(0, out, [](int, int) {});
}

#ifdef ON_GPU
// Writes the words of each probe from the given one on, and stops at a fault.
int main(int, char **arguments) {
  uint32_t *out;
  cudaMallocHost(&out, Probes::STARTS[Probes::COUNT] * 4);
  run_from(atoi(arguments[1]), out, [=](int start, int end) {
    if (const cudaError_t error = cudaDeviceSynchronize())
      exit(fprintf(stderr, "%s\n", cudaGetErrorString(error)));
    fwrite(out + start, 4, end - start, stdout);
  });
}
#endif
