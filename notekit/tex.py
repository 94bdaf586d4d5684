"""What we read in a formula before KaTeX does: its tags, its rows and its macros."""

import re
from dataclasses import dataclass
from pathlib import Path

from notekit.book import EQUATION_NUMBER
from notekit.problems import Place, Problem, SourceError, read_text

PHONE_WIDTH = 25  # in symbols: a wider formula is unlikely to fit a 375 px screen

_COMMAND = re.compile(r"\\[a-zA-Z]+")
_TAG = re.compile(r"\\tag\*?\s*\{\s*\(?((?:[^{}]|\{[^{}]*\})*?)\)?\s*\}")
_COMMENT = re.compile(r"(?<!\\)%.*")
_WHOLE = re.compile(r"\\begin\{(equation|align|aligned|split|gather|gathered)(\*?)\}(.*)", re.S)
_STRUCTURE = re.compile(r"\\\\(?:\[[^\]]*\])?|\\begin\b|\\end\b|\\.|[{}&]", re.S)
_UNSEEN = re.compile(
    r"\\(?:left|right|[bB]igg?[lr]?|math[a-z]+|boldsymbol|operatorname|text|[dt]?frac|wide[a-z]+)"
    r"(?![a-zA-Z])|\\[,;! ]|[{}^_\s&]"
)
_DEFINITION = re.compile(r"\\(?:re)?newcommand\{(\\[a-zA-Z]+)\}\{(.*)\}")


@dataclass(frozen=True)
class Display:
    """One displayed line of a page, with at most one tag."""

    tex: str
    tag: str | None
    narrow: str | None  # the same rows without their alignment, so that a phone can wrap them

    @property
    def number(self) -> str | None:
        return self.tag if self.tag and re.fullmatch(EQUATION_NUMBER, self.tag) else None


def displays(tex: str) -> list[Display]:
    """We set tags ourselves, as KaTeX's overlap a wide formula. Each tag gets its own display."""
    tex = _COMMENT.sub("", tex).strip()
    environment, body = _unwrapped(tex)
    if environment is None:
        return [Display(*_untagged(tex), narrow=None)]
    rows = _split(body, "\\\\")
    if len(_TAG.findall(body)) < 2:
        return [_aligned(environment, rows)]
    groups: list[list[str]] = [[]]
    for row in rows:
        groups[-1].append(row)
        if _TAG.search(row):
            groups.append([])
    return [_aligned(environment, group) for group in groups if "".join(group).strip()]


def _untagged(tex: str) -> tuple[str, str | None]:
    tags = _TAG.findall(tex)
    if len(tags) != 1:  # KaTeX reports a second tag
        return tex, None
    return _TAG.sub("", tex).strip(), tags[0]


def _unwrapped(tex: str) -> tuple[str | None, str]:
    """The kind of environment that spans the whole formula, and what is inside it."""
    whole = _WHOLE.match(tex)
    if whole is None:
        return None, tex
    body, closed, rest = whole[3].partition(f"\\end{{{whole[1]}{whole[2]}}}")
    if not closed or not re.fullmatch(r"[\s.,;]*", _TAG.sub("", rest)):
        return None, tex
    body = body.rstrip().removesuffix("\\\\") + rest
    if whole[1] == "equation":
        inner, inside = _unwrapped(body.strip())
        return inner or "gathered", inside
    return "gathered" if whole[1].startswith("gather") else "aligned", body


def _aligned(environment: str, rows: list[str]) -> Display:
    body, tag = _untagged(r"\\[0.3em]".join(rows))
    cells = [_split(row, "&") for row in _split(body, "\\\\")]
    unaligned = r"\\".join(
        "".join(r"\quad " * (i > 0 and i % 2 == 0) + cell for i, cell in enumerate(row))
        for row in cells
    )
    columns = range(max(map(len, cells)))
    total = sum(max(_width(row[i]) for row in cells if i < len(row)) for i in columns)
    tex = rf"\begin{{{environment}}}{body}\end{{{environment}}}"
    return Display(tex, tag, unaligned if total > PHONE_WIDTH else None)


def _split(tex: str, separator: str) -> list[str]:
    """Split at a separator that is inside no braces and no environment."""
    parts, depth, start = [], 0, 0
    for token in _STRUCTURE.finditer(tex):
        depth += (token[0] in ("{", r"\begin")) - (token[0] in ("}", r"\end"))
        if depth == 0 and token[0].startswith(separator):
            parts.append(tex[start : token.start()])
            start = token.end()
    return [*parts, tex[start:]]


def _width(tex: str) -> int:
    """A rough count of the symbols in a row; a relation or a sign counts double."""
    symbols = _COMMAND.sub("x", _UNSEEN.sub(" ", tex)).replace(" ", "")
    return len(symbols) + len(re.findall("[=+<>-]", symbols))


class Macros:
    """The file of macros: one \\newcommand, without arguments, on each line."""

    def __init__(self, file: Path) -> None:
        self.bodies: dict[str, str] = {}
        self.problems: list[Problem] = []
        try:
            text = read_text(file) if file.exists() else ""
        except SourceError as error:
            text, self.problems = "", [error.problem]
        for number, line in enumerate(_COMMENT.sub("", text).split("\n"), 1):
            if definition := _DEFINITION.fullmatch(line.strip()):
                self.bodies[definition[1]] = definition[2]
            elif line.strip():
                message = r"each line of this file is one \newcommand{\name}{...}"
                self.problems.append(Problem(Place(file, number), message))

    def used_by(self, tex: str) -> dict[str, str]:
        used: dict[str, str] = {}
        pending = _COMMAND.findall(tex)
        while pending:
            name = pending.pop()
            if name in self.bodies and name not in used:
                used[name] = self.bodies[name]
                pending += _COMMAND.findall(used[name])
        return used

    def expand(self, text: str) -> str:
        """Write out our macros, for readers of TeX that do not know them."""
        for _ in self.used_by(text):  # no chain of macros is longer than this
            text = _COMMAND.sub(lambda name: self.bodies.get(name[0], name[0]), text)
        return text
