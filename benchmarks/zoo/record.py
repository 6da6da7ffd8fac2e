"""Times the zoo on the GPU at hand, and adds what the recording lacks.

python benchmarks/zoo/record.py [--output FILE] [--held-out] [--build FOLDER]

Each GPU has its own recording, such as h200.jsonl.
"""

import argparse
import ctypes
import importlib.util
import itertools
import json
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import torch
from catalogue import Kernel, kernels, recorded, recording

from interviewer.bank import Bank
from interviewer.checking.kit import Draw, Out
from interviewer.gpu import nvml
from interviewer.gpu.stopwatch import Stopwatch
from interviewer.speed.model.gpus import key_of

_AGREEMENT = 0.02
_FEWEST_ROUNDS, _MOST_ROUNDS, _MICROSECONDS_PER_KERNEL = 3, 9, 40_000
_FORK = multiprocessing.get_context("fork")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path)
    parser.add_argument("--held-out", action="store_true", help="only the kernels that the fit has not seen")
    parser.add_argument("--build", type=Path, help="keeps the CUDA libraries in this folder, for the next run")
    parser.add_argument("--compile-seconds", type=float, default=600, help="skip what has not compiled by then")
    options = parser.parse_args()
    own = recording(key_of(_gpu().name))
    output = options.output or own
    known = {kernel.id for file in {own, output} for kernel, _ in recorded(file)}
    known |= {kernel.id for kernel in kernels() if options.held_out and kernel.split == "fit"}
    wanted = [kernel for kernel in kernels() if kernel.id not in known and kernel.task != "cuda/overlap"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.build or Path(scratch)
        time_all(in_fair_order(compiled(wanted, folder, options.compile_seconds)), folder, output)


def in_fair_order(wanted: Sequence[Kernel]) -> list[Kernel]:
    """A random third at a time, so that a run cut short is a fair sample. Kernels of a task share their inputs."""
    return sorted(wanted, key=lambda kernel: (int(kernel.digest, 16) % 3, zlib.crc32(kernel.task.encode())))


def time_all(ready: Sequence[Kernel], folder: Path, output: Path) -> None:
    """Appends a row to `output` for each kernel whose result agrees with torch's."""
    reached = _FORK.Value("i", 0)
    while reached.value < len(ready):  # a fault ends a process's use of the GPU
        before = reached.value
        timer = _FORK.Process(target=_time_from, args=(reached, ready, folder, output))
        timer.start()
        timer.join()
        if reached.value == before:
            sys.exit("The GPU cannot be used.")


@cache
def _gpu() -> nvml.Gpu:
    return nvml.find() or sys.exit("There is no GPU here.")


def _shape(kernel: Kernel) -> dict[str, Any]:
    return _task(kernel.task).sheet.timing


_task = lru_cache(maxsize=None)(Bank().task)


def compiled(wanted: Sequence[Kernel], folder: Path, seconds: float) -> list[Kernel]:
    """Those that compile in the time."""
    folder.mkdir(parents=True, exist_ok=True)
    families = [list(group) for _, group in itertools.groupby(wanted, lambda kernel: kernel.family)]
    jobs = [family for family in families if family[0].task.startswith("cuda")]
    jobs += [[kernel] for kernel in wanted if kernel.task.startswith("triton")]
    deadline = time.monotonic() + seconds
    with _FORK.Pool(os.cpu_count()) as pool:
        results = [pool.apply_async(_build, (job, folder)) for job in jobs]
        for result in results:
            result.wait(max(deadline - time.monotonic(), 0))
        built = {
            kernel.id
            for job, result in zip(jobs, results, strict=True)
            if result.ready() and result.get()
            for kernel in job
        }
    print(f"{len(built)} of {len(wanted)} compiled", flush=True)
    return [kernel for kernel in wanted if kernel.id in built]


def _build(job: Sequence[Kernel], folder: Path) -> bool:
    """A CUDA family is one library, with a namespace for each kernel. A Triton kernel runs once, to fill its cache."""
    try:
        if job[0].task.startswith("triton"):
            _solve(job[0], folder)(_arguments(job[0].task))
            return True
        if all(_library(kernel, folder).exists() for kernel in job):
            return True
        path = folder / f"family-{job[0].digest}.cu"
        includes = re.findall(r"(?m)^#include.*", job[0].source.text)
        renamed = {kernel.digest: re.sub(r"\bsolve\b", f"solve_{kernel.digest}", kernel.source.text) for kernel in job}
        spaces = [text if len(job) == 1 else f"namespace n{digest} {{\n{text}\n}}" for digest, text in renamed.items()]
        path.write_text("\n".join([*includes, *spaces]))
        flags = ["-O3", "-std=c++17", f"-arch=sm_{_gpu().capability}", "-shared", "-Xcompiler", "-fPIC", "-w"]
        subprocess.run(["nvcc", *flags, path, "-o", path.with_suffix(".so")], check=True)
        for kernel in job:
            _library(kernel, folder).unlink(missing_ok=True)
            _library(kernel, folder).hardlink_to(path.with_suffix(".so"))
    except Exception as error:
        print(f"{job[0].id}: {error!r:.300}", flush=True)
        return False
    return True


def _library(kernel: Kernel, folder: Path) -> Path:
    return folder / f"{kernel.digest}.so"


@lru_cache(maxsize=1)
def _arguments(task: str) -> dict[str, Any]:
    with torch.device("cuda"):
        return _task(task).formulas.make(Draw(0, "cuda"), **_task(task).sheet.timing)


def _solve(kernel: Kernel, folder: Path) -> Callable[[dict[str, Any]], Any]:
    if kernel.task.startswith("cuda"):
        function = getattr(ctypes.CDLL(str(_library(kernel, folder))), f"solve_{kernel.digest}")
        return lambda arguments: function(*map(_c_value, arguments.values()))
    path = folder / f"k{kernel.digest}.py"
    path.write_text(kernel.source.text)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return lambda arguments: module.solve(*arguments.values())


def _c_value(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return ctypes.c_void_p(value.data_ptr())
    return ctypes.c_float(value) if isinstance(value, float) else ctypes.c_int(value)


def _time_from(reached: Any, ready: Sequence[Kernel], folder: Path, output: Path) -> None:
    watch = Stopwatch()

    def median(work: Callable[[], Any]) -> float:
        rounds = [watch.time(work)[0]]
        while len(rounds) < _FEWEST_ROUNDS or (len(rounds) < _MOST_ROUNDS and sum(rounds) < _MICROSECONDS_PER_KERNEL):
            rounds.append(watch.time(work)[0])
        return round(statistics.median(rounds), 1)

    torch_us: dict[str, float | None] = {}
    for task, group in itertools.groupby(ready[reached.value :], lambda kernel: kernel.task):
        wanted = None
        for kernel in group:
            reached.value += 1
            made = _arguments(task)
            inputs = {name: value for name, value in made.items() if not isinstance(value, Out)}
            if wanted is None:
                wanted = _flat(_task(task).formulas.baseline(**inputs))
            if task not in torch_us:
                baseline = partial(_task(task).formulas.baseline, **inputs)
                torch_us[task] = None if watch.time(baseline).waited else median(baseline)
            outs = {
                name: torch.zeros(out.shape, dtype=out.dtype, device=0)
                for name, out in made.items()
                if name not in inputs
            }
            solve, arguments = _solve(kernel, folder), made | outs
            returned = solve(arguments)
            got = _flat(tuple(outs.values()) if outs else returned)
            # A task that only writes its arguments has nothing to compare; the grader's cases check those.
            distance = float((got - wanted).norm() / wanted.norm()) if len(wanted) else 0
            if not distance < _AGREEMENT:
                print(f"{kernel.id}: wrong by {distance:.3g}", flush=True)
                continue
            row = {"id": kernel.id, "digest": kernel.digest, "shape": _shape(kernel), "torch_us": torch_us[task]}
            with output.open("a") as file:
                print(json.dumps(row | {"time_us": median(lambda: solve(arguments))}), file=file)  # noqa: B023


def _flat(result: Any) -> torch.Tensor:
    parts = [] if result is None else [result] if isinstance(result, torch.Tensor) else result
    return torch.cat([torch.zeros(0, device=0), *(part.reshape(-1).float() for part in parts)])


if __name__ == "__main__":
    main()
