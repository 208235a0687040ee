import dis
import inspect
import json
import re
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple


class Unfit(Exception):
    """The code holds no function to call."""


class Candidate(NamedTuple):
    name: str
    owner: Optional[type]
    function: Any


def functions_in(namespace: Dict[str, Any]) -> Iterator[Candidate]:
    """Yield the user's functions and methods, without their decorators."""
    for name, value in list(namespace.items()):
        if getattr(value, "__module__", None) != namespace["__name__"] or name.startswith("_rookery"):
            continue
        members = vars(value).items() if inspect.isclass(value) else [(name, value)]
        for member, function in members:
            function = inspect.unwrap(getattr(function, "__func__", function))
            if inspect.isfunction(function) and not member.startswith("__"):
                yield Candidate(member, value if inspect.isclass(value) else None, function)


def names_used(code: Any) -> Set[str]:
    inner = [names_used(constant) for constant in code.co_consts if inspect.iscode(constant)]
    return set(code.co_names).union(*inner)


def returns_something(function: Any) -> bool:
    steps = list(dis.get_instructions(function))
    for before, step in zip(steps, steps[1:]):
        is_none = before.opname == "LOAD_CONST" and before.argval is None and not step.is_jump_target
        if step.opname == "RETURN_VALUE" and not is_none or step.opname == "RETURN_CONST" and step.argval is not None:
            return True
    return inspect.isgeneratorfunction(function)


def takes(candidate: Candidate, arity: int) -> bool:
    is_static = candidate.owner is None or isinstance(vars(candidate.owner)[candidate.name], staticmethod)
    try:
        inspect.signature(candidate.function).bind(*range(arity if is_static else arity + 1))
    except TypeError:
        return False
    return True


def find_solution(namespace: Dict[str, Any], arity: int) -> Callable[..., Any]:
    """Of the functions that take so many arguments, return the one that the others do not call."""
    everything = list(functions_in(namespace))
    fitting = [c for c in everything if takes(c, arity)]
    if not fitting:
        raise Unfit("There is no function or method that takes " + ("(board)." if arity == 1 else "(board, k)."))
    best = [c for c in fitting if c.function.__code__.co_names != ("NotImplementedError",)]
    if not best:
        raise Unfit("The function is not written yet.")

    def reaches(start: Candidate, goal: Candidate) -> bool:
        reached = [start]
        for caller in reached:
            reached += [c for c in everything if c not in reached and c.name in names_used(caller.function.__code__)]
        return goal in reached

    def is_example(c: Candidate) -> bool:
        """A method that neither returns nor prints is rather a solution whose return is missing."""
        return not returns_something(c.function) and (c.owner is None or "print" in names_used(c.function.__code__))

    for is_likelier in (
        lambda c: not is_example(c),
        lambda c: not any(reaches(other, c) and not reaches(c, other) for other in best),
        lambda c: c.owner is None or c.owner.__name__ == "Solution",
        lambda c: not c.name.startswith("_"),
        lambda c: c.owner is not None,
        lambda c: re.search("rook|captur|place|solve|solution", c.name, re.I),
    ):
        best = [c for c in best if is_likelier(c)] or best
    if len({c.function for c in best}) > 1:
        raise Unfit(f"Both {best[0].name} and {best[1].name} could be the solution, and neither calls the other: remove one.")
    name, owner, _ = best[0]
    if owner is None:
        return namespace[name]
    return lambda *arguments: getattr(owner(), name)(*arguments)


def arguments_of(rows: str, k: int) -> Tuple[Any, ...]:
    """A k of 0 stands for a position."""
    if k == 0:
        return ([list(row) for row in rows.split("/")],)
    return [[int(cell) for cell in row] for row in rows.split("/")], k


def text_of(result: Any) -> str:
    """Write a result as JSON. Any collection will do for a list."""

    def plain(value: Any) -> Any:
        return value.__index__() if not hasattr(value, "__iter__") and hasattr(value, "__index__") else list(value)

    if result is None:
        raise TypeError("the function returned None: is a return missing?")
    if isinstance(result, float) and result.is_integer():
        result = int(result)
    return json.dumps(result, default=plain, separators=(",", ":"))


def lines_in(error: BaseException, file: str) -> List[int]:
    """Return the lines of a file that an error passed through, the deepest last."""
    lines, trace = [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == file:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    return lines


def describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")
