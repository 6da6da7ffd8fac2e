"""Times kernels before and after following their first piece of advice, on the GPU at hand.

python benchmarks/zoo/advice.py [FOLDER] [--output FILE] [--build FOLDER]

FOLDER, by default advised/, holds LANGUAGE/TASK/NAME.cu or .py, and beside it NAME.after.cu or the like. It times
what the recording lacks, and prints every pair.
"""

import argparse
import tempfile
from pathlib import Path

import record
from catalogue import HERE, Kernel, rows

from interviewer.results import Source

_FASTER = 1.03


def kernels(folder: Path) -> list[Kernel]:
    def kernel(path: Path) -> Kernel:
        task = f"{path.parts[-3]}/{path.parts[-2]}"
        id = f"{task}/{path.stem}"
        return Kernel(id, task, id, Source(path.name, path.read_text()), "unseen-style")

    return [kernel(path) for suffix in ("cu", "py") for path in sorted(folder.glob(f"*/*/*.{suffix}"))]


def times(wanted: list[Kernel], recording: Path) -> dict[str, float]:
    """By id, for the kernels that were timed as they now stand."""
    timed = {(row["id"], row["digest"]): row["time_us"] for row in rows(recording)}
    return {kernel.id: timed[key] for kernel in wanted if (key := (kernel.id, kernel.digest)) in timed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=HERE / "advised")
    parser.add_argument("--output", type=Path, help="the recording; by default h100.jsonl in the folder")
    parser.add_argument("--build", type=Path, help="keeps the CUDA libraries in this folder, for the next run")
    options = parser.parse_args()
    wanted, recording = kernels(options.folder), options.output or options.folder / "h100.jsonl"
    known = times(wanted, recording)
    if missing := [kernel for kernel in wanted if kernel.id not in known]:
        with tempfile.TemporaryDirectory() as scratch:
            folder = options.build or Path(scratch)
            record.time_all(record.compiled(missing, folder, seconds=600), folder, recording)
    timed = times(wanted, recording)
    pairs = {
        id: (timed[first], time) for id, time in timed.items() if (first := id.partition(".")[0]) in timed.keys() - {id}
    }
    print("| kernel | before, µs | after, µs | speed-up |\n| --- | ---: | ---: | ---: |")
    for id, (before, after) in pairs.items():
        print(f"| `{id}` | {before:.0f} | {after:.0f} | {before / after:.2f} |")
    print(f"\n{sum(before >= _FASTER * after for before, after in pairs.values())} of {len(pairs)} are faster")


if __name__ == "__main__":
    main()
