// The runtime API's allocations, copies and fills, with the synchronisation that each one implies.
#include <algorithm>
#include <map>
#include <set>

#include "access.h"
#include "budget.h"
#include "errors.h"
#include "program.h"
#include "program_results.h"
#include "streams.h"
#include "transfers.h"

namespace cuemu {

constexpr size_t kPitchAlignment = 512;

static std::set<void*> registered_memory;

// Which of its line's allocations this is, so that the driver can name it.
static size_t place_on_line(Site site) {
  static std::map<int, std::vector<Site>> sites_by_line;
  std::vector<Site>& sites = sites_by_line[line_of(site)];
  const size_t place = std::find(sites.begin(), sites.end(), site) - sites.begin();
  if (place == sites.size()) sites.push_back(site);
  return place;
}

static cudaError_t allocate_for(const char* function, void** pointer, size_t size, Space space, Site site) {
  require_host(function, site);
  if (!pointer) return call_failed(function, cudaErrorInvalidValue, site);
  *pointer = nullptr;
  if (size == 0) return cudaSuccess;
  if (size > (space == Space::kGlobal ? h100::kMemoryBytes : h100::kHostBytes)) {
    allocation_failed(function, size, site);
    return set_last_error(cudaErrorMemoryAllocation);
  }
  note_allocation(size, site);
  if (size > kLargestAllocation) too_heavy("allocation", site).number("bytes", size).send_and_stop();
  Region& region = *allocate(size, space, line_of(site));
  if (const size_t place = place_on_line(site); place && !options.surveys()) region.name = "#" + std::to_string(place);
  forget_results(region);
  *pointer = reinterpret_cast<void*>(region.begin);
  return cudaSuccess;
}

static cudaError_t free_for(const char* function, void* pointer, bool pinned, Site site) {
  require_host(function, site);
  if (!pointer) return cudaSuccess;
  Region* region = region_near(pointer);
  const bool freeable =
      region && !region->freed_line && region->begin == reinterpret_cast<uintptr_t>(pointer) &&
      (pinned ? region->space == Space::kPinned : region->space == Space::kGlobal || region->space == Space::kManaged);
  if (!freeable) return call_failed(function, cudaErrorInvalidValue, site);
  if (region->is_argument) located("argument-freed", site).text("array", region->name).send_and_stop();
  if (options.sample_only) Record("release").text("function", function).number("address", region->begin).send();
  release(*region, line_of(site));
  return cudaSuccess;
}

enum class Side { kPageable, kPinned, kDevice };

static Side side_of(const void* pointer, Site site, bool as_symbol) {
  const Region* region = region_near(pointer);
  if (!region) return Side::kPageable;
  if ((region->space == Space::kSymbol || region->space == Space::kConstant) && !as_symbol && !region->address_given) {
    located("symbol-address-on-host", site).text("array", region->name).send_and_stop();
  }
  return region->space == Space::kPinned ? Side::kPinned : Side::kDevice;
}

struct Rectangle {
  size_t width, height, to_pitch, from_pitch;
};

struct Transfer {
  const char* function;
  Site site;
  cudaStream_t stream;
  bool asynchronous;
  bool of_symbol = false;
};

static cudaError_t copy_rectangle(const Transfer& call, void* to, const void* from, Rectangle shape,
                                  cudaMemcpyKind kind) {
  require_host(call.function, call.site);
  Stream* stream = find_stream(call.stream);
  if (!stream) return call_failed(call.function, cudaErrorInvalidResourceHandle, call.site);
  if (shape.width == 0 || shape.height == 0) return cudaSuccess;
  if (shape.width > shape.to_pitch || shape.width > shape.from_pitch)
    return call_failed(call.function, cudaErrorInvalidPitchValue, call.site);
  const Side target = side_of(to, call.site, call.of_symbol), source = side_of(from, call.site, call.of_symbol);
  const bool to_device = kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
  const bool from_device = kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
  if (!to || !from || (to_device && target == Side::kPageable) || (from_device && source == Side::kPageable)) {
    return call_failed(call.function, cudaErrorInvalidValue, call.site);
  }

  const bool crosses = (target == Side::kDevice) != (source == Side::kDevice);
  const bool pageable = target == Side::kPageable || source == Side::kPageable;
  Record entry = begin_operation(!crosses                  ? "copy"
                                 : target == Side::kDevice ? "to-device"
                                                           : "to-host",
                                 *stream, call.site);
  for (size_t row = 0; row < shape.height; ++row) {
    copy_bytes(static_cast<char*>(to) + row * shape.to_pitch, static_cast<const char*>(from) + row * shape.from_pitch,
               shape.width, call.site);
  }
  time_transfer(shape.width * shape.height, pageable);
  end_operation(entry.number("bytes", shape.width * shape.height).flag("pageable", pageable));

  const bool within_device = target == Side::kDevice && source == Side::kDevice;
  const bool within_host = target != Side::kDevice && source != Side::kDevice;
  if (call.asynchronous ? target == Side::kPageable || within_host : !within_device) host_waits_for(stream->clock);
  return cudaSuccess;
}

static cudaError_t fill_rectangle(const Transfer& call, void* to, int value, Rectangle shape) {
  require_host(call.function, call.site);
  Stream* stream = find_stream(call.stream);
  if (!stream) return call_failed(call.function, cudaErrorInvalidResourceHandle, call.site);
  if (shape.width == 0 || shape.height == 0) return cudaSuccess;
  const Side target = side_of(to, call.site, false);
  if (target == Side::kPageable) return call_failed(call.function, cudaErrorInvalidValue, call.site);
  Record entry = begin_operation("memset", *stream, call.site);
  for (size_t row = 0; row < shape.height; ++row)
    fill_bytes(static_cast<char*>(to) + row * shape.to_pitch, value, shape.width, call.site);
  time_transfer(shape.width * shape.height, false);
  end_operation(entry.number("bytes", shape.width * shape.height).number("value", value));
  if (!call.asynchronous && target == Side::kPinned) host_waits_for(stream->clock);
  return cudaSuccess;
}

static Rectangle one_row(size_t size) { return {size, 1, size, size}; }

static Region* symbol_at(const void* symbol) {
  Region* region = region_near(symbol);
  const bool declared = region && !region->name.empty() && region->name[0] != '#' && !region->is_argument &&
                        region->space != Space::kShared;
  return declared && region->begin == reinterpret_cast<uintptr_t>(symbol) ? region : nullptr;
}

cudaError_t copy_symbol(const void* symbol, size_t offset, void* other, size_t size, bool to_symbol,
                        cudaMemcpyKind kind, cudaStream_t stream, bool asynchronous) {
  const Transfer call{to_symbol ? "cudaMemcpyToSymbol" : "cudaMemcpyFromSymbol", CUEMU_CALLER(), stream, asynchronous,
                      true};
  if (!symbol_at(symbol)) return call_failed(call.function, cudaErrorInvalidSymbol, call.site);
  void* inside = const_cast<char*>(static_cast<const char*>(symbol)) + offset;
  return copy_rectangle(call, to_symbol ? inside : other, to_symbol ? other : inside, one_row(size), kind);
}

cudaError_t symbol_address(void** pointer, const void* symbol) {
  Region* region = symbol_at(symbol);
  if (!region) return call_failed("cudaGetSymbolAddress", cudaErrorInvalidSymbol, CUEMU_CALLER());
  region->address_given = true;
  *pointer = reinterpret_cast<void*>(region->begin);
  return cudaSuccess;
}

}  // namespace cuemu

using cuemu::Space;

cudaError_t cudaMalloc(void** pointer, size_t size) {
  return allocate_for(__func__, pointer, size, Space::kGlobal, CUEMU_CALLER());
}
cudaError_t cudaMallocAsync(void** pointer, size_t size, cudaStream_t) {
  return allocate_for(__func__, pointer, size, Space::kGlobal, CUEMU_CALLER());
}
cudaError_t cudaMallocManaged(void** pointer, size_t size, unsigned) {
  return allocate_for(__func__, pointer, size, Space::kManaged, CUEMU_CALLER());
}
cudaError_t cudaMallocHost(void** pointer, size_t size, unsigned) {
  return allocate_for(__func__, pointer, size, Space::kPinned, CUEMU_CALLER());
}
cudaError_t cudaHostAlloc(void** pointer, size_t size, unsigned) {
  return allocate_for(__func__, pointer, size, Space::kPinned, CUEMU_CALLER());
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  *pitch = (width + cuemu::kPitchAlignment - 1) / cuemu::kPitchAlignment * cuemu::kPitchAlignment;
  return allocate_for(__func__, pointer, *pitch * height, Space::kGlobal, CUEMU_CALLER());
}

cudaError_t cudaFree(void* pointer) {
  if (pointer) cuemu::host_waits_for_device();
  return cuemu::free_for(__func__, pointer, false, CUEMU_CALLER());
}

cudaError_t cudaFreeHost(void* pointer) {
  if (pointer) cuemu::host_waits_for_device();
  return cuemu::free_for(__func__, pointer, true, CUEMU_CALLER());
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t handle) {
  const cuemu::Site site = CUEMU_CALLER();
  cuemu::Stream* stream = cuemu::find_stream(handle);
  if (!stream) return cuemu::call_failed(__func__, cudaErrorInvalidResourceHandle, site);
  if (const cuemu::Region* region = cuemu::region_near(pointer); region && region->size && !region->is_argument) {
    // The memory may be handed out again at this point of the stream, so other streams must be done with it.
    const cuemu::Record entry = cuemu::begin_operation("free", *stream, site);
    if (cuemu::now.horizon < cuemu::now.segment)
      cuemu::fill_bytes(reinterpret_cast<void*>(region->begin), 0, region->size, site);
    cuemu::end_operation(entry);
  }
  return cuemu::free_for(__func__, pointer, false, site);
}

cudaError_t cudaMemcpy(void* to, const void* from, size_t size, cudaMemcpyKind kind) {
  return cuemu::copy_rectangle({__func__, CUEMU_CALLER(), nullptr, false}, to, from, cuemu::one_row(size), kind);
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return cuemu::copy_rectangle({__func__, CUEMU_CALLER(), stream, true}, to, from, cuemu::one_row(size), kind);
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height,
                         cudaMemcpyKind kind) {
  return cuemu::copy_rectangle({__func__, CUEMU_CALLER(), nullptr, false}, to, from,
                               {width, height, to_pitch, from_pitch}, kind);
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                              size_t height, cudaMemcpyKind kind, cudaStream_t stream) {
  return cuemu::copy_rectangle({__func__, CUEMU_CALLER(), stream, true}, to, from,
                               {width, height, to_pitch, from_pitch}, kind);
}

cudaError_t cudaMemset(void* to, int value, size_t size) {
  return cuemu::fill_rectangle({__func__, CUEMU_CALLER(), nullptr, false}, to, value, cuemu::one_row(size));
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t size, cudaStream_t stream) {
  return cuemu::fill_rectangle({__func__, CUEMU_CALLER(), stream, true}, to, value, cuemu::one_row(size));
}

cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return cuemu::fill_rectangle({__func__, CUEMU_CALLER(), nullptr, false}, to, value, {width, height, pitch, 0});
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream) {
  return cuemu::fill_rectangle({__func__, CUEMU_CALLER(), stream, true}, to, value, {width, height, pitch, 0});
}

cudaError_t cudaHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned) {
  const cuemu::Region* region = cuemu::region_near(host_pointer);
  if (!region && !cuemu::registered_memory.empty())
    cuemu::located("unsupported", CUEMU_CALLER()).text("feature", "mapping registered host memory").send_and_stop();
  if (!region || !region->on_host()) return cuemu::call_failed(__func__, cudaErrorInvalidValue, CUEMU_CALLER());
  *device_pointer = host_pointer;
  return cudaSuccess;
}

// The memory stays pageable here. Its copies then wait more than they need to, which changes no result.
cudaError_t cudaHostRegister(void* pointer, size_t, unsigned) {
  if (cuemu::region_near(pointer)) return cuemu::call_failed(__func__, cudaErrorInvalidValue, CUEMU_CALLER());
  if (!cuemu::options.program) cuemu::located("unsupported", CUEMU_CALLER()).text("feature", __func__).send_and_stop();
  cuemu::registered_memory.insert(pointer);
  return cudaSuccess;
}

cudaError_t cudaHostUnregister(void* pointer) {
  if (cuemu::registered_memory.erase(pointer)) return cudaSuccess;
  return cuemu::call_failed(__func__, cudaErrorHostMemoryNotRegistered, CUEMU_CALLER());
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  const cuemu::Region* region = cuemu::region_near(pointer);
  void* same = const_cast<void*>(pointer);
  if (!region) {
    *attributes = {cudaMemoryTypeUnregistered, -2, nullptr, same};
  } else if (region->on_host()) {
    *attributes = {region->space == Space::kPinned ? cudaMemoryTypeHost : cudaMemoryTypeManaged, 0, same, same};
  } else {
    *attributes = {cudaMemoryTypeDevice, 0, same, nullptr};
  }
  return cudaSuccess;
}
