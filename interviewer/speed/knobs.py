"""Finds the launch settings in a file's text, and writes the file again with other values. Line numbers stay."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from interviewer.results import Source

_SIZE_NAME = re.compile(r"block|tile|thread|tpb|warps|^k?b[mnk]$|^bs$", re.IGNORECASE)
_NOT_A_SIZE = re.compile(r"warp_?size|^(max|min|n|num)_?blocks|^blocks", re.IGNORECASE)
_LAUNCH_OPTIONS = {"num_warps": (4, (1, 2, 4, 8, 16)), "num_stages": (3, (1, 2, 3, 4, 5))}
"""Triton's default, and the values to try."""
_CUDA_CONSTANT = re.compile(r"#\s*define\s+(\w+)\s+(\d+)\b|\b(\w+)\s*=\s*(\d+)u?(?=\s*[,;])")
_CUDA_DECLARATION = re.compile(
    r"^[ \t]*(?:#\s*define\b.*|(?:static |const |constexpr |unsigned |int |size_t )+\w+\s*=.*)", re.M
)
_CUDA_BLOCK = re.compile(r"\bdim3\s+(\w+)\s*[({]\s*(\d+)\s*(?:,\s*(\d+)\s*)?[)}]", re.IGNORECASE)
_CUDA_LAUNCH = re.compile(
    r"<<<(?:[^,();]|\((?:[^();]|\([^;]*?\))*\))+,\s*((?:[^,();]|\([^();]*\))+?)\s*(?:,[^;]*?)?>>>"
)
"""Captures the block's size."""
_MOST_THREADS = 1024
_USUAL_TILES = (32, 64, 128, 256)


@dataclass(frozen=True)
class Place:
    start: int
    end: int
    template: str = "{}"
    offset: int = 0
    """Added to the value, for the `+ 255` beside a `/ 256`."""


@dataclass(frozen=True)
class Knob:
    name: str
    value: int | None
    """None where the file computes it."""
    places: tuple[Place, ...]
    values: tuple[int, ...] = ()
    """What a sweep tries unasked; none for a constant that is not known to be a launch setting."""


def knobs(source: Source, language: str) -> list[Knob]:
    return list(_cuda(source.text) if language == "cuda" else _Python(source.text).knobs())


def with_values(source: Source, settings: Mapping[Knob, int]) -> Source:
    text = source.text
    edits = [(place, value) for knob, value in settings.items() for place in knob.places]
    for place, value in sorted(edits, key=lambda edit: -edit[0].start):
        text = text[: place.start] + place.template.format(value + place.offset) + text[place.end :]
    return replace(source, text=text)


def _is_size(name: str, value: int) -> bool:
    return bool(_SIZE_NAME.search(name)) and not _NOT_A_SIZE.search(name) and value > 0


def _around(value: int, most: int) -> tuple[int, ...]:
    """Powers of two, further upwards from a size that is clearly too small."""
    power = value.bit_length() - 1
    powers = (-2, -1, 0, 1, 2) if value >= 128 else (-1, 0, 1, 2, 4, 6)
    return tuple(sorted({value, *(2 ** (power + each) for each in powers if 1 <= 2 ** (power + each) <= most)}))


class _Python:
    def __init__(self, text: str) -> None:
        self.text, self.lines, tree = text, text.split("\n"), ast.parse(text)
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.kernels = {each.name: each for each in functions if "jit" in _decorators(each)}
        # What an autotuner chooses, and what only a file's own tests use, is not ours to vary.
        roots = [each for each in tree.body if not isinstance(each, ast.If | ast.FunctionDef)]
        roots += [line for each in functions if not re.match("_?(test|main|bench)", each.name) for line in each.body]
        self.nodes = list(dict.fromkeys(node for root in roots for node in ast.walk(root)))
        calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        self.launches = [
            (call, self.kernels[name])
            for call in calls
            if isinstance(call.func, ast.Subscript) and (name := ast.unparse(call.func.value)) in self.kernels
        ]
        configs = [call for call in calls if ast.unparse(call.func).endswith("Config")]
        self.tuned = {node for call in configs for node in ast.walk(call)}
        self.defaults = [pair for each in functions for pair in _defaults(each)]
        self.divisors = [call.args[-1] for call in calls if ast.unparse(call.func).endswith("cdiv") and call.args]

    def knobs(self) -> Iterator[Knob]:
        constants: dict[str, list[ast.expr]] = defaultdict(list)
        for name, node in self._bindings():
            if _integer(node) is not None and node not in self.tuned and name not in _LAUNCH_OPTIONS:
                constants[name].append(node)
        passed = {name for name, _ in self._arguments()}
        lengths = {each for kernel in self.kernels.values() for each in _tile_lengths(kernel)}
        handed = lengths | {
            ast.unparse(value) for name, value in self._arguments() if _is_size(name, 1) or name in lengths
        }
        for name, nodes in constants.items():
            value = _integer(nodes[0]) or 0
            # A grid that repeats a literal of the launch must change with it.
            twins = [each for each in self.divisors if _integer(each) == value and name in passed]
            alone = sum(_integer(others[0]) == value for others in constants.values()) == 1
            places = tuple(map(self._place, nodes + twins * alone))
            sized = (_is_size(name, value) or name in handed) and "warps" not in name.lower()
            yield Knob(name, value, places, _around(value, 1 << 15) if sized and value else ())
        yield from (knob for knob in self._computed() if knob.name not in constants)
        yield from self._options()

    def _computed(self) -> Iterator[Knob]:
        """A size that the wrapper works out is overridden just after. One of several is a choice, not a need."""
        inside_kernels = {node for kernel in self.kernels.values() for node in ast.walk(kernel)}
        for node in self.nodes:
            if isinstance(node, ast.Assign) and node not in inside_kernels and isinstance(node.value, ast.Call):
                target, end = node.targets[0], self._place(node).end
                several = isinstance(target, ast.Tuple)
                for name in map(ast.unparse, target.elts if isinstance(target, ast.Tuple) else [target]):
                    if _is_size(name, 1) and name.isidentifier() and name not in _LAUNCH_OPTIONS:
                        yield Knob(name, None, (Place(end, end, f"; {name} = {{}}"),), _USUAL_TILES * several)

    def _options(self) -> Iterator[Knob]:
        launches = [call for call, kernel in self.launches if "autotune" not in _decorators(kernel)]
        launches = [call for call in launches if all(each.arg for each in call.keywords)]
        pipelines = re.search(r"\.dot\(", self.text)
        for name, (default, values) in _LAUNCH_OPTIONS.items():
            given = [next((each.value for each in call.keywords if each.arg == name), None) for call in launches]
            places = [
                self._place(value) if value else self._addition(call, name)
                for call, value in zip(launches, given, strict=True)
            ]
            current = {_integer(value) if value else default for value in given}
            places += [self._place(value) for key, value in self._entries() if key == name]
            if places:
                swept = values if name == "num_warps" or pipelines else ()
                yield Knob(name, current.pop() if len(current) == 1 else None, tuple(places), swept)

    def _entries(self) -> Iterator[tuple[object, ast.expr]]:
        """Of dictionaries, which a launch may take as `**options`."""
        for node in (each for each in self.nodes if each not in self.tuned):
            if isinstance(node, ast.Dict):
                yield from (
                    (key.value, value)
                    for key, value in zip(node.keys, node.values, strict=True)
                    if isinstance(key, ast.Constant)
                )
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == "dict":
                yield from ((each.arg, each.value) for each in node.keywords)

    def _arguments(self) -> Iterator[tuple[str, ast.expr]]:
        for call, kernel in self.launches:
            if not any(isinstance(each, ast.Starred) for each in call.args):
                yield from zip((each.arg for each in kernel.args.args), call.args, strict=False)
            yield from ((each.arg, each.value) for each in call.keywords if each.arg)

    def _bindings(self) -> Iterator[tuple[str, ast.expr]]:
        yield from (*self._arguments(), *self.defaults)
        yield from ((key, value) for key, value in self._entries() if isinstance(key, str))
        for node in self.nodes:
            if not isinstance(node, ast.Assign | ast.AnnAssign) or not (value := node.value):
                continue
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                    yield from zip(map(ast.unparse, target.elts), value.elts, strict=False)
                elif isinstance(value, ast.Call) and ast.unparse(value.func).endswith("constexpr") and value.args:
                    yield ast.unparse(target), value.args[0]
                else:
                    yield ast.unparse(target), value

    def _position(self, line: int | None, column: int | None) -> int:
        """The parser counts columns in bytes."""
        assert line is not None
        return sum(len(each) + 1 for each in self.lines[: line - 1]) + len(
            self.lines[line - 1].encode()[:column].decode()
        )

    def _place(self, node: ast.expr | ast.stmt) -> Place:
        return Place(self._position(node.lineno, node.col_offset), self._position(node.end_lineno, node.end_col_offset))

    def _addition(self, call: ast.Call, name: str) -> Place:
        """Before the closing bracket, so that it also follows an argument that ends in brackets of its own."""
        end = self._place(call).end - 1
        last = max(self._place(each).end for each in (*call.args, *(each.value for each in call.keywords)))
        trailing = "," in re.sub("#.*", "", self.text[last:end])
        return Place(end, end, f"{name}={{}}, " if trailing else f", {name}={{}}")


def _decorators(function: ast.FunctionDef) -> str:
    return " ".join(map(ast.unparse, function.decorator_list))


def _tile_lengths(kernel: ast.FunctionDef) -> Iterator[str]:
    """Whatever it is called, what ends an `arange` is a tile's size."""
    for node in ast.walk(kernel):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("arange"):
            yield from (each.id for each in node.args[1:] if isinstance(each, ast.Name))


def _defaults(function: ast.FunctionDef) -> Iterator[tuple[str, ast.expr]]:
    return zip((each.arg for each in reversed(function.args.args)), reversed(function.args.defaults), strict=False)


def _integer(node: ast.expr | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def _cuda(text: str) -> Iterator[Knob]:
    code = re.sub(r"//[^\n]*|/\*.*?\*/", lambda found: re.sub(r"[^\n]", " ", found[0]), text, flags=re.DOTALL)
    places: dict[tuple[str, int], list[Place]] = defaultdict(list)
    for declaration in _CUDA_DECLARATION.finditer(code):
        for found in _CUDA_CONSTANT.finditer(code, *declaration.span()):
            group = 2 if found[1] else 4
            places[found[group - 1], int(found[group])].append(Place(*found.span(group)))
    for found in _CUDA_BLOCK.finditer(code):
        for group, axis in ((2, "x"), (3, "y")):
            if found[group]:
                places[f"{found[1]}.{axis}", int(found[group])].append(Place(*found.span(group)))
    for threads in {int(each) for each in _CUDA_LAUNCH.findall(code) if each.isdigit() and int(each) > 1}:
        taken = {place.start for each in places.values() for place in each}
        places["threads", threads] += [each for each in _literals(code, threads) if each.start not in taken]
    in_launches = {name for each in _CUDA_LAUNCH.findall(code) for name in re.findall(r"\w+", each)}
    for (name, value), found_at in places.items():
        sized = value > 0 and (_is_size(name, value) or name.partition(".")[0] in in_launches)
        yield Knob(name, value, tuple(found_at), _around(value, _MOST_THREADS) if sized else ())


def _literals(code: str, value: int) -> Sequence[Place]:
    """A block size without a name: every use of the number, and of one less."""
    found = re.finditer(rf"(?<![\w.])(?:{value}|{value - 1})(?![\w.])", code)
    return [Place(*each.span(), offset=int(each[0]) - value) for each in found]
