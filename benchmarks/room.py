"""Times the room from a submit to its verdict, with each task's reference: python benchmarks/room.py [TASK...]

A comment makes each file new, so no build is reused. The standard is `python -c "import torch, triton"`.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
from statistics import median
from typing import Any
from urllib.parse import urlencode

from interviewer.bank import Bank

_POLL_SECONDS = 0.08
"""As the page does."""


class Room:
    def __init__(self, url: str) -> None:
        self._origin = url.partition("/?")[0]
        self._browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self._browser.open(url).close()

    def ask(self, path: str, **form: str) -> Any:
        with self._browser.open(self._origin + path, urlencode(form).encode() or None) as reply:
            return json.load(reply)

    def seconds_to_verdict(self, task_id: str, text: str) -> float:
        base, start = self.ask("/start/practice", id=task_id, kind="write")["go"], time.perf_counter()
        self.ask(f"{base}/submit", item="1", text=text)
        while not (job := self.ask(f"{base}/pulse")["job"])["done"] and "pass" not in job["doing"]:
            time.sleep(_POLL_SECONDS)
        seconds = time.perf_counter() - start
        while not (job := self.ask(f"{base}/pulse")["job"])["done"]:
            time.sleep(_POLL_SECONDS)
        assert not job["error"], job["error"]
        return seconds


def import_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import torch, triton"], check=True)
    return time.perf_counter() - start


def main() -> None:
    bank, standard, times = Bank(), median(import_seconds() for _ in range(5)), dict[str, float]()
    serve = [sys.executable, "-m", "interviewer", "serve", "--json", "--no-browser", "--device", "cpu", "--lang", "en"]
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"INTERVIEWER_HOME": folder, "INTERVIEWER_SCORER": "basic"}
        with subprocess.Popen(serve, cwd=folder, env=env, stdout=subprocess.PIPE) as server:
            try:
                room = Room(json.loads(server.stdout.readline())["url"])
                time.sleep(10)  # the engines load while a candidate types
                for id in sys.argv[1:] or bank.task_ids:
                    task, comment = bank.task(id), "//" if id.startswith("cuda/") else "#"
                    text = f"{task.solution().text}\n{comment} {uuid.uuid4()}\n"
                    times[id] = room.seconds_to_verdict(id, text)
                    print(f"{id:32}{times[id]:6.2f} s", flush=True)
            finally:
                server.terminate()
    print(f"the import takes {standard:.2f} s")
    for language in ("", *sorted({id.partition("/")[0] for id in times})):
        seconds = median(seconds for id, seconds in times.items() if id.startswith(language))
        print(f"{language or 'all'}: median {seconds:.2f} s ({seconds / standard:.2f})")


if __name__ == "__main__":
    main()
