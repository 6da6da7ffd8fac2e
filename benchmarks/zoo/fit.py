"""Fits the estimate's costs to the recorded times of the zoo's `fit` split, and writes them into the package,
with torch's recorded times.

python benchmarks/zoo/fit.py FOLDER [--jobs N]
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import numpy as np
from catalogue import recorded, rows
from samples import samples
from scipy.optimize import least_squares

from interviewer.grading.speed.scoring import TORCH_TIMES
from interviewer.speed.model import predict
from interviewer.speed.model.gpus import CALIBRATED
from interviewer.speed.model.terms import Limit
from interviewer.speed.sampling.samples import Sample

# Where each cost starts, and what the fit is drawn back to where the zoo says little. Unless noted, in cycles.
PRIORS = {
    "call": 2.0,  # microseconds
    "launch": 2.0,
    "python-launch": 25.0,
    "allocation": 1.0,  # times what allocation.yaml gives
    # Times the data sheet's time for the bytes.
    **{"dram-read": 1.05, "dram-write": 1.15, "copy": 1.12, "reordering-copy": 3.0, "pcie": 1.2, "fill": 1.0},
    **{"half-pair-read": 0.8, "half-pair-write": 0.8, "short-run-read": 0.1, "short-run-write": 0.1},
    # Of L2's share for one SM.
    **{"l2-sector-read": 0.8, "l2-request-read": 1.0, "l2-sector-write": 1.2, "l2-request-write": 2.0},
    **{"partial-sector": 1.0, "atomic": 2.0, "spill-miss": 1.0, "hot-atomic": 3.0},
    **{"pass-read": 1.0, "pass-write": 1.0, "link-read": 0.3, "link-write": 0.5, "request": 0.3},
    **{"shared": 1.0, "conflict": 1.0, "shuffle": 1.0, "shared-atomic": 2.0, "spill": 1.0},
    **{"instruction": 0.25, "integer": 0.1, "special": 2.0, "double": 0.5, "block": 150.0, "warp": 2.0},
    **{"mma": 1.6, "warpgroup-mma": 1.2},  # times the data sheet's time for the FLOPs
    **{"block-start": 500.0, "cycle": 1.0, "barrier": 20.0, "conflict-wait": 2.0, "spill-wait": 4.0, "pass-wait": 2.0},
    **{"mma-wait": 1.0, "pipelined-mma-wait": 0.3, "shared-request": 0.3},
    **{"l1-trip": 40.0, "l2-trip": 300.0, "dram-trip": 700.0},
    **{"l1-overlapped-trip": 40.0, "l2-overlapped-trip": 200.0, "dram-overlapped-trip": 400.0},
    **{"overlap": 4.0, "hiding": 2.0, "hiding-by-blocks": 1.5},  # exponents of the soft maximum
}
_CAPACITIES = [{"l1-capacity": l1, "l2-capacity": l2} for l1 in (0.7, 1.0, 2.0) for l2 in (0.7, 1.0, 1.4)]
_PULL, _OUTLIER = 0.12, 0.1
_LIMITS = get_args(Limit)


def fit(sampled: Sequence[Sample], times: Sequence[float], capacities: dict[str, float]) -> tuple[float, dict]:
    """The loss, and the costs. Steps are summed, which is right for all but overlapped copies."""
    steps = [
        (at, step)
        for at, sample in enumerate(sampled)
        for step in predict.predict(sample, CALIBRATED, PRIORS | capacities).steps
    ]
    columns = {name: column for column, name in enumerate(PRIORS)}
    amounts = np.zeros((len(_LIMITS), len(steps), len(PRIORS)))
    for row, (_, step) in enumerate(steps):
        for term in step.terms:
            amounts[_LIMITS.index(term.limit), row, columns[term.cost]] += term.amount
    owners, repeats = [at for at, _ in steps], np.array([step.times for _, step in steps])
    resident = np.array([step.traffic.resident if step.traffic else 1.0 for _, step in steps], float)
    priors = np.array(list(PRIORS.values()))

    def residuals(logs: np.ndarray) -> np.ndarray:
        costs = dict(zip(PRIORS, values := priors * np.exp(logs), strict=True))
        step_times = predict.combined(dict(zip(_LIMITS, amounts @ values, strict=True)), resident, costs)
        errors = np.log((costs["call"] + np.bincount(owners, step_times * repeats, len(times))) / times)
        return np.concatenate([errors, _PULL * logs])

    # No GPU outruns its data sheet.
    lowest = [-np.log(prior) if name.endswith(("mma", "dram-read")) else -np.inf for name, prior in PRIORS.items()]
    best = least_squares(
        residuals, np.zeros(len(PRIORS)), bounds=(lowest, np.inf), loss="soft_l1", f_scale=_OUTLIER, max_nfev=40
    )
    costs = {name: float(f"{value:.4g}") for name, value in zip(PRIORS, priors * np.exp(best.x), strict=True)}
    return best.cost, capacities | costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where samples are kept")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    kernels, times = zip(*((kernel, time) for kernel, time in recorded() if kernel.split == "fit"), strict=True)
    sampled = samples(kernels, options.folder, options.jobs)
    loss, costs = min((fit(sampled, times, capacities) for capacities in _CAPACITIES), key=lambda result: result[0])
    predict.CALIBRATION.write_text(json.dumps(costs, indent=2) + "\n")
    torch_times = {
        "/".join(row["id"].split("/")[:2]): {"shape": row["shape"], "time_us": row["torch_us"]} for row in rows()
    }
    lines = (f"  {json.dumps(task)}: {json.dumps(time)}" for task, time in sorted(torch_times.items()))
    TORCH_TIMES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"fitted {len(costs)} costs to {len(kernels)} kernels; loss {loss:.3f}")


if __name__ == "__main__":
    main()
