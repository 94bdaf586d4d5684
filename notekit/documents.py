"""One source file, read and scanned: a Markdown page or a notebook."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from notekit.notebooks import NOTEBOOK_SUFFIXES, cells_with_lines
from notekit.problems import Place, Problem, SourceError, read_text
from notekit.scan import Fence, Scan

LONGEST_PAGE = 500_000  # characters of Markdown

_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:[\w-]+:|#).*?\n|)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)


@dataclass
class Document:
    file: Path
    text: str = ""
    meta: dict[str, Any] = field(default_factory=dict)
    scan: Scan = field(default_factory=Scan)
    unreadable: Problem | None = None

    @property
    def is_notebook(self) -> bool:
        return self.file.suffix.lower() in NOTEBOOK_SUFFIXES

    @property
    def outdated(self) -> bool:
        return self.meta.get("outdated") is True

    @property
    def words(self) -> dict[str, str]:
        """The page's translations of the labels that its snippets produce."""
        return {str(label): str(word) for label, word in (self.meta.get("words") or {}).items()}

    @property
    def running_fences(self) -> list[Fence]:
        return [piece for piece in self.scan.pieces if isinstance(piece, Fence) and piece.runs]

    def at(self, line: int) -> Place:
        return Place(self.file, line)


_latest: dict[Path, Document] = {}


def read_document(file: Path) -> Document:
    """Never raises: a file that cannot be read gives an empty document that says why."""
    try:
        text = read_text(file)
        if file not in _latest or _latest[file].text != text:
            _latest[file] = _parse(Document(file, text))
    except SourceError as error:
        return Document(file, unreadable=error.problem)
    return _latest[file]


def _parse(document: Document) -> Document:
    if not document.is_notebook:
        _add_prose(document, document.text, 1)
        return document
    for cell, line in cells_with_lines(document.file, document.text):
        if cell.cell_type == "code":
            alt = str(cell.metadata.get("alt", ""))
            fence = Fence(line - 1, cell.source, "python", cell.source, runs=True, alt=alt)
            document.scan.add_piece(fence)
        elif cell.cell_type == "markdown" or _FRONT_MATTER.fullmatch(cell.source):
            _add_prose(document, cell.source, line)
    return document


def _add_prose(document: Document, text: str, line: int) -> None:
    if len(document.scan.markdown) + len(text) > LONGEST_PAGE:
        raise SourceError(document.at(line), f"a page holds at most {LONGEST_PAGE:,} characters")
    if "\0" in text:
        raise SourceError(document.at(line), "this file holds NUL bytes; save it as UTF-8 text")
    if not document.scan.markdown and (front := _FRONT_MATTER.match(text)):
        document.meta = _front_matter(front[1], document.at(line))
        text, line = text[front.end() :], line + front[0].count("\n")
    document.scan.add_text(text, line)


def _front_matter(text: str, place: Place) -> dict[str, Any]:
    try:
        meta = yaml.load(text, yaml.CSafeLoader) or {}
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        line = place.line + 1 + (mark.line if mark else 0)
        reason = getattr(error, "problem", error)
        raise SourceError(Place(place.file, line), f"bad front matter: {reason}") from None
    if not isinstance(meta, dict) or not isinstance(meta.get("words") or {}, dict):
        raise SourceError(place, "bad front matter: it and its `words` take `key: value` lines")
    if not isinstance(meta.get("outdated", False), bool):
        raise SourceError(place, "bad front matter: `outdated` is true or false")
    return meta
