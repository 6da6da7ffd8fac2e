"""Turns preprocessed CUDA into C++ for the headers in include/. Every token stays on its line."""

from collections.abc import Iterator

from interviewer.languages.cuda.build import dependent_names, ptx
from interviewer.languages.cuda.build.barrier_marks import barrier_marks
from interviewer.languages.cuda.build.edits import TextEdit, apply_edits, insert_after, insert_before, replace_tokens
from interviewer.languages.cuda.syntax.launches import launch_parts
from interviewer.languages.cuda.syntax.outline import (
    ARITHMETIC,
    Declaration,
    Declarator,
    Function,
    Outline,
    local_declarations,
)
from interviewer.languages.cuda.syntax.statements import statements
from interviewer.languages.cuda.syntax.tokens import Code

_SYMBOLS = {"__managed__": "managed", "__constant__": "constant", "__device__": "device"}
_CLOCKS = frozenset({"clock", "clock64", "clock_gettime", "gettimeofday", "now", "timespec_get", "difftime"})
_KERNEL_ARGUMENTS = {"cudaLaunchKernel": 0, "cudaLaunchCooperativeKernel": 0, "cudaLaunchKernelExC": 1}


def rewritings(code: Code, outline: Outline) -> Iterator[str]:
    """Rewritings to try in turn. The first has every check; later ones drop what may not compile, like inlining."""
    # An overload that calls another looks recursive, so only the compiler can tell.
    yield _rewrite(code, outline, set(), plainly=False)
    if recursive := _recursive(code, outline):
        yield _rewrite(code, outline, recursive, plainly=False)
    yield _rewrite(code, outline, recursive, plainly=True)


def _rewrite(code: Code, outline: Outline, recursive: set[str], plainly: bool) -> str:
    edits: list[TextEdit] = []
    for variable in outline.variables:
        edits += _global(code, variable)
    edits += [] if plainly else _lambdas(code)
    for function in outline.functions:
        edits += _function(code, function, outline, not plainly and function.name not in recursive, plainly)
    edits += barrier_marks(code, outline)
    edits += [*_launches(code), *_kernel_casts(code), *_inline_ptx(code)]
    edits += dependent_names.keywords(code, outline)
    return apply_edits(code.text, edits)


def _launches(code: Code) -> Iterator[TextEdit]:
    for callee, opener, closer in launch_parts(code):
        yield insert_before(code, callee, " CUEMU_LAUNCH((")
        yield replace_tokens(code, opener, "), (")
        yield replace_tokens(code, closer, ">" * (code.tokens[closer].closed_angles - 3) + "))")
        for argument in code.split(code.inside(closer + 1)):  # once its type is deduced, NULL is only an integer
            if code.words(argument) == ["NULL"]:
                yield replace_tokens(code, argument, "nullptr")


def _kernel_casts(code: Code) -> Iterator[TextEdit]:
    """A launch needs the kernel's type, which a cast to `void*` would lose."""
    for at, token in enumerate(code.tokens):
        if token.text not in _KERNEL_ARGUMENTS or code.word(at + 1) != "(":
            continue
        first = code.split(code.inside(at + 1))[: _KERNEL_ARGUMENTS[token.text] + 1][-1].start
        if code.word(first) == "(" and "void" in code.words(code.inside(first)):
            yield replace_tokens(code, range(first, code.after(first)), "")
        elif code.word(first) == "reinterpret_cast" and (after := code.after_angles(first + 1)):
            yield replace_tokens(code, range(first, after), "")


def _inline_ptx(code: Code) -> Iterator[TextEdit]:
    return (replace_tokens(code, found.places, found.text) for found in ptx.translations(code) if not found.lacking)


def _lambdas(code: Code) -> Iterator[TextEdit]:
    for at, token in enumerate(code.tokens):
        follows_value = code.word(at - 1) in (")", "]") or (code.is_name(at - 1) and code.word(at - 1) != "return")
        if token.text == "[" and not follows_value:
            opener = code.after(at)
            while code.word(opener) in ("__device__", "__host__"):
                opener += 1
            if code.word(opener) == "(" and code.word(code.after(opener)) in ("{", "->", "mutable"):
                yield insert_after(code, code.after(opener) - 1, " CUEMU_INLINE")


def _recursive(code: Code, outline: Outline) -> set[str]:
    """The names of the functions that may call themselves. Overloads go by name."""
    names = {function.name for function in outline.functions} - {"operator"}
    callees: dict[str, set[str]] = {name: set() for name in names}
    for function in outline.functions:
        called = (
            code.word(at) for at in function.body if code.word(at + 1) == "(" and code.word(at - 1) not in (".", "::")
        )
        callees.get(function.name, set()).update(names.intersection(called))
    for middle in names:
        for reached in callees.values():
            reached |= callees[middle] if middle in reached else set()
    return {name for name in names if name in callees[name]}


def _function(code: Code, function: Function, outline: Outline, inlined: bool, plainly: bool) -> Iterator[TextEdit]:
    if function.name == "main":
        yield replace_tokens(code, function.parameters - 1, "cuemu_main")
        yield insert_before(code, function.body[-1], " return 0; " * (code.word(function.parameters - 2) == "int"))
    prototypes = (prototype.specifiers for prototype in outline.prototypes if prototype.name == function.name)
    specifiers = function.specifiers.union(*prototypes)
    if function.space in ("device", "both") and inlined:
        yield replace_tokens(code, next(at for at in function.head if code.word(at) == "__device__"), "CUEMU_INLINE")
    if "constexpr" in specifiers:
        return
    brace = function.body.start
    if clock := next((at for at in function.body if code.word(at) in _CLOCKS and code.word(at + 1) == "("), None):
        yield insert_after(code, brace, f" ::cuemu::enter_timing_function({code.tokens[clock].line});")
    if function.space == "kernel":
        bounds = next((at for at in function.head if code.word(at) == "__launch_bounds__"), None)
        limits = "" if bounds is None else ", " + code.spelling(code.inside(bounds + 1))
        yield insert_after(code, brace, f' ::cuemu::enter_kernel("{function.name}"{limits});')
    elif "__device__" not in specifiers:
        yield insert_after(code, brace, f' ::cuemu::enter_host_function("{function.name}");')
        for places, in_block in () if plainly else _calling_statements(code, function):
            if in_block and any(word.startswith("cuda") for word in code.words(places)):  # some of the API is inlined
                yield insert_before(code, places.start, " CUEMU_HERE ")
        for local in local_declarations(code, function):  # a lambda's, or a fault that the run will show
            yield from _shared(code, local) if "__shared__" in local.specifiers else ()
        return
    elif "__host__" not in specifiers:
        yield insert_after(code, brace, f' ::cuemu::enter_device_function("{function.name}");')
    for places, in_block in () if plainly else _calling_statements(code, function):
        yield insert_before(code, places.start, " CUEMU_HERE " if in_block else " { CUEMU_HERE ")
        yield from () if in_block else (insert_after(code, places[-1], " }"),)
    for local in local_declarations(code, function):
        yield from _local(code, local, plainly)


def _calling_statements(code: Code, function: Function) -> Iterator[tuple[range, bool]]:
    for statement in statements(code, function.body):
        calls = any(
            code.word(at) == "(" and (code.is_name(at - 1) or code.word(at - 1) == ">") for at in statement.places
        )
        if statement.kind == "simple" and calls and code.word(statement.places[-1]) == ";":
            yield statement.places, statement.in_block


def _local(code: Code, local: Declaration, plainly: bool) -> Iterator[TextEdit]:
    if "__shared__" in local.specifiers:
        yield from _shared(code, local)
    elif "static" in local.specifiers and not local.specifiers & {"const", "constexpr"}:
        yield replace_tokens(
            code, next(at for at in local.places if code.word(at) == "static"), "CUEMU_DECLARED static"
        )
        for declarator in local.declarators:
            yield insert_after(code, local.places.stop, f" CUEMU_SYMBOL({code.word(declarator.name)}, device);")
    elif not local.specifiers & {"static", "extern", "constexpr"}:
        for declarator in local.declarators:
            name = code.word(declarator.name)
            if declarator.is_array and not plainly and _needs_guard(code, local, declarator):
                yield replace_tokens(code, declarator.name, f"cuemu_{name}")
                yield insert_after(code, local.places.stop, f" CUEMU_GUARDED({name})")
            elif declarator.is_array:  # the host's compiler would allow a size that is not a constant
                yield insert_after(code, local.places.stop, f" CUEMU_FIXED_SIZE({name})")
            if "const" in local.specifiers:
                continue
            if declarator.value is None and not declarator.is_reference and not plainly:
                scalar = not declarator.is_array and (declarator.is_pointer or local.specifiers <= ARITHMETIC)
                yield insert_after(code, local.places.stop, f" CUEMU_UNDEFINED{'_SCALAR' * scalar}({name})")


def _needs_guard(code: Code, local: Declaration, array: Declarator) -> bool:
    """Whether a local array is reached through a pointer, and a reference to a copy can take its name."""
    after = range(local.places.stop, len(code))
    scope = range(after.start, next((at for at in code.outermost(after) if code.word(at) == "}"), after.stop))
    name = code.word(array.name)
    uses = [at for at in range(array.name + 1, scope.stop) if code.word(at) == name and code.word(at - 1) != "."]
    if any(at < scope.start or code.word(at - 2) == "decltype" for at in uses):
        return False
    # A jump may pass an array with no value, but not a reference.
    starts = (code.after(at) for at in code.outermost(scope) if code.word(at) in (";", "{"))
    if any(code.word(at) == "case" or code.word(at + 1) == ":" for at in starts):
        return False
    rank = _subscripts(code, array.name)
    return any(_subscripts(code, at) < rank or _follows_ampersand(code, at) for at in uses)


def _subscripts(code: Code, name: int) -> int:
    count, at = 0, name + 1
    while code.word(at) == "[":
        count, at = count + 1, code.after(at)
    return count


def _follows_ampersand(code: Code, at: int) -> bool:
    """As in `&(r[0])` and `reinterpret_cast<float4&>(r[0])`."""
    while code.word(at - 1) in ("(", ")", ">"):
        at -= 1
    return code.word(at - 1) == "&"


def _shared(code: Code, shared: Declaration, in_function: bool = True) -> Iterator[TextEdit]:
    dynamic = "extern" in shared.specifiers
    for at in code.outermost(shared.places):
        if code.word(at) in ("alignas", "__align__"):  # it gets more alignment than any that it can ask for
            yield replace_tokens(code, range(at, min(code.after(at + 1), shared.places.stop)), "")
        elif code.word(at) in ("extern", "static", "__device__"):
            yield replace_tokens(code, at, "")
        elif code.word(at) == "__shared__":
            yield replace_tokens(code, at, "static CUEMU_DECLARED" if not dynamic else "")
    for declarator in shared.declarators:
        name = code.word(declarator.name)
        if declarator.value is not None:
            yield insert_after(
                code, shared.places.stop, ' static_assert(false, "a __shared__ variable takes no initializer");'
            )
        elif dynamic and declarator.is_array:
            yield replace_tokens(code, range(declarator.name, code.after(declarator.name + 1)), f"(*const {name})")
            last = declarator.name
            while code.word(last + 1) == "[":
                last = code.after(last + 1) - 1
            yield insert_after(code, last, f" = CUEMU_DYNAMIC_SHARED({name})")
            yield from _as_objects(code, name, shared.places.stop)
        elif dynamic:
            yield replace_tokens(code, declarator.name, f"(&{name}) = CUEMU_DYNAMIC_OBJECT({name})")
        elif in_function:
            yield insert_after(code, shared.places.stop, f" CUEMU_SHARED({name})")
        else:
            yield insert_after(code, shared.places.stop, f" CUEMU_REGISTER({name}, shared)")


def _as_objects(code: Code, name: str, start: int) -> Iterator[TextEdit]:
    """The array has become a pointer, which `(Tile&)name` and `&name` must not mean."""
    scope = range(start, len(code))
    for at in range(start, next((at for at in code.outermost(scope) if code.word(at) == "}"), scope.stop)):
        if code.word(at) != name or code.word(at + 1) not in (")", ";", ",", "."):
            continue
        is_address = code.word(at - 1) == "&" and code.word(at - 2) in ("(", ")", "=", ",")
        if is_address or "".join(code.words(range(at - 3, at))).endswith(("&>(", "&)", "&)(")):
            yield replace_tokens(code, at, f"(*{name})")


def _global(code: Code, variable: Declaration) -> Iterator[TextEdit]:
    if "__shared__" in variable.specifiers:
        yield from _shared(code, variable, in_function=False)
        return
    qualifier = next((keyword for keyword in _SYMBOLS if keyword in variable.specifiers), None)
    if qualifier and not variable.specifiers & {"extern", "constexpr"}:
        yield replace_tokens(code, next(at for at in variable.places if code.word(at) == qualifier), "CUEMU_DECLARED")
        for declarator in variable.declarators:
            yield insert_after(
                code, variable.places.stop, f" CUEMU_REGISTER({code.word(declarator.name)}, {_SYMBOLS[qualifier]})"
            )
