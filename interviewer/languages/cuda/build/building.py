"""Builds a candidate's file into a program: preprocess, prune, rewrite, compile, number the sites, link."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from interviewer.languages.cuda.build import aligned_copies, assembly, extension, nvcc, stubs, support
from interviewer.languages.cuda.build.compiling import (
    NAME,
    BuildFailed,
    NeedsLibrary,
    compile_error,
    link_error,
    run_compiler,
    write,
)
from interviewer.languages.cuda.build.preprocessor import Expanded, expand
from interviewer.languages.cuda.build.ptx.wrappers import wrapper_lines
from interviewer.languages.cuda.build.rewriter import rewritings
from interviewer.languages.cuda.build.toolchain import Toolchain, toolchain
from interviewer.languages.cuda.syntax import reach
from interviewer.languages.cuda.syntax.outline import Outline, outline
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import Finding, Refusal
from interviewer.sandbox.scratch import scratch_folder
from interviewer.sources.bundle import Bundle

_REWRITING_ERROR = re.compile(
    r"inlining failed|always_inline|undefined_scalar|poison_local|CUEMU_UNDEFINED|constexpr|constant expr"
)
"""Errors that our instrumentation may have caused, so that a plainer rewriting might compile."""
_NEEDS_CPP20 = re.compile(r"(?i)c\+\+2[0a]|'(typename|concept|requires|consteval)'|(member of|namespace) 'std'")


@dataclass(frozen=True)
class CpuProgram:
    """A CUDA file, compiled and linked with the CPU runtime."""

    folder: Path
    sites: list[assembly.Site]
    code: Code
    """What `solve` can reach of the file, with its macros expanded."""
    outline: Outline
    entry: str
    compiled: str
    """What the compiler saw, to which its columns refer."""
    trapped: tuple[support.Use, ...] = ()
    """What stops the run if it is ever executed."""

    @property
    def path(self) -> Path:
        return self.folder / "program"

    @property
    def has_atomics(self) -> bool:
        return any(token.text.startswith(("atomic", "volatile")) for token in self.code.tokens)


def build(source: Bundle, folder: Path) -> CpuProgram:
    tools = toolchain()
    with _lock_for(source.text):  # checking and sampling start together, and share one translation
        program, prepared = _translate(source.text, source.entry, tools)
    write(folder / "prepared.s", prepared)
    if log := run_compiler(folder, [str(tools.runtime), "prepared.s", "-o", "program"]):
        raise BuildFailed(link_error(log, program.code))
    return replace(program, folder=folder)


def compile_rewritten(
    code: Code, expanded: Expanded, entry: str, folder: Path, attempt: Callable[[Sequence[str]], str | None]
) -> tuple[str, str | None]:
    """Tries each rewriting of the file, the most closely checked first. Returns the last, and the log if it failed.

    `attempt` gets the compiler's arguments. They are C++17's, as for nvcc, until the file seems to need C++20.
    """
    tools, parts, is_cpp20 = toolchain(), outline(code), False
    write(folder / nvcc.STAND_IN, nvcc.STAND_IN_TEXT)
    for rewritten in rewritings(code, parts):
        lines = rewritten.split("\n")
        for line, header in expanded.includes.items():
            lines[line - 1] = support.include_line(nvcc.STAND_IN if line in expanded.missing else header)
        text = "\n".join(lines) + f"\nCUEMU_ENTRY({entry})\n" * _defines(parts, entry)
        write(folder / NAME, text)
        log = attempt([*tools.front_end_flags(is_cpp20), "-x", "c++", NAME])
        if log and not is_cpp20 and (is_cpp20 := bool(_NEEDS_CPP20.search(log))):
            log = attempt([*tools.front_end_flags(is_cpp20), "-x", "c++", NAME])
        if log is None or not _REWRITING_ERROR.search(log):
            break
    return text, log


@lru_cache(maxsize=16)
def _lock_for(text: str) -> threading.Lock:
    return threading.Lock()


@lru_cache(maxsize=4)
def _translate(text: str, entry: str, tools: Toolchain) -> tuple[CpuProgram, str]:
    """Returns the program and its assembly. Cached, since a grade needs them for its cases, survey and estimate."""
    expanded = expand(text)
    whole = Code(expanded.text)
    reached = reach.without(whole, reach.unreached(whole, entry, support.foreign_test(whole)))
    uses = extension.foreign_uses(reached, text)
    code = stubs.stubbed(reached, uses) if uses else reached
    if code is None:
        raise _for_library_use(uses)
    with scratch_folder() as folder:
        compiled, log = compile_rewritten(code, expanded, entry, folder, partial(_to_assembly, tools, folder))
        if log is not None:
            # A trap in place of an `asm` cannot be what the compiler refuses.
            others = tuple(use for use in uses if use.name != "asm")
            raise _for_library_use(others) if others else BuildFailed(compile_error(log, text), log)
        if not _defines(parts := outline(code), entry):
            raise BuildFailed(Finding("no-solve"))
        prepared, sites = assembly.prepare(
            (folder / "compiled.s").read_text(errors="replace"), NAME, wrapper_lines(code, parts)
        )
    return CpuProgram(folder, sites, code, parts, entry, compiled, uses), prepared


def _defines(parts: Outline, name: str) -> bool:
    return any(function.name == name for function in parts.functions)


def _for_library_use(uses: tuple[support.Use, ...]) -> Exception:
    """For library uses that cannot be replaced by traps: they count whether or not they would run."""
    if library := next((use for use in uses if use.computes), None):
        return NeedsLibrary(Finding("library-computes", line=library.line, facts={"operation": library.feature}))
    return Refusal("cuda-unsupported", feature=uses[0].feature, line=uses[0].line)


def _to_assembly(tools: Toolchain, folder: Path, source: Sequence[str]) -> str | None:
    """Returns the compiler's log if it failed, and None otherwise."""
    if tools.compiler.family == "gcc":
        return run_compiler(folder, ["-S", *source, "-o", "compiled.s"])
    if log := run_compiler(folder, ["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", *source, "-o", "plain.ll"]):
        return log
    write(folder / "marked.ll", aligned_copies.mark((folder / "plain.ll").read_text(errors="replace")))
    return run_compiler(folder, [*tools.compiler.candidate_flags, "-S", "marked.ll", "-o", "compiled.s"])
