"""Times the commands that run no kernel or model, as a share of `python -c "import torch, triton"`.

Each figure is the median CPU time of five rounds, with bytecode cached. Every round times the import too, since a
machine's load changes. Arguments are the numbers of attempts to store first; by default none, then 10,000.
"""

import os
import resource
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

STORED = Path(__file__).parent.parent / "tests" / "coach" / "history-1.sql"
COMMANDS = ["--help", "list", "show triton/softmax", "bug triton/softmax", "start", "start --mode full", "status"]
COMMANDS += ["report 1", "report 1 --format html", "history", "today", "progress", "start --mode review", "export"]
ROUNDS = 5
COPY_INTERVIEW = [
    "INSERT INTO interviews SELECT :id, mode, lang, seed, started, minutes, folder, banks, finished, 0"
    " FROM interviews WHERE id = 1",
    "INSERT INTO items SELECT :id, number, id, kind, level, minutes, skills, bug_kinds, snapshot"
    " FROM items WHERE interview = 1",
    "INSERT INTO attempts SELECT :id, item, serial + :shift, at, mark, hints, late, counts, passed, work"
    " FROM attempts WHERE interview = 1",
]


def cpu_seconds(*arguments: str, **variables: str) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=os.environ | variables)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def store(home: Path, attempts: int) -> None:
    """Copies of the stored interview, each with its attempts twice over."""
    home.mkdir()
    with closing(sqlite3.connect(home / "history.db")) as db, db:
        db.executescript(STORED.read_text("utf-8"))
        (each,) = db.execute("SELECT 2 * count(*) FROM attempts WHERE interview = 1").fetchone()
        for id in range(100, 100 + attempts // each):
            for statement, shift in zip([*COPY_INTERVIEW, COPY_INTERVIEW[-1]], (0, 0, 0, each), strict=True):
                db.execute(statement, {"id": id, "shift": shift})


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(scratch, "bytecode"))}
        for attempts in [*map(int, sys.argv[1:])] or (0, 10_000):
            os.environ["INTERVIEWER_HOME"] = home = str(Path(scratch, str(attempts)))
            store(Path(home), attempts)
            rounds = [
                [cpu_seconds("-c", "import torch, triton")]
                + [cpu_seconds("-m", "interviewer", *command.split(), **cached) for command in COMMANDS]
                for _ in range(ROUNDS)
            ]
            standard, *times = map(median, zip(*rounds, strict=True))
            print(f"import torch, triton: {standard:.2f} s")
            for command, seconds in zip(COMMANDS, times, strict=True):
                print(f"{attempts:>6} attempts  {command:<22} {seconds:.2f} s  {seconds / standard:.0%}")


if __name__ == "__main__":
    main()
