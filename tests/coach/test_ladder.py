"""A ladder, climbed through a session. Only the last test grades for real."""

from pathlib import Path

import pytest
import yaml

from interviewer import grading, results, words
from interviewer.bank import Bank
from interviewer.coach.history import History
from interviewer.coach.items.ladder import reading
from interviewer.coach.items.ladder.truth import bearings
from interviewer.coach.plan import lessons
from interviewer.coach.session import Coach, Settings, Venue
from interviewer.reports import publishing
from interviewer.reports.render import markdown
from interviewer.reports.views import exports, graded
from interviewer.results import LANGS, Finding, Grade, Refusal, Speed

TASK = Bank().task("cuda/transpose")
CONFLICTS = Finding("bank-conflicts", "note", 3, {"ways": 32})
CONFLICTS_TITLE = markdown.escape(words.explain(CONFLICTS, "en").title)
PROFILES = {
    "naive": (1272, {"l2": 1253, "dram": 182}, {"strided-access": 0.82, "tiny-blocks": 0.08}, ()),
    "tiled": (326, {"l1": 314, "dram": 182}, {"bank-conflicts": 0.4}, ("coalescing", "shared-memory")),
    "padded": (195, {"dram": 182}, {}, ("coalescing", "shared-memory", "no-conflicts")),
}


def canned(task, source, **options):
    name = next(name for name in PROFILES if TASK.solution(name).text in source.text)
    time, limits, gains, techniques = PROFILES[name]
    figures = (time, 189 / time, 189, None, None, 537e3 / time, 0, "memory", 3350, 160 / time)
    speed = Speed("estimated", "H100 SXM", *figures, limits=limits, gains=gains, techniques=techniques)
    return Grade(task.id, "pass", "cpu", 1, (), (CONFLICTS,) * (name == "tiled"), speed)


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "home")


@pytest.fixture
def session(history, tmp_path, monkeypatch):
    monkeypatch.setattr(grading, "grade", canned)
    venue = Venue(tmp_path, "en", publishing.brief)
    return Coach(history, Settings(device="cpu")).practise(TASK.id, venue, kind="ladder").session


def say(session, text):
    return session.reply(session.next_turn(), text)


def climb(session, name):
    return session.submit_text("1", TASK.solution(name).text)


def test_a_climb_keeps_each_bottleneck_back_ends_at_full_speed_and_tells_its_story(session, history):
    with pytest.raises(Refusal, match="predict-first"):
        session.submit_saved("1")
    assert say(session, "The stores are not coalesced, so 4x.").feedback.attempt.mark == 1
    assert not climb(session, "naive").attempt.work.passed
    told = climb(session, "tiled")
    assert told.attempt.work.passed and "What limits it now" in told.next_ask.en
    assert not (told.attempt.work.grade.findings or told.attempt.work.grade.speed.limits)
    assert CONFLICTS_TITLE not in markdown.render(graded.report(session.state(), 0, "en"))
    assert say(session, "bank 冲突，大概快 50%").feedback.attempt.work.forecast.grade.findings == (CONFLICTS,)
    assert CONFLICTS_TITLE in markdown.render(graded.report(session.state(), 0, "en"))
    assert climb(session, "padded").next_ask is None

    [standing], [outcome] = session.state().standings, history.outcomes()
    assert (standing.state, len(standing.item.steps), standing.mark) == ("passed", 4, 1)
    assert (outcome.passed, outcome.mark) == (True, 1) and session.solution().steps[-1].solutions
    past = lessons.recent_and_best(history)
    files = exports.kernel_files(past)
    assert files["kernels/cuda-transpose-v1.cu"] == TASK.solution("tiled").text and len(files) == 4
    report, portfolio = graded.report(session.state(), 0, "en"), exports.portfolio(Bank(), past, {}, "en")
    for text in map(markdown.render, (report, portfolio)):
        assert "no more bank conflicts. The one before was bound by bank conflicts. It is 1.67× as fast" in text
    assert all(markdown.render(graded.report(session.state(), 0, lang)) for lang in LANGS)


@pytest.mark.parametrize(
    ("replies", "mark"),
    [
        (["strided writes", "5x"], 1),
        (["no idea what to call it, 5x", "uncoalesced accesses"], 1),
        (["bank conflicts, 2x", "ah, the writes are a whole row apart"], 0.775),
        (["it is memory-bound, 2x", ""], 0.625),
        (["bank conflicts, 2x", "divergence"], 0.25),
        (["coalescing, 100x"], 0.75),
        (["atomics or spills or divergence or coalescing or occupancy, 2x", ""], 0.625),
        (["I don't know", "I don't know"], 0),
    ],
)
def test_a_prediction_is_marked_against_what_binds(session, replies, mark):
    reactions = [say(session, reply) for reply in replies]
    assert [bool(reaction.feedback) for reaction in reactions[:-1]] == [False] * (len(replies) - 1)
    [standing] = session.state().standings
    assert standing.earlier[0].step_mark == pytest.approx(mark) and session.next_turn().kind == "kernel"


def test_the_notes_grow_by_a_prediction_at_a_time_and_any_file_may_be_named(session):
    def submit(added):
        with (session.folder / "notes.md").open("a") as notes:
            notes.write(f"{added}\n")
        return [session.submit(routed) for routed in session.route(sorted(session.folder.iterdir()))]

    submit("uncoalesced")
    submit("2x")
    (session.folder / "ladder_transpose.cu").write_text(TASK.solution("tiled").text)
    submit("")
    [told] = submit("bank conflicts\n2x")
    assert (told.attempt.work.source.text, told.attempt.mark) == ("bank conflicts\n2x", 1)


@pytest.mark.parametrize(
    ("text", "causes", "gain"),
    [
        ("Not bandwidth: there is no reuse. Between 2 and 8 times faster.", ["reuse"], 4),
        ("coalescing is fine, it's 32x more sectors than needed nowhere; down to 0.25 ms", ["coalescing"], 4),
        ("带宽没打满，是访存延迟。时间能省 20%", ["latency"], 1.25),
        ("没有 bank conflict，没用 Tensor Core，快两三倍", ["tensor-cores"], 6**0.5),
        ("每次调用都在 cudaMalloc，去掉能快 30%", ["allocation"], 1.3),
        ("a 32x32 tile", [], None),
    ],
)
def test_a_prediction_is_read(text, causes, gain):
    found = reading.gain(text, 1000)
    assert [mention.cause for mention in reading.mentions(text)] == causes
    assert (found and found[0]) == pytest.approx(gain)


def test_every_piece_of_advice_belongs_to_a_cause_that_a_candidate_can_name():
    registry = yaml.safe_load((Path(results.__file__).parent / "registry" / "speed.yaml").read_bytes())
    remarks = {"no-estimate", "reference-not-sampled", "no-launch-sampled", "speed-limit", "work-unseen", "divergence"}
    assert registry.keys() - remarks == {kind for cause in reading.causes().values() for kind in cause.advice}


def test_a_real_run_shows_its_techniques_and_what_binds():
    grade = grading.grade(TASK, TASK.solution("tiled"), device="cpu", seed=1)
    assert {"coalescing", "shared-memory"} <= set(
        grade.speed.techniques
    ) and "no-conflicts" not in grade.speed.techniques
    assert bearings(grade) == {"conflicts": "binds", "bandwidth": "minor"}
