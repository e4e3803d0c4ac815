"""Decides whether a package's .py file is in Python 2, since the file's ending does not say."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

OLD_NAMES = {"raw_input", "xrange", "long", "unicode"}  # only Python 2 has these built in


def tables_in(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from tables_in(child)


def names_left_to_python(module: symtable.SymbolTable) -> set[str]:
    """Return the global names that the module uses but never assigns or imports. Python itself must
    supply these names."""
    symbols = [
        symbol
        for table in tables_in(module)
        for symbol in table.get_symbols()
        if table is module or symbol.is_global()
    ]
    bound = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    return {each.get_name() for each in symbols if each.is_referenced()} - bound


def is_for_both_versions(node: ast.AST) -> bool:
    """Whether the node catches NameError or tests Python's version, as code for both versions
    does."""
    if isinstance(node, ast.Try):
        return any(each.type and "NameError" in ast.dump(each.type) for each in node.handlers)
    if isinstance(node, (ast.If, ast.IfExp)):
        return bool(re.search(r"version_info|'PY[23]'", ast.dump(node.test)))
    return False


def names_outside_guards(tree: ast.AST) -> Iterator[str]:
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), ast.Name):
            yield node.id
        elif not is_for_both_versions(node):
            waiting += ast.iter_child_nodes(node)


def is_python_2(path: Path) -> bool:
    source = path.read_bytes()
    if shebang := re.match(rb"#!.*(?:python|pypy)([23])", source):
        return shebang[1] == b"2"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
            suspects = OLD_NAMES.intersection(names_outside_guards(tree))
            if not suspects:
                return False
            module = symtable.symtable(decode_source(source), str(path), "exec")
    except (SyntaxError, ValueError):
        return True
    return bool(suspects & names_left_to_python(module))
