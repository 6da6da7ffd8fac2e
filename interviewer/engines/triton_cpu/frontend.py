"""Every use of Triton's internals: a stand-in driver, compilation that stops at Triton IR, and a hold on autotuning.

The real JIT still binds, specialises and raises its own errors. This is tested on Triton 3.6 to 3.9.
"""

import ast
import contextlib
import operator
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from types import SimpleNamespace
from typing import Any

import torch
import triton
import triton.language as tl
from triton._C.libtriton import ir as mlir
from triton._C.libtriton import nvidia
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, make_backend
from triton.compiler.errors import CompilationError
from triton.language.semantic import TritonSemantic
from triton.runtime import _allocation
from triton.runtime.autotuner import Autotuner
from triton.runtime.errors import OutOfResources

from interviewer.engines.python_file import FILE_NAME, Fault, Unsupported, current_line, is_candidates, line_of, shorten
from interviewer.engines.triton_cpu import flow, ir
from interviewer.engines.triton_cpu.card import H100, doubtful_operations, may_exceed_shared_memory
from interviewer.results import Finding, Refusal

_TARGET = GPUTarget("cuda", 90, 32)
_LAUNCH_PREAMBLE = 6
"""Arguments of a compiled kernel's `run` between the grid and the kernel's own."""
_PLAUSIBLE = SimpleNamespace(registers=32, shared=1024)
"""For wrappers that size a persistent grid from the compiled kernel, which must be right for any values."""


@dataclass(frozen=True)
class Descriptor:
    """A tensor descriptor that was made on the host."""

    base: torch.Tensor
    shape: Sequence[int]
    strides: Sequence[int]
    nan_padding: bool


Launcher = Callable[["Kernel", tuple[int, int, int], list[tuple[str, Any]]], None]
"""Takes the kernel, the grid, and the arguments that are not constexpr, by name."""


@dataclass
class Tuning:
    """Which config every autotuner picks, so that each can be checked in a run of its own."""

    variant: int = 0
    choices: int = 1
    """The most configs that differ in more than their launch options, among the autotuners that have run."""
    benchmarking: bool = False
    caches: dict[tuple[Any, int], dict[Any, Any]] = field(default_factory=dict)
    oversized: dict[Any, int] = field(default_factory=dict)
    """The shared memory of each config that has failed to fit."""


class _Listings(dict[str, Any]):
    """A kernel's `asm`, each stage compiled when a wrapper asks for it."""

    def __init__(self, source: Any, options: Any) -> None:
        self.source, self.options = source, options

    def __missing__(self, stage: str) -> str | bytes:
        if stage not in ("ttir", "ttgir", "llir", "ptx", "cubin"):
            raise KeyError(stage)
        code = lowered(self.source, self.options, stage)[0]
        return self.setdefault(stage, code if isinstance(code, bytes) else str(code))


class Kernel:
    """Stands in for Triton's `CompiledKernel`."""

    function = packed_metadata = None
    n_regs, n_spills = _PLAUSIBLE.registers, 0

    def __init__(self, source: Any, options: Any, analysis: flow.Flow, launcher: Launcher, tuning: Tuning) -> None:
        self.source, self.options, self.flow, self.launcher, self.tuning = source, options, analysis, launcher, tuning
        self.name = source.name
        self.constants = [(source.fn.arg_names[path[0]], value) for path, value in source.constants.items()]
        self.own = is_candidates(source.fn.fn.__code__.co_filename)
        self.metadata = SimpleNamespace(**vars(options), shared=_PLAUSIBLE.shared, name=self.name)
        self.asm = _Listings(source, options)
        self.makes_descriptors = any(op.name == "tt.make_tensor_descriptor" for op in analysis.kernel.walk())

    @cached_property
    def shared(self) -> int:
        """0 if it surely fits: otherwise this compiles on until shared memory is laid out, which is slow."""
        if not may_exceed_shared_memory(self.flow, self.options.num_stages):
            return 0
        # Other alignments might fit, but a config that fails in one case either fails the file or is not needed.
        fn, types = self.source.fn, self.source.signature.values()
        chosen = {path: value for path, value in self.source.constants.items() if fn.params[path[0]].is_constexpr}
        tensors = [each for each in map(str, types) if each.startswith(("*", "tensordesc"))]
        config = (fn, _identities(chosen), *tensors, self.options.num_warps, self.options.num_stages)
        needed = self.tuning.oversized.get(config) or _shared_memory(self.source, self.options)
        if needed > H100.shared_memory_per_block_optin:
            self.tuning.oversized[config] = needed
        return needed

    @cached_property
    def _unlowerable(self) -> Finding | None:
        """Compiles on only where there is cause to doubt."""
        for op in doubtful_operations(self.flow)[:1]:
            try:
                lowered(self.source, self.options, "llir")
            except Fault as fault:
                return replace(fault.finding, line=op.line, facts={**fault.finding.facts, "column": op.column})
        return None

    def _init_handles(self) -> None:
        if self._unlowerable:
            raise Fault(self._unlowerable)
        # A call's first run has shown that some config fits. Another would fit with other shapes or alignments.
        if self.tuning.variant == 0 and self.shared > H100.shared_memory_per_block_optin:
            raise OutOfResources(self.shared, H100.shared_memory_per_block_optin, "shared memory")
        if (threads := self.options.num_warps * H100.warp_size) > H100.max_threads_per_block:
            raise OutOfResources(threads, H100.max_threads_per_block, "threads")

    def launch_metadata(self, *arguments: Any) -> None:
        return None

    def run(self, x: Any, y: Any, z: Any, *rest: Any) -> None:
        self._init_handles()
        grid = (operator.index(x), operator.index(y), operator.index(z))
        if self.makes_descriptors:  # on Hopper they live in scratch memory, so this raises without an allocator
            _allocation._allocator.get()(128, 128, 0)
        parameters = zip(self.source.signature.items(), rest[_LAUNCH_PREAMBLE:], strict=True)
        self.launcher(self, grid, [(name, part) for (name, type), value in parameters for part in _flat(type, value)])

    def __getitem__(self, grid: Sequence[int]) -> Callable[..., None]:
        return lambda *arguments, stream=None: self.run(
            grid[0], grid[1], grid[2], *[None] * _LAUNCH_PREAMBLE, *arguments
        )


def install(launcher: Launcher, tuning: Tuning | None, untimed: Callable[[], Any]) -> None:
    """`untimed` gives a context for work of ours that is not the candidate's time.

    Without `tuning`, autotuners and hints are left as Triton has them, so that kernels compile as they would for a GPU.
    """
    flows: dict[Any, flow.Flow] = {}

    def compile(source: Any, target: Any = None, options: dict[str, Any] | None = None, **_: Any) -> Kernel:
        with untimed():
            parsed = make_backend(_TARGET).parse_options({**(options or {}), "sanitize_overflow": False})
            # Alignment and launch options change only later stages, so such specialisations share their IR.
            key = (source.fn.cache_key, source.fn, repr(source.signature), _identities(source.constants), parsed.debug)
            if key not in flows:
                flows[key] = flow.analyse(ir.parse(_generic_text(_front_end(source, parsed)), FILE_NAME))
            return Kernel(source, parsed, flows[key], launcher, tuning or Tuning())

    def benchmark(function: Callable[[], Any], *_: Any, quantiles: Sequence[float] | None = None, **__: Any) -> Any:
        function()
        return [1.0] * len(quantiles) if quantiles and len(quantiles) > 1 else 1.0

    properties = {
        "max_shared_mem": H100.shared_memory_per_block_optin,
        "max_num_regs": H100.regs_per_multiprocessor,
        "multiprocessor_count": H100.multi_processor_count,
        "warpSize": H100.warp_size,
        "sm_clock_rate": H100.clock_rate,
        "mem_clock_rate": H100.memory_clock_rate,
        "mem_bus_width": H100.memory_bus_width,
    }
    driver = SimpleNamespace(
        get_current_target=lambda: _TARGET,
        get_current_device=lambda: 0,
        set_current_device=lambda device: None,
        get_current_stream=lambda device=None: 0,
        get_device_capability=lambda device=None: (H100.major, H100.minor),
        get_active_torch_device=lambda: torch.device("cuda", 0),
        get_device_interface=lambda: torch.cuda,
        get_benchmarker=lambda: benchmark,
        utils=SimpleNamespace(get_device_properties=lambda device: properties),
    )
    triton.runtime.driver.set_active(driver)
    triton.compiler.compile = compile
    triton.testing.do_bench = triton.testing.do_bench_cudagraph = benchmark
    triton.testing.Mark.run = lambda *_, **__: None  # a benchmark's figures would mean nothing here
    if tuning is None:
        return
    for hint in ("multiple_of", "max_contiguous", "max_constancy"):
        setattr(TritonSemantic, hint, _on_its_own_operation(getattr(TritonSemantic, hint)))
    _steer_autotuners(tuning)


def warm_up() -> None:
    """Pays once, before forking, for what the first compilation loads."""
    source = ASTSource(_sample, {"x_ptr": "*fp32"})
    _ = source.fn.cache_key
    flow.analyse(ir.parse(_generic_text(_front_end(source, make_backend(_TARGET).parse_options({}))), FILE_NAME))


@triton.jit
def _sample(x_ptr):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
    x = tl.load(x_ptr + tl.arange(0, 16)) + tl.zeros((16,), tl.float32)
    tl.store(x_ptr, tl.sum(x) + tl.max(x) + tl.cdiv(tl.program_id(0), 2))


def compile_finding(error: BaseException, text: str) -> Finding | None:
    """The finding for an error that Triton raised, at the innermost line of the candidate's that it names."""
    if isinstance(error, OutOfResources):
        facts = {"resource": error.name, "required": error.required, "limit": error.limit}
        return Finding("out-of-resources", line=line_of(error), facts=facts)
    if not isinstance(error, CompilationError):
        return None
    line, span, cause = line_of(error), None, error
    for cause in _causes(error):
        if isinstance(cause, CompilationError) and (place := _place(cause, text)):
            line, span = place
    message = cause.error_message if isinstance(cause, CompilationError) else f"{cause}" or repr(cause)
    if "Block pointers have been removed" in (message or ""):
        raise Unsupported(Refusal("no-block-pointers", line=line, version=triton.__version__))
    return Finding("triton-compile-error", line=line, span=span, facts={"error": shorten(message or "")})


def _causes(error: BaseException | None) -> Iterator[Any]:
    while error:
        yield error
        error = error.__cause__


def _place(error: Any, text: str) -> tuple[int, tuple[int, int] | None] | None:
    """Triton counts lines from the function's `def`, in a copy without its indentation."""
    node, own = error.node, (error.src or "").strip().splitlines()
    lines = text.splitlines()
    for function in ast.walk(ast.parse(text)) if own and hasattr(node, "lineno") else ():
        if isinstance(function, ast.FunctionDef):
            theirs = lines[function.lineno - 1 : function.lineno - 1 + len(own)]
            if [each.strip() for each in theirs] == [each.strip() for each in own]:
                span = (function.col_offset + node.col_offset, function.col_offset + node.end_col_offset)
                return function.lineno + node.lineno - 1, span if node.end_lineno == node.lineno else None
    return None


def _front_end(source: Any, options: Any, target: Any = _TARGET) -> Any:
    backend = make_backend(target)
    codegen = backend.get_codegen_implementation(options)
    return source.make_ir(target, options, codegen, backend.get_module_map(), _context())


@cache
def _context() -> Any:
    """One for all kernels, since loading the dialects costs a fifth as much as compiling one."""
    context = mlir.context()
    mlir.load_dialects(context)
    make_backend(_TARGET).load_dialects(context)
    return context


def _generic_text(module: Any) -> str:
    """MLIR prints a module that does not verify in its generic form, which has one grammar for all operations."""
    builder = mlir.builder(module.context)
    unfinished = builder.get_or_insert_function(module, "unfinished", builder.get_function_ty([], []), "private", False)
    module.push_back(unfinished)
    unfinished.add_entry_block()
    return str(module)


def lowered(source: Any, options: Any, until: str, capability: int = _TARGET.arch) -> tuple[Any, int]:
    """The kernel after the compiler's stage `until` and, from `llir` on, the shared memory that it takes."""
    target = GPUTarget("cuda", capability, 32)
    backend, options = make_backend(target), replace(options, arch=f"sm{capability}")
    stages: dict[str, Any] = {}
    backend.add_stages(stages, options, source.language)
    module, metadata = _front_end(source, options, target), {"target": target, **vars(options)}
    try:
        with _silenced():
            for name, stage in stages.items():
                module = stage(module, metadata)
                if name == until:
                    break
    except RuntimeError as error:
        if "PassManager::run failed" not in str(error):
            raise
        raise Fault(Finding("not-lowered", line=current_line(), facts={"kernel": source.name})) from error
    return module, metadata.get("shared", 0)


@contextlib.contextmanager
def _silenced() -> Iterator[None]:
    """A failing pass dumps the whole module on standard error, where it would pass for the file's own prints."""
    kept = os.dup(2)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _shared_memory(source: Any, options: Any) -> int:
    """Runs the stage `llir` only up to its conversion to LLVM, which takes most of the time and changes no layout."""

    class LaidOut(Exception):
        pass

    def stop(manager: Any, *_: Any) -> None:
        manager.run(module, "layout")
        raise LaidOut

    module, passes = lowered(source, options, "ttgir")[0], nvidia.passes.ttgpuir
    convert, passes.add_to_llvmir = passes.add_to_llvmir, stop
    try:
        with contextlib.suppress(LaidOut):
            make_backend(_TARGET).make_llir(module, {}, options, _TARGET.arch)
    finally:
        passes.add_to_llvmir = convert
    return module.get_int_attr("ttg.shared")


def tool(name: str) -> str:
    """The path of one of the CUDA tools that come with Triton."""
    return getattr(triton.knobs.nvidia, name).path


def tune_by(rate: Callable[[Callable[[], Any], bool], float], finalists: int) -> None:
    """Makes autotuners choose by `rate(launch, finalist)`, which is cheap for all configs and thorough for the best."""
    prune, bench = Autotuner.prune_configs, Autotuner._bench

    def rated(tuner: Any, config: Any, finalist: bool) -> float:
        arguments, keywords = calls[tuner]
        return rate(lambda: bench(tuner, *arguments, config=config, **keywords), finalist)

    def shortlist(tuner: Any, keywords: dict[str, Any]) -> list[Any]:
        tuner.cache_results, calls[tuner] = False, (list(tuner.nargs.values()), keywords)
        configs = list(prune(tuner, keywords))
        if len(configs) > finalists:
            configs.sort(key=lambda config: rated(tuner, config, False))
        return configs[:finalists]

    calls: dict[Any, tuple[list[Any], dict[str, Any]]] = {}
    Autotuner.prune_configs = shortlist
    Autotuner._bench = lambda tuner, *_, config, **__: [rated(tuner, config, True)] * 3


def _identities(constants: dict[Any, Any]) -> tuple[Any, ...]:
    return tuple(
        (path, type(value), repr(value), getattr(value, "cache_key", None)) for path, value in constants.items()
    )


def _flat(type: Any, value: Any) -> Iterator[Any]:
    if isinstance(type, tuple):
        yield from (part for pair in zip(type, value, strict=True) for part in _flat(*pair))
    elif type.startswith("tensordesc"):
        yield from (Descriptor(value.base, value.shape, value.strides, value.padding == "nan"), *value.shape)
        yield from value.strides
    elif type != "constexpr":
        yield value.base if isinstance(value, triton.TensorWrapper) else value


def _on_its_own_operation(hint: Callable[..., Any]) -> Callable[..., Any]:
    """Triton puts a hint on the operation that made the value, which loses its line, and drops one on an argument."""

    def hinted(semantic: Any, x: Any, values: Any) -> Any:
        copy = semantic.builder.create_bitcast(x.handle, x.type.to_ir(semantic.builder))
        return hint(semantic, tl.tensor(copy, x.type), values)

    return hinted


def _steer_autotuners(tuning: Tuning) -> None:
    run, prune, bench = Autotuner.run, Autotuner.prune_configs, Autotuner._bench
    settled: set[Any] = set()

    def steered_run(tuner: Any, *arguments: Any, **keywords: Any) -> Any:
        tuner.cache = tuning.caches.setdefault((tuner, tuning.variant), {})
        tuner.cache_results = False
        tuning.choices = max(tuning.choices, len(_distinct(tuner.configs)))
        settled.discard(tuner)
        try:
            return run(tuner, *arguments, **keywords)
        finally:
            tuning.benchmarking = False

    def chosen_first(tuner: Any, keywords: dict[str, Any]) -> list[Any]:
        configs = list(prune(tuner, keywords))
        distinct = _distinct(configs)
        chosen = distinct[tuning.variant % len(distinct)]
        return [chosen, *(config for config in configs if config is not chosen)]

    def first_that_launches(tuner: Any, *arguments: Any, config: Any, **keywords: Any) -> list[float]:
        if tuner in settled:
            return [float("inf")] * 3
        tuning.benchmarking = True
        times = bench(tuner, *arguments, config=config, **keywords)
        tuning.benchmarking = False
        if times[0] != float("inf"):
            settled.add(tuner)
        return times

    Autotuner.run, Autotuner.prune_configs, Autotuner._bench = steered_run, chosen_first, first_that_launches


def _distinct(configs: Sequence[Any]) -> list[Any]:
    return list({(repr(config.kwargs), config.pre_hook): config for config in configs}.values())
