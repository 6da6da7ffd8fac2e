#include "budget.h"

#include <algorithm>

#include "options.h"
#include "scheduler.h"
#include "threads.h"

namespace cuemu {

constexpr int64_t kReviewEvery = 1 << 16;
// Past the budget, this many more steps are watched to learn the extent of the loop.
constexpr int64_t kStepsWatched = 20000;
// Even a launch and two copies for every element stay within these.
constexpr int64_t kSpareOperations = 5000, kOperationsPerElement = 2;
// A block that passes more barriers than this allows may be in a loop that never ends.
constexpr int64_t kElementsPerBarrier = 4;

static int64_t steps_granted, steps_at_last_progress;
static int64_t argument_elements, operations_issued, barriers_passed;
static int64_t watched_since;
static std::vector<int64_t> watched_lines;

int64_t steps_taken() { return steps_granted - steps_in_hand; }

void note_progress() {
  steps_at_last_progress = steps_taken();
  barriers_passed = 0;
}

// A large tile on a small case takes many steps for each element. Where the budget does not grow with the arguments,
// the driver wants a firm limit for the whole block.
void note_progress_in_block() {
  if (options.steps_per_element) steps_at_last_progress = steps_taken();
}

void note_barrier() {
  if (++barriers_passed <= argument_elements / kElementsPerBarrier) note_progress_in_block();
}

void note_operation() { ++operations_issued; }

static void grant(int64_t steps) {
  steps_granted = steps_taken() + steps;
  steps_in_hand = steps;
}

void review_budget(Site site) {
  const int64_t steps = steps_taken();
  const bool block_is_stuck =
      steps - steps_at_last_progress > options.steps_per_block + options.steps_per_element * argument_elements;
  if (block_is_stuck && options.survey == Survey::kFewBlocks && running_thread) abandon_block();
  const bool stuck = block_is_stuck || operations_issued > kSpareOperations + kOperationsPerElement * argument_elements;
  if (!stuck && steps <= options.steps_per_call) return grant(kReviewEvery);

  if (!watched_since) watched_since = steps;
  if (site && (block_is_stuck || !running_block) &&
      std::find(watched_lines.begin(), watched_lines.end(), line_of(site)) == watched_lines.end()) {
    watched_lines.push_back(line_of(site));
  }
  const bool polling = running_thread && running_thread->same_polls > 0;
  // A host that launches for ever is caught in its own code, so that the lines are those of its loop.
  const bool can_tell = block_is_stuck || !stuck ? running_thread || !running_block : !running_block;
  if (steps - watched_since < kStepsWatched || !can_tell) return grant(0);
  located(stuck || polling ? "endless" : "too-many-steps", site)
      .number("steps", steps)
      .list("lines", watched_lines)
      .flag("polling", polling)
      .send_and_stop();
}

void reset_budget(int64_t elements) {
  argument_elements = elements;
  operations_issued = barriers_passed = 0;
  steps_granted = steps_in_hand = steps_at_last_progress = watched_since = 0;
  watched_lines.clear();
}

}  // namespace cuemu
