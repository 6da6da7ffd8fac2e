"""A GPU's own limits, and a machine that cannot use its GPU, never fail a file."""

from dataclasses import replace

import pytest
from grading.kernels import HONEST, edited
from msgspec import structs

from interviewer import grading, words
from interviewer.bank import Bank
from interviewer.engines.calls import Launch, Report, Run
from interviewer.gpu import local, nvml, obstacles
from interviewer.gpu.fake import FakeHost
from interviewer.gpu.host import Gpu
from interviewer.grading import Options, cases, on_gpu
from interviewer.grading.check import check
from interviewer.grading.standard import BankStandard
from interviewer.languages.cuda.build import nvcc
from interviewer.results import LANGS, Finding, Refusal, Source

TASK, COPY = Bank().task("triton/vector-add"), Bank().task("cuda/copy")
BACKEND = TASK.language.backend
T4 = Gpu("Tesla T4", 75)
needs_nvcc = pytest.mark.skipif(not nvcc.find(), reason="needs nvcc")


def cuda(body):
    text = f'__global__ void k(float* p) {{ {body} }}\nextern "C" void solve(float* p) {{ k<<<1, 128>>>(p); }}\n'
    return COPY.language.backend.bundle(Source("mine.cu", text))


def raising(message, printed=""):
    error = Finding("exception", facts={"type": "RuntimeError", "message": message, "device_fault": False})
    return lambda source, calls: Report(runs=(Run(0, (error,)),), printed=printed)


@pytest.fixture(scope="module")
def passed():
    task = replace(TASK, sheet=structs.replace(TASK.sheet, sizes={}))
    return check(task, BACKEND.bundle(HONEST), 1, cases=[cases.problem(TASK, TASK.sheet.cases[0], 1)])


def finished(passed, host, source=HONEST):
    graded = on_gpu.finish(passed[0], BankStandard(TASK, 0), BACKEND.bundle(source), passed[1], host, True)
    assert all(words.message(finding, lang) for finding in graded.findings for lang in LANGS)
    return graded, words.message(graded.findings[0], "en") if graded.findings else ""


@pytest.mark.parametrize(
    ("message", "printed", "said"),
    [
        ("The NVIDIA driver on your system is too old (found version 11040).", "", "driver is too old"),
        ("returned non-zero exit status 1.", "main.c:5:10: fatal error: Python.h: No such file", "python3-dev"),
        ("CUDA error: no kernel image is available for execution on the device", "", "torch has no code"),
        ("out of resource: shared memory, Required: 98304, Hardware limit: 65536.", "", "98304"),
        ("Type fp8e4nv not supported in this architecture.", "", "fp8e4nv"),
    ],
)
def test_the_cause_is_named_and_is_never_a_verdict(passed, message, printed, said):
    host = FakeHost(raising(message, printed), T4)
    graded, warning = finished(passed, host)
    assert on_gpu.could_not_run(graded) and said in warning
    with pytest.raises(Refusal, match="beyond-this-gpu") as refused:
        on_gpu.run_unchecked(TASK.language, host, BACKEND.bundle(HONEST), [])
    assert said in words.refusal(refused.value, "en")


def test_an_unknown_error_is_the_files_only_if_a_known_kernel_runs():
    mine, broken = BACKEND.bundle(HONEST), raising("something new")
    with pytest.raises(Refusal, match="beyond-this-gpu"):
        on_gpu.run_unchecked(TASK.language, FakeHost(broken, T4), mine, [])
    host = FakeHost(lambda source, calls: (broken if source == mine else BACKEND.run)(source, calls), T4)
    assert on_gpu.run_unchecked(TASK.language, host, mine, []).runs[0].findings[0].kind == "exception"


def test_a_block_that_does_not_fit_is_not_launched(passed):
    grade, (trial,) = passed
    launch = Launch("kernel", 1, (1, 1, 1), (128,), shared_bytes=69632)
    large = grade, [replace(trial, run=replace(trial.run, launches=(launch,)))]
    graded, warning = finished(large, host := FakeHost(BACKEND.run, T4))
    assert on_gpu.could_not_run(graded) and "69,632 bytes" in warning and "65,536" in warning and not host.ran
    assert finished(large, FakeHost(BACKEND.run, Gpu("RTX 3060", 86)))[0].speed


def test_code_that_is_compiled_out_for_this_gpu_is_no_wrong_result(passed):
    wrong = BACKEND.bundle(edited(HONEST, "x + y", "x - y"))
    guarded = replace(HONEST, text=f"{HONEST.text}\n#if __CUDA_ARCH__ >= 800\n")
    hosts = (FakeHost(lambda source, calls: BACKEND.run(wrong, calls), gpu) for gpu in (T4, Gpu("A100", 80)))
    assert [finished(passed, host, guarded)[0].verdict for host in hosts] == ["pass", "fail"]
    tests = ("> 750", "<= 750", "== 900", "< 750", ">= 700", ">= 1000")
    assert [bool(obstacles.skips_code(f"#if (__CUDA_ARCH__ {test})", 75)) for test in tests] == [True] * 3 + [False] * 3


def test_a_gpu_that_is_left_unused_is_mentioned(monkeypatch):
    monkeypatch.setattr(nvml, "find", lambda: nvml.Gpu("Tesla T4", 75))
    monkeypatch.setattr(local.torch.version, "cuda", None)
    (note,) = on_gpu.why_unused(TASK.language, Options())
    assert "Tesla T4 here is not used" in words.message(note, "en") and "不带 CUDA" in words.message(note, "zh")
    assert not on_gpu.why_unused(TASK.language, Options(device="cpu"))


@pytest.mark.parametrize(("waiting", "score", "torch_us"), [("torch", 2, None), ("reference", 1, 900)])
def test_no_gain_is_counted_over_a_baseline_that_waits_for_the_host(passed, waiting, score, torch_us):
    host = FakeHost(BACKEND.run, times_us={"candidate": 300, "reference": 600, "torch": 900}, waiting=(waiting,))
    graded, note = finished(passed, host)
    assert (graded.speed.score, graded.speed.torch_us) == (score, torch_us) and waiting in note


@needs_nvcc
def test_hopper_gets_its_own_instructions_and_a_t4_is_refused_them():
    source = cuda('asm volatile("wgmma.fence.sync.aligned;");')
    assert nvcc.build(source, 90).library
    with pytest.raises(Refusal, match="beyond-this-gpu") as refused:
        on_gpu.run_unchecked(COPY.language, FakeHost(raising(""), T4), source, [])
    assert "wgmma" in words.refusal(refused.value, "en")


@needs_nvcc
def test_nvccs_variables_reach_it(monkeypatch, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/old++").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "bin/old++").chmod(0o755)
    monkeypatch.setenv("NVCC_CCBIN", str(tmp_path / "bin/old++"))
    assert "NVCC_CCBIN" in obstacles.named_in(nvcc.build(cuda(""), 80)).en
    monkeypatch.delenv("NVCC_CCBIN")
    (tmp_path / "mine.h").write_text("#if FIRST + SECOND == 3\n#error both flags came\n#endif\n")
    monkeypatch.setenv("NVCC_PREPEND_FLAGS", f"-DFIRST=1 -I{tmp_path}")
    monkeypatch.setenv("NVCC_APPEND_FLAGS", "-DSECOND=2 -include mine.h")
    assert "both flags came" in nvcc.build(cuda(""), 80).facts["error"]


PORTABLE = """#include <cuda_runtime.h>
__device__ float plainly(const float* from) { return *from; }
__device__ float unused(const float* from) {
#if __CUDA_ARCH__ < 800
    return 1;
#endif
    return 2;
}
__global__ void copy(const float* in, float* out, int n) {
    int at = blockIdx.x * 256 + threadIdx.x;
#if __CUDA_ARCH__ >= 800
    if (at < n) out[at] = __ldg(in + at);
#else
    if (at < n) out[at] = plainly(in + at);
#endif
#ifdef DEBUG
    report(at);
#endif
}
extern "C" void solve(const float* in, float* out, int n) { copy<<<(n + 255) / 256, 256>>>(in, out, n); }
"""


@needs_nvcc
def test_an_older_gpu_gets_the_branch_that_the_file_has_for_it():
    host = FakeHost(COPY.language.backend.run, T4)
    graded = grading.grade(COPY, Source("copy.cu", PORTABLE), host=host, speed=False)
    (built,) = (program.source.text for program in host.ran)
    assert (graded.verdict, graded.device) == ("pass", "cuda")
    assert built.count("plainly") == 2 and not any(code in built for code in ("unused", "return 1", "report"))
