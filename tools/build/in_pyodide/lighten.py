"""Takes out of the game's modules the work that would be the same on every start."""

import ast
from collections.abc import Iterator

# The fields of a syntax tree that lead to statements.
BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")
CONSTRUCTOR = """
__slots__ = ()
_fields = __match_args__ = {names}
def __new__(_cls, {parameters}): return tuple.__new__(_cls, ({values}))
"""


def lighten(tree: ast.Module) -> ast.Module:
    has_tuples = False
    for node in list(statements(tree)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            _drop_signature(node)
        elif isinstance(node, ast.ClassDef) and [*map(ast.unparse, node.bases)] == ["NamedTuple"]:
            _write_out(node)
            has_tuples = True
    if has_tuples:
        first = 0 if ast.get_docstring(tree) is None else 1
        tree.body[first:first] = ast.parse("from named_tuple import WrittenOut").body
    return tree


def statements(tree: ast.AST) -> Iterator[ast.AST]:
    """Expressions, which are most of a tree, get no visit."""
    for node in (node for block in BLOCKS for node in getattr(tree, block, ())):
        yield node
        yield from statements(node)


def _drop_signature(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Nothing reads its annotations, which would be downloaded and worked out."""
    function.returns, given = None, function.args
    starred = filter(None, (given.vararg, given.kwarg))
    for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs, *starred):
        argument.annotation = None


def _write_out(class_: ast.ClassDef) -> None:
    """See assets/runtime/named_tuple.py."""
    defaults = {
        ast.unparse(field.target): f"={ast.unparse(field.value)}" if field.value else ""
        for field in class_.body
        if isinstance(field, ast.AnnAssign)
    }
    constructor = CONSTRUCTOR.format(
        names=tuple(defaults),
        parameters=", ".join(name + default for name, default in defaults.items()),
        values="".join(f"{name}, " for name in defaults),
    )
    written = ast.increment_lineno(ast.parse(constructor), class_.lineno).body
    class_.bases = [ast.copy_location(ast.Name("WrittenOut", ast.Load()), class_)]
    class_.body = [node for node in class_.body if not isinstance(node, ast.AnnAssign)] + written
