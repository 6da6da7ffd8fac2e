"""Shuffles, votes, barriers and control flow."""

from functools import partial

from interviewer.languages.cuda.build.ptx.arithmetic import typed
from interviewer.languages.cuda.build.ptx.operands import NO_EFFECT, Form, Step, call, truth

_VOTES = ("all", "any", "uni", "ballot")
_REDUCTIONS = ("add", "min", "max", "and", "or", "xor")
_SHUFFLES = ("up", "down", "bfly", "idx")


def _shuffled(step: Step) -> str:
    value, operand, clamp, mask = map(step.bits, step.operands[1:])
    source = f"const int cuemu_lane = ptx::source_lane('{step.which(_SHUFFLES)[0]}', {operand}, {clamp}); "
    results = (
        f"__shfl_sync({mask}, uint32_t({value}), ptx::chosen(cuemu_lane < 0, ptx::lane(), cuemu_lane))",
        "cuemu_lane >= 0",
    )
    return source + "".join(map(step.assign, step.operands[0].split("|"), results))


def _voted(step: Step) -> str:
    vote, mask = map(step.bits, step.operands[1:])
    return step.assign(step.operands[0], f"__{step.which(_VOTES)}_sync({mask}, {vote})")


def _reduced(step: Step) -> str:
    (type,), (value, mask) = step.types, map(step.bits, step.operands[1:])
    if type == "f32":
        raise step.lacking
    return step.assign(
        step.operands[0], f"uint32_t(__reduce_{step.which(_REDUCTIONS)}_sync({mask}, {typed(value, type)}))"
    )


def _matched(step: Step) -> str:
    value, mask = map(step.bits, step.operands[1:])
    lanes = f"const unsigned cuemu_lanes = ::cuemu::match_{step.which(('any', 'all'))}({mask}, {value}); "
    return lanes + "".join(map(step.assign, step.operands[0].split("|"), ("cuemu_lanes", "cuemu_lanes != 0")))


def _elected(step: Step) -> str:
    leader = f"const unsigned cuemu_lane = __ffs(__ballot_sync({step.bits(step.operands[1])}, 1)) - 1; "
    return leader + "".join(map(step.assign, step.operands[0].split("|"), ("cuemu_lane", "cuemu_lane == ptx::lane()")))


def _barrier(waits: bool, step: Step) -> str:
    if waits and len(step.operands) == 1:
        return "ptx::block_barrier_sync(false);"
    number, threads = map(step.bits, step.operands)
    return f"ptx::named_barrier_sync({number}, {threads}, {truth(waits)});"


def _barrier_vote(step: Step) -> str:
    target, _, vote = step.operands
    formulas = {"popc": "{}({})", "or": "{}({}) > 0", "and": "{}(!{}) == 0"}
    return step.assign(target, formulas[step.which(formulas)].format("ptx::block_barrier_sync", step.bits(vote)))


FORMS = {
    "shfl.sync": Form(_shuffled, "|".join(_SHUFFLES)),
    "vote.sync": Form(_voted, "|".join(_VOTES)),
    "redux.sync": Form(_reduced, "|".join(_REDUCTIONS)),
    "match": Form(_matched, "any|all|sync"),
    "elect.sync": Form(_elected),
    "activemask": Form(lambda step: step.assign(step.operands[0], "__activemask()")),
    "bar.warp.sync": call("__syncwarp"),
    **{
        f"{name}.{action}": form
        for name in ("bar", "bar.cta", "barrier", "barrier.cta")
        for action, form in {
            "sync": Form(partial(_barrier, True), "aligned"),
            "arrive": Form(partial(_barrier, False), "aligned"),
            "red": Form(_barrier_vote, "aligned|popc|and|or"),
        }.items()
    },
    "barrier.cluster.arrive": NO_EFFECT,
    "barrier.cluster.wait": Form(lambda step: "ptx::block_barrier_sync(false);", "aligned|acquire"),
    "bra": Form(lambda step: f"goto {step.names.declared[f'{step.operands[0]}:']};", "uni"),
    "trap": call("__trap"),
    "nanosleep": call("__nanosleep"),
    **dict.fromkeys(("setmaxnreg", "griddepcontrol", ".pragma"), NO_EFFECT),
}
