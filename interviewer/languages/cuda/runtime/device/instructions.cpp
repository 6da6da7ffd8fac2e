// PTX's loads, stores and atomic additions, and the registers that describe a launch.
#include <cstring>

#include "access.h"
#include "cuemu/atomics.h"
#include "cuemu/ptx.h"
#include "grid.h"
#include "handoff.h"
#include "locals.h"
#include "scheduler.h"

namespace cuemu {

void ptx::move_items(Bits address, Bits* registers, int count, int item_bytes, bool stores, Order order) {
  const Site site = CUEMU_CALLER();
  Thread& thread = device_thread(stores ? "st" : "ld", site);
  const size_t size = count * item_bytes;
  const bool is_volatile = order != Order::weak;
  settle_stores();
  if (is_volatile && !stores) note_poll(thread, address, site);
  if (is_local(address)) {
    device_range(address, size, size, stores ? kStore : kLoad, site);
  } else if (order == Order::atomic && __isShared(reinterpret_cast<void*>(address))) {
    device_atomic(address, size, site, false, true);  // in shared memory, `volatile` alone is a race
  } else if (stores) {
    device_store(address, size, is_volatile ? kVolatileStore : kStore, site);
  } else {
    device_load(address, size, is_volatile ? kVolatileLoad : kLoad, site);
  }
  if (is_volatile) stores ? publish_at(address) : observe_at(address);
  for (int item = 0; item < count; ++item) {
    void* there = reinterpret_cast<void*>(address + item * item_bytes);
    stores ? memcpy(there, registers + item, item_bytes) : memcpy(&(registers[item] = 0), there, item_bytes);
  }
}

ptx::Bits ptx::atomic_add(Bits address, Bits value, Type type) {
  const auto add = [=](auto item) {
    return bits_as<Bits>(atomicAdd(reinterpret_cast<decltype(item)*>(address), item));
  };
  switch (type) {
    case Type::f32: return add(bits_as<float>(value));
    case Type::f64: return add(bits_as<double>(value));
    case Type::f16: return atomic_add_narrow(reinterpret_cast<uint16_t*>(address), value, Narrow::kHalf);
    case Type::bf16: return atomic_add_narrow(reinterpret_cast<uint16_t*>(address), value, Narrow::kBfloat16);
    default: return bits_in(type) == 64 ? add(value) : add(static_cast<unsigned>(value));
  }
}

void ptx::atomic_add_floats(Bits address, Bits* registers, int count) {
  float items[4] = {};
  for (int at = 0; at < count; ++at) items[at] = bits_as<float>(registers[at]);
  const auto add = [&](auto vector) {
    vector = atomicAdd(reinterpret_cast<decltype(vector)*>(address), vector);
    memcpy(items, &vector, sizeof vector);
  };
  count == 2 ? add(float2{items[0], items[1]}) : add(float4{items[0], items[1], items[2], items[3]});
  for (int at = 0; at < count; ++at) registers[at] = bits_as<Bits>(items[at]);
}

unsigned ptx::dynamic_shared_bytes() { return running_launch.config.shared_bytes; }

void ptx::malformed(const char* instruction, const char* operand, int given, int wanted) {
  Record record = located("ptx-operands", CUEMU_CALLER());
  record.text("instruction", instruction).text("operand", operand).number("given", given).number("wanted", wanted);
  record.send_and_stop();
}

}  // namespace cuemu
