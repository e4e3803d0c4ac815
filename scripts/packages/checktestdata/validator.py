"""A Checktestdata file as a Python program, which begins with runtime/checktestdata.py."""

from collections.abc import Iterator
from pathlib import Path

from .syntax import LEVELS, Node, NotUnderstood

RUNTIME = Path(__file__).parents[2] / "runtime/checktestdata.py"
OPERATORS = {"&&": "and", "||": "or", "^": "**"}
CALLS = {
    "/": "divided",
    "%": "remainder",
    "STRLEN": "len",
    "MATCH": "is_next",
    "ISEOF": "is_at_end",
}
LITERAL_COMMANDS = {
    "SPACE": "literal(' ')",
    "NEWLINE": "literal('\\n')",
    "EOF": "need(is_at_end())",
}
# The function that reads a value, and how many arguments come before the variable.
READERS = {
    "INT": ("whole", 2),
    "FLOAT": ("real", 2),
    "FLOATP": ("real", 4),
    "REGEX": ("matched", 1),
}


def expression(node: Node) -> str:
    if node.kind in ("UNIQUE", "INARRAY"):
        arrays = [f"arrays[{each.text!r}]" for each in node.parts]
        if node.kind == "UNIQUE":
            return f"are_unique({', '.join(arrays)})"
        return f"({expression(node.parts[0])} in {arrays[1]}.values())"
    parts = [expression(each) for each in node.parts]
    if node.kind == "name":
        return f"arrays[{node.text!r}][{', '.join(parts)}]" if parts else f"v_{node.text}"
    if node.kind == "number":
        return str(int(node.text)) if node.text.isdigit() else f"Fraction({node.text!r})"
    if node.kind == "string":
        return repr(node.text)
    if node.kind in ("not", "minus"):
        return f"({'not ' if node.kind == 'not' else '-'}{parts[0]})"
    if node.kind in CALLS:
        return f"{CALLS[node.kind]}({', '.join(parts)})"
    if node.kind != "=" and any(node.kind in level for level in LEVELS):
        return f"({parts[0]} {OPERATORS.get(node.kind, node.kind)} {parts[1]})"
    raise NotUnderstood(node.line, f"{node.kind} is not known")


def block(commands: tuple[Node, ...]) -> Iterator[str]:
    lines = [line for command in commands for line in statements(command)]
    return (f"    {line}" for line in lines or ["pass"])


def loop(command: Node) -> Iterator[str]:
    counts = command.kind.endswith("I")
    amount, *separator = command.parts[counts:]
    done = f"done_{id(command)}"
    if command.kind.startswith("REP"):
        yield f"{done}, most_{done} = 0, {expression(amount)}"
    else:
        yield f"{done} = 0"
    counter = [f"{expression(command.parts[0])} = {done}"] if counts else []
    yield from counter
    is_counted = command.kind.startswith("REP")
    yield f"while {done} < most_{done}:" if is_counted else f"while {expression(amount)}:"
    if separator:
        yield f"    if {done}:"
        yield from (f"    {line}" for line in block(tuple(separator)))
    yield from block(command.body)
    yield from (f"    {line}" for line in [f"{done} += 1", *counter])


def statements(command: Node) -> Iterator[str]:
    kind, parts = command.kind, command.parts
    yield f"line = {command.line}"
    if kind in LITERAL_COMMANDS:
        yield LITERAL_COMMANDS[kind]
    elif kind in READERS:
        reader, count = READERS[kind]
        given = [
            *map(expression, parts[:count]),
            *(f"form={each.kind!r}" for each in parts[count + 1 :]),
        ]
        target = "".join(f"{expression(each)} = " for each in parts[count : count + 1])
        yield f"{target}{reader}({', '.join(given)})"
    elif kind in ("STRING", "ASSERT"):
        yield f"{'literal' if kind == 'STRING' else 'need'}({expression(parts[0])})"
    elif kind == "SET":
        yield from (" = ".join(map(expression, each.parts)) for each in parts)
    elif kind == "UNSET":
        yield from (f"arrays[{each.text!r}].clear()" for each in parts)
    elif kind == "IF":
        yield from (f"if {expression(parts[0])}:", *block(command.body))
        yield from ("else:", *block(command.otherwise))
    elif kind in ("REP", "REPI", "WHILE", "WHILEI"):
        yield from loop(command)
    else:
        raise NotUnderstood(command.line, f"{kind} is not known")


def program_for(commands: tuple[Node, ...]) -> str:
    body = [line for each in (*commands, Node("EOF")) for line in statements(each)]
    return "\n".join([RUNTIME.read_text(), *body, "sys.exit(42)\n"])
