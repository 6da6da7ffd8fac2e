// The step budget, which ends endless loops at the same place on every machine. A step is one thread entering one
// basic block.
#pragma once

#include <cstdint>

#include "sites.h"

namespace cuemu {

// Steps until the budget is next reviewed.
inline int64_t steps_in_hand;
void review_budget(Site site);

inline void spend_steps(int64_t steps, Site site) {
  if ((steps_in_hand -= steps) < 0) review_budget(site);
}

int64_t steps_taken();          // in this call of solve
void note_progress();           // such as the end of a block
void note_progress_in_block();  // such as the end of a thread
void note_barrier();
void note_operation();
void reset_budget(int64_t elements);  // of the arguments

}  // namespace cuemu
