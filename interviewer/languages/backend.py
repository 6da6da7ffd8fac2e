"""What a language must do for the grader. Each language's `backend.py` has one `BACKEND`, loaded on first use."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from interviewer.diagnosis.evidence import Evidence
from interviewer.engines.calls import Call, Report, Survey
from interviewer.gpu.program import Program
from interviewer.languages.invocation import Invocation
from interviewer.results import Finding, Source
from interviewer.sources.bundle import Bundle
from interviewer.speed.knobs import Knob
from interviewer.speed.model.gpus import GpuSpec
from interviewer.speed.sampling.samples import Sample


@dataclass(frozen=True)
class Signature:
    """Of a file's entry point."""

    name: str
    line: int
    text: str
    arrays: tuple[str, ...]
    numbers: tuple[str, ...]
    wide: tuple[str, ...] = ()
    """Sizes of a type wider than `int`."""


class Backend(ABC):
    """Knows no task and no interview rule. What is wrong with a file is a `Finding`; what stops us, a `Refusal`.

    backend = LANGUAGES["cuda"].backend
    report = backend.run(backend.reached(backend.bundle(source)), [problem.call for problem in problems])
    """

    @abstractmethod
    def bundle(self, source: Source) -> Bundle:
        """The file with its headers, modules or other cells, as one text."""

    @abstractmethod
    def reached(self, whole: Bundle) -> Bundle:
        """Without what the entry point cannot reach. The methods below take this, unless they say `whole`."""

    def reached_on_gpu(self, whole: Bundle) -> Bundle:
        """What `build_for_gpu` takes. A real compiler may need code that the CPU engine never sees."""
        return self.reached(whole)

    @abstractmethod
    def run(self, source: Bundle, calls: Sequence[Call]) -> Report:
        """Calls the entry point on the CPU, with every access checked."""

    def rerun(self, source: Bundle, calls: Sequence[Call]) -> Report:
        """For calls that `run` has checked, where only what the call asks about is wanted."""
        return self.run(source, calls)

    def run_program(self, whole: Bundle, invocation: Invocation | None = None) -> Report:
        """Runs the file from its start to its end, with the same checks. For a language with `runs_programs`."""
        raise NotImplementedError

    def signature(self, text: str) -> Signature | None:
        return None

    def root_cause(self, evidence: Evidence) -> Finding:
        return evidence.symptom

    def remarks(self, whole: Bundle, error: Finding | None) -> list[Finding]:
        """On the code that `reached` took out. `error` is the first that the run gave, which a remark may excuse."""
        return []

    def watch(self, source: Bundle, calls: Iterable[Call]) -> Sample:
        """What the host code shows at large shapes, with no kernel run. The calls hold no data."""
        return Sample()

    def survey(self, source: Bundle, passed: Sequence[Call], large: Iterable[Call]) -> Iterator[Survey]:
        """What a few blocks show of each large call, for a file that has passed the others."""
        return iter(())

    def sample(self, source: Bundle, call: Call, gpu: GpuSpec) -> Sample:
        """What the call's launches do, for the speed model. The call holds no data."""
        return Sample()

    def machine_code(self, whole: Bundle, call: Call | None, gpu: GpuSpec, ptx: bool) -> list[str] | Finding:
        """PTX, or the output of `nvdisasm`, with line numbers. A `tiled` language is always given a call."""
        return []

    def kernel_name(self, symbol: str) -> str:
        return symbol

    def tool_versions(self) -> str:
        """Changes whenever a cached sample might."""
        return ""

    def missing_for_gpu(self) -> str | None:
        """A tool that a run on a GPU needs, and that this machine lacks."""
        return None

    def build_for_gpu(self, source: Bundle, capability: int) -> Program | Finding:
        return Program(source)

    def knobs(self, text: str) -> list[Knob]:
        """The launch settings that `tune` can sweep."""
        return []

    def kernel_length(self, text: str) -> int | None:
        """In statements, where interviewers quote a standard for it."""
        return None

    def without(self, topic: str, text: str, line: int) -> str | None:
        """The text with the talking point on this line taken out, where a run can show what it is for."""
        return None

    def without_new_copies(self, before: str, after: str) -> Iterator[tuple[int, str]]:
        """For each copy of a tensor that only `after` makes: its line, and the text without it."""
        return iter(())
