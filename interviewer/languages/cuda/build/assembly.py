"""Prepares the compiler's assembly for the runtime: numbers its calls as sites, and pads its declared variables."""

import re
import sys
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache

PADDING = 64 << 10
"""Bytes after each declared variable, in which an overrun is still known to be that variable's."""

_APPLE = sys.platform == "darwin"
_PREFIX, _LOCAL = ("_", "L") if _APPLE else ("", ".L")

_COVERAGE = "__sanitizer_cov_trace_pc"
_REDIRECTED = {
    **dict.fromkeys(("memcpy", "memmove", "__tsan_memcpy", "__tsan_memmove"), "cuemu_memmove"),
    **dict.fromkeys(("memset", "__tsan_memset"), "cuemu_memset"),
    **dict.fromkeys(("exit", "_exit", "_Exit", "quick_exit"), "cuemu_exit"),
    **{name: f"cuemu_{name}" for name in ("malloc", "calloc", "rand", "abort")},
    **dict.fromkeys(("_Znwm", "_Znam"), "cuemu_new"),
    "__assert_fail": "cuemu_assert_fail",
    "__cxa_throw": "cuemu_throw",
}

_FILE = re.compile(r'\s*\.file\s+(\d+)\s+(".*")')
_FUNCTION = re.compile(r"([A-Za-z_][\w.$]*):")
_CALL = re.compile(r"\s*(callq?|bl|blr)\s+\*?([\w.$]*)")
_BRANCH = re.compile(r"j(?!mp)[a-z]+|b\.?(eq|ne|[lg][te]|hi|hs|ls|lo|mi|pl|cc|cs)|[ct]bn?z")
_SIZED = re.compile(r"(\s*\.(?:comm|lcomm|zerofill)\s.*,\s*)(\d+)(\s*,\s*(?:16384|14)\b.*)")
_ALIGNED = re.compile(r"\s*\.(?:align\s+(?:16384|14)|p2align\s+14)\b")
_DATA = re.compile(r"\s*\.(zero|space|byte|short|value|hword|long|word|quad|xword|string|ascii|asciz)\b")

# What a stretch of code does, by instruction and by callee.
_INSTRUCTIONS = {
    "float": re.compile(r"v?(add|sub|mul|min|max|u?comi)ss|f(add|sub|mul|cmpe?)"),
    "double": re.compile(r"v?(add|sub|mul|div|u?comi)sd"),
    "special": re.compile(r"v?(div|sqrt)ss|f(div|sqrt)"),
    "division": re.compile(r"i?div[lq]?|[su]div"),
}
_CALLEES = {
    "barrier": re.compile(r".*(__syncthreads|sync_grid|barrier_sync).*"),
    "async-copy": re.compile(r".*3ptx\d+copy_async.*"),
    "bulk-copy": re.compile(r".*3ptx\d+(bulk|tensor)_(load|store).*"),
    "async-wait": re.compile(r".*3ptx\d+(wait_for_copies|mbarrier_wait).*"),
    "print": re.compile(r"printf|puts|putchar"),
    "shuffle": re.compile(r".*(__shfl|__ballot|__any_sync|__all_sync|__reduce_|match_a).*"),
    "float": re.compile(r"f(ma|max|min)f|_Z3m(ax|in)ff|_Z\d+__f(add|sub|mul|maf)_r.*"),
    "special": re.compile(r"(exp|exp2|log|log2|sqrt|sin|cos|tanh|erf|pow)f?|_ZSt\d(exp|log|sqrt)f|.*(rsqrt|fdivide).*"),
}
_TENSOR_WORK = re.compile(r".*tensor_workILb([01])ELi(\d+)E.*")
_STOPS = re.compile(
    rf"{_COVERAGE}|.*(__syncthreads|sync_grid|_sync|__syncwarp|match_a|_tile|__activemask|enter_kernel).*"
)


@dataclass
class Site:
    """A call or arithmetic instruction in the candidate's code. If warps stop there, it runs up to the next stop."""

    line: int
    function: str = "0"
    blamed_line: int = 0
    """What a finding names. Inside a wrapper of inline PTX, that is the line which calls the wrapper."""
    branch_line: int = 0
    """The line of the branch that ends that code, if one does."""
    work: Counter[str] = field(default_factory=Counter)
    copies: str = ""
    """`async-copy` or `bulk-copy`, if it is a call that starts one."""


def prepare(assembly: str, source_name: str, wrapper_lines: Container[int] = ()) -> tuple[str, list[Site]]:
    """Gives the new assembly, and its sites by number."""
    sites, out = [Site(0)], []
    ours: set[str] = set()
    function, line, blamed, stop, guarded = "0", 0, 0, Site(0), False
    for text in _padded(assembly.split("\n")):
        out.append(text)
        mnemonic, *operands = text.split(None, 3) or [""]
        guarded = guarded or "_ZGV" in text
        if mnemonic == ".loc":
            line = int(operands[1]) or line if operands[0] in ours else line
            blamed = blamed if blamed and line in wrapper_lines else line
        elif mnemonic == ".file":
            if (file := _FILE.match(text)) and f'{source_name}"' in file[2]:
                ours.add(file[1])
        elif (label := _FUNCTION.match(text)) and not label[1].startswith(_LOCAL):
            function, line, blamed, stop = label[1], 0, 0, Site(0)
        elif call := _CALL.match(text):
            callee = call[2].removeprefix(_PREFIX)
            if target := _REDIRECTED.get(callee) or _aligned_hook(callee):
                out[-1] = text.replace(call[2], _PREFIX + target, 1)
            if guarded and callee in ("__tsan_read1", "__tsan_write1"):  # g++'s flag that a static is constructed
                out[-1], guarded = "", False
                continue
            guarded = False
            if not line:  # a header's function, whose branches are no concern of the candidate's
                out[-1] = "" if callee == _COVERAGE else out[-1]
                continue
            out.append(f"{_LOCAL}cuemu_site_{len(sites)}:")
            copies = next((name for name in _work_of_call(callee) if name.endswith("-copy")), "")
            sites.append(Site(line, function, blamed, copies=copies))
            stop = sites[-1] if _STOPS.fullmatch(callee) else stop
            stop.work.update(_work_of_call(callee))
            if callee.startswith("__ubsan"):  # the branch was the check's own
                stop.branch_line = 0
        elif line and _BRANCH.fullmatch(mnemonic):
            stop.branch_line = line
        elif line and (work := _work_of_instruction(mnemonic)):
            stop.work.update(work)
            if work != ["division"]:  # it may make a NaN
                out[-1] = f"{_LOCAL}cuemu_site_{len(sites)} = . + 1\n{text}"
                sites.append(Site(line, function, blamed))
    return "\n".join([*out, *_table(sites), ""]), sites


@cache
def _work_of_instruction(mnemonic: str) -> list[str]:
    return [name for name, pattern in _INSTRUCTIONS.items() if pattern.fullmatch(mnemonic)]


@cache
def _work_of_call(callee: str) -> dict[str, int]:
    if product := _TENSOR_WORK.fullmatch(callee):
        return {"warpgroup-mma" if product[1] == "1" else "mma": int(product[2])}
    times = 2 if "fmaf" in callee else 1  # a multiply and an add
    return {name: times for name, pattern in _CALLEES.items() if pattern.fullmatch(callee)}


def _aligned_hook(callee: str) -> str | None:
    return callee.replace("_unaligned", "") if callee.startswith("__tsan_unaligned_volatile") else None


def _padded(lines: list[str]) -> Iterator[str]:
    """A declared variable is known by the alignment that CUEMU_DECLARED gives it."""
    announced = in_data = False
    for text in lines:
        if announced and _DATA.match(text):
            in_data = True
        elif in_data:
            yield f"\t.space {PADDING}"
            announced = in_data = False
        announced = announced or bool(_ALIGNED.match(text))
        sized = _SIZED.match(text)
        yield f"{sized[1]}{int(sized[2]) + PADDING}{sized[3]}" if sized else text


def _table(sites: list[Site]) -> Iterator[str]:
    """The `SiteEntry` array of runtime/sites.h."""
    yield from (
        "\t.data",
        "\t.p2align 3",
        f"\t.globl {_PREFIX}cuemu_sites",
        f"{_PREFIX}cuemu_sites:",
        "\t.quad 0, 0, 0, 0",
    )
    for number, site in enumerate(sites[1:], start=1):
        yield f"\t.quad {_LOCAL}cuemu_site_{number}, {site.function}, {site.line}, {site.blamed_line}"
    yield from (f"\t.globl {_PREFIX}cuemu_site_count", f"{_PREFIX}cuemu_site_count:", f"\t.quad {len(sites)}")
