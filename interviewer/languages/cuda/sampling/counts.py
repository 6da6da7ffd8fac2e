"""What the average warp did on each line of a sampled CUDA launch, before and after the fusing of shared loads."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from interviewer.languages.cuda.sampling.blocks import ATOMIC, BARRIER, LOAD, STORE, Operation
from interviewer.speed.sampling.samples import LANES

Counts = dict[str, dict[int, float]]
"""By what is counted, then by line."""

BANK_BYTES = 4
_BANKS, _WIDEST = 32, 16


def by_line(operation: Operation, per_warp: float, has_floats: bool) -> Counts:
    """`has_floats` says that the call's data is floating-point."""
    done: Counts = defaultdict(lambda: defaultdict(float))
    sizes = dict(zip(operation.requests["site"].tolist(), operation.requests["size"].tolist(), strict=True))
    firsts = {int(request["site"]): request for request in operation.requests[operation.requests["shared"]][::-1]}
    passes = {site: _passes(request["addresses"].astype(np.int64), sizes[site])[0] for site, request in firsts.items()}
    # Shared memory adds integers in one step, but floats by a loop that every lane on an address repeats.
    turns = _atomic_turns(operation) if has_floats else {}
    for site in operation.sites:
        counts, line = {name: count * per_warp for name, count in site.counts.items()}, site.line
        shared = counts["shared_requests"]
        shared_atomics = counts["atomic_requests"] if shared else 0
        requests = counts["load_requests"] + counts["store_requests"] + counts["atomic_requests"] - shared_atomics
        if site.copies == "bulk-copy":  # counted as a warp's requests, but it takes no instructions and passes L1 by
            requests = 0
        size = sizes.get(site.site, BANK_BYTES)
        amounts = {name: count * counts["warp_steps"] for name, count in site.work.items()}
        amounts |= {"global": requests, "global-bytes": requests * size, "conflicts": counts["bank_conflicts"]}
        amounts |= {
            "shared": shared * passes.get(site.site, 1),
            "requests": shared,
            "shared-bytes": (shared - shared_atomics) * size,
        }
        amounts |= {"shared-atomic": shared_atomics * turns.get(site.site, 0.0)}
        for name, amount in amounts.items():
            if amount:
                done[name][line] += amount
        done["runs"][line] = max(done["runs"][line], counts["warp_steps"], requests, shared)
    return done


def _atomic_turns(operation: Operation) -> dict[int, float]:
    """For each site of atomics on shared memory, the lanes of a request that meet on one address."""
    requests = operation.requests[operation.requests["shared"] & (operation.requests["kind"] == ATOMIC)]
    turns = defaultdict(list)
    for request in requests[:64]:
        addresses = request["addresses"]
        turns[int(request["site"])].append(np.unique(addresses[addresses != 0], return_counts=True)[1].max())
    return {site: float(np.mean(collisions)) for site, collisions in turns.items()}


def fused_by_line(operation: Operation, per_warp: float) -> Counts:
    """Shared memory's work once a compiler has dropped repeated loads and joined neighbouring ones."""
    traced: Counter[int] = Counter()
    left: dict[str, Counter[int]] = defaultdict(Counter)
    for group in _load_groups(operation):
        for request in group:
            traced[int(request["site"])] += 1
        first = group[0]
        offsets = {int(request["addresses"].max()) % _WIDEST for request in group}
        whole = len(offsets) * int(first["size"])
        joins = whole in (8, 16) and min(offsets) % whole == 0 and max(offsets) - min(offsets) < whole
        count, size = (1, whole) if joins else (len(offsets), int(first["size"]))
        passes, conflicts = _passes(first["addresses"].astype(np.int64), size)
        for unit, amount in (("requests", 1), ("shared", passes), ("conflicts", conflicts)):
            left[unit][int(first["site"])] += count * amount
    fused: Counts = defaultdict(lambda: defaultdict(float))
    for site in operation.sites:
        requests = site.counts["shared_requests"] * per_warp
        plain = {"requests": requests, "shared": requests, "conflicts": site.counts["bank_conflicts"] * per_warp}
        for unit, unfused in plain.items():
            known = traced[site.site]
            fused[unit][site.line] += requests * left[unit][site.site] / known if known else unfused
    return fused


def _load_groups(operation: Operation) -> Iterator[list[np.void]]:
    """The first warp's accesses to shared memory. Loads of the same 16 bytes, with no store between, form a group."""
    groups: dict[bytes, list[np.void]] = defaultdict(list)
    requests = operation.requests
    for request in requests[requests["shared"] | (requests["kind"] == BARRIER)]:
        addresses = request["addresses"]
        if request["kind"] != LOAD:
            yield from groups.values()
            groups.clear()
            if request["kind"] == STORE:
                yield [request]
        elif len(set((addresses[addresses != 0] % _WIDEST).tolist())) == 1:
            groups[(addresses // _WIDEST).tobytes()].append(request)
        else:
            groups[addresses.tobytes()].append(request)
    yield from groups.values()


def _passes(addresses: np.ndarray, size: int) -> tuple[int, int]:
    """The passes that a request needs at least, and those that conflicts add, as the engine's runtime counts them."""
    unit = max(size, BANK_BYTES)
    units, across = addresses // unit, _BANKS * BANK_BYTES // unit
    lanes = np.arange(LANES)
    paired = any((units == units[lanes ^ distance]).all() for distance in (1, 2))
    parts = units.reshape(-1, min(across * (1 + paired), LANES)).tolist()
    depths = [max(Counter(address % across for address in set(part) if address).values(), default=0) for part in parts]
    return sum(map(bool, depths)), sum(depths) - sum(map(bool, depths))
