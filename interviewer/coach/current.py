"""Tells which interview and item a command means when it names none."""

from collections.abc import Sequence
from pathlib import Path

from interviewer.coach.history import History
from interviewer.coach.records import PRACTICE, Interview, Record
from interviewer.coach.standing import Standing, standings
from interviewer.results import Refusal


def latest(history: History, near: Path) -> Record:
    """The open interview whose folder holds `near`, or else the one most lately worked on."""
    interviews = history.interviews()
    if not interviews:
        raise Refusal("no-interview")
    own = _worked_on_at(interviews, near)
    return history.record((own if own and own.finished is None else interviews[0]).id)


def ongoing(history: History, near: Path, files: Sequence[Path] = ()) -> Record:
    """As `latest`, but it must be open. A file belongs to the interview in whose folder it lies."""
    interviews = history.interviews()
    if not interviews:
        raise Refusal("no-interview")
    here = _worked_on_at(interviews, near)
    timed = (each for each in interviews if each.finished is None and each.mode != PRACTICE)
    still_open = [each for each in (here, interviews[0], *timed) if each and each.finished is None]
    owners = {owner.id: owner for file in files if (owner := _holding(interviews, file))}
    if len(owners) > 1:
        raise Refusal("several-interviews", ids=sorted(owners))
    chosen = [*owners.values(), *still_open, interviews[0]][0]
    if chosen.finished is not None:
        raise Refusal("interview-over", id=chosen.id)
    return history.record(chosen.id)


def item_in_hand(record: Record) -> Standing:
    """What a command without an item means: the unsettled item last worked on, kernels before questions."""
    return max(standings(record), key=lambda each: (not each.settled, *_recency(each)))


def last_touched(record: Record) -> Standing:
    return max(standings(record), key=_recency)


def _recency(each: Standing) -> tuple[float, bool, int]:
    moments = [*(attempt.at for attempt in each.attempts), *(event.at for event in each.events)]
    return max(moments, default=0), each.item.given is not None, -each.item.number


def _worked_on_at(interviews: Sequence[Interview], near: Path) -> Interview | None:
    """Practice begun from inside an interview's folder is meant, until that interview is taken up again."""
    newest = interviews[0]
    begun_here = newest.finished is None and Path(newest.folder).parent == near.resolve()
    return newest if begun_here else _holding(interviews, near)


def _holding(interviews: Sequence[Interview], path: Path) -> Interview | None:
    """Of nested folders, the innermost; of interviews that have used one name, the latest."""
    places = {str(each) for each in (path.resolve(), *path.resolve().parents)}
    holders = [each for each in interviews if each.folder in places]
    return max(holders, key=lambda each: (len(each.folder), each.id), default=None)
