"""Says why a kernel is slow. Each rule proposes a change, and the model says how much of the time it would save."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from interviewer.results import Finding, kinds
from interviewer.speed.advice import call_rules, code_rules, memory_rules
from interviewer.speed.advice.changes import Change, together
from interviewer.speed.estimate import Estimate
from interviewer.speed.model.predict import calibration

_MOST_FINDINGS = 3
_WORTH_SAYING = 0.1
"""The least share of the time that a change must save, unless it closes a third of the gap to the reference."""
_FAST_ENOUGH, _SLOW = 0.9, 0.5
_RULES = (*memory_rules.RULES, *code_rules.RULES)
_CAUSES = {
    "few-loads-in-flight": {"tiny-blocks", "little-reuse", "small-grid", "no-tensor-cores", "many-launches"}
    | {"scalar-access", "mostly-masked", "narrow-access", "shared-atomics"},
    "low-occupancy": {"spills", "small-grid", "no-tensor-cores", "mostly-masked"},
    "little-reuse": {"no-tensor-cores", "shared-bound"},
    "loaded-for-each-use": {"scalar-access", "read-by-many", "written-again"},
    "short-runs": {"little-reuse"},
    "small-grid": {"many-launches", "read-by-many"},
    "read-again": {"scalar-access", "read-by-many"},
    "double-precision": {"scalar-access"},
    "no-pipeline": {"narrow-access"},
    "between-products": {"little-reuse", "spills", "no-pipeline", "narrow-access"},
}
"""For each kind of advice, the kinds that explain it. It is left out if one of those is given."""


@dataclass(frozen=True)
class _Gain:
    change: Change
    alone: float
    """The share of the whole time that it would save."""
    at_best: float
    """The same, once another bottleneck of equal weight is removed too."""

    @property
    def rank(self) -> float:
        return self.alone / (2 if kinds.has(self.change.kind, "broad") else 1) + self.at_best / 100


def advise(estimate: Estimate, score: float) -> list[Finding]:
    """The changes that would gain most, best first. A kernel about as fast as the reference gets none."""
    # A block whose sample was cut short also leaves work unseen, but only in a very slow kernel.
    if estimate.speed.score >= _SLOW and (undone := call_rules.work_unseen(estimate)):
        is_measured = score != estimate.speed.score  # such a time can be trusted, though the sample cannot explain it
        return [] if is_measured else [Finding(undone.kind, "warning", undone.line, undone.facts)]
    changes = _chosen(estimate, score) if score < _FAST_ENOUGH else []
    if all(change.kind != "allocates" for change in changes):  # an interviewer would mention it at any speed
        changes += call_rules.allocations(estimate)
    return [
        Finding(change.kind, "warning" if score < _SLOW and not rank else "note", change.line or None, change.facts)
        for rank, change in enumerate(changes)
    ]


def gains(estimate: Estimate) -> dict[str, float]:
    """The share of the time that each kind of change would save, the largest first, whether it is advised or not."""
    shares: dict[str, float] = {}
    for gain in sorted(_gains(estimate), key=lambda gain: -gain.at_best):
        shares.setdefault(gain.change.kind, round(gain.at_best, 3))
    return {kind: share for kind, share in shares.items() if share >= 0.01}


def _chosen(estimate: Estimate, score: float) -> list[Change]:
    chosen: dict[str, Change] = {}
    for gain in sorted(_gains(estimate), key=lambda gain: -gain.rank):
        if gain.at_best >= min(_WORTH_SAYING, (1 - score) / 3):
            chosen.setdefault(gain.change.kind, gain.change)
    changes = [change for change in chosen.values() if not _CAUSES.get(change.kind, set()) & chosen.keys()]
    return changes[:_MOST_FINDINGS] or [_bottleneck(estimate)]


def _gains(estimate: Estimate) -> Iterator[_Gain]:
    costs, total = calibration(), estimate.prediction.time_us
    for change in call_rules.between_steps(estimate):
        yield _Gain(change, change.saves_us / total, change.saves_us / total)
    for step in {id(step): step for step in estimate.prediction.steps}.values():
        changes = [change for rule in _RULES for change in (rule(step.traffic, estimate) if step.traffic else ())]
        alone = [(step.time_us(costs, change.keep), change) for change in changes]
        now = step.time_us(costs)
        fastest, best = min(alone, key=lambda timed: timed[0], default=(now, None))
        for time, change in alone:
            gain = now - time
            if best and change is not best:
                # With two equal bottlenecks, removing either one gains little until the other is gone.
                both = step.time_us(costs, together(best.keep, change.keep))
                gain = max(gain, min(fastest - both, now - fastest) if both < 0.7 * fastest else 0)
            yield _Gain(change, (now - time) / total, gain / total)


def _bottleneck(estimate: Estimate) -> Change:
    """The fallback when no rule applies: the largest limit, and the line that contributes most to it."""
    costs, limit = calibration(), next(iter(estimate.prediction.limits))
    lines: dict[int | None, float] = defaultdict(float)
    for step in estimate.prediction.steps:
        for term in step.terms:
            lines[term.line] += step.times * term.amount * costs[term.cost] * (term.limit == limit)
    return Change("speed-limit", max(filter(None, lines), key=lines.__getitem__, default=None), {"limit": limit})
