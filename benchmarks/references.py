"""Times the bank's reference kernels on this GPU, in one run beside torch eager and torch.compile.

python benchmarks/references.py
python benchmarks/references.py triton/matmul cuda/matmul
"""

import argparse
import contextlib
import multiprocessing
import os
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
from interviewer.gpu.stopwatch import Stopwatch
from interviewer.grading.cases import problem
from interviewer.results import Finding

ROUNDS = 21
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
    """Median microseconds, by implementation: `reference`, `eager`, and perhaps `compiled` and `flash`."""
    distances: dict[str, float]
    """From eager torch's output, by implementation."""

    @property
    def speedup(self) -> float:
        """Over the faster of eager and compiled torch."""
        return min(self.times["eager"], self.times.get("compiled", float("inf"))) / self.times["reference"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help="all of them, if none is given")
    kernels = (id for id in Bank().task_ids if Bank().task(id).language.has_kernels)
    known = sorted(kernels, key=lambda id: not id.startswith("triton/"))
    ids = parser.parse_args().tasks or known
    if unknown := [id for id in ids if id not in known]:
        parser.error(f"no such task: {', '.join(unknown)}")
    if not (gpu := nvml.find()):
        parser.error("this needs an NVIDIA GPU")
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
    for id, program in zip(ids, programs, strict=True):
        rows.append(measure(Bank().task(id), program, watch))
        print(table_line(rows[-1], links), flush=True)
    print("", *summary(rows), sep="\n")
    wrong = [f"{row.task} ({name})" for row in rows for name, error in row.distances.items() if not error <= AGREEMENT]
    if wrong:
        raise SystemExit(f"These outputs differ from eager torch's: {', '.join(wrong)}")


def prepare(id: str, capability: int) -> Program:
    """In a worker: builds the reference, and fills the disk caches of Triton and torch.compile."""
    task = Bank().task(id)
    backend = task.language.backend
    program = backend.build_for_gpu(backend.bundle(task.solution()), capability)
    if isinstance(program, Finding):
        raise SystemExit(f"{id} does not build: {program}")
    if program.library:
        return program
    with implementations(task, program) as calls:
        for call in calls.values():
            call()
    return program


def measure(task: Task, program: Program, watch: Stopwatch) -> Row:
    with implementations(task, program) as calls:
        outputs = {name: call() for name, call in calls.items()}
        watch.synchronise()
        distances = {name: distance(output, outputs["eager"]) for name, output in outputs.items()}
        work = task.formulas.work(**inputs(task))
        rounds: dict[str, list[float]] = {name: [] for name in calls}
        order, rest = list(calls), partial(torch.cuda._sleep, REST_CYCLES)
        for _ in range(ROUNDS):
            for name in order:
                rounds[name].append(watch.time(calls[name], fenced=work.link == "pcie", before=rest).time_us)
            order.append(order.pop(0))
    return Row(task.id, work, {name: median(times) for name, times in rounds.items()}, distances)


@contextlib.contextmanager
def implementations(task: Task, program: Program) -> Iterator[dict[str, Callable[[], Sequence[Tensor]]]]:
    """Each has its own copy of the same data, since some write in place, and gives all that it wrote."""
    call = problem(task, task.sheet.cases[0], 0).call
    written = [name for name, value in call.arguments.items() if isinstance(value, Array) and value.role != "input"]

    def by_torch(function: Callable[..., Any]) -> Callable[[], Sequence[Tensor]]:
        given = inputs(task)

        def run() -> Sequence[Tensor]:
            result = function(**given)
            return [result] if isinstance(result, Tensor) else result or [given[name] for name in written]

        return run

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        solve, placed, baseline = loading.load(program, call, "reference"), arguments(task), task.formulas.baseline
        calls = {
            "reference": lambda: [*solve(placed).values(), *(placed[name] for name in written)],
            "eager": by_torch(baseline),
        }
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
    # The bank's tasks lie far from the ridge: they do a few FLOPs a byte, or hundreds.
    if work.flops > 100 * work.bytes:
        rate = [f"{work.flops / time_us / 1e6:.0f} TFLOP/s", ""]
    else:
        rate = [f"{gb_per_s:.0f} GB/s", f"{gb_per_s / links[work.link]:.0%}"]
    times = [f"{row.times[name]:.0f}" if name in row.times else "" for name in ("reference", "eager", "compiled")]
    return f"| {' | '.join([row.task, *times, f'{row.speedup:.2f}', *rate])} |"


def summary(rows: Sequence[Row]) -> Iterator[str]:
    for language, rival in (("triton", "the faster of eager and compiled torch"), ("cuda", "eager torch")):
        if speedups := [row.speedup for row in rows if row.task.startswith(language)]:
            yield f"{language}: {geometric_mean(speedups):.2f} times as fast as {rival} (geometric mean)."
    for row in rows:
        if flash := row.times.get("flash"):
            ratio = flash / row.times["reference"]
            yield f"{row.task}: {ratio:.2f} times as fast as torch's flash back end, which takes {flash:.0f} µs."
    furthest, task = max((row.distances["reference"], row.task) for row in rows)
    yield f"The output furthest from eager torch's is {task}'s, at {furthest:.0e}."


if __name__ == "__main__":
    main()
