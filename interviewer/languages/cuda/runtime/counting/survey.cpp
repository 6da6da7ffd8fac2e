#include "survey.h"

#include <algorithm>
#include <string>
#include <vector>

namespace cuemu {

// The loads or the stores of one array.
struct Reach {
  uintptr_t array;
  std::string name;
  bool stores;
  uintptr_t start = UINTPTR_MAX;
  uint64_t total = 0, most = 0;  // bytes, of the blocks that have ended and of the one that reached most

  // Of the running block. The bytes that it reaches are at most those that it moves, and at most their span.
  uint64_t moved = 0;
  uintptr_t low = UINTPTR_MAX, high = 0;
};

static std::vector<Reach> reaches;
static uint64_t blocks_surveyed;
static std::vector<bool> sites_reached(cuemu_site_count + 1);

void note_site(Site site) { sites_reached[site] = true; }

static void send_sites() {
  std::vector<int64_t> sites;
  for (Site site = 0; site < sites_reached.size(); ++site) {
    if (sites_reached[site]) sites.push_back(site);
    sites_reached[site] = false;
  }
  if (!sites.empty()) Record("sites").list("sites", sites).send();
}

void note_reach(const Region& region, uintptr_t address, size_t size, Touch touch) {
  const bool stores = is_store(touch);
  auto reach = std::find_if(reaches.begin(), reaches.end(),
                            [&](const Reach& known) { return known.array == region.begin && known.stores == stores; });
  if (reach == reaches.end()) reach = reaches.insert(reach, {region.begin, region.name, stores});
  reach->moved += size;
  reach->low = std::min(reach->low, address);
  reach->high = std::max(reach->high, address + size);
}

void end_surveyed_block(bool cut) {
  if (cut && first_time("cut", 0)) Record("cut").send();
  ++blocks_surveyed;
  for (Reach& reach : reaches) {
    const uint64_t bytes = reach.moved ? std::min<uint64_t>(reach.moved, reach.high - reach.low) : 0;
    reach.start = std::min(reach.start, reach.low);
    reach.total += bytes;
    reach.most = std::max(reach.most, bytes);
    reach.moved = reach.high = 0;
    reach.low = UINTPTR_MAX;
  }
}

void send_reach(Site site, uint64_t blocks) {
  if (!blocks_surveyed) end_surveyed_block(false);
  std::stable_partition(reaches.begin(), reaches.end(), [](const Reach& known) { return !known.stores; });
  for (const Reach& reach : reaches) {
    Record("reach")
        .number("line", line_of(site))
        .text("array", reach.name)
        .flag("stores", reach.stores)
        .number("start", reach.start)
        .number("likely", reach.total * blocks / blocks_surveyed)
        .number("most", reach.total + (blocks - blocks_surveyed) * reach.most)
        .send();
  }
  send_sites();
  reaches.clear();
  blocks_surveyed = 0;
}

}  // namespace cuemu
