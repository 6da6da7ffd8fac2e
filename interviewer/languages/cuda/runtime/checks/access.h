// Checks one memory access: finds its region, checks that it is allowed, and updates the shadow and the counters.
#pragma once

#include <cstddef>
#include <cstdint>

#include "counters.h"
#include "memory.h"
#include "options.h"
#include "races.h"
#include "spotlight.h"
#include "survey.h"
#include "threads.h"

namespace cuemu {

// Ends the process, unless the access is one that is allowed outside every region.
void access_outside(const Region* near, uintptr_t address, size_t size, Touch touch, Site site);
[[noreturn]] void misaligned(const Region& region, uintptr_t address, size_t alignment, Touch touch, Site site);
void read_undefined(Region& region, size_t cell, Touch touch, Site site);
void note_watched_load(const Region& region, uintptr_t address, size_t size, Site site);
// Maps the shadow that this access needs, and reports a store to an input.
void prepare_shadow(Region& region, uintptr_t address, Touch touch, Site site);

inline Time floor_of(const Region& region) {
  return region.space == Space::kShared ? running_block->barrier : now.horizon;
}

inline bool is_undefined(const Region& region, size_t cell) {
  const Stamp writer = region.shadow.writers[cell];
  // Shared memory is never cleared: what an earlier block left there is simply too old.
  if (region.space == Space::kShared) return writer.time < running_block->start || writer.touch == kUndefined;
  return (writer.time ? Touch(writer.touch) : region.shadow.blank) == kUndefined;
}

// Checks bounds and alignment, and counts. Returns the region if its shadow must record the access.
inline Region* place_access(uintptr_t address, size_t size, Touch touch, Site site) {
  Region* region = region_near(address);
  if (!region || !region->holds(address, size)) {
    access_outside(region, address, size, touch, site);
    return nullptr;
  }
  if (address & (size - 1)) misaligned(*region, address, size, touch, site);
  if (region->watched_end && (!is_store(touch) || touch == kAtomic)) note_watched_load(*region, address, size, site);
  if (spotlit_region) note_for_spotlight(*region, address, size, touch, site);
  if (running_block->lockstep) count_access(*region, address, size, touch, site);
  if (options.shadows_arrays()) return region;
  if (options.sample_only) return nullptr;
  note_site(site);
  if (region->space == Space::kShared) return region;
  note_reach(*region, address, size, touch);
  return nullptr;
}

// `size` is a power of two, up to 16.
inline void device_load(uintptr_t address, size_t size, Touch touch, Site site) {
  Region* region = place_access(address, size, touch, site);
  if (!region || (region->is_input && !region->shadow.writers)) return;
  Shadow& shadow = region->shadow;
  if (!shadow.readers) prepare_shadow(*region, address, touch, site);
  const size_t offset = address - region->begin;
  shadow.fit(offset, size);
  const Stamp mine{now.clock, site, running_thread->id, touch};
  const Time floor = floor_of(*region);
  for (size_t cell = offset >> shadow.shift, end = (offset + size) >> shadow.shift; cell < end; ++cell) {
    if (is_undefined(*region, cell)) read_undefined(*region, cell, touch, site);
    note_load(*region, cell, mine, floor);
  }
}

inline void device_store(uintptr_t address, size_t size, Touch touch, Site site) {
  Region* region = place_access(address, size, touch, site);
  if (!region) return;
  Shadow& shadow = region->shadow;
  if (!shadow.writers || region->space == Space::kConstant) prepare_shadow(*region, address, touch, site);
  const size_t offset = address - region->begin;
  shadow.fit(offset, size);
  const Stamp mine{now.clock, site, running_thread->id, touch};
  const Time floor = floor_of(*region);
  for (size_t cell = offset >> shadow.shift, end = (offset + size) >> shadow.shift; cell < end; ++cell) {
    note_store(*region, cell, mine, floor);
  }
}

void device_atomic(uintptr_t address, size_t size, Site site, bool retries, bool of_block);

// Any number of bytes, in pieces of at most `widest`.
void device_range(uintptr_t address, size_t size, size_t widest, Touch touch, Site site);

}  // namespace cuemu
