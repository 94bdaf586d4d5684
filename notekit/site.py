"""Which pages the site has in each language, and where each equation of the book lives."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from notekit import book
from notekit.documents import Document, read_document
from notekit.languages import LANGUAGES, language_of, other
from notekit.problems import Place, Problem
from notekit.scan import Formula
from notekit.tex import Display, displays


@dataclass(frozen=True, eq=False)
class Note:
    """A page of one language's tree. Without a translation, it shows the other's document."""

    language: str
    key: str  # its path in the tree, less the suffix: ch10/ex-10.31
    document: Document
    written_in: str

    @property
    def stands_in(self) -> bool:
        return self.written_in != self.language

    @property
    def folder(self) -> str:
        """Where it is published, from the site's root."""
        return f"{self.language}/{self.key}".removesuffix("/index") + "/"

    @property
    def url(self) -> str:
        return quote(self.folder)

    @cached_property
    def exercise(self) -> str | None:
        found = re.fullmatch(r"ch\d\d/ex-(\d+\.\d+)", self.key)
        return found[1] if found else None

    @cached_property
    def section(self) -> str | None:
        found = re.fullmatch(r"ch\d\d/(\d+\.\d+)", self.key)
        return found[1] if found else None


@dataclass(frozen=True)
class Home:
    note: Note
    display: Display
    place: Place


def split_source(path: str) -> tuple[str | None, str]:
    """The language folder, if any, and the key of a source's path in docs/."""
    top, _, rest = path.partition("/")
    language, inside = (top, rest) if top in LANGUAGES else (None, path)
    key = re.sub(r"(?i)\.(md|markdown|mdown|mkdn?|py|ipynb)$", "", inside)
    return language, re.sub(r"(^|/)README$", r"\1index", key)


def chapter_of(key: str) -> int | None:
    found = re.match(r"ch(\d\d)(/|$)", key)
    return int(found[1]) if found and int(found[1]) in book.CHAPTER_TITLES else None


def book_order(key: str) -> list[tuple[int, list[int | str]]]:
    """Sorts 2.9 before 2.10, and a chapter as: its page, sections, exercises, lab, the rest."""

    def rank(name: str) -> int:
        kinds = ["index", r"\d.*|ch\d\d", r"ex-.*", "lab|appendix", "(?!about$).*", ".*"]
        return next(i for i, kind in enumerate(kinds) if re.fullmatch(kind, name, re.S))

    return [
        (rank(name), [int(s) if i % 2 else s for i, s in enumerate(re.split(r"([0-9]+)", name))])
        for name in PurePosixPath(key).parts
    ]


class Site:
    def __init__(self, docs: Path, pages: Iterable[str], assets: Iterable[str]) -> None:
        """`pages` and `assets` are paths in `docs`."""
        self.docs, self.assets = docs, set(assets)
        self.problems: dict[Note, list[Problem]] = defaultdict(list)
        clashes = []
        written: dict[tuple[str, str], Document] = {}
        for path in sorted(pages):
            document = read_document(docs / path)
            language, key = split_source(path)
            language = language or language_of(document.scan.markdown)
            if (first := written.setdefault((language, key), document)) is not document:
                message = f"this page would have the same address as {first.at(1)}"
                clashes.append((language, key, Problem(document.at(1), message)))
        self.trees: dict[str, dict[str, Note]] = {language: {} for language in LANGUAGES}
        for key in sorted({key for _, key in written}, key=book_order):
            for language, tree in self.trees.items():
                source = language if (language, key) in written else other(language)
                tree[key] = Note(language, key, written[source, key], source)
        for language, key, problem in clashes:
            self.problems[self.trees[language][key]].append(problem)
        self.homes = {language: self._find_homes(language) for language in LANGUAGES}

    @property
    def notes(self) -> list[Note]:
        return [note for tree in self.trees.values() for note in tree.values()]

    def twin(self, note: Note) -> Note:
        return self.trees[other(note.language)][note.key]

    def _find_homes(self, language: str) -> dict[str, Home]:
        def lags(note: Note) -> bool:
            return note.stands_in or note.document.outdated

        homes: dict[str, Home] = {}
        # A translation that lags may repeat an equation that has since moved; it yields quietly.
        for note in sorted(self.trees[language].values(), key=lags):
            for number, home in _tagged(note):
                first = homes.setdefault(number, home)
                if first is not home and not lags(note):
                    message = f"equation ({number}) already has its home at {first.place}"
                    self.problems[note].append(Problem(home.place, message))
        return homes


def _tagged(note: Note) -> Iterator[tuple[str, Home]]:
    for piece in note.document.scan.pieces:
        if isinstance(piece, Formula) and piece.display and r"\tag" in piece.tex:
            for display in displays(piece.tex):
                if display.number:
                    yield display.number, Home(note, display, note.document.at(piece.line))
