"""Translates a Checktestdata file into a validator in Python. The validator's source begins with a
copy of runtime/checktestdata.py."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..describing import indented
from . import patterns
from .syntax import LOOPS, READERS, Node, NotUnderstood

RUNTIME = Path(__file__).parents[2] / "runtime/checktestdata.py"
# The Python code for each kind of node, where each {} takes the node's next part. Any other
# operator is written the same in both languages.
FORMS = {
    "&&": "({} and {})",
    "||": "({} or {})",
    "not": "(not {})",
    "minus": "(-{})",
    "/": "divided({}, {})",
    "%": "remainder({}, {})",
    "^": "({} ** as_count({}))",
    "=": "{} = {}",
    "STRLEN": "len(as_text({}))",
    "MATCH": "is_next({})",
    "ISEOF": "is_at_end()",
    "SPACE": "literal(' ')",
    "NEWLINE": "literal('\\n')",
    "EOF": "need(is_at_end())",
    "STRING": "literal(as_text({}))",
    "ASSERT": "need({})",
    "INT": "whole(as_whole({}), as_whole({}))",
    "FLOAT": "real({}, {}, notation={notation!r})",
    "FLOATP": "real({}, {}, {}, {}, notation={notation!r})",
    "REGEX": "matched(matcher_for(as_text({})).end_of_match)",
}


def expression(node: Node) -> str:
    if node.kind == "UNIQUE":
        return f"are_unique({', '.join(f'v_{each.text}' for each in node.parts)})"
    if node.kind == "INARRAY":
        return f"v_{node.parts[1].text}.has_held({expression(node.parts[0])})"
    if node.kind == "number":
        return node.text if node.text.isdigit() else f"number({node.text!r})"
    if node.kind == "string":
        return f"Text({node.text!a})"
    parts = [expression(each) for each in node.parts]
    if node.kind == "name":
        return f"v_{node.text}[({''.join(f'as_whole({each}),' for each in parts)})]"
    return FORMS.get(node.kind, f"({{}} {node.kind} {{}})").format(*parts)


def block(commands: Iterable[Node]) -> list[str]:
    return indented([line for command in commands for line in statements(command)] or ["pass"])


def loop(command: Node) -> Iterator[str]:
    counts = command.kind.endswith("I")
    amount, *separator = command.parts[counts:]
    done = f"done_{id(command)}"
    counter = [f"{expression(command.parts[0])} = {done}"] if counts else []
    yield from (f"{done} = 0", *counter)
    if command.kind.startswith("REP"):
        yield f"most_{done} = as_count({expression(amount)})"
        yield f"while {done} < most_{done}:"
    else:
        yield f"while {expression(amount)}:"
    if separator:
        yield from indented([f"if {done}:", *block(separator)])
    yield from block(command.body)
    yield from indented([f"line = {command.line}", f"{done} += 1", *counter])


def reading(command: Node) -> str:
    count = READERS[command.kind]
    given, rest = command.parts[:count], command.parts[count:]
    if command.kind == "REGEX" and given[0].kind == "string":
        try:
            patterns.parse_pattern(given[0].text)
        except patterns.BadPattern as error:
            raise NotUnderstood(command.line, str(error)) from None
    notation = rest[1].kind if rest[1:] else ""
    call = FORMS[command.kind].format(*map(expression, given), notation=notation)
    return f"{expression(rest[0])} = {call}" if rest else call


def statements(command: Node) -> Iterator[str]:
    yield f"line = {command.line}"
    if command.kind in READERS:
        yield reading(command)
    elif command.kind in LOOPS:
        yield from loop(command)
    elif command.kind == "SET":
        yield from map(expression, command.parts)
    elif command.kind == "UNSET":
        yield from (f"v_{each.text}.clear()" for each in command.parts)
    elif command.kind == "IF":
        yield from (f"if {expression(command.parts[0])}:", *block(command.body))
        yield from ("else:", *block(command.otherwise))
    else:
        yield expression(command)


def guarded(command: Node) -> str:
    """Return the command's code inside a `try`. The code is compiled here as a check, since Python
    allows less nesting than Checktestdata does."""
    try:
        lines = ["try:", *block([command]), "except Exception as error:", "    give_up(error)"]
        compile("\n".join(lines), "rules", "exec")
    except (SyntaxError, RecursionError, MemoryError):
        raise NotUnderstood(command.line, "it is too long, or nested too deeply") from None
    return "\n".join(lines)


def program_for(commands: tuple[Node, ...]) -> str:
    whole = Node("file", body=(*commands, Node("EOF")))
    searched = {each.parts[1].text for each in whole.walk() if each.kind == "INARRAY"}
    sources = [RUNTIME, Path(patterns.__file__)] if whole.has("REGEX") else [RUNTIME]
    variables = [
        f"v_{name} = {'SearchedVariable' if name in searched else 'Variable'}({name!r})"
        for name in sorted(whole.names())
    ]
    start = [path.read_text() for path in sources]
    return "\n".join([*start, *variables, *map(guarded, whole.body), "sys.exit(42)\n"])
