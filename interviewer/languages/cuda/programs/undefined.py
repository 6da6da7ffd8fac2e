"""Finds whether a program's results depend on an undefined value, by running it again with other garbage."""

from dataclasses import replace

from interviewer.languages.cuda.engine.process import HUGE, Record
from interviewer.languages.cuda.programs.running import Ran, Runner

_MOST_LINES = 6


def responsible_record(runner: Runner, ran: Ran) -> Record | None:
    # A variable that is declared without a value usually gets one later, so it is the last suspect.
    records = sorted(ran.trace.of_kind("undefined"), key=lambda record: record["source"] == "local")
    if not records:
        return None
    prints_times = ran.trace.of_kind("clock") or any(timed["of_host"] for timed in ran.trace.of_kind("elapsed"))

    def result(done: Ran) -> tuple[object, ...]:
        ends = [record["record"] for record in done.trace.records if record.get("fatal")]
        return done.digest, ends, "" if prints_times else done.printed

    def with_garbage(poison: int, line: int = 0) -> tuple[object, ...]:
        return result(runner.run(replace(ran.options, poison=poison, poisoned_line=line), estimates_again=False))

    first = result(ran)
    # Both kinds of garbage may end in the same fault, which zeros would not.
    if with_garbage(HUGE) == first and (not first[1] or with_garbage(0) == first):
        return None
    if with_garbage(ran.options.poison) != first:  # the program is random, so only a read of memory is sure enough
        return records[0] if records[0]["source"] == "memory" and ran.has_failed_itself else None
    suspects = list({record["line"]: record for record in reversed(records)}.values())
    suspects.sort(key=records.index)
    if len(suspects) == 1:
        return suspects[0]
    with_zeros = with_garbage(0)
    poison = HUGE if with_zeros == first else ran.options.poison
    responsible = (record for record in suspects[:_MOST_LINES] if with_garbage(poison, record["line"]) != with_zeros)
    return next(responsible, records[0])
