"""What an existing suite of tests imports from the teacher's file."""

import ast
import importlib.util
import sys
from dataclasses import dataclass
from pathlib import Path

from grader.attempts.suites.suite import Usage
from grader.authoring.importing.questions import TeacherCode
from grader.errors import UsageError
from grader.files import read_text


@dataclass(frozen=True)
class ExistingSuite:
    text: str
    modules: list[str]  # the names under which it imports the code
    names: set[str]  # those of the code that it uses
    beside: dict[str, str]  # its conftest.py and its helper modules, by file name


def read_suite(path: Path, code: TeacherCode) -> ExistingSuite:
    if not path.is_file():
        raise UsageError("error.missing_path", path=path)
    text = read_text(path)
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise UsageError("exercise.syntax", cause=error.msg).at(path, error.lineno or 1) from None
    conftest = path.with_name("conftest.py")
    beside = {conftest.name: read_text(conftest)} if conftest.is_file() else {}
    nodes = [*ast.walk(tree), *(n for own in beside.values() for n in ast.walk(ast.parse(own)))]
    own = {name for s in code.program.statements if not s.is_import for name in s.now.binds}
    modules = []
    for module, names in _imports(nodes):
        helper = path.with_name(f"{module}.py")
        is_the_file = module.rpartition(".")[2] == code.file.path.stem
        if (
            is_the_file
            or (own & names and (names <= own or not _is_installed(module)))
            or (not _is_installed(module) and "*" in names and not helper.is_file())
        ):
            modules.append(module)
        elif not _is_installed(module) and helper.is_file():
            beside[helper.name] = read_text(helper)
    if not modules:
        raise UsageError("importing.other_suite", tests=path, path=code.file.path)
    usage = Usage(tree)
    used = {name for top in usage.top for name in usage.of(top)}
    imported = {name for module, names in _imports(nodes) if module in modules for name in names}
    return ExistingSuite(text, list(dict.fromkeys(modules)), own & (used | imported), beside)


def _imports(nodes: list[ast.AST]) -> list[tuple[str, set[str]]]:
    """Each module, with the names that are taken from it."""

    def members(name: str) -> set[str]:
        attributes = (node for node in nodes if isinstance(node, ast.Attribute))
        return {node.attr for node in attributes if ast.unparse(node.value) == name}

    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            found += [(each.name, members(each.asname or each.name)) for each in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.append((node.module, {each.name for each in node.names}))
            found += [
                (f"{node.module}.{each.name}", inner)
                for each in node.names
                if (inner := members(each.asname or each.name)) and each.name.islower()
            ]
    return found


def _is_installed(module: str) -> bool:
    top = module.partition(".")[0]
    spec = top in sys.stdlib_module_names or importlib.util.find_spec(top)
    return spec is True or bool(spec and "site-packages" in (spec.origin or ""))
