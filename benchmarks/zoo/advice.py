"""Times kernels before and after following their first piece of advice, on the GPU at hand.

python benchmarks/zoo/advice.py [FOLDER]

FOLDER, by default advised/, holds LANGUAGE/TASK/NAME.cu or .py, and beside it NAME.after.cu or the like.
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=HERE / "advised")
    wanted = kernels(parser.parse_args().folder)
    with tempfile.TemporaryDirectory() as scratch:
        folder, recording = Path(scratch), Path(scratch, "times.jsonl")
        record.time_all(record.compiled(wanted, folder, seconds=600), folder, recording)
        times = {row["id"]: row["time_us"] for row in rows(recording)}
    originals = {id: id.partition(".")[0] for id in times if "." in id}
    pairs = {id: (times[original], times[id]) for id, original in originals.items() if original in times}
    print("| kernel | before, µs | after, µs | speed-up |\n| --- | ---: | ---: | ---: |")
    for id, (before, after) in pairs.items():
        print(f"| `{id}` | {before:.0f} | {after:.0f} | {before / after:.2f} |")
    print(f"\n{sum(before >= _FASTER * after for before, after in pairs.values())} of {len(pairs)} are faster")


if __name__ == "__main__":
    main()
