"""Moves imports from the top of a module into the functions that use them.

Pyodide and PyScript import sockets, subprocesses, logging and archives for features that the game
never calls. Deferred, they cost nothing, and calling such a feature raises ImportError.
"""

import ast
import copy
import dis

# By module, the names that it imports at its top. For `from .a import *` the name is `a`. A
# function or variable that is named here is dropped.
DEFERRED = {
    "asyncio/__init__.py": {
        *("base_events", "locks", "protocols", "streams", "subprocess", "taskgroups", "threads"),
        *("queues", "transports", "unix_events"),
    },
    "asyncio/events.py": {"signal", "socket", "subprocess", "threading"},
    "asyncio/futures.py": {"concurrent", "logging"},
    "asyncio/runners.py": {"signal", "threading"},
    "asyncio/tasks.py": {"concurrent", "queues"},
    # Every `from importlib.abc import` calls that function, which would import the other name.
    "importlib/abc.py": {"__getattr__", "_resources_abc"},
    "inspect.py": {"ast", "dis", "mod_dict", "token", "tokenize"},
    "traceback.py": {"linecache", "textwrap"},
    "_pyodide/_base.py": {"ast", "deepcopy", "dedent", "eval_code", "eval_code_async", "tokenize"},
    "_pyodide/docstring.py": {"dedent", "get_cmeth_docstring"},
    "pyodide/_package_loader.py": {
        *("NamedTemporaryFile", "Path", "ZipFile", "install_files", "re", "shutil"),
        "init_loaded_packages",
    },
    "pyscript/display.py": {"base64", "html"},
    "zipfile/__init__.py": {"CompleteDirs", "Path", "shutil"},  # For archives on a disk.
}

# Pyodide's own rewrites the source for a console, with `ast` and `tokenize`. Here only a single
# line gives a value, which is all that its loader asks for.
EVAL_CODE = """
def eval_code(source, globals=None, locals=None, *, filename="<exec>", **options):
    globals = {} if globals is None else globals
    before, _, last = source.strip().rpartition("; ")
    try:
        value = compile(last, filename, "eval") if "\\n" not in before + last else None
    except SyntaxError:
        value = None
    exec(compile(before if value else source, filename, "exec"), globals, locals)
    return value and eval(value, globals, locals)

async def eval_code_async(*arguments, **options):
    return eval_code(*arguments, **options)
"""

# What stands in for a name that is dropped, and that is needed at once.
SUPPLIED = {
    "asyncio/__init__.py": (
        "from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy"
    ),
    "asyncio/events.py": (  # There is only the one thread.
        "import _thread, types\n"
        "threading = types.SimpleNamespace(local=_thread._local, Lock=_thread.allocate_lock,"
        " current_thread=type(None), main_thread=type(None))"
    ),
    "inspect.py": "\n".join(f"CO_{name} = {bit}" for bit, name in dis.COMPILER_FLAG_NAMES.items()),
    "traceback.py": (  # No source is shipped, so there is no line to look up.
        "import types\n"
        "linecache = types.SimpleNamespace(**dict.fromkeys("
        "['checkcache', 'getline', 'lazycache'], lambda *arguments: ''))"
    ),
    "_pyodide/_base.py": EVAL_CODE,
    # It works out a signature for each method of JsProxy, to head a docstring that is not shipped.
    "_pyodide/docstring.py": "def get_cmeth_docstring(func): return ''",
    "pyodide/_package_loader.py": (
        "from collections import UserString; SITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
        "def init_loaded_packages(): 'There are none.'"
    ),
    "asyncio/tasks.py": "\n".join(
        f"{name} = '{name}'" for name in ("FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED")
    ),
}

Import = ast.Import | ast.ImportFrom


def defer_imports(path: str, source: bytes) -> ast.Module:
    module = ast.parse(source, path)
    imports = {name: _take_import(module, name) for name in sorted(DEFERRED[path])}
    supplied = SUPPLIED.get(path, "")
    imports = {name: taken for name, taken in imports.items() if f"\n{name} = " not in supplied}
    module.body = ast.parse(supplied).body + _defer(module.body, imports)
    return module


def _take_import(module: ast.Module, name: str) -> Import | None:
    """Removes the name from the module's imports, and gives an import of that name alone."""
    for statement in module.body:
        if isinstance(statement, Import):
            for alias in statement.names:
                bound = getattr(statement, "module", None) if alias.name == "*" else alias.name
                if (alias.asname or str(bound).partition(".")[0]) == name:
                    statement.names.remove(alias)
                    if not statement.names:
                        module.body.remove(statement)
                    alone = copy.copy(statement)
                    alone.names = [alias]
                    return alone
    return None


def _defer(body: list[ast.stmt], imports: dict[str, Import | None]) -> list[ast.stmt]:
    """A statement that needs one of the names just to be run, or to be defined, is dropped."""
    kept = []
    for statement in body:
        inner = []
        if isinstance(statement, ast.ClassDef):
            inner = statement.body = _defer(statement.body, imports)
        elif isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            if statement.name in imports:
                continue
            inner = statement.body
            used = {node.id for node in _names(*inner)} - {arg.arg for arg in statement.args.args}
            first = 0 if ast.get_docstring(statement) is None else 1
            inner[first:first] = filter(None, (imports[name] for name in imports if name in used))
        if not any(node.id in imports for node in _names(statement) - _names(*inner)):
            kept.append(statement)
    return kept


def _names(*statements: ast.stmt) -> set[ast.Name]:
    return {node for root in statements for node in ast.walk(root) if isinstance(node, ast.Name)}
