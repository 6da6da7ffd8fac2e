"""The table of GPUs, and `calibrate`."""

import shutil
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import pytest

from interviewer.bank import Bank
from interviewer.gpu import local, nvml
from interviewer.gpu.fake import FakeHost
from interviewer.gpu.host import Gpu
from interviewer.grading import calibrating
from interviewer.results import Finding
from interviewer.speed.model import fits
from interviewer.speed.model.architectures import float32_lanes, multiprocessor
from interviewer.speed.model.gpus import GPUS, key_of, known_gpu, nearest_gpu
from interviewer.speed.model.occupancy import occupancy
from interviewer.speed.model.predict import predict
from interviewer.speed.model.specs import SHEETS
from interviewer.speed.sampling.samples import Copy, Kernel, Sample

BACKEND = Bank().task("triton/vector-add").language.backend
TRUTH = replace(SHEETS["rtx4060"], sms=132, boost_ghz=1.98, dram_gb_per_s=2500, factors=(("issue", 1.5), ("l1", 1.5)))


def computing(unit, count):
    return Sample((Kernel("kernel", 1, 1 << 16, 256, 32, 0, 0, True, (), {unit: {1: count}}),))


@pytest.mark.parametrize("key", sorted(SHEETS.keys() - {"h20"}))
def test_a_data_sheets_figures_agree_with_each_other(key):
    gpu = SHEETS[key]
    peak = 2 * float32_lanes(gpu.capability) * gpu.sms * gpu.boost_ghz / 1e3
    assert peak == pytest.approx(gpu.float32_tflop_per_s, rel=0.01) and known_gpu(gpu.name) == key


def test_names_as_the_driver_gives_them():
    names = ("Tesla T4", "Tesla V100-SXM2-32GB", "NVIDIA H20", "NVIDIA H200", "NVIDIA A800-SXM4-80GB", "NVIDIA L20")
    assert [*map(key_of, names)] == ["t4", "v100", "h20", "h200", "a800", "l20"]
    others = ("NVIDIA T400", "NVIDIA RTX A1000", "NVIDIA GeForce RTX 3060 Ti", "NVIDIA GeForce RTX 4060 Laptop GPU")
    assert not {*map(key_of, others)} & SHEETS.keys()


def test_occupancy_follows_the_toolkit():
    assert [multiprocessor(capability).blocks for capability in (70, 75, 86, 110, 121)] == [32, 16, 16, 24, 24]
    # 9,300 bytes take 9,472 in units of 256, and would take 9,344 in units of 128, which fits seven times.
    assert occupancy(multiprocessor(75), 32, 32, 9300).blocks == 6


def test_no_gpu_does_float32_faster_than_its_lanes():
    sample = computing("instructions", 10_000)
    for gpu in SHEETS.values():
        tflop_per_s = 2 * 10_000 * 256 * (1 << 16) / predict(sample, gpu).time_us / 1e6
        assert 0.7 < tflop_per_s / gpu.float32_tflop_per_s < 1, gpu.name


@cache
def samples_of(task_id):
    size = 1 + list(calibrating.PROBES).index(task_id)
    busy = computing("instructions" if size % 2 else "shared", 300 * size)
    return [busy, Sample((Copy("copy", 1, size << 27, size << 27),))]


@dataclass
class Modelled(FakeHost):
    """Its times are the model's, for a GPU that is slower than it says."""

    broken: tuple[str, ...] = ()

    def time(self, workload, candidate, reference):
        id = "/".join(Path(workload.formulas).parts[-3:-1])
        times = (predict(sample, TRUTH).time_us for sample in samples_of(id))
        self.times_us = dict(zip(("candidate", "reference"), times, strict=True))
        failure = Finding("exception", facts={"type": "OutOfMemoryError", "message": "CUDA out of memory."})
        return failure if id in self.broken else super().time(workload, candidate, reference)


@pytest.fixture
def host(monkeypatch):
    host = Modelled(BACKEND.run, Gpu("NVIDIA GeForce RTX 4070", 89))
    monkeypatch.setattr(local, "find", lambda: host)
    monkeypatch.setattr(calibrating, "_samples", lambda task, gpu: samples_of(task.id))
    monkeypatch.setattr(Bank().task("cuda/matmul").language.backend, "missing_for_gpu", lambda: "nvcc")
    return host


def test_calibrate_fits_a_gpu_that_was_not_listed_and_later_estimates_use_it(cli, host):
    assert cli.refusal("serve", "--gpu", "4070") == "unknown-card"
    found = cli.json("calibrate")
    assert found["gpu"] == known_gpu("4070") == nearest_gpu(host.gpu.name) == "rtx4070"
    assert found["median_error"]["before"] > 0.25 and found["median_error"]["after"] < 0.03
    unseen = computing("instructions", 7777)
    assert predict(unseen, GPUS["rtx4070"]).time_us == pytest.approx(predict(unseen, TRUTH).time_us, rel=0.03)
    assert "`rtx4070`" in cli.json("doctor")["checks"][5]["message"]
    assert cli.json("calibrate", "--forget", "RTX 4070") == {"forgot": "rtx4070"} and "rtx4070" not in GPUS
    assert cli.refusal("calibrate", "--forget", "../history") == "no-calibration"


def test_a_gpu_that_cannot_run_everything_says_so(cli, host):
    host.broken, host.doubts = ("triton/matmul",), ("heat",)
    said = cli("calibrate", "--lang", "zh").said
    assert all(text in said for text in ("跳过了 triton/matmul：剩余显存不足", "过热", "--gpu rtx4070"))
    before = fits.stored()
    host.broken = tuple(calibrating.PROBES)[:3]
    assert cli.refusal("calibrate") == "calibration-failed" and fits.stored() == before


def test_a_stored_fit_is_read_by_later_releases_and_a_bad_one_is_passed_over(cli, monkeypatch):
    monkeypatch.setattr(nvml, "find", lambda: None)
    assert cli.refusal("calibrate") == "calibrate-needs-gpu"
    fits.folder().mkdir(parents=True)
    text = Path(shutil.copy(Path(__file__).with_name("calibration-1.json"), fits.folder() / "rtx4070.json")).read_text()
    assert dict(GPUS["rtx4070"].factors) == {"dram": 1.25, "l1": 0.9}
    for bad in (text[:90], text.replace('"format": 1', '"format": 2'), text.replace('"sms": 46', '"sms": 0')):
        (fits.folder() / "t4.json").write_text(bad)
        assert GPUS["t4"] is SHEETS["t4"]
    assert "t4 is damaged or from another release" in cli("doctor").said.replace("`", "")


def test_doctor_launches_a_kernel(cli, host, monkeypatch):
    monkeypatch.setattr(nvml, "find", lambda: host.gpu)

    def gpu_check():
        return next(check for check in cli.json("doctor")["checks"] if check["id"] == "gpu")

    assert gpu_check()["ok"] and host.ran
    error = Finding("exception", facts={"type": "RuntimeError", "message": "The driver on your system is too old"})
    host.engine = lambda source, calls: replace(BACKEND.run(source, []), findings=(error,))
    assert not (check := gpu_check())["ok"] and "driver is too old" in check["message"]


@pytest.mark.parametrize("id", [id for id in Bank().task_ids if Bank().task(id).sheet.fallback])
def test_only_a_gpu_before_ampere_is_scored_against_the_fallback(id):
    task = Bank().task(id)
    assert task.reference_for(75).text != task.reference_for(80).text == task.solution().text
