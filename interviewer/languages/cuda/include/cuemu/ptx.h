// What build/ptx/ turns inline PTX into calls of. An address here is a generic one, unless it says otherwise.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include "builtins.h"
#include "narrow_bits.h"
#include "warp.h"

size_t __cvta_generic_to_shared(const volatile void* pointer);
void* __cvta_shared_to_generic(size_t address);
CUEMU_PURE size_t __cvta_generic_to_global(const volatile void* pointer) { return (size_t)pointer; }
CUEMU_PURE void* __cvta_global_to_generic(size_t address) { return (void*)address; }
CUEMU_PURE size_t __cvta_generic_to_grid_constant(const volatile void* pointer) { return (size_t)pointer; }
unsigned __isShared(const volatile void* pointer);
unsigned __isGlobal(const volatile void* pointer);

namespace cuemu::ptx {

using Bits = unsigned long long;  // of any register

enum class Type { none, u4, u8, u16, u32, u64, s4, s8, s16, s32, s64, e4m3, e5m2, f16, bf16, tf32, f32, f64 };

constexpr int kBitsByType[] = {0, 4, 8, 16, 32, 64, 4, 8, 16, 32, 64, 8, 8, 16, 16, 32, 32, 64};
constexpr int bits_in(Type type) { return kBitsByType[static_cast<int>(type)]; }

// ---- Operands of an asm statement

template <char constraint, class T>
constexpr bool fits() {
  static_assert(std::is_scalar_v<T>, "an asm operand must have scalar type");
  constexpr size_t size = constraint == 'h' ? 2 : constraint == 'r' || constraint == 'f' ? 4 : 8;
  static_assert(constraint == 'n' ||
                    (sizeof(T) == size && std::is_floating_point_v<T> == (constraint == 'f' || constraint == 'd')),
                "an asm operand's type does not match its constraint: h, r and l take integers of 16, 32 and 64 bits, "
                "f a float, d a double");
  return true;
}

template <char constraint, class T>
CUEMU_PURE Bits operand(T value) {
  static_assert(fits<constraint, T>());
  if constexpr (constraint == 'n') return static_cast<Bits>(value);
  return bits_as<Bits>(value);
}

template <char constraint, class T>
CUEMU_PURE std::remove_volatile_t<T> result_for(T&, Bits bits) {
  static_assert(fits<constraint, T>());
  return bits_as<std::remove_volatile_t<T>>(bits);
}

// ---- Arithmetic

enum Conversion { kWhole = 1, kSaturates = 2, kRelu = 4, kStaysFinite = 8, kFlushes = 16, kTiesAway = 32 };
Bits convert(Bits bits, Type to, Type from, Rounding rounding, unsigned flags);

CUEMU_PURE float flushed(float x) { return fabsf(x) < 0x1p-126f ? x * 0 : x; }
CUEMU_PURE double saturated(double x) { return x > 0 ? fmin(x, 1) : 0; }
CUEMU_PURE double rectified(double x) { return x < 0 ? 0 : x; }
CUEMU_PURE int saturated_sum(long long sum) { return sum > INT32_MAX ? INT32_MAX : sum < INT32_MIN ? INT32_MIN : sum; }
CUEMU_PURE Bits chosen(bool condition, Bits yes, Bits no) { return condition ? yes : no; }
CUEMU_PURE double least(double a, double b) { return a == b ? (signbit(a) ? a : b) : fmin(a, b); }
CUEMU_PURE double greatest(double a, double b) { return -least(-a, -b); }
CUEMU_PURE double or_nan(double a, double b, double result) { return a != a || b != b ? NAN : result; }
CUEMU_PURE Bits shifted_left(Bits bits, unsigned count) { return count < 64 ? bits << count : 0; }
CUEMU_PURE Bits shifted_right(__int128 value, unsigned count) { return value >> (count < 64 ? count : 64); }
CUEMU_PURE Bits quotient(__int128 a, __int128 b) { return b ? a / b : -1; }
CUEMU_PURE Bits remainder(__int128 a, __int128 b) { return b ? a % b : -1; }
CUEMU_PURE Bits low_bits(unsigned count) { return shifted_left(1, count) - 1; }

CUEMU_PURE Bits extracted(__int128 value, bool is_signed, unsigned position, unsigned length) {
  const Bits field = shifted_right(value, position & 255) & low_bits(length &= 255);
  return is_signed && length && (shifted_right(value, (position & 255) + length - 1) & 1) ? field | ~low_bits(length)
                                                                                          : field;
}

CUEMU_PURE Bits inserted(Bits field, Bits into, unsigned position, unsigned length) {
  const Bits mask = shifted_left(low_bits(length & 255), position & 255);
  return (into & ~mask) | (shifted_left(field, position & 255) & mask);
}

CUEMU_PURE unsigned looked_up(unsigned a, unsigned b, unsigned c, unsigned table) {
  unsigned result = 0;
  for (int row = 0; row < 8; ++row) {
    if (table >> row & 1) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  }
  return result;
}

// Unlike __byte_perm, a selector's top bit spreads the byte's sign.
CUEMU_PURE unsigned permuted(unsigned a, unsigned b, unsigned selectors) {
  unsigned result = 0;
  for (int at = 0; at < 4; ++at, selectors >>= 4) {
    const signed char byte = (Bits{b} << 32 | a) >> (selectors & 7) * 8;
    result |= ((selectors & 8 ? byte >> 7 : byte) & 255u) << at * 8;
  }
  return result;
}

CUEMU_PURE unsigned dot4(unsigned a, bool a_signed, unsigned b, bool b_signed) {
  unsigned sum = 0;
  for (int at = 0; at < 32; at += 8) sum += extracted(a, a_signed, at, 8) * extracted(b, b_signed, at, 8);
  return sum;
}

// ---- Warps and blocks

CUEMU_PURE unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
CUEMU_PURE unsigned lane() { return thread_rank() % 32; }
unsigned dynamic_shared_bytes();

// The lane that shfl.sync reads, or -1 if that is out of range. `mode` is the first letter of up, down, bfly or idx.
CUEMU_PURE int source_lane(char mode, int b, int c) {
  const int me = lane(), section = c >> 8 & 31, first = me & section, last = first | (c & 31 & ~section);
  b &= 31;
  const int source = mode == 'u' ? me - b : mode == 'd' ? me + b : mode == 'b' ? me ^ b : first | (b & ~section);
  return (mode == 'u' ? source >= last : source <= last) ? source : -1;
}

// Threads may meet at it from different lines, unlike __syncthreads. Gives the number of votes.
unsigned block_barrier_sync(bool vote);
void named_barrier_sync(unsigned id, unsigned threads, bool waits);

// ---- Memory

Bits shared(Bits window_address);
enum class Order { weak, is_volatile, atomic };
void move_items(Bits address, Bits* registers, int count, int item_bytes, bool stores, Order order);
Bits atomic_add(Bits address, Bits value, Type type);
// Two or four floats in one access. The registers get the old values.
void atomic_add_floats(Bits address, Bits* registers, int count);

// `read` bytes come from global memory, and zeros follow them.
void copy_async(Bits shared, Bits global, size_t size, size_t read);
void commit_copies();
void wait_for_copies(size_t pending_groups);
void arrive_after_copies(Bits barrier, bool adds_arrival);

void mbarrier_init(Bits barrier, unsigned count);
void mbarrier_expect(Bits barrier, unsigned bytes);
// Gives a token, which serves as the parity of the phase.
Bits mbarrier_arrive(Bits barrier, unsigned count, bool drops = false);
bool mbarrier_wait_sync(Bits barrier, Bits parity, bool only_tries);

struct Corner {
  int rank, at[5];
};
void bulk_load(Bits shared, Bits global, unsigned bytes, Bits barrier);
void bulk_store(Bits global, Bits shared, unsigned bytes, Type adds);
void tensor_load(Bits shared, Bits map, Corner corner, Bits barrier);
void tensor_store(Bits map, Corner corner, Bits shared, bool adds);
void commit_bulk_stores();
void wait_for_bulk_stores(size_t pending_groups);
void fence_proxy();

// ---- Tensor Cores

struct Shape {
  int m, n, k;
  Type d, a, b, c;
  bool saturates;
};

// `registers` holds a, b and c in turn, and is overwritten with d.
void mma_sync(Shape shape, Bits* registers);
// `row` may be a window address: those of the lanes that name no row are never looked at.
void move_squares_sync(Bits row, Bits* registers, int count, bool transposed, bool stores);
Bits transpose_square_sync(Bits pair);

struct Operand {
  Bits descriptor;
  int scale;
  bool transposed;
};

struct WarpgroupProduct {
  Shape shape;
  void* const* d;
  bool in_array, accumulates;
  Operand a, b;
  bool a_in_registers;
  Bits a_registers[4];
};

void wgmma_sync(WarpgroupProduct product);
void commit_wgmmas();
void wait_for_wgmmas(size_t pending_groups);

// build/assembly.py reads a warp's work from this function's name: FLOPs, weighted to float16.
template <bool by_warpgroup, int flops>
CUEMU_PURE void tensor_work() {}

[[noreturn]] void malformed(const char* instruction, const char* operand, int given, int wanted);

}  // namespace cuemu::ptx
