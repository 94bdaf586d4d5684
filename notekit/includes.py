"""Expand `--8<-- "ch01/fit.py"` and `--8<-- "prml/basis.py:polynomial"` inside a fence."""

import ast
import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from notekit.problems import Place, SourceError, read_text
from notekit.scan import Fence
from notekit.store import file_digest

_INCLUDE = re.compile(r"\s*(?P<escaped>;?)--8<--\s*(?P<target>.*?)\s*")


@dataclass(frozen=True)
class Code:
    text: str
    origins: tuple[Place, ...]  # where each line was written
    script: Path | None = None  # set when the code is one whole file
    reads: dict[Path, str] = field(default_factory=dict)  # each included file, with its digest


def script_code(file: Path) -> Code:
    reads = {file: file_digest(file)}  # first, so that an edit in between counts as a change
    lines = read_text(file).rstrip().split("\n")
    origins = tuple(Place(file, n) for n in range(1, len(lines) + 1))
    return Code("\n".join(lines), origins, file, reads)


def expand(fence: Fence, page: Path, snippets: Path) -> Code:
    parts = []
    for number, line in enumerate(fence.code.rstrip().split("\n"), fence.line + 1):
        place = Place(page, number)
        include = _INCLUDE.fullmatch(line)
        if include and not include["escaped"]:
            parts.append(_included(include["target"], place, snippets))
        else:
            parts.append(Code(line.replace(";", "", 1) if include else line, (place,)))
    reads = {file: seen for part in parts for file, seen in part.reads.items()}
    filled = [part for part in parts if part.text.strip()]
    if len(filled) == 1 and filled[0].script:
        return replace(filled[0], reads=reads)
    origins = tuple(place for part in parts for place in part.origins)
    return Code("\n".join(part.text for part in parts), origins, None, reads)


def _included(target: str, place: Place, snippets: Path) -> Code:
    quoted = re.fullmatch(r"""(["'])([^:]+)(?::(.*))?\1""", target)
    if quoted is None:
        raise SourceError(place, 'an include reads: --8<-- "ch01/name.py"')
    path, name = quoted[2], quoted[3]
    file = (snippets / path.replace("\\", "/")).resolve()
    if not file.is_relative_to(snippets.resolve()):
        raise SourceError(place, f'the include "{path}" is outside snippets/')
    if not file.is_file():
        raise SourceError(place, f'the include "{path}" does not exist in snippets/')
    code = script_code(file)
    return code if name is None else _definition(code, name, place)


def _definition(code: Code, name: str, place: Place) -> Code:
    if not name.isidentifier():
        raise SourceError(place, f'include a function or class by its name, not by "{name}"')
    file = code.origins[0].file
    try:
        lines = _definitions(code.text).get(name)
    except SyntaxError as error:
        raise SourceError(Place(file, error.lineno or 1), f"SyntaxError: {error.msg}") from None
    if lines is None:
        raise SourceError(place, f"{file.name} defines no function or class named {name}")
    return Code("\n".join(code.text.split("\n")[lines]), code.origins[lines], None, code.reads)


@lru_cache
def _definitions(source: str) -> dict[str, slice]:
    """The lines of each function and class. Of two with one name, the first counts."""
    return {
        node.name: slice(min(n.lineno for n in [node, *node.decorator_list]) - 1, node.end_lineno)
        for node in reversed(ast.parse(source).body)
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
