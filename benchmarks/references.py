"""Times the bank's solutions on this GPU, in one run beside torch eager and torch.compile.

python benchmarks/references.py
python benchmarks/references.py triton/matmul cuda/matmul
python benchmarks/references.py --save   # on an H100: rewrites the times that the product shows
"""

import argparse
import contextlib
import json
import multiprocessing
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean, median
from typing import Any

import torch
import triton
from torch import Tensor
from torch._inductor import config as inductor
from torch.nn.attention import SDPBackend, sdpa_kernel

from interviewer.bank import Bank
from interviewer.bank.task import Task
from interviewer.checking.kit import Draw, Out, Pinned, Work
from interviewer.engines.calls import Array
from interviewer.gpu import loading, nvml
from interviewer.gpu.program import Program
from interviewer.gpu.stopwatch import Stopwatch, Timed
from interviewer.grading.cases import problem
from interviewer.grading.speed.scoring import TORCH_TIMES
from interviewer.results import Finding
from interviewer.speed.model.gpus import key_of

ROUNDS = 21
MOST_US = 200_000
"""A slow implementation is not run again once its rounds add up to this."""
AGREEMENT = 0.005
"""The norm of the difference from eager torch, over the norm of its result. The tasks' cases test precision."""
REST_CYCLES = 8_000_000
"""The GPU idles before each call. That keeps it under its power cap, and gives the host time to queue the call."""
LOOPS_IN_PYTHON = {"triton/paged-decode"}
"""Baselines that go request by request, which torch.compile would unroll."""
FLASH = "triton/flash-attention"


@dataclass(frozen=True)
class Row:
    task: str
    work: Work
    times: dict[str, float]
    """Median microseconds, by implementation: each solution, `eager`, and perhaps `compiled` and `flash`."""
    distances: dict[str, float]
    """From eager torch's output, by implementation."""
    waiting: set[str]
    """Those whose time includes the host's."""

    @property
    def speedup(self) -> float | None:
        """Over the faster of eager and compiled torch. A gain over one that waits for the host does not count."""
        rivals = [self.times[name] for name in {"eager", "compiled"} & self.times.keys() - self.waiting]
        return min(rivals) / self.times["reference"] if rivals else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help="all of them, if none is given")
    kernels = (id for id in Bank().task_ids if Bank().task(id).language.has_kernels)
    known = sorted(kernels, key=lambda id: not id.startswith("triton/"))
    parser.add_argument("--save", action="store_true")
    options = parser.parse_args()
    ids = options.tasks or known
    if unknown := [id for id in ids if id not in known]:
        parser.error(f"no such task: {', '.join(unknown)}")
    if not (gpu := nvml.find()):
        parser.error("this needs an NVIDIA GPU")
    if options.save and key_of(gpu.name) != "h100":
        parser.error("--save needs an H100 SXM")
    for id in ids:
        if missing := Bank().task(id).language.backend.missing_for_gpu():
            parser.error(f"{id} needs {missing}; install it, or name only other tasks")
    # Inductor must choose among its configs when it has the GPU to itself, not while the workers share it.
    inductor.autotune_local_cache, inductor.compile_threads = False, 1
    # Forked before CUDA starts here. The workers have left the GPU by the time that anything is timed.
    with ProcessPoolExecutor(min(len(os.sched_getaffinity(0)), 16), multiprocessing.get_context("fork")) as pool:
        programs = list(pool.map(partial(prepare, capability=gpu.capability), ids))
    watch = Stopwatch()
    watch.copy_gb_per_s("dram")  # wakes the GPU
    links = {link: watch.copy_gb_per_s(link) for link in ("dram", "pcie")}
    print(f"{gpu.name}, torch {torch.__version__}, Triton {triton.__version__}.")
    print(f"A copy moves {links['dram']:.0f} GB/s in its memory, and {links['pcie']:.0f} GB/s over PCIe.\n")
    print("| task | reference, µs | eager, µs | compiled, µs | speed-up | rate | of a copy |\n| --- |" + " ---: |" * 6)
    rows = []
    for id, own in zip(ids, programs, strict=True):
        rows.append(measure(Bank().task(id), own, watch))
        print(table_line(rows[-1], links), flush=True)
    print("", *summary(rows), "", *map(ladder_line, rows), sep="\n")
    wrong = [f"{row.task} ({name})" for row in rows for name, error in row.distances.items() if not error <= AGREEMENT]
    if wrong:
        raise SystemExit(f"These outputs differ from eager torch's: {', '.join(wrong)}")
    if options.save:
        save(rows)


def prepare(id: str, capability: int) -> dict[str, Program]:
    """In a worker: builds the solutions, and fills the disk caches of Triton and torch.compile."""
    task, programs = Bank().task(id), {}
    backend = task.language.backend
    for name in (solution.name for solution in task.sheet.solutions):
        built = backend.build_for_gpu(backend.bundle(task.solution(name)), capability)
        if not isinstance(built, Finding):
            programs[name] = built
        elif "reference" not in programs:  # a later one may need another GPU
            raise SystemExit(f"{name} of {id} does not build: {built}")
    if not programs["reference"].library:
        with implementations(task, programs) as calls:
            for call in calls.values():
                call()
    return programs


def measure(task: Task, programs: dict[str, Program], watch: Stopwatch) -> Row:
    with implementations(task, programs) as calls:
        outputs = {name: call() for name, call in calls.items()}
        watch.synchronise()
        distances = {name: distance(output, outputs["eager"]) for name, output in outputs.items()}
        work = task.formulas.work(**inputs(task))
        rounds: dict[str, list[Timed]] = {name: [] for name in calls}
        order, rest = list(calls), partial(torch.cuda._sleep, REST_CYCLES)
        for _ in range(ROUNDS):
            for name in (name for name in order if sum(timed.time_us for timed in rounds[name][1:]) < MOST_US):
                timed = watch.time(calls[name], fenced=work.link == "pcie", before=rest)
                rounds[name].append(timed._replace(result=None))
            order.append(order.pop(0))
    times = {name: median(timed.time_us for timed in own) for name, own in rounds.items()}
    waiting = {name for name, own in rounds.items() if median(timed.waited for timed in own)}
    return Row(task.id, work, times, distances, waiting)


@contextlib.contextmanager
def implementations(task: Task, programs: dict[str, Program]) -> Iterator[dict[str, Callable[[], Sequence[Tensor]]]]:
    """Each has its own copy of the same data, since some write in place, and gives all that it wrote."""
    call = problem(task, task.sheet.cases[0], 0).call
    written = [name for name, value in call.arguments.items() if isinstance(value, Array) and value.role != "input"]

    def by_torch(function: Callable[..., Any]) -> Callable[[], Sequence[Tensor]]:
        given = inputs(task)

        def run() -> Sequence[Tensor]:
            result = function(**given)
            return [result] if isinstance(result, Tensor) else result or [given[name] for name in written]

        return run

    def by_solution(name: str) -> Callable[[], Sequence[Tensor]]:
        solve, placed = loading.load(programs[name], call, name), arguments(task)
        return lambda: [*solve(placed).values(), *(placed[output] for output in written)]

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        baseline = task.formulas.baseline
        calls = {name: by_solution(name) for name in programs} | {"eager": by_torch(baseline)}
        if task.language.name == "triton" and task.id not in LOOPS_IN_PYTHON:
            calls["compiled"] = by_torch(torch.compile(baseline, dynamic=False))
        if task.id == FLASH:
            calls["flash"] = by_torch(sdpa_kernel(SDPBackend.FLASH_ATTENTION)(baseline))
        yield calls


def arguments(task: Task) -> dict[str, Any]:
    return {name: place(value) for name, value in made(task).items()}


def inputs(task: Task) -> dict[str, Any]:
    return {name: place(value) for name, value in made(task).items() if not isinstance(value, Out)}


def made(task: Task) -> dict[str, Any]:
    with torch.device("cuda"):
        return task.formulas.make(Draw(0, "cuda"), **task.sheet.timing)


def place(value: Any) -> Any:
    if isinstance(value, Out):
        garbage = torch.full(value.shape, 77, dtype=value.dtype, device="cuda")
        return garbage.cpu().pin_memory() if value.pinned else garbage
    return value.tensor.cpu().pin_memory() if isinstance(value, Pinned) else value


def distance(got: Sequence[Tensor], wanted: Sequence[Tensor]) -> float:
    """That of the worst output. Torch may give as one tensor what a kernel writes to several."""
    parts = torch.cat([tensor.cuda().float().flatten() for tensor in wanted]).split([tensor.numel() for tensor in got])
    pairs = zip(got, parts, strict=True)
    return float(
        torch.stack([(ours.cuda().float().flatten() - part).norm() / part.norm() for ours, part in pairs]).max()
    )


def table_line(row: Row, links: dict[str, float]) -> str:
    work, time_us = row.work, row.times["reference"]
    gb_per_s = work.bytes / time_us / 1e3
    # The bank's tasks lie far from the ridge: those bound by memory do at most 32 FLOPs a byte.
    if work.flops > 35 * work.bytes:
        rate = [f"{work.flops / time_us / 1e6:.0f} TFLOP/s", ""]
    else:
        rate = [f"{gb_per_s:.0f} GB/s", f"{gb_per_s / links[work.link]:.0%}"]
    times = [f"{row.times[name]:.0f}" if name in row.times else "" for name in ("reference", "eager", "compiled")]
    return f"| {' | '.join([row.task, *times, f'{row.speedup:.2f}' if row.speedup else '', *rate])} |"


def ladder_line(row: Row) -> str:
    """Each time in microseconds, and as a share of eager torch's speed."""
    cells = (f"{name} {time_us:.1f} ({row.times['eager'] / time_us:.1%})" for name, time_us in row.times.items())
    return f"{row.task}: {', '.join(cells)}"


def save(rows: Sequence[Row]) -> None:
    known = json.loads(TORCH_TIMES.read_bytes())
    for row in rows:
        task = Bank().task(row.task)
        time_us = None if "eager" in row.waiting else round(row.times["eager"], 1)
        known[row.task] = {"shape": task.sheet.timing, "time_us": time_us}
        text = (file := task.folder / "task.yaml").read_text(encoding="utf-8")
        for name in (solution.name for solution in task.sheet.solutions):
            entry = rf"(?m)^(  - name: {name}\n)(?:    h100_us: .*\n)?"
            text = re.sub(entry, rf"\1    h100_us: {row.times[name]:.0f}\n", text)
        file.write_text(text, encoding="utf-8")
    lines = (f"  {json.dumps(id)}: {json.dumps(known[id])}" for id in sorted(known))
    TORCH_TIMES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def summary(rows: Sequence[Row]) -> Iterator[str]:
    for language, rival in (("triton", "the faster of eager and compiled torch"), ("cuda", "eager torch")):
        if speedups := [row.speedup for row in rows if row.speedup and row.task.startswith(language)]:
            yield f"{language}: {geometric_mean(speedups):.2f} times as fast as {rival} (geometric mean)."
    for row in rows:
        if flash := row.times.get("flash"):
            ratio = flash / row.times["reference"]
            yield f"{row.task}: {ratio:.2f} times as fast as torch's flash back end, which takes {flash:.0f} µs."
    if waiting := [f"{row.task} ({name})" for row in rows for name in sorted(row.waiting)]:
        yield f"These wait for the host: {', '.join(waiting)}."
    furthest, task = max((row.distances["reference"], row.task) for row in rows)
    yield f"The output furthest from eager torch's is {task}'s, at {furthest:.0e}."


if __name__ == "__main__":
    main()
