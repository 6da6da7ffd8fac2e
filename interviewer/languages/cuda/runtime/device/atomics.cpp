// The atomic functions. Only one thread runs at a time, so each is a checked read and write.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "access.h"
#include "cuemu/atomics.h"
#include "cuemu/narrow_bits.h"
#include "handoff.h"
#include "scheduler.h"

namespace cuemu {

template <class T, class Update>
static T atomically(const char* name, T* pointer, bool retries, bool of_block, Site site, Update update) {
  Thread& thread = device_thread(name, site);
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  settle_stores();
  device_atomic(address, sizeof(T), site, retries, of_block);
  const T old = *pointer, updated = update(old);
  const bool changes = memcmp(&old, &updated, sizeof(T)) != 0;
  *pointer = updated;
  observe_at(address);
  if (changes) {
    publish_at(address);
  } else {
    note_poll(thread, address, site);
  }
  return old;
}

unsigned short atomic_add_narrow(unsigned short* address, unsigned short value, Narrow format) {
  return atomically("atomicAdd", address, false, false, CUEMU_CALLER(), [=](unsigned short old) {
    return narrow(double{widen(old, format)} + widen(value, format), format);
  });
}

}  // namespace cuemu

static float2 sum_of(float2 a, float2 b) { return {a.x + b.x, a.y + b.y}; }
static float4 sum_of(float4 a, float4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }

#define CUEMU_DEFINE_SCOPED(name, of_block, T, retries, expression)                    \
  T name(T* address, T value) {                                                        \
    return cuemu::atomically(#name, address, retries, of_block, CUEMU_CALLER(),        \
                             [=]([[maybe_unused]] T old) -> T { return expression; }); \
  }
#define CUEMU_DEFINE_ATOMIC(name, ...) \
  CUEMU_DEFINE_SCOPED(name, false, __VA_ARGS__) CUEMU_DEFINE_SCOPED(name##_block, true, __VA_ARGS__)
CUEMU_FOR_ATOMICS(CUEMU_DEFINE_ATOMIC)

#define CUEMU_DEFINE_SCOPED_CAS(name, of_block, T)                                  \
  T name(T* address, T expected, T value) {                                         \
    return cuemu::atomically(#name, address, true, of_block, CUEMU_CALLER(),        \
                             [=](T old) { return old == expected ? value : old; }); \
  }
#define CUEMU_DEFINE_CAS(T) \
  CUEMU_DEFINE_SCOPED_CAS(atomicCAS, false, T) CUEMU_DEFINE_SCOPED_CAS(atomicCAS_block, true, T)
CUEMU_FOR_CAS_TYPES(CUEMU_DEFINE_CAS)
