"""Counts the instructions that a kernel's warps execute: from nvcc's SASS, or else estimated from the CPU run."""

import math
import re
from dataclasses import replace
from pathlib import Path

from interviewer.languages.cuda.build import nvcc
from interviewer.languages.cuda.sampling.blocks import Operation
from interviewer.languages.cuda.sampling.counts import by_line, fused_by_line
from interviewer.languages.cuda.sampling.without_nvcc import estimated_code, estimated_loads, estimated_registers
from interviewer.sandbox.cache import cached
from interviewer.sources.bundle import Bundle
from interviewer.speed.sampling import cubins, sass
from interviewer.speed.sampling.samples import Access, Kernel, Unit

_ON_INTEGERS = re.compile(r"\batomic(Max|Min|And|Or|Xor|Inc|Dec|Sub)")
"""These take one step in shared memory, even where the data is floats."""


class Machine:
    """A file's compiled kernels; none without a compiler."""

    def __init__(self, source: Bundle, compiled: cubins.Compiled | None) -> None:
        self.lines = source.text.split("\n")
        self.usage = compiled.usage if compiled else {}
        self.listings = sass.listings(compiled.sass) if compiled else {}

    def named(self, kernel: str) -> list[str]:
        plain = kernel.partition("<")[0].rpartition(":")[2]
        return [name for name in self.listings if name in self.usage and nvcc.plain_name(name) == plain]


def compiled(source: Bundle, capability: int, cache: Path) -> cubins.Compiled | None:
    if nvcc.find() is None:
        return None
    key = repr((nvcc.identity(), capability, source.text))
    return cached(cache, key, lambda: nvcc.machine_code(source, capability), cubins.Compiled)


def with_code(kernel: Kernel, operation: Operation, per_warp: float, machine: Machine, has_floats: bool) -> Kernel:
    """Adds instruction counts and registers. `per_warp` scales the operation's counters to the average warp."""
    done = by_line(operation, per_warp, has_floats)
    for line in [line for line in done["shared-atomic"] if _ON_INTEGERS.search(machine.lines[line - 1])]:
        del done["shared-atomic"][line]
    fused = fused_by_line(operation, per_warp)
    names = machine.named(kernel.name)
    # The waits of a wgmma pipeline jump about so much that the SASS does not show its loops.
    if not names or done["warpgroup-mma"] or done["bulk-copy"]:
        trips, kept = estimated_loads(operation, per_warp, machine.lines)
        done["global"] = {line: count * kept.get(line, 1.0) for line, count in done["global"].items()}
        accesses = tuple(_as_compiled(access, kept.get(access.line, 1.0)) for access in kernel.accesses)
        estimated = replace(kernel, code=estimated_code(done, fused, trips), accesses=accesses)
        if not names:
            return replace(estimated, registers=estimated_registers(done, kernel.threads))
        usage = max((machine.usage[name] for name in names), key=lambda usage: usage.registers)
        return replace(estimated, registers=usage.registers, spill_bytes=usage.local_bytes, compiled=True)
    # A library function expands into arithmetic that the run did not count.
    flops = {line: count for line, count in done["float"].items() if line not in done["special"]}
    flops = {line: count for line, count in flops.items() if count > sum(done["float"].values()) / 2}
    amounts: dict[sass.Measure, dict[int, float]] = {"barriers": done["barrier"], "flops": flops}
    amounts |= {"global-bytes": done["global-bytes"], "shared-bytes": done["shared-bytes"]}
    # The engine counts every access, so a line that has one and no count did not run.
    unreached = {line: 0.0 for name in names for line in sass.lines_with_accesses(machine.listings[name])}
    executions = sass.Executions(unreached | done["runs"], amounts)
    codes = {name: sass.count(machine.listings[name], executions) for name in names}
    # Of a template's instances, the one whose requests are most like those that were seen.
    seen = sum(done["global"].values())
    name = min(names, key=lambda name: abs(sum(codes[name].get("global", {}).values()) - seen))
    code, usage = codes[name], machine.usage[name]
    unit: Unit
    if done["global"].keys() <= code.get("global", {}).keys():  # so the two compilers agree on lines
        for unit in ("global", "trips"):
            code[unit] = {line: count for line, count in code.get(unit, {}).items() if line in done["global"]}
    issued = code.pop("shared-requests", {})
    merged = {line for line, count in done["requests"].items() if issued.get(line, 0) < 0.75 * count}
    for unit in ("shared", "conflicts"):
        code[unit] = {line: (fused if line in merged else done)[unit][line] for line in done["shared"]}
    code["shared-atomic"] = dict(done["shared-atomic"])
    kept = {line: code.get("global", {}).get(line, count) / count for line, count in done["global"].items() if count}
    accesses = tuple(_as_compiled(access, kept.get(access.line, 1.0)) for access in kernel.accesses)
    return replace(
        kernel, registers=usage.registers, spill_bytes=usage.local_bytes, compiled=True, code=code, accesses=accesses
    )


def _as_compiled(access: Access, kept: float) -> Access:
    """The compiler has split or merged requests, or kept a value in a register."""
    if kept > 1.5:  # each part of a split request goes back to some of the same cache lines
        return replace(access, cache_lines=access.cache_lines * math.sqrt(kept))
    if kept > 0.75:
        return access
    fresh = access.footprints[0].fresh
    sectors = max(access.sectors * kept, fresh)
    again = (sectors - fresh) / max(access.sectors - fresh, 1e-9)
    footprints = tuple(
        replace(footprint, again=tuple((distance, count * again) for distance, count in footprint.again))
        for footprint in access.footprints
    )
    requests, lines = access.requests * kept, access.cache_lines * sectors / max(access.sectors, 1e-9)
    useful = min(access.useful_bytes, 32 * sectors)
    return replace(
        access, requests=requests, useful_bytes=useful, sectors=sectors, cache_lines=lines, footprints=footprints
    )
