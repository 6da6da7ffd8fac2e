"""What allocating and freeing scratch memory adds to a `solve`, timed as a grade times it. It needs a GPU.

python benchmarks/zoo/allocation.py [--library FILE]
"""

import argparse
import ctypes
import statistics
import subprocess
import tempfile
from pathlib import Path

from interviewer.gpu.stopwatch import Stopwatch

_WAYS = ("cudaMalloc", "cudaMallocAsync", "cudaMallocHost", "cudaMallocManaged")
_KIB, _MIB = 1 << 10, 1 << 20
_ROUNDS = 11
# (way, buffers, bytes of each, times that they are allocated and freed)
_TRIALS = [
    *(("cudaMalloc", 1, size, 1) for size in (_KIB, _MIB, 4 * _MIB, 16 * _MIB, 64 * _MIB, 256 * _MIB, 1024 * _MIB)),
    *(("cudaMalloc", buffers, size, 1) for buffers in (2, 4) for size in (_KIB, 16 * _MIB)),
    *(("cudaMalloc", 1, size, 4) for size in (_KIB, 16 * _MIB, 256 * _MIB)),
    *(("cudaMallocAsync", 1, size, 1) for size in (_KIB, 16 * _MIB, 256 * _MIB)),
    *((way, 1, size, 1) for way in ("cudaMallocHost", "cudaMallocManaged") for size in (_KIB, _MIB, 16 * _MIB)),
]


def measure(library: Path) -> None:
    solve, watch = ctypes.CDLL(str(library)).solve, Stopwatch()

    def quartiles(way: str, buffers: int, size: int, repeats: int) -> list[float]:
        arguments = _WAYS.index(way), buffers, ctypes.c_size_t(size), repeats
        if error := solve(*arguments):
            raise RuntimeError(f"{way}: CUDA error {error}")
        return statistics.quantiles(watch.time(lambda: solve(*arguments)).time_us for _ in range(_ROUNDS))

    print("| call | buffers | KiB each | repeats | added µs | quartiles |\n| --- | ---: | ---: | ---: | ---: | --- |")
    for way, buffers, size, repeats in _TRIALS:
        alone = quartiles(way, 0, 0, repeats)[1]
        low, middle, high = (round(time - alone) for time in quartiles(way, buffers, size, repeats))
        print(f"| `{way}` | {buffers} | {size // _KIB} | {repeats} | {middle} | {low} to {high} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library", type=Path, help="allocation.cu, already built")
    library = parser.parse_args().library
    with tempfile.TemporaryDirectory() as folder:
        if not library:
            library, source = Path(folder) / "allocation.so", Path(__file__).with_suffix(".cu")
            subprocess.run(
                ["nvcc", "-arch=native", "-shared", "-Xcompiler", "-fPIC", source, "-o", library], check=True
            )
        measure(library.resolve())


if __name__ == "__main__":
    main()
