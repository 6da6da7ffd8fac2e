// The atomic functions, for exactly the types that CUDA has them for.
#pragma once

#include "vector_types.h"

// X(name, type, whether code often reads the word plainly first, the new value)
#define CUEMU_FOR_INTEGER_ATOMICS(X, T)       \
  X(atomicAdd, T, false, old + value)         \
  X(atomicExch, T, false, value)              \
  X(atomicMin, T, true, std::min(old, value)) \
  X(atomicMax, T, true, std::max(old, value)) \
  X(atomicAnd, T, true, old& value)           \
  X(atomicOr, T, true, old | value)           \
  X(atomicXor, T, false, old ^ value)

#define CUEMU_FOR_ATOMICS(X)                                \
  CUEMU_FOR_INTEGER_ATOMICS(X, int)                         \
  CUEMU_FOR_INTEGER_ATOMICS(X, unsigned)                    \
  CUEMU_FOR_INTEGER_ATOMICS(X, unsigned long long)          \
  X(atomicMin, long long, true, std::min(old, value))       \
  X(atomicMax, long long, true, std::max(old, value))       \
  X(atomicAnd, long long, true, old& value)                 \
  X(atomicOr, long long, true, old | value)                 \
  X(atomicXor, long long, false, old ^ value)               \
  X(atomicAdd, float, false, old + value)                   \
  X(atomicAdd, double, false, old + value)                  \
  X(atomicAdd, float2, false, sum_of(old, value))           \
  X(atomicAdd, float4, false, sum_of(old, value))           \
  X(atomicExch, float, false, value)                        \
  X(atomicSub, int, false, old - value)                     \
  X(atomicSub, unsigned, false, old - value)                \
  X(atomicInc, unsigned, false, old >= value ? 0 : old + 1) \
  X(atomicDec, unsigned, false, old == 0 || old > value ? value : old - 1)

#define CUEMU_FOR_CAS_TYPES(X) X(int) X(unsigned) X(unsigned long long) X(unsigned short)

#define CUEMU_DECLARE_ATOMIC(name, T, retries, expression) \
  T name(T* address, T value);                             \
  T name##_block(T* address, T value);                     \
  CUEMU_FN T name##_system(T* address, T value) { return name(address, value); }
CUEMU_FOR_ATOMICS(CUEMU_DECLARE_ATOMIC)

#define CUEMU_DECLARE_CAS(T)                          \
  T atomicCAS(T* address, T expected, T value);       \
  T atomicCAS_block(T* address, T expected, T value); \
  CUEMU_FN T atomicCAS_system(T* address, T expected, T value) { return atomicCAS(address, expected, value); }
CUEMU_FOR_CAS_TYPES(CUEMU_DECLARE_CAS)
