// Surveys, of calls too large to check whole. Only shared memory has a shadow; of every other array it is noted how
// much each operation reaches, so that the driver can tell when some of it is left out.
#pragma once

#include <cstddef>
#include <cstdint>

#include "memory.h"
#include "sites.h"

namespace cuemu {

void note_reach(const Region& region, uintptr_t address, size_t size, Touch touch);

// A site that only a large call reaches is on a path that no case has checked.
void note_site(Site site);

// A block that was `cut` short might have accessed anything later.
void end_surveyed_block(bool cut);

// Sends what has been reached since the last call, loads first, scaled from the blocks that ran to all `blocks`.
void send_reach(Site site, uint64_t blocks = 1);

}  // namespace cuemu
