"""What a file uses that this engine lacks, or that does the work for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from interviewer.engines.cuda_cpu.outline import Function, Outline
from interviewer.engines.cuda_cpu.rewriter import assembly_statements, is_empty_assembly
from interviewer.engines.cuda_cpu.tokens import Code
from interviewer.results import Finding

_HERE = Path(__file__).parent

# Headers that are left out. What matters is whether the file goes on to use them.
_LIBRARY_HEADER = re.compile(r"(cub|thrust|cuda|cutlass|cute|torch|ATen|c10)/.*")
_TOOLKIT_HEADER = re.compile(
    r"(nv|nvtx3|crt|cooperative_groups)/.*|nvfunctional"
    r"|(cuda\w*|cu(dnn|blas|rand|fft|sparse|solver|pti)\w*|cuComplex|nvml|nvrtc|device_\w+|driver_\w+|sm_\d+_\w+"
    r"|(vector|math|common|(texture|surface)_\w+)_functions|(vector|builtin|library|texture|surface)_types"
    r"|host_(defines|config)|channel_descriptor)\.h(pp)?"
)
_OUR_LIBCUDACXX = re.compile(
    r"cuda::(atomic_ref|atomic_thread_fence|ceil_div|thread_scope\w*|(std::)?memory_order\w*"
    r"|std::(numeric_limits|min|max|clamp|swap|move|forward|array|pair|size_t|u?int\d+_t|is_\w+|\w+_t))"
)
_LIBRARY_CALL = re.compile(
    r"cublas(Lt)?(?!Create|Destroy|Set|Get)[A-Z]\w+|cudnn\w+Forward\w*|cub::Device\w+|cutlass::gemm"
    r"|thrust::(\w*reduce\w*|transform\w*|\w+_scan\w*|copy\w*|for_each\w*|\w+_element|\w*sort\w*|gather|scatter"
    r"|inner_product|count\w*|tabulate)"
)
_HOST_CONSTEXPR = frozenset({"min", "max", "clamp", "numeric_limits"})
_LACKING = {
    "CUB": re.compile(r"cub::.*"),
    "Thrust": re.compile(r"thrust::.*"),
    "libcu++": re.compile(r"cuda::.*"),
    "CUTLASS": re.compile(r"(cutlass|cute)::.*"),
    "cuBLAS": re.compile(r"cublas[A-Z]\w+"),
    "cuRAND": re.compile(r"curand[A-Z_]\w+"),
    "PyTorch": re.compile(r"(torch|at)::.*"),
    "thread block clusters": re.compile(r"__cluster_dims__|.*\b(this_cluster|cluster_group)"),
}


@dataclass(frozen=True)
class Use:
    feature: str
    place: int
    line: int
    computes: bool = False
    """It is a library's routine, which does the work in the file's stead."""


def include_line(header: str) -> str:
    """What stands for the file's `#include` of this header."""
    if _LIBRARY_HEADER.fullmatch(header):
        return "#include <libraries.h>"
    left_out = _TOOLKIT_HEADER.fullmatch(header) and not (_HERE / "include" / header).is_file()
    return "" if left_out else f"#include <{header}>"


@cache
def lacking_names() -> frozenset[str]:
    """Names that CUDA declares and include/ does not, so that using one is not taken for a misspelling."""
    return frozenset((_HERE / "lacking.txt").read_text().split())


def foreign_uses(code: Code) -> Iterator[Use]:
    for at, inside in assembly_statements(code):
        if not is_empty_assembly(code, inside):
            yield Use("inline PTX", at, code.tokens[at].line)
    heads = [at for at in range(len(code)) if code.word(at) in ("namespace", "struct", "class")]
    own = {code.word(at + 1) for at in heads if code.word(at + 2) == "{"}
    opens_cub = any(code.words(range(at, at + 3)) == ["namespace", "cub", ";"] for at in heads)
    for at, token in enumerate(code.tokens):
        if token.kind != "name" or token.text in own:
            continue
        opened = code.word(at - 1) == "namespace" and code.word(at + 1) == ";"
        name = f"{token.text}::{code.word(at + 2)}" if code.word(at + 1) == "::" or opened else token.text
        if name == "cuda::std":
            name += f"::{code.word(at + 4)}"
        elif opens_cub and token.text.startswith("Device") and code.word(at + 1) == "::":
            name = f"cub::{token.text}"
        if _OUR_LIBCUDACXX.fullmatch(name):
            continue
        if _LIBRARY_CALL.fullmatch(name) and not name.endswith("_t"):
            yield Use(name, at, token.line, computes=True)
        elif feature := next((feature for feature, pattern in _LACKING.items() if pattern.fullmatch(name)), None):
            yield Use(feature, at, token.line)


def host_constexpr_calls(code: Code, outline: Outline) -> Iterator[Finding]:
    for function in (each for each in outline.functions if each.space in ("kernel", "device")):
        for at in (at for at in function.body if code.word(at) == "std" and code.word(at + 2) in _HOST_CONSTEXPR):
            folded = any(token.text == "constexpr" and token.line == code.tokens[at].line for token in code.tokens)
            if not folded and code.word(at - 2) != "cuda":
                yield Finding("needs-relaxed-constexpr", "warning", code.tokens[at].line, {"name": code.word(at + 2)})


def unreached(code: Code, outline: Outline) -> list[Function]:
    """The functions that `solve` cannot call, such as a `main` that tests it. Overloads go by name."""
    in_bodies = {at for function in outline.functions for at in range(function.head.start, function.body.stop)}
    in_bodies |= {at for prototype in outline.prototypes for at in prototype.head}
    reached = {"solve", "operator"} | {code.word(at) for at in range(len(code)) if at not in in_bodies}
    left = list(outline.functions)
    while found := [function for function in left if function.name in reached]:
        left = [function for function in left if function.name not in reached]
        reached.update(word for function in found for word in code.words(function.body))
    return left
