"""Counts what a warp executes and waits for, from a kernel's SASS and how often each source line ran.

count(listings(nvdisasm_output)["kernel"], Executions(runs={12: 400}, amounts={}))["global"]  # requests, by line
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from interviewer.speed.sampling.samples import Unit
from interviewer.speed.sampling.sass.executions import Executions, Measure, execution_counts
from interviewer.speed.sampling.sass.listing import (
    GLOBAL_ACCESSES,
    SHARED_ACCESSES,
    Instruction,
    Listing,
    lines_with_accesses,
    listings,
    loops_in,
)

__all__ = ["Executions", "Listing", "Measure", "count", "lines_with_accesses", "listings"]

_REGISTER = re.compile(r"\bU?[RP]\d+")
_FETCHES = frozenset({"LDG", "LD", "ATOMG", "ATOM"})
_NO_RESULT = frozenset({"STG", "ST", "STS", "STL", "STSM", "LDGSTS", "RED", "REDG", "BRA", "BAR", "EXIT", "CALL"})
_PIPES: dict[str, Unit] = {
    **dict.fromkeys(("MUFU", "F2F", "F2I", "I2F", "FRND", "POPC", "FLO", "BREV"), "special"),
    **dict.fromkeys(("DADD", "DMUL", "DFMA", "DSETP"), "double"),
    **dict.fromkeys(("IADD3", "LOP3", "SHF", "LEA", "ISETP", "FSETP", "SEL", "FSEL", "PRMT", "FMNMX"), "integer"),
    **dict.fromkeys(("VIMNMX", "IMNMX", "IABS", "PLOP3", "F2FP", "MOV", "I2FP", "P2R", "R2P"), "integer"),
    **dict.fromkeys(("SHFL", "REDUX"), "shuffles"),
    "BAR": "barriers",
    "ATOMS": "shared-atomic",
}
# Cycles until a result can be used, as microbenchmarks of Ampere and Hopper report them.
_LATENCIES = {"LDS": 29, "LDSM": 33, "LDL": 35, "SHFL": 25, "REDUX": 30, "ATOMS": 60, "HMMA": 33, "S2R": 25, "LDC": 25}
_LATENCIES |= {"S2UR": 25, **{name: 18 for name, pipe in _PIPES.items() if pipe == "special"}, "DFMA": 8, "DADD": 8}
_ISSUE_CYCLES = {"special": 8, "integer": 2, "double": 2, "shuffles": 2}
_USUAL_LATENCY, _TRIP_CYCLES = 4, 600


def count(listing: Listing, executions: Executions) -> dict[Unit, dict[int, float]]:
    loops = loops_in(listing)
    weights = execution_counts(listing, loops, executions)
    counts: dict[Unit, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for instruction, weight in zip(listing.instructions, weights, strict=True):
        for unit, amount in _demands(instruction) if weight else ():
            counts[unit][instruction.line] += amount * weight
    for unit, line, amount in (*_waits(listing, weights), *_pipelined(listing, loops, weights, executions.stages)):
        counts[unit][line] += amount
    return {unit: dict(by_line) for unit, by_line in counts.items()}


def _demands(instruction: Instruction) -> Iterator[tuple[Unit, float]]:
    name, opcode = instruction.name, instruction.opcode
    yield "instructions", 1
    if name in _PIPES:
        yield _PIPES[name], 1
    elif name in GLOBAL_ACCESSES:
        yield "global", 1
    elif name in SHARED_ACCESSES:
        yield "shared-requests", 1
        yield "shared", max(instruction.lane_bytes / 4, 1)
    elif name in ("LDL", "STL"):
        yield "spills", max(instruction.lane_bytes / 4, 1)
    elif shape := re.match(r"([HQI])GMMA\.64x(\d+)x", opcode):
        # Whatever the type, one is as long as a float16 product of depth 16. Each warp does 16 of the 64 rows.
        yield "warpgroup-mma", 2 * 16 * int(shape[2]) * 16
        both_shared = instruction.operands.split(", ")[1].startswith("gdesc")
        yield "shared", (int(shape[2]) + 64 * both_shared) * 32 / 128 / 4
    elif shape := re.match(r"([HQI])MMA\.(16|8)8(\d+)", opcode):
        yield "mma", 2 * int(shape[2]) * 8 * int(shape[3]) * (2 if "TF32" in opcode else 1 if shape[1] == "H" else 0.5)


def _waits(listing: Listing, weights: Sequence[float]) -> Iterator[tuple[Unit, int, float]]:
    """Follows one warp in order, as if it had the SM to itself, and sees what each instruction waits for."""
    ready: dict[str, tuple[float, int | None]] = {}
    now = 0.0
    for instruction, weight in zip(listing.instructions, weights, strict=True):
        if not weight:
            continue
        name, parts = instruction.name, instruction.operands.split(", ")
        results = (
            0 if name in _NO_RESULT else 2 if parts[0].startswith("P") and name in ("SHFL", "ATOMG", "ATOM") else 1
        )
        sources = _REGISTER.findall(" ".join([instruction.guard, *parts[results:]]))
        until, fetched = max((ready.get(register, (0.0, None)) for register in sources), key=_time, default=(0.0, None))
        stall, issue = max(until - now, 0), _ISSUE_CYCLES.get(_PIPES.get(name, ""), 1)
        now += stall + issue
        if fetched is not None and stall:
            yield "trips", fetched, weight * stall / _TRIP_CYCLES
        yield "cycles", instruction.line, weight * (issue + (stall if fetched is None else 0))
        if name == "MEMBAR" and not instruction.opcode.endswith("CTA"):
            yield "trips", instruction.line, weight
        arrival = now - issue + (_TRIP_CYCLES if name in _FETCHES else _LATENCIES.get(name, _USUAL_LATENCY))
        for register in _REGISTER.findall(" ".join(parts[:results])):
            wide = register.startswith("R") and name in _FETCHES | SHARED_ACCESSES
            for offset in range(max(instruction.lane_bytes // 4, 1) if wide else 1):
                key = f"R{int(register[1:]) + offset}" if wide else register
                ready[key] = (arrival, instruction.line if name in _FETCHES else None)


def _time(entry: tuple[float, int | None]) -> float:
    return entry[0]


def _pipelined(
    listing: Listing, loops: Sequence[range], weights: Sequence[float], stages: int
) -> Iterator[tuple[Unit, int, float]]:
    """A loop that prefetches N iterations ahead waits for one memory round trip in every N iterations."""
    code, seen = listing.instructions, set()
    for loop in (*reversed(loops), range(len(code))):
        copies = [at for at in loop if code[at].name in ("LDGSTS", "UTMALDG") and at not in seen]
        seen.update(copies)
        if not copies:
            continue
        groups = max(sum(code[at].name == "LDGDEPBAR" for at in loop), 1)
        waits = [code[at].operands.split(", ") for at in loop if code[at].opcode == "DEPBAR.LE"]
        pending = [int(wait[1], 16) for wait in waits if wait[0] == "SB0"]
        depth = 1 + min(pending) / groups if pending else max(stages, 1)
        line, weight = code[copies[-1]].line, weights[copies[-1]]
        yield "overlapped-trips" if loop in loops and depth > 1 else "trips", line, weight / depth
