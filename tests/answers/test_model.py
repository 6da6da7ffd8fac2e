"""The default scorer with its real model. `benchmarks/answers` measures it; these pin what it must never lose."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch

from interviewer.answers import open_scorer
from interviewer.answers.downloads import fetch
from interviewer.answers.model import network
from interviewer.answers.model.queries import Layout
from interviewer.answers.model.reader import BASE
from interviewer.coach.marks import PASS

pytestmark = pytest.mark.models
ID = "cuda/warp-vs-thread"


@pytest.mark.parametrize(
    "text",
    [
        "The chip bundles workers into crews of thirty-two and gives orders to a crew at a time. Everyone in a crew "
        "carries out the same order together. The crew size is part of the chip's design, so you cannot pick another.",
        "- warp：调度单位，32 线程\n- 同一条指令一起执行\n- 大小硬件定，AMD 有 64",
        "People think you choose the warp size at launch. You cannot: the hardware fixes it at 32 on NVIDIA. The SM "
        "schedules a warp as one unit, and its threads execute the same instruction.",
    ],
    ids=["plain words", "terse notes", "refutation"],
)
def test_a_right_answer_in_any_register(score_with, text):
    score = score_with(open_scorer(), ID, text)
    assert (score.scorer, score.provisional, score.misconceptions) == ("model", False, ())
    assert score.score >= PASS
    assert all(mark.evidence in text and not mark.contradicted for mark in score.points if mark.evidence)


def test_a_pass_says_that_an_error_may_have_been_missed(cli):
    Path("good.md").write_text("It tells which of the launched programs this one is. It is like blockIdx in CUDA.")
    Path("weak.md").write_text("It is some kind of number.")
    good, weak = (cli("score", "triton/program-id", name, "--scorer", "model").said for name in ("good.md", "weak.md"))
    assert "often misses a false statement" in good and "often misses" not in weak


def test_points_made_by_an_example_are_found(score_with):
    text = (
        "假设一批 8 条请求，最短的 20 个 token 就结束了，最长的要 2000 个。老办法里那 7 个位置就一直空转陪着，"
        "门口排队的也进不来。vLLM 是每吐一个 token 就重新点一次名，谁结束谁走，显存还够就马上放新的进来。"
    )
    marks = {mark.id: mark.status for mark in score_with(open_scorer(), "serving/continuous-batching", text).points}
    assert (marks["static"], marks["per-step"]) == ("met", "met")


def test_a_point_that_the_reader_cannot_decide_widens_the_range(score_with):
    text = (
        "Think of it as 32 checkout lanes, with word i queueing at lane i mod 32. My block staged a tile there so as "
        "not to go back to DRAM, and walking down a column of float t[32][32] sent the whole warp to lane 0: ncu "
        "showed 32 wavefronts where I expected 1. Everyone asking for the identical word is free, though. With "
        "t[32][33] it was back to 1."
    )
    score = score_with(open_scorer(), "cuda/bank-conflict", text)
    assert any(mark.unsure for mark in score.points) and not score.misconceptions
    assert score.range[0] < PASS <= score.range[1]


def test_one_serious_error_fails_an_answer_that_makes_every_point(score_with):
    text = (
        "核心就是分块+online softmax，QK的分数矩阵不写回HBM，放在SRAM里，维护running max和sum，来新块就把之前的acc "
        "rescale一下。结果是精确的不是近似。显存从N平方降到线性，我测下来比torch快了30倍，因为FLOPs也从N平方降到了N"
    )
    score = score_with(open_scorer(), "attention/flash-attention", text)
    [error] = score.misconceptions
    assert error.id == "linear-compute" and "FLOPs" in error.evidence and score.range[1] < PASS
    assert all(mark.status == "met" and "FLOPs" not in mark.evidence for mark in score.points)


def test_a_fluent_wrong_answer_is_corrected(score_with):
    text = (
        "The hardware schedules every thread separately, and each thread of a warp runs its own instruction. "
        "A warp has 64 threads on NVIDIA by default, and you set the warp size when you launch the kernel."
    )
    score = score_with(open_scorer(), ID, text)
    assert score.score < 0.1
    assert any(mark.contradicted for mark in score.points)
    assert [misconception.id for misconception in score.misconceptions] == ["configurable"]


def test_a_reversed_claim_leaves_the_other_points(score_with):
    text = "warp 是硬件调度线程的基本单位，里面的线程同时执行同一条指令。NVIDIA 的一个 warp 有 128 个线程。"
    marks = {mark.id: mark for mark in score_with(open_scorer(), ID, text).points}
    assert (marks["thirty-two"].status, marks["thirty-two"].contradicted) == ("missed", True)
    assert marks["same-instruction"].status == "met"


def test_an_error_that_is_only_likely_is_put_as_a_question(score_with):
    text = "warp 是硬件调度线程的基本单位，里面的线程同时执行同一条指令。英伟达的 warp 有 64 个线程。"
    score = score_with(open_scorer(), ID, text)
    [error] = score.suspected
    assert "64" in error.evidence and "32" in error.correction.zh
    assert not score.misconceptions and score.range[0] < score.score


def test_a_true_sentence_added_takes_nothing_away(score_with):
    text = "A warp is a group of 32 threads, and they all run the same instruction."
    before, after = (
        score_with(open_scorer(), ID, said) for said in (text, f"{text} A block can hold up to 1024 threads.")
    )
    assert 0 < before.score <= after.score


@pytest.mark.parametrize(
    ("id", "text"),
    [
        (ID, ""),
        (ID, "warp, thread, SIMT, 32, scheduler, hardware"),
        (ID, "Pinned memory lets a copy overlap with a kernel."),
        (ID, "🙂 x ???"),
        ("triton/mask", "mask load store out of bounds boundary block size power of two other -inf softmax max exp"),
        ("line/triton-mask", "the mask is useless"),
    ],
    ids=["empty", "keywords", "another question", "noise", "a row of keywords", "a denial"],
)
def test_what_is_no_answer_earns_nothing(score_with, id, text):
    assert score_with(open_scorer(), id, text).score == 0


def test_the_training_examples_agree_with_the_rubrics():
    script = Path(__file__).parents[2] / "benchmarks" / "answers" / "examples.py"
    checked = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_the_network_agrees_with_transformers():
    transformers = pytest.importorskip("transformers")
    [folder] = fetch([BASE], None, None, "en")
    weights = network.read_weights(folder / "model.safetensors")
    ours = network.Network(weights | {"pointer.weight": torch.zeros(1, 768), "pointer.bias": torch.zeros(1)})
    theirs = transformers.AutoModelForSequenceClassification.from_pretrained(folder, dtype="float32")
    for said in (["访问会被串行化。"], ["A warp has 32 threads that run together."] * 20):
        ids = torch.tensor([Layout(folder / "tokenizer.json").claim("Warps", said, "Threads run in groups.").ids])
        with torch.inference_mode():
            torch.testing.assert_close(ours(ids)[0], theirs(ids).logits, atol=5e-3, rtol=0)
