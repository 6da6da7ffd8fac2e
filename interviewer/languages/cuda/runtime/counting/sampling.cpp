#include "sampling.h"

#include <array>
#include <cstdio>
#include <map>
#include <utility>

#include "budget.h"
#include "grid.h"
#include "handoff.h"
#include "options.h"
#include "ordering.h"
#include "scheduler.h"

namespace cuemu {

constexpr int kAlikeLaunchesSampled = 24;
constexpr int kBaseRequestsPerSite = 128, kProbeRequestsPerSite = 2;  // of each warp
constexpr int kBaseSharedRequests = 4096, kProbeRequestsPerWarp = 512;
constexpr uint64_t kProbeSteps = 100000, kSilentProbeSteps = 1000000;
constexpr uint64_t kBaseBudgets = 5, kCallBudgets = 20;  // in units of options.counted_steps
constexpr int kTurnsSpentWaiting = 16;
constexpr long kTraceBytes = 128 << 20;

enum class Role { kBase, kSpread, kProbe };
enum class TraceKind : uint8_t { kLoad, kStore, kAtomic, kBarrier };

// REQUEST in sampling/blocks.py.
struct TraceEntry {
  uint64_t block;
  uint32_t launch, site, line, lanes;
  uint32_t warp;
  TraceKind kind;
  bool shared;
  uint16_t size;
  uint64_t addresses[h100::kLanes];
};

static struct {
  Role role;
  uint64_t number, last_step;
  uint64_t last_silent_step;  // for a probe that has made no request yet, as while it clears a large accumulator
  std::array<int, h100::kThreadsPerBlock / h100::kLanes> global_requests;  // by warp
  int shared_requests;
  std::map<std::pair<Site, unsigned>, int> requests_at;  // by site and warp
} sampled;

static FILE* trace_file() {
  static FILE* file = fopen("trace", "wb");
  return file;
}

static void trace(TraceEntry entry) {
  entry.block = sampled.number;
  entry.launch = static_cast<uint32_t>(running_launch.serial);
  entry.line = own_line_of(entry.site);
  if (ftell(trace_file()) < kTraceBytes) fwrite(&entry, sizeof entry, 1, trace_file());
}

static bool traces_shared(unsigned warp) {
  return sampled.role == Role::kBase && warp == 0 && sampled.shared_requests++ < kBaseSharedRequests;
}

void trace_request(const Request& request) {
  const int most = sampled.role == Role::kBase    ? kBaseRequestsPerSite
                   : sampled.role == Role::kProbe ? kProbeRequestsPerSite
                                                  : 0;
  sampled.global_requests[request.warp] += !request.shared;
  if (!request.shared && std::exchange(sampled.last_silent_step, 0) && lockstep_steps > sampled.last_step)
    sampled.last_step = lockstep_steps + kProbeSteps;
  if (request.shared ? !traces_shared(request.warp) : sampled.requests_at[{request.site, request.warp}]++ >= most)
    return;
  const TraceKind kind = request.touch == kAtomic  ? TraceKind::kAtomic
                         : is_store(request.touch) ? TraceKind::kStore
                                                   : TraceKind::kLoad;
  TraceEntry entry{
      0, 0, request.site, 0, request.lanes, request.warp, kind, request.shared, static_cast<uint16_t>(request.size),
      {}};
  std::copy(request.addresses, request.addresses + h100::kLanes, entry.addresses);
  trace(entry);
}

void trace_barrier(Site site) {
  if (traces_shared(0)) trace({0, 0, site, 0, 0, 0, TraceKind::kBarrier, false, 0, {}});
}

bool block_is_spent() { return lockstep_steps > std::max(sampled.last_step, sampled.last_silent_step); }

bool warp_is_spent(const Warp& warp) {
  return sampled.role == Role::kProbe &&
         sampled.global_requests[warp.threads->id / h100::kLanes] >= kProbeRequestsPerWarp;
}

static bool waits_on_one_word(const Block& block) {
  return std::any_of(block.threads.begin(), block.threads.end(), [](const Thread& thread) {
    return (thread.warp->polling & thread.bit()) && thread.same_polls > 1;
  });
}

// A block runs alone, so it passes a grid's barrier at once, and waits in vain for anything else of other blocks'.
static BlockState sample_block(Block& block, uint64_t number, Role role, uint64_t steps) {
  sampled = {role, number, lockstep_steps + steps, role == Role::kProbe ? lockstep_steps + kSilentProbeSteps : 0, {},
             0,    {}};
  block.index = block_index(number);
  block.lockstep = true;
  start_block(block);
  note_progress();
  for (int turns_waiting = 0;;) {
    const BlockState state = run_block(block);
    if (state == BlockState::kAtGridBarrier) {
      block.at_grid_barrier = 0;
      wake_all(block);
    } else if (state != BlockState::kPolling || (turns_waiting += waits_on_one_word(block)) > kTurnsSpentWaiting) {
      return state;
    }
  }
}

// On each axis, the largest power of two in the first half: its neighbours by one bit lie inside the grid.
static uint64_t base_block(const std::array<uint64_t, 3>& sizes) {
  uint64_t number = 0;
  for (int axis = 2; axis >= 0; --axis) {
    number = number * sizes[axis] + (sizes[axis] < 2 ? 0 : uint64_t{1} << (63 - __builtin_clzll(sizes[axis] / 2)));
  }
  return number;
}

static void probe_neighbours(Block& block, uint64_t base, const std::array<uint64_t, 3>& sizes) {
  uint64_t stride = 1;
  for (uint64_t size : sizes) {
    const uint64_t at = base / stride % size;
    for (uint64_t bit = 1; bit < size; bit *= 2) {
      if ((at ^ bit) < size) sample_block(block, base + ((at ^ bit) - at) * stride, Role::kProbe, kProbeSteps);
    }
    stride *= size;
  }
  forget_counters();
}

void sample_grid() {
  static std::map<std::array<uint64_t, 5>, std::pair<int, const char*>> alike_launches;  // their count and kernel
  const Launch& launch = running_launch;
  const std::array<uint64_t, 3> sizes{gridDim.x, gridDim.y, gridDim.z};
  auto& [count, kernel] =
      alike_launches[{launch.site, sizes[0], sizes[1], sizes[2], static_cast<uint64_t>(launch.threads())}];
  if (++count > kAlikeLaunchesSampled) {
    running_kernel = kernel;
    return;
  }

  Block block;
  shape_block(block, blockDim);
  const uint64_t budget = options.counted_steps, start = lockstep_steps, base = base_block(sizes);
  const bool thrifty = start > kCallBudgets * budget;
  const BlockState state = sample_block(block, base, Role::kBase, thrifty ? budget : kBaseBudgets * budget);
  const bool cut = block_is_spent(), whole = state == BlockState::kFinished;
  kernel = running_kernel;

  const uint64_t affordable = whole && !thrifty ? budget / (lockstep_steps - start + 1) : 0;
  const uint64_t spread = std::max<uint64_t>(std::min({options.counted_blocks, launch.blocks(), affordable}), 1) - 1;
  for (uint64_t stretch = 0; stretch < spread; ++stretch) {
    const auto number = static_cast<uint64_t>((stretch + 0.5) * (launch.blocks() - 1) / spread);
    sample_block(block, number + (number >= base), Role::kSpread, kBaseBudgets * budget);
  }
  send_counters(1 + spread, launch.blocks());
  Record("sample")
      .number("launch", launch.serial)
      .number("base", base)
      .flag("cut", cut)
      .flag("stopped", !whole && !cut)
      .send();
  if (!thrifty) probe_neighbours(block, base, sizes);
  fflush(trace_file());
  running_block = nullptr;
  forget_handoffs();
}

}  // namespace cuemu
