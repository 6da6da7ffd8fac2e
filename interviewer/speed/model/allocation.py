"""What a call pays for memory that it allocates and frees again. This is the driver's time, on any GPU."""

from functools import cache
from pathlib import Path

import numpy as np
import yaml


def allocation_us(allocator: str, size: int) -> float:
    times, mib = _measured()[allocator], size / (1 << 20)
    return float(np.interp(mib, [*times], [*times.values()])) * max(mib / max(times), 1)


@cache
def _measured() -> dict[str, dict[int, float]]:
    return yaml.safe_load(Path(__file__).with_name("allocation.yaml").read_bytes())
