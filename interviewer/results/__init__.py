"""Findings, grades and scores: the plain values that every layer shares, and that history stores as JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Lang = Literal["en", "zh"]
Severity = Literal["error", "warning", "note"]
Verdict = Literal["pass", "fail", "rejected"]
Facts = Mapping[str, Any]
"""JSON values only. A `Text` among them is shown in the reader's language."""

LANGS: tuple[Lang, ...] = ("en", "zh")


@dataclass(frozen=True)
class Text:
    en: str
    zh: str

    def of(self, lang: Lang) -> str:
        return self.zh if lang == "zh" else self.en


class Refusal(Exception):
    """The work could not be done, through no fault of a kernel or an answer; `words.refusal` says why."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind, facts)
        self.kind = kind
        self.facts = facts


@dataclass(frozen=True)
class Source:
    """A candidate's file, decoded, with `\\n` line ends and the file's own line numbers."""

    name: str
    text: str
    cell: int | None = None
    """For one cell of a notebook: its number, counting every cell from 1."""
    companions: tuple["Source", ...] = ()
    """The headers or modules that it includes or imports, and the other cells of its notebook."""

    @property
    def parts(self) -> tuple["Source", ...]:
        return self, *self.companions

    def part(self, file: str | None, cell: int | None) -> "Source":
        """The file or cell that a finding names."""
        return next((part for part in self.companions if (part.name, part.cell) == (file, cell)), self)


@dataclass(frozen=True)
class Place:
    file: str
    cell: int | None
    line: int


@dataclass(frozen=True)
class Read:
    """What one line loaded, in one program or thread."""

    line: int
    array: str
    first: tuple[int, ...]
    last: tuple[int, ...]
    """The indices of the lowest and the highest address. Both are empty if a mask turned every lane off."""
    count: int
    masked: int = 0
    own: tuple[int, ...] | None = None
    """For a tile of the store's shape: what the element's own lane loaded. Empty if that lane was masked off."""
    staged: bool = False
    """The line put it into shared memory, perhaps in another thread, and this thread read it there."""
    file: str | None = None
    cell: int | None = None


@dataclass(frozen=True)
class Writer:
    """The program or thread that stored to an element last, or that would have but for its mask."""

    line: int
    block: str
    thread: str = ""
    """Empty for a program, which has a `lane` of a tile instead."""
    lane: tuple[int, ...] = ()
    lanes: tuple[int, int] = (1, 1)
    """How many of the store's lanes its mask left on, and how many it has."""
    is_masked: bool = False
    reads: tuple[Read, ...] = ()
    file: str | None = None
    cell: int | None = None


@dataclass(frozen=True)
class Spot:
    """One wrong element, which stands for a run of characters in a row of its map."""

    row: int
    columns: tuple[int, int]
    """End excluded."""
    index: tuple[int, ...]
    got: str
    """Empty if it is undefined."""
    wanted: str
    writer: Writer | None = None


@dataclass(frozen=True)
class CellMap:
    """A coarse picture of one output. Each character is `.` right, `x` wrong or `?` unwritten or undefined."""

    output: str
    shape: tuple[int, ...]
    rows: tuple[str, ...]
    cell: tuple[int, int]
    """Elements that one character covers, down and across, with leading axes folded into rows."""
    block: tuple[int, int] = (0, 0)
    """Characters between the edges of the kernel's blocks, down and across; 0 where there are none to draw."""
    spots: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Finding:
    """A kind plus facts, which `words.explain` puts into words."""

    kind: str
    severity: Severity = "error"
    line: int | None = None
    facts: Facts = field(default_factory=dict)
    span: tuple[int, int] | None = None
    """The 0-based columns of `line` to underline, end excluded."""
    also: tuple[int, ...] = ()
    """Other lines that take part: the access that a bad index reaches, the other side of a race."""
    likely: bool = False
    """True for an inference, false for something that the run showed."""
    case: Text | None = None
    evidence: tuple["Finding", ...] = ()
    """What was observed, in order, where this finding is a cause drawn from it. The first is the symptom."""
    cell_map: CellMap | None = None
    file: str | None = None
    cell: int | None = None
    """Which of the source's parts `line` and `also` are in."""
    elsewhere: tuple[Place, ...] = ()
    """Lines of other parts that take part."""
    verified: bool = False
    """The cause was proved, by a patch that makes every case pass or by a formula that gives the wrong output."""


@dataclass(frozen=True)
class CaseResult:
    name: Text
    status: Literal["pass", "fail", "skipped"]
    symptom: Finding | None = None


@dataclass(frozen=True)
class WarpAccess:
    shared: bool
    size: int
    offsets: tuple[int, ...]
    """For each lane, in bytes from the start of the lowest cache line that it touches; -1 for an inactive one."""


@dataclass(frozen=True)
class LineShare:
    """A line's share of the estimated time."""

    line: int
    share: float
    file: str | None = None
    cell: int | None = None


@dataclass(frozen=True)
class LineCounters:
    """What one line of a CUDA file did, summed over warps. A request is one warp-wide access."""

    line: int
    load_requests: int = 0
    load_sectors: int = 0
    store_requests: int = 0
    store_sectors: int = 0
    useful_bytes: int = 0
    shared_requests: int = 0
    bank_conflicts: int = 0
    branches: int = 0
    divergent_branches: int = 0
    atomics: int = 0
    hottest_atomic: int = 0
    """The most atomics that one address received."""
    file: str | None = None
    cell: int | None = None
    worst: WarpAccess | None = None
    """The request with the most bank conflicts or needless sectors, if any had some."""


@dataclass(frozen=True)
class Span:
    """One copy or kernel on a stream's timeline, at the earliest that the program's ordering allows."""

    kind: Literal["to-device", "to-host", "kernel", "other"]
    stream: int
    line: int | None
    start_us: float
    end_us: float
    file: str | None = None
    cell: int | None = None


@dataclass(frozen=True)
class Resources:
    """What the compiler gave one kernel."""

    kernel: str
    registers: int
    spill_bytes: int
    shared_bytes: int
    threads: int | None = None
    occupancy: float | None = None


@dataclass(frozen=True)
class Speed:
    source: Literal["measured", "estimated"]
    gpu: str
    time_us: float
    score: float
    """The reference kernel's time over the candidate's."""
    reference_us: float
    torch_us: float | None
    p99_us: float | None
    gb_per_s: float
    tflop_per_s: float
    bound: Literal["memory", "compute"]
    ceiling: float
    """The GPU's GB/s if memory-bound, its TFLOP/s if compute-bound."""
    ceiling_share: float
    resources: tuple[Resources, ...] = ()
    roofs: tuple[float, float] | None = None
    """The GPU's GB/s and TFLOP/s for this kind of work."""
    calibrated: bool = True
    """False for an estimate that rests on a GPU's data sheet."""
    limits: Mapping[str, float] = field(default_factory=dict)
    """Estimated: the time in microseconds that each limit alone would give, the largest first."""
    dram_bytes: float | None = None
    reference_dram_bytes: float | None = None
    """Estimated: the DRAM traffic of the file's kernels, and of the reference's."""
    lines: tuple[LineShare, ...] = ()
    gains: Mapping[str, float] = field(default_factory=dict)
    """Estimated: by kind of advice, the share of the time that following it would save."""
    techniques: tuple[str, ...] = ()
    shape: Facts = field(default_factory=dict)
    """The sizes at which it was timed."""
    has_reference: bool = True
    """False with no reference kernel. `reference_us` is then the time at the GPU's ceiling."""


@dataclass(frozen=True)
class Grade:
    task: str
    verdict: Verdict
    device: Literal["cpu", "cuda"]
    seed: int
    cases: tuple[CaseResult, ...]
    findings: tuple[Finding, ...]
    """The likeliest root cause first."""
    speed: Speed | None = None
    counters: tuple[LineCounters, ...] = ()
    timeline: tuple[Span, ...] = ()
    printed: str = ""
    """The start of what the file printed."""
    counted_case: Text | None = None
    """The case that `counters` are of."""


@dataclass(frozen=True)
class PointMark:
    id: str
    status: Literal["met", "mentioned", "missed"]
    """`mentioned`: the answer touches the point, but the scorer could not verify the claim."""
    evidence: str | None = None
    """The candidate's own words."""
    contradicted: bool = False
    """The evidence says the reverse of the point."""
    unsure: bool = False
    """The reader could not decide: `status` is its best guess, and `evidence` the nearest words."""
    bonus: bool = False
    self_marked: bool = False
    """It was unsure, and the candidate has settled it."""


@dataclass(frozen=True)
class Misconception:
    id: str
    evidence: str
    correction: Text | None = None
    """For an error that the rubric does not foresee."""
    minor: bool = False
    self_marked: bool = False


@dataclass(frozen=True)
class Score:
    question: str
    scorer: str
    score: float
    provisional: bool
    points: tuple[PointMark, ...]
    misconceptions: tuple[Misconception, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Remarks on the answer as a whole: too long, a list of keywords, scored by a fallback."""
    range: tuple[float, float] | None = None
    """The score if all that is unsure were settled against the candidate, and for them."""
    suspected: tuple[Misconception, ...] = ()
    """Possible errors. They cost nothing unless the candidate admits them."""
    denied: tuple[Misconception, ...] = ()
    """Suspected errors that the candidate has denied."""
    extras: tuple[str, ...] = ()
    """The candidate's words for true and relevant things that the rubric lacks."""


def errors_in(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if finding.severity == "error")


def first_error(findings: Iterable[Finding]) -> Finding | None:
    return next(iter(errors_in(findings)), None)
