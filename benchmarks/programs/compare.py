"""Compares `interviewer run` with a real GPU, on the published scripts and programs of published.yaml.

Put each repository, at its commit, in a folder outside the checkout, as FOLDER/OWNER+NAME. Then:

    python benchmarks/programs/compare.py reduce FOLDER               # applies the size reductions, in place
    python benchmarks/programs/compare.py record FOLDER gpu.json      # on an H100, with CUDA 13. There is no sandbox.
    python benchmarks/programs/compare.py estimate FOLDER cpu.json    # anywhere: `interviewer run --json` on each
    python benchmarks/programs/compare.py compare gpu.json cpu.json

`record` and `estimate` add to their file and skip what it has, so a run that is cut short can be continued.
"""

import argparse
import json
import os
import re
import runpy
import signal
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import yaml

Entry = Result = dict[str, Any]

FACTOR = 1.5
SHORT_US = 10.0
"""A profiler leaves out the launch's own latency, which is much of an estimate below this."""
_KERNEL_TIMES = Path(__file__).resolve().with_name("kernel_times.cpp")
_NUMBER = re.compile(r"(?<![\w.])\d+(?![\w.])")
_VERDICT_WORDS = re.compile(
    r"\b(?:pass(?:ed)?|fail(?:ed|ure)?|(?:in)?correct|(?:mis)?match\w*|differ|true|false|wrong|success\w*)\b|[✅❌]"
)


def entries(sets: Sequence[str]) -> list[Entry]:
    listed = yaml.safe_load(Path(__file__).with_name("published.yaml").read_bytes())
    return [entry for name in sets for entry in listed[name]]


def name_of(entry: Entry) -> str:
    return f"{entry['repository'].replace('/', '+')}/{entry['path']}"


def reduced(text: str, reductions: Sequence[dict[str, int]]) -> str:
    """Each reduction gives a line, which of its integers to change (from 1; the first by default), and the new value.

    >>> reduced("float32 a;\\nint n = 1 << 28;", [{"line": 2, "integer": 2, "value": 20}])
    'float32 a;\\nint n = 1 << 20;'
    """
    lines = text.split("\n")
    for reduction in reductions:
        line = lines[reduction["line"] - 1]
        start, end = list(_NUMBER.finditer(line))[reduction.get("integer", 1) - 1].span()
        lines[reduction["line"] - 1] = f"{line[:start]}{reduction['value']}{line[end:]}"
    return "\n".join(lines)


def execute(command: Sequence[object], folder: Path, seconds: float, **variables: str) -> tuple[int | None, str]:
    """The status is None after a time-out."""
    environment = os.environ | {"MPLBACKEND": "Agg"} | variables
    pipes: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        list(map(str, command)), cwd=folder, env=environment, start_new_session=True, errors="replace", **pipes
    ) as child:
        try:
            printed = child.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, signal.SIGKILL)
            return None, child.communicate()[0]
        return child.returncode, printed


def includes(entry: Entry, folder: Path) -> list[Path]:
    return [folder / entry["repository"].replace("/", "+") / include for include in entry.get("include", [])]


def build(path: Path, scratch: Path, flags: Sequence[str]) -> tuple[int | None, str]:
    """Makes `program` in `scratch`. The nvcc on the path may be a wrapper, so it is asked where its toolkit is."""
    toolkit = re.findall(r"(?m)^#\$ TOP=(.*)", execute(["nvcc", "--dryrun", path], scratch, 60)[1])[0]
    links = ["-lcupti", "-Xlinker", f"-rpath={toolkit}/lib64"]
    target = ["-O3", "-std=c++20", "-gencode=arch=compute_90a,code=sm_90a", "-w"]
    return execute(["nvcc", path, _KERNEL_TIMES, *target, *flags, *links, "-o", "program"], scratch, 300)


def record(entry: Entry, folder: Path, seconds: float) -> Result:
    path, arguments = folder / name_of(entry), entry.get("arguments", [])
    with tempfile.TemporaryDirectory() as name:
        scratch, times = Path(name), Path(name, "times")
        if path.suffix == ".py":
            modules = os.pathsep.join(
                filter(None, map(str, [*includes(entry, folder), os.environ.get("PYTHONPATH", "")]))
            )
            command = [sys.executable, Path(__file__).resolve(), "profile", times, path, *arguments]
            status, printed = execute(command, scratch, seconds, PYTHONPATH=modules)
            return {
                "status": status,
                "printed": printed,
                "kernels": json.loads(times.read_text()) if times.exists() else {},
            }
        status, printed = build(path, scratch, [f"-I{include}" for include in includes(entry, folder)])
        if status != 0:
            return {"status": "no-build", "printed": printed, "kernels": {}}
        status, printed = execute(["./program", *arguments], scratch, seconds)
        return {"status": status, "printed": printed, "kernels": times_in(times.read_text() if times.exists() else "")}


def times_in(log: str) -> dict[str, list[float]]:
    """Microseconds by kernel, in launch order, from what kernel_times.cpp wrote."""
    times = defaultdict(list)
    for _, nanoseconds, signature in sorted(line.split(" ", 2) for line in log.splitlines()):
        name = re.split(r"[<(]", signature.replace("(anonymous namespace)::", ""))[0].split()[-1].rpartition(":")[2]
        times[name].append(int(nanoseconds) / 1000)
    return dict(times)


def profile(times: Path, script: Path, arguments: Sequence[str]) -> None:
    """Runs a script under torch's profiler. A benchmark calls its function once, and a tuner's trials are left out."""
    import torch
    import triton.testing
    from triton.runtime.autotuner import Autotuner

    bench, do_bench, is_tuning = Autotuner._bench, triton.testing.do_bench, False
    flush = torch.empty(256 << 20, dtype=torch.int8, device="cuda")

    def trial(*given: Any, **keywords: Any) -> Any:
        nonlocal is_tuning
        is_tuning = True
        torch.cuda._sleep(1)  # its `spin_kernel` marks where the trials begin and end
        try:
            return bench(*given, **keywords)
        finally:
            torch.cuda._sleep(1)
            is_tuning = False

    def once(function: Callable[[], Any], *_: Any, quantiles: Any = None, **__: Any) -> Any:
        if is_tuning:
            return do_bench(function, warmup=1, rep=2, quantiles=quantiles)
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        flush.zero_()
        start.record()
        function()
        end.record()
        end.synchronize()
        return (
            [start.elapsed_time(end)] * len(quantiles) if quantiles and len(quantiles) > 1 else start.elapsed_time(end)
        )

    Autotuner._bench, triton.testing.do_bench = trial, once
    triton.testing.Mark._run = _sweep  # Triton's own needs matplotlib and pandas
    sys.argv, sys.path[0] = [str(script), *arguments], str(script.parent)
    profiler = torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA], acc_events=True)
    try:
        with profiler:
            try:
                run_as_main(script)
            finally:
                torch.cuda.synchronize()
    finally:
        events = [event for event in profiler.events() if event.device_type == torch.autograd.DeviceType.CUDA]
        events.sort(key=lambda event: event.time_range.start)
        times.write_text(json.dumps(outside_trials([(event.name, event.time_range.elapsed_us()) for event in events])))


def run_as_main(script: Path) -> None:
    """A script with relative imports runs as a module of the package that they need."""
    if not (depth := max(map(len, re.findall(r"(?m)^from (\.+)", script.read_text())), default=0)):
        runpy.run_path(str(script), run_name="__main__")
        return
    root = script.parents[depth]
    sys.path.insert(0, str(root))
    runpy.run_module(".".join(script.relative_to(root).with_suffix("").parts), run_name="__main__", alter_sys=True)


def _sweep(mark: Any, bench: Any, *_: Any, **keywords: Any) -> None:
    for size in bench.x_vals:
        values = size if isinstance(size, list | tuple) else [size] * len(bench.x_names)
        given = dict(zip(bench.x_names, values, strict=True)) | bench.args | keywords
        print(*values, *(mark.fn(**given, **{bench.line_arg: line}) for line in bench.line_vals))


def outside_trials(launches: Sequence[tuple[str, float]]) -> dict[str, list[float]]:
    times, is_trial = defaultdict(list), False
    for name, time in launches:
        if "spin_kernel" in name:
            is_trial = not is_trial
        elif not is_trial:
            times[name].append(time)
    return dict(times)


def estimate(entry: Entry, folder: Path, seconds: float) -> Result:
    flags = [f"-I{include}" for include in includes(entry, folder)]
    command = [sys.executable, "-m", "interviewer", "run", "--json", "--lang", "en", folder / name_of(entry), *flags]
    status, printed = execute([*command, "--", *entry.get("arguments", [])], Path.cwd(), seconds)
    return {"status": status, **json.loads(printed[printed.index("{") :] if status is not None else "{}")}


def outcome(ours: Result) -> str:
    return {0: "ran", 1: "finding", 2: "refused", None: "timed out"}[ours["status"]]


def agreement(real: Result, ours: Result) -> str:
    """Random data differs between a CPU and a GPU, so outputs are compared by words such as PASS and mismatch."""
    if real["status"] is None or ours["status"] not in (0, 1):
        return "not compared"
    if ours["status"] == 1:
        return "same" if real["status"] else "finding that the GPU does not show"
    said = [set(_VERDICT_WORDS.findall(result["printed"].lower())) for result in (real, ours)]
    return "same" if real["status"] == 0 and said[0] == said[1] else "DIFFERENT"


def ratios(real: Result, ours: Result) -> dict[str, tuple[float, float]]:
    """By kernel: the estimate over the measured time, and that time.

    Means are compared if the launches are as many. A sweep skips sizes here, but keeps its last: then the longest are.
    """
    found = {}
    for kernel in ours.get("kernels", []):
        if (times := real["kernels"].get(kernel["kernel"])) and kernel["time_us"]:
            least, most = kernel["range_us"]
            if len(times) == kernel["count"]:
                estimated, measured = kernel["time_us"], sum(times) / len(times)
            else:
                estimated, measured = most, median(times) if least == most else max(times)
            found[kernel["kernel"]] = (estimated / measured, measured)
    return found


def compare(recorded: dict[str, Result], estimated: dict[str, Result]) -> None:
    agreements, every = [], []
    for name in sorted(recorded.keys() & estimated.keys()):
        real, ours = recorded[name], estimated[name]
        agreements.append(agreement(real, ours))
        print(f"{name}: {outcome(ours)}, status {real['status']} on the GPU: {agreements[-1]}")
        for kernel, (ratio, measured) in ratios(real, ours).items() if ours["status"] == 0 else ():
            print(f"    {kernel}: {ratio:.2f} of {measured:.1f} us")
            every.append((1 / FACTOR <= ratio <= FACTOR, measured))
    for kind in sorted(set(agreements)):
        print(f"{kind}: {agreements.count(kind)} of {len(agreements)}")
    for what, least in (("kernels", 0), (f"kernels of {SHORT_US:g} us or more", SHORT_US)):
        near = [is_near for is_near, measured in every if measured >= least]
        print(f"within a factor of {FACTOR}: {sum(near)} of {len(near)} {what}")


def main() -> None:
    if sys.argv[1:2] == ["profile"]:
        return profile(Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=["reduce", "record", "estimate", "compare"])
    parser.add_argument("paths", type=lambda path: Path(path).resolve(), nargs="+")
    parser.add_argument("--sets", nargs="+", default=["held_out"], choices=["held_out", "development"])
    parser.add_argument("--only", default="", help="part of a file's address")
    parser.add_argument("--seconds", type=float, help="for each run of a file: 40 on a GPU, 600 on a CPU")
    options = parser.parse_args()
    if options.step == "compare":
        return compare(*(json.loads(path.read_text()) for path in options.paths))
    folder, chosen = options.paths[0], [entry for entry in entries(options.sets) if options.only in name_of(entry)]
    if options.step == "reduce":
        for entry in (entry for entry in chosen if "reduce" in entry):
            path = folder / name_of(entry)
            path.write_bytes(reduced(path.read_bytes().decode("latin-1"), entry["reduce"]).encode("latin-1"))
        return None
    output = options.paths[1]
    results = json.loads(output.read_text()) if output.exists() else {}
    step, seconds = (record, 40) if options.step == "record" else (estimate, 600)
    for entry in (entry for entry in chosen if name_of(entry) not in results):
        results[name_of(entry)] = result = step(entry, folder, options.seconds or seconds)
        output.write_text(json.dumps(results, indent=1))
        print(name_of(entry), result["status"], flush=True)
    return None


if __name__ == "__main__":
    main()
