// What the rewriter's output calls: launches, and the marks in kernels, functions and declarations.
#pragma once

#include <stddef.h>

#include <type_traits>

#include "runtime_arguments.h"
#include "runtime_types.h"
#include "vector_types.h"

namespace cuemu {

struct LaunchConfig {
  dim3 grid, block;
  size_t shared_bytes;
  cudaStream_t stream;
  bool cooperative = false;

  LaunchConfig() = default;
  LaunchConfig(dim3 blocks, dim3 threads, size_t bytes = 0, cudaStream_t on = nullptr)
      : grid(blocks), block(threads), shared_bytes(bytes), stream(on) {}
};

cudaError_t launch(const LaunchConfig& config, void (*run)(const void*), const void* closure);
void check_kernel_argument(const volatile void* pointer);

void enter_kernel(const char* name, unsigned max_threads = 1024, unsigned min_blocks = 0, unsigned cluster = 0);
void enter_host_function(const char* name);
void enter_device_function(const char* name);
// At the start of a function that calls a clock on this line.
void enter_timing_function(int line);

// Round each statement that holds a barrier, which has a number: see runtime/passage.h.
void enter_statement(unsigned statement) noexcept;
void turn_loop(unsigned statement) noexcept;
void leave_statement(unsigned statement) noexcept;
void go_on_from(unsigned statement) noexcept;

enum class Symbol { device, constant, managed, shared };
void declare_shared(const volatile void* variable, size_t size, size_t item_size, const char* name);
bool declare_symbol(const volatile void* variable, size_t size, size_t item_size, const char* name, Symbol kind,
                    int line);
void poison_local(const volatile void* variable, size_t size, const char* name);
// For the threads whose result a library's primitive leaves undefined.
void poison_result(void* result, size_t size, const char* primitive);
// Gives a copy of the array whose bounds are checked: see runtime/locals.h. With a size of 0, the array itself.
void* guard_local(const volatile void* array, size_t size, size_t item_size, const char* name) noexcept;
extern char dynamic_shared_storage[];

template <class T>
constexpr size_t item_size = sizeof(std::remove_all_extents_t<T>);

template <class T>
CUEMU_PURE T undefined_scalar(const char* name) {
  T value;
  poison_local(&value, sizeof value, name);
  return value;
}

template <class Body>
CUEMU_PURE cudaError_t launch(const LaunchConfig& config, const Body& body) {
  struct Thunk {
    CUEMU_PURE static void run(const void* closure) { (*static_cast<const Body*>(closure))(); }
  };
  return launch(config, Thunk::run, &body);
}

template <class Callee, class... Arguments>
CUEMU_PURE cudaError_t launch_with(const LaunchConfig& config, const Callee& callee, const Arguments&... arguments) {
  [[maybe_unused]] const auto check = [](const auto& argument) {
    using Value = std::decay_t<decltype(argument)>;
    if constexpr (std::is_pointer_v<Value> && std::is_convertible_v<Value, const volatile void*>)
      check_kernel_argument(argument);
  };
  (check(arguments), ...);
  (note_argument(arguments), ...);
  return launch(config, [&]() __attribute__((no_sanitize("thread", "undefined"))) { callee(arguments...); });
}

// For a template or an overloaded kernel, which the arguments choose.
template <class Callee>
struct DeducingLauncher {
  LaunchConfig config;
  Callee callee;

  template <class... Arguments>
  CUEMU_PURE void operator()(Arguments... arguments) const {
    launch_with(config, callee, arguments...);
  }
};

// For a kernel whose parameters are known, so that 0, NULL and braces convert as in a call.
template <class Callee, class... Parameters>
struct ExactLauncher : DeducingLauncher<Callee> {
  CUEMU_PURE void operator()(Parameters... arguments) const { launch_with(this->config, this->callee, arguments...); }

  template <class... Arguments, class = std::enable_if_t<sizeof...(Arguments) != sizeof...(Parameters)>>
  CUEMU_PURE void operator()(Arguments... arguments) const {
    launch_with(this->config, this->callee, arguments...);
  }
};

template <class Callee>
struct ParameterProbe {
  template <class... Parameters>
  ExactLauncher<Callee, Parameters...> operator()(void (*kernel)(Parameters...)) const;
};

template <class Probed, class Callee>
CUEMU_PURE auto launcher(const LaunchConfig& config, Probed, Callee callee) {
  if constexpr (std::is_invocable_v<Probed, ParameterProbe<Callee>>) {
    return std::invoke_result_t<Probed, ParameterProbe<Callee>>{{config, callee}};
  } else {
    return DeducingLauncher<Callee>{config, callee};
  }
}

}  // namespace cuemu

// kernel<<<config>>>(arguments) becomes CUEMU_LAUNCH((kernel), (config))(arguments).
#define CUEMU_BARE(...) __VA_ARGS__
// The probe has a lambda round it: g++ 12 crashes if its return type names a constant that the file's lambda captures.
#define CUEMU_LAUNCH(kernel, config)                                                                               \
  ::cuemu::launcher(                                                                                               \
      ::cuemu::LaunchConfig config,                                                                                \
      [&]() { return [&](auto cuemu_probe) -> decltype(cuemu_probe(CUEMU_BARE kernel)) { __builtin_trap(); }; }(), \
      [&](const auto&... cuemu_arguments) __attribute__((no_sanitize("thread", "undefined"))) {                    \
        static_assert(std::is_void_v<decltype(CUEMU_BARE kernel(cuemu_arguments...))>,                             \
                      "a __global__ function must return void");                                                   \
        CUEMU_BARE kernel(cuemu_arguments...);                                                                     \
      })

#define CUEMU_DYNAMIC_SHARED(name) (decltype(name))(::cuemu::dynamic_shared_storage + 65536)
#define CUEMU_DYNAMIC_OBJECT(name) *(std::add_pointer_t<decltype(name)>)(::cuemu::dynamic_shared_storage + 65536)
#define CUEMU_SHARED(name) ::cuemu::declare_shared(&name, sizeof name, ::cuemu::item_size<decltype(name)>, #name);
#define CUEMU_SYMBOL(name, kind)                                                                                \
  ::cuemu::declare_symbol(&name, sizeof name, ::cuemu::item_size<decltype(name)>, #name, ::cuemu::Symbol::kind, \
                          __LINE__)
#define CUEMU_REGISTER(name, kind) static const bool cuemu_registered_##name = CUEMU_SYMBOL(name, kind);
#define CUEMU_FIXED_SIZE(name) static_assert(__builtin_constant_p(sizeof name), "a local array needs a constant size");

// The rewriter has renamed the array, so that its name is free for the copy.
#define CUEMU_GUARDED(name)                                                                 \
  CUEMU_FIXED_SIZE(cuemu_##name)                                                            \
  auto& name = *(decltype(&cuemu_##name))::cuemu::guard_local(                              \
      &cuemu_##name, __is_trivially_copyable(decltype(cuemu_##name)) * sizeof cuemu_##name, \
      ::cuemu::item_size<decltype(cuemu_##name)>, #name);

// A scalar gets its undefined value by assignment: taking its address would put a hook before each use.
#define CUEMU_UNDEFINED_SCALAR(name) name = ::cuemu::undefined_scalar<std::remove_cv_t<decltype(name)>>(#name);
#define CUEMU_UNDEFINED(name)                                                                   \
  if (__is_trivially_constructible(std::remove_reference_t<decltype(name)>) && sizeof name > 1) \
    ::cuemu::poison_local(&name, sizeof name, #name);
