"""The current folder, which may have been deleted from under the shell."""

import os
from contextlib import suppress
from pathlib import Path


def is_gone() -> bool:
    try:
        os.getcwd()
    except FileNotFoundError:
        return True
    return False


def here() -> Path:
    """Where it is, or was."""
    if not is_gone():
        return Path.cwd()
    import psutil

    return Path(psutil.Process().cwd() or os.sep)


def reenter() -> None:
    """After `restore`, the shell is still in the deleted folder, though a new one has its name."""
    if is_gone():
        with suppress(OSError):
            os.chdir(here())
