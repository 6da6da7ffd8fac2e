"""The CUDA back end: connects the `Backend` interface to the engine, the diagnosis and the sampler."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from interviewer.diagnosis.evidence import Evidence
from interviewer.engines.calls import Call, Report, Survey
from interviewer.gpu.program import Program
from interviewer.languages.backend import Backend, Invocation, Signature
from interviewer.languages.cuda import engine, experiments, knobs, programs
from interviewer.languages.cuda.build import extension, nvcc, pruning
from interviewer.languages.cuda.diagnosis import causes
from interviewer.languages.cuda.diagnosis.rules import coverage
from interviewer.languages.cuda.entry import without_adapter
from interviewer.languages.cuda.sampling import sampler
from interviewer.languages.cuda.syntax.outline import outline, parameters
from interviewer.languages.cuda.syntax.tokens import Code
from interviewer.results import Finding, Refusal, Source
from interviewer.sandbox.cache import speed_cache
from interviewer.sources.bundle import ENTRIES, Bundle, with_headers
from interviewer.speed.knobs import Knob
from interviewer.speed.model.gpus import GpuSpec
from interviewer.speed.sampling.samples import Sample

_WIDER_THAN_INT = frozenset({"size_t", "long", "int64_t"})


class CudaBackend(Backend):
    def bundle(self, source: Source) -> Bundle:
        return with_headers(source)

    def reached(self, whole: Bundle) -> Bundle:
        return pruning.pruned(whole)

    def reached_on_gpu(self, whole: Bundle) -> Bundle:
        return pruning.pruned(whole, for_nvcc=True)

    def run(self, source: Bundle, calls: Sequence[Call]) -> Report:
        return engine.run(source, calls)

    def rerun(self, source: Bundle, calls: Sequence[Call]) -> Report:
        with engine.rerunner(source) as run:
            return run(calls)

    def run_program(self, whole: Bundle, invocation: Invocation | None = None) -> Report:
        return programs.run(whole, invocation or Invocation())

    def signature(self, text: str) -> Signature | None:
        code = Code(text)
        functions = {function.name: function for function in outline(code).functions}
        if not (entry := next((functions[name] for name in ENTRIES if name in functions), None)):
            return None
        named = {code.word(part.declarators[0].name): part for part in parameters(code, entry)}
        arrays = tuple(
            name for name, part in named.items() if part.declarators[0].is_pointer or part.declarators[0].is_array
        )
        numbers = tuple(name for name in named if name not in arrays)
        wide = tuple(name for name in numbers if named[name].specifiers & _WIDER_THAN_INT)
        spelling = entry.name + code.spelling(range(entry.parameters, code.after(entry.parameters)))
        return Signature(entry.name, code.tokens[entry.parameters].line, spelling, arrays, numbers, wide)

    def root_cause(self, evidence: Evidence) -> Finding:
        return causes.root_cause(evidence)

    def remarks(self, whole: Bundle, error: Finding | None) -> list[Finding]:
        if error and error.kind == "compile-error":
            extension.refuse_if_lacking(error, whole.text)
            pruning.require_headers(whole, error)
        return [] if error else list(pruning.remarks(whole))

    def survey(self, source: Bundle, passed: Sequence[Call], large: Iterable[Call]) -> Iterator[Survey]:
        for survey in engine.survey(source, passed, list(large)):
            yield replace(survey, faults=tuple(coverage.at_the_grid(fault, source.text) for fault in survey.faults))

    def sample(self, source: Bundle, call: Call, gpu: GpuSpec) -> Sample:
        return without_adapter(sampler.sample(source, call, gpu, speed_cache()), source)

    def machine_code(self, whole: Bundle, call: Call | None, gpu: GpuSpec, ptx: bool) -> list[str] | Finding:
        if not nvcc.find():
            raise Refusal("machine-code-needs-nvcc")
        has_entry = self.signature(whole.text) is not None
        text = nvcc.listing(self.reached_on_gpu(whole) if has_entry else whole, gpu.capability, ptx)
        return text if isinstance(text, Finding) else [text]

    def kernel_name(self, symbol: str) -> str:
        return nvcc.plain_name(symbol)

    def tool_versions(self) -> str:
        return nvcc.identity()

    def missing_for_gpu(self) -> str | None:
        return None if nvcc.find() else "nvcc"

    def build_for_gpu(self, source: Bundle, capability: int) -> Program | Finding:
        return nvcc.build(source, capability)

    def knobs(self, text: str) -> list[Knob]:
        return knobs.in_text(text)

    def without(self, topic: str, text: str, line: int) -> str | None:
        return experiments.without(topic, text, line)


BACKEND = CudaBackend()
