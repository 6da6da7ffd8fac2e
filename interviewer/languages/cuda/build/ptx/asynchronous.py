"""cp.async, mbarriers and TMA."""

from functools import partial

from interviewer.languages.cuda.build.ptx.memory import HINTS, ORDERS, SPACES
from interviewer.languages.cuda.build.ptx.operands import NO_EFFECT, Form, Step, call, runtime_type, truth
from interviewer.languages.cuda.build.ptx.parsing import split

_BULK = f"{SPACES}|{HINTS}|mbarrier::complete_tx::bytes|bulk_group"
_BARRIER = f"{SPACES}|{ORDERS}"


def _copied(step: Step) -> str:
    target, source, size, *rest = step.operands[: -1 if step.says("L2::cache_hint") else None]
    read = step.bits(rest[0] if rest else size)
    if rest and step.names.declared.get(rest[0].lstrip("!"), "").startswith("cuemu_pred"):
        read = f"ptx::chosen({read}, 0, {step.bits(size)})"
    return f"ptx::copy_async({step.address(target)}, {step.address(source, False)}, {step.bits(size)}, {read});"


def _loads(step: Step) -> bool:
    """The opcode names the target's space first."""
    spaces = [part.partition(":")[0] for part in step.modifiers if part.startswith(("shared", "global"))]
    if spaces not in (["shared", "global"], ["global", "shared"]):
        raise step.lacking
    return spaces[0] == "shared"


def _bulk(adds: bool, step: Step) -> str:
    loads = _loads(step)
    target, source = step.address(step.operands[0], loads), step.address(step.operands[1], not loads)
    size = step.bits(step.operands[2])
    if loads:
        return f"ptx::bulk_load({target}, {source}, {size}, {step.address(step.operands[3])});"
    return f"ptx::bulk_store({target}, {source}, {size}, {runtime_type(step.types[0] if adds else 'none')});"


def _tensor(adds: bool, step: Step) -> str:
    loads, rank = _loads(step), int(step.which(("1d", "2d", "3d", "4d", "5d"))[0])
    shared, tensor = step.operands[:2] if loads else step.operands[1::-1]
    tensor_map, corner = split(tensor[1:-1])
    at = ", ".join(f"int({step.bits(item)})" for item in step.vector(corner, rank, corner))
    box = f"{step.bits(tensor_map)}, {{{rank}, {{{at}}}}}"
    if loads:
        return f"ptx::tensor_load({step.address(shared)}, {box}, {step.address(step.operands[2])});"
    return f"ptx::tensor_store({box}, {step.address(shared)}, {truth(adds)});"


def _on_barrier(function: str) -> Form:
    return Form(lambda step: f"{function}({step.address(step.operands[0])}, {step.bits(step.operands[1])});", _BARRIER)


def _arrived(drops: bool, step: Step) -> str:
    token, place, *amount = step.operands
    barrier, count = step.address(place), step.bits(amount[0]) if amount else "1"
    expects, arrivals = (f"ptx::mbarrier_expect({barrier}, {count}); ", "1") if step.says("expect_tx") else ("", count)
    return expects + step.assign(token, f"ptx::mbarrier_arrive({barrier}, {arrivals}, {truth(drops)})")


def _waited(step: Step) -> str:
    done, barrier, phase = step.operands[:3]
    return step.assign(done, f"ptx::mbarrier_wait_sync({step.address(barrier)}, {step.bits(phase)}, true)")


def _arrives_later(step: Step) -> str:
    return f"ptx::arrive_after_copies({step.address(step.operands[0])}, {truth(not step.says('noinc'))});"


FORMS = {
    "cp.async": Form(_copied, f"{SPACES}|{HINTS}|c[ag]"),
    "cp.async.commit_group": call("ptx::commit_copies"),
    "cp.async.wait_group": call("ptx::wait_for_copies"),
    "cp.async.wait_all": Form(lambda step: "ptx::commit_copies(); ptx::wait_for_copies(0);"),
    "cp.async.mbarrier.arrive": Form(_arrives_later, f"{SPACES}|noinc"),
    "cp.async.bulk": Form(partial(_bulk, False), _BULK),
    "cp.async.bulk.tensor": Form(partial(_tensor, False), f"{_BULK}|[1-5]d|tile"),
    "cp.reduce.async.bulk": Form(partial(_bulk, True), f"{_BULK}|add|noftz"),
    "cp.reduce.async.bulk.tensor": Form(partial(_tensor, True), f"{_BULK}|add|[1-5]d|tile"),
    "cp.async.bulk.commit_group": call("ptx::commit_bulk_stores"),
    "cp.async.bulk.wait_group": call("ptx::wait_for_bulk_stores", "read"),
    "cp.async.bulk.prefetch": NO_EFFECT,
    "mbarrier.init": _on_barrier("ptx::mbarrier_init"),
    "mbarrier.expect_tx": _on_barrier("ptx::mbarrier_expect"),
    "mbarrier.inval": NO_EFFECT,
    "mbarrier.arrive": Form(partial(_arrived, False), f"{_BARRIER}|expect_tx|noComplete"),
    "mbarrier.arrive_drop": Form(partial(_arrived, True), f"{_BARRIER}|expect_tx|noComplete"),
    "mbarrier.test_wait": Form(_waited, f"{_BARRIER}|parity"),
    "mbarrier.try_wait": Form(_waited, f"{_BARRIER}|parity"),
}
