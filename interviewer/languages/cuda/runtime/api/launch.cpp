// Kernel launches: the GPU's limits, and the calls that the rewriter puts into kernels and functions.
#include <map>
#include <utility>

#include "errors.h"
#include "grid.h"
#include "options.h"
#include "program.h"
#include "scheduler.h"
#include "streams.h"

namespace cuemu {

static std::map<const void*, size_t> dynamic_shared_limits;  // by kernel, where cudaFuncSetAttribute has set one
static std::vector<Region*> file_scope_shared;

static Record refusal(cudaError_t error, const char* what, int64_t value, int64_t limit) {
  const LaunchConfig& config = running_launch.config;
  Record record("launch-failed");
  record.number("line", line_of(running_launch.site)).triple("grid_dim", config.grid).triple("block_dim", config.block);
  return with_error(record, running_launch.error = error)
      .text("what", what)
      .number("value", value)
      .number("limit", limit);
}

static bool within(cudaError_t error, const char* what, uint64_t value, uint64_t least, uint64_t most) {
  if (value >= least && value <= most) return true;
  const Record record = refusal(error, what, value, value < least ? least : most);
  if (first_time("launch-failed", line_of(running_launch.site))) record.send();
  return false;
}

static bool shape_is_allowed(const LaunchConfig& config) {
  const dim3 grid = config.grid, block = config.block;
  const cudaError_t error = cudaErrorInvalidValue;  // as CUDA 13 answers
  return within(error, "blockDim.x", block.x, 1, h100::kBlockDim[0]) &&
         within(error, "blockDim.y", block.y, 1, h100::kBlockDim[1]) &&
         within(error, "blockDim.z", block.z, 1, h100::kBlockDim[2]) &&
         within(error, "threads", uint64_t{block.x} * block.y * block.z, 1, h100::kThreadsPerBlock) &&
         within(error, "gridDim.x", grid.x, 1, h100::kGridDim[0]) &&
         within(error, "gridDim.y", grid.y, 1, h100::kGridDim[1]) &&
         within(error, "gridDim.z", grid.z, 1, h100::kGridDim[2]);
}

static cudaError_t launch_from(Site site, const LaunchConfig& config, void (*run)(const void*), const void* closure) {
  if (running_thread) located("unsupported", site).text("feature", "dynamic parallelism").send_and_stop();
  running_launch = {config, site, running_launch.serial + 1, false, 0, 0, file_scope_shared};
  running_launch.shared_regions.push_back(&dynamic_shared_region());
  Stream* stream = find_stream(config.stream);
  if (!stream) return call_failed("<<<>>>", cudaErrorInvalidResourceHandle, site);
  if (!shape_is_allowed(config)) return running_launch.error;

  Record entry = begin_operation("kernel", *stream, site);
  dynamic_shared_region().size = std::min<size_t>(config.shared_bytes, h100::kSharedPerBlockOptIn);
  thread_body = {run, closure};
  options.program ? run_program_grid(entry) : run_grid();
  entry.text("kernel", running_kernel).triple("grid_dim", config.grid).triple("block_dim", config.block);
  entry.number("shared_bytes", running_launch.static_shared + config.shared_bytes).flag("ran", !running_launch.error);
  end_operation(entry, running_launch.blocks());
  return running_launch.error;
}

cudaError_t launch(const LaunchConfig& config, void (*run)(const void*), const void* closure) {
  const cudaError_t error = launch_from(CUEMU_CALLER(), config, run, closure);
  forget_arguments();
  return error;
}

// Which kernel a launch runs is known only when its first thread gets there.
static bool kernel_is_allowed(Site site, unsigned max_threads) {
  Launch& launch = running_launch;
  const auto chosen = dynamic_shared_limits.find(cuemu_sites[site].function);
  const bool opted_in = chosen != dynamic_shared_limits.end();
  launch.shared_limit = opted_in ? h100::kSharedPerBlockOptIn : h100::kSharedPerBlock;
  return within(cudaErrorInvalidValue, "launch-bounds", launch.threads(), 1, max_threads) &&
         within(cudaErrorInvalidValue, "shared", launch.config.shared_bytes, 0,
                opted_in ? chosen->second : launch.shared_limit) &&
         (!launch.config.cooperative ||
          within(cudaErrorCooperativeLaunchTooLarge, "cooperative", launch.blocks(), 1, launch.resident_blocks()));
}

void enter_kernel(const char* name, unsigned max_threads, unsigned, unsigned) {
  if (!running_thread || running_thread->in_kernel) {
    located("kernel-called", CUEMU_CALLER()).text("function", name).send_and_stop();
  }
  running_thread->in_kernel = true;
  const Site site = CUEMU_CALLER();
  if (!std::exchange(running_launch.entered, true)) {
    running_kernel = name;
    if (!kernel_is_allowed(site, max_threads) || only_peeks(cuemu_sites[site].function)) abandon_block();
  }
  // The kernel's first branch is counted from here.
  if (running_block->lockstep && !options.sample_only) step_in_lockstep(*running_thread, site);
}

void enter_timing_function(int line) {
  if (options.program && first_time("clock", line))
    Record("clock").number("line", line).flag("on_device", running_thread).send();
}

void enter_host_function(const char* name) {
  // Each thread copies and destroys its arguments here, where a GPU's threads get their bytes.
  if (running_thread && has_class_argument()) {
    Record record("unsupported");
    record.number("line", line_of(running_launch.site));
    record.text("feature", "a kernel argument with a host constructor or destructor").send_and_stop();
  }
  if (running_thread && !running_thread->in_kernel) not_a_kernel();
  if (running_thread)
    located("host-function-on-device", CUEMU_CALLER()).text("function", name).flag("own", true).send_and_stop();
}

void enter_device_function(const char* name) {
  if (!running_thread)
    located("device-function-on-host", CUEMU_CALLER()).text("function", name).flag("own", true).send_and_stop();
}

void declare_shared(const volatile void* variable, size_t size, size_t item_size, const char* name) {
  Launch& launch = running_launch;
  const Region* known = region_near(reinterpret_cast<uintptr_t>(variable));
  if (known && known->begin == reinterpret_cast<uintptr_t>(variable) && known->counted_launch == launch.serial) return;

  const Site site = CUEMU_CALLER();
  device_thread("__shared__", site);
  Region& region = declare(variable, size, item_size, Space::kShared, name, line_of(site));
  region.counted_launch = launch.serial;
  launch.shared_regions.push_back(&region);
  launch.static_shared += size;
  if (launch.static_shared > h100::kSharedPerBlock) {
    located("static-shared-too-large", site)
        .number("bytes", launch.static_shared)
        .number("limit", h100::kSharedPerBlock)
        .send_and_stop();
  }
  const size_t total = launch.static_shared + launch.config.shared_bytes;
  if (total > launch.shared_limit) refusal(cudaErrorInvalidValue, "shared", total, launch.shared_limit).send_and_stop();
}

bool declare_symbol(const volatile void* variable, size_t size, size_t item_size, const char* name, Symbol kind,
                    int line) {
  static constexpr Space kSpaces[] = {Space::kSymbol, Space::kConstant, Space::kManaged, Space::kShared};
  Region& region = declare(variable, size, item_size, kSpaces[static_cast<int>(kind)], name, line);
  if (kind == Symbol::shared) file_scope_shared.push_back(&region);
  return true;
}

void check_kernel_argument(const volatile void* pointer) {
  const Region* region = region_near(reinterpret_cast<uintptr_t>(pointer));
  if (region && (region->space == Space::kSymbol || region->space == Space::kConstant) && !region->address_given) {
    located("symbol-address-on-host", CUEMU_CALLER()).text("array", region->name).send_and_stop();
  }
}

cudaError_t set_kernel_attribute(const void* kernel, cudaFuncAttribute attribute, int value) {
  if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
  if (value < 0 || value > h100::kSharedPerBlockOptIn)
    return call_failed("cudaFuncSetAttribute", cudaErrorInvalidValue, CUEMU_CALLER());
  dynamic_shared_limits[kernel] = value;
  return cudaSuccess;
}

int blocks_per_multiprocessor(int threads, size_t shared_bytes) {
  return h100::blocks_per_multiprocessor(threads, shared_bytes);
}

void unsupported(const char* feature) {
  located("unsupported", CUEMU_CALLER()).text("feature", feature).send_and_stop();
}

void library_called(const char* name) {
  Record("library-computes").number("line", line_of(CUEMU_CALLER())).text("operation", name).send_and_stop();
}

}  // namespace cuemu
