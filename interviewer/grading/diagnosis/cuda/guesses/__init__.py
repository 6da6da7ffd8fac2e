"""Small edits that might mend a CUDA file. A weight says how often its slip is made at such a place."""

from interviewer.grading.diagnosis.cuda.flow import Flow
from interviewer.grading.diagnosis.cuda.guesses import bounds, host, names, numerics, operators, ordering, terms
from interviewer.grading.diagnosis.mends import Mend, Splice, repeated
from interviewer.results import Finding

_WORTH_REPEATING = 0.3


def guesses(flow: Flow) -> list[Mend]:
    """The slips that people make, undone wherever they could have been made."""
    modules = (names, operators, terms, bounds, numerics, ordering, host)
    found = [mend for module in modules for guess in module.GUESSES for mend in guess(flow)]
    return [*found, *_repeats(flow, [mend for mend in found if mend.weight >= _WORTH_REPEATING])]


def remedies(flow: Flow, symptom: Finding) -> list[Mend]:
    """What answers this very symptom, such as a barrier for a race."""
    modules = (bounds, ordering, host)
    return [mend for module in modules for remedy in module.REMEDIES for mend in remedy(flow, symptom)]


def _repeats(flow: Flow, mends: list[Mend]) -> list[Mend]:
    """The same slip throughout a line, or in the same setting throughout a function."""
    text, places = flow.code.text, {token.start: at for at, token in enumerate(flow.code.tokens)}

    def setting(splice: Splice) -> object:
        at = places.get(splice.start, 0)
        return flow.function_at(at), flow.code.word(at - 1)

    return [*repeated(text, mends, lambda splice: splice.line_in(text)), *repeated(text, mends, setting)]
