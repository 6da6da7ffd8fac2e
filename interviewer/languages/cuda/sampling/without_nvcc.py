"""Estimates a CUDA kernel's instructions, stalls and registers from its unoptimised run, when there is no nvcc."""

import math
import re
from collections import Counter, defaultdict, deque

import numpy as np

from interviewer.languages.cuda.sampling.blocks import LOAD, Operation
from interviewer.languages.cuda.sampling.counts import BANK_BYTES, Counts
from interviewer.speed.sampling.samples import LANES, Unit

CountsByUnit = dict[Unit, dict[int, float]]

_WMMA_FLOPS = 2 * 16**3
# Instructions, and cycles of a lone warp, for each thing that the unoptimised code does. `mma` counts FLOPs.
_COSTS = {
    "float": (0.6, 1.2),
    "double": (1.2, 6),
    "special": (8, 30),
    "division": (6, 20),
    "shuffle": (1, 26),
    "barrier": (14, 90),
    "mma": (2 / _WMMA_FLOPS, 16 / _WMMA_FLOPS),
    "global": (3.5, 6),
    "shared": (1.3, 4),
}
_PREAMBLE = (18, 100)
_PIPELINED_CYCLES, _STAGES, _WARPGROUP_REGISTERS = 1.3, 2, 168
_UNROLLED, _LOADS_IN_FLIGHT = 4, 16
_RUNTIME_STEP = re.compile(r";[^;]*\b(gridDim|blockDim)\b[^;]*\)")
_FRAGMENT_PARTS = 4
"""A fragment comes from global memory a word at a time."""


def estimated_code(done: Counts, fused: Counts, trips: dict[int, float]) -> CountsByUnit:
    instructions, cycles = (defaultdict(float, {0: float(cost)}) for cost in _PREAMBLE)
    for name, (issued, waited) in _COSTS.items():
        for line, count in (fused["requests"] if name == "shared" else done[name]).items():
            instructions[line] += count * issued
            cycles[line] += count * waited
    copying = [*done["async-copy"], *done["bulk-copy"]]
    if copying:  # whoever pipelines copies has also unrolled, and the compiler hides most latencies
        cycles = defaultdict(float, {line: count * _PIPELINED_CYCLES for line, count in instructions.items()})
    code: CountsByUnit = {
        "trips": trips,
        "overlapped-trips": {line: sum(done["async-wait"].values()) / _STAGES for line in copying[:1]},
        "instructions": instructions,
        "cycles": cycles,
        "special": done["special"],
        "double": done["double"],
        "mma": done["mma"],
        "warpgroup-mma": done["warpgroup-mma"],
        "global": done["global"],
        "shared": fused["shared"],
        "conflicts": fused["conflicts"],
        "shared-atomic": done["shared-atomic"],
        "shuffles": done["shuffle"],
        "barriers": done["barrier"],
    }
    return {unit: dict(by_line) for unit, by_line in code.items()}


def estimated_loads(
    operation: Operation, per_warp: float, lines: list[str]
) -> tuple[dict[int, float], dict[int, float]]:
    """By line: trips to memory, and the requests that a compiler would make for each that was seen.

    Loads wait together until a store comes between them, as far as their loop would be unrolled.
    """
    requests = operation.requests
    first = (requests["block"] == operation.base) & (requests["warp"] == 0) & ~requests["shared"]
    traced: Counter[int] = Counter()
    opened: Counter[int] = Counter()
    repeated: Counter[int] = Counter()
    batch: Counter[int] = Counter()
    recent: deque[bytes] = deque(maxlen=4 * _LOADS_IN_FLIGHT)
    for request in requests[first]:
        number, addresses = int(request["site"]), request["addresses"].tobytes()
        traced[number] += 1
        if request["kind"] != LOAD:
            batch.clear()
            recent.clear()
        elif addresses in recent:
            repeated[number] += 1
        else:
            if batch[number] == _unrolling(lines, int(request["line"])) or batch.total() == _LOADS_IN_FLIGHT:
                batch.clear()
            opened[number] += not batch
            batch[number] += 1
            recent.append(addresses)
    trips: dict[int, float] = defaultdict(float)
    shares: dict[int, list[float]] = defaultdict(list)
    for site in operation.sites:
        if loads := site.counts["load_requests"] * per_warp:
            seen = max(traced[site.site], 1)
            trips[site.line] += 0 if site.copies else loads * opened[site.site] / seen
            parts = _FRAGMENT_PARTS if "load_matrix_sync" in "".join(lines[site.line - 1 : site.line]) else 1
            shares[site.line].append(parts * (1 - repeated[site.site] / seen))
    return dict(trips), {line: float(np.mean(ratios)) for line, ratios in shares.items()}


def _unrolling(lines: list[str], line: int) -> int:
    """nvcc does not unroll a loop that steps by the launch's sizes, since it cannot count its turns."""
    header = next((text for text in reversed(lines[:line]) if re.search(r"\bfor\s*\(", text)), "")
    return 1 if _RUNTIME_STEP.search(header.partition(";")[2].partition("{")[0]) else _UNROLLED


def estimated_registers(done: Counts, threads: int) -> int:
    """A thread that does n multiply-adds for each value it loads holds a tile of about 2n by 2n."""
    most = min(255, 65536 // (LANES * math.ceil(threads / LANES)))
    loaded = (sum(done["shared-bytes"].values()) + sum(done["global-bytes"].values())) / BANK_BYTES
    floats, tiles = sum(done["float"].values()), sum(done["mma"].values()) / _WMMA_FLOPS
    if done["warpgroup-mma"]:  # its operands are not loaded into registers, so they say nothing of the tile
        return min(_WARPGROUP_REGISTERS, most)
    tile = (2 * (floats / 2 + tiles * 8) / max(loaded, 1)) ** 2 if floats + tiles > 4096 else 0
    return min(32 + round(1.3 * tile), most)
