"""Which pages the site has in each language, and where each equation of the book lives."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from notekit import book
from notekit.documents import Document, read_document
from notekit.languages import LANGUAGES, other
from notekit.outline import Outline, outline_of
from notekit.problems import Place, Problem, SetupError
from notekit.store import Store
from notekit.tex import Display


@dataclass(frozen=True, eq=False)
class Note:
    """A page of one language's tree. Without a translation, it shows the other's document."""

    language: str
    key: str  # its path in the tree, less the suffix: ch10/ex-10.31
    document: Document
    outline: Outline
    written_in: str

    @property
    def stands_in(self) -> bool:
        return self.written_in != self.language

    @cached_property
    def folder(self) -> str:
        """Where it is published, from the site's root."""
        return f"{self.language}/{self.key}".removesuffix("/index") + "/"

    @cached_property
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
    name: str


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
    def __init__(
        self, docs: Path, pages: Iterable[str], assets: Iterable[str], store: Store
    ) -> None:
        """`pages` and `assets` are paths in `docs`."""
        self.docs, self.assets = docs, set(assets)
        self.problems: dict[Note, list[Problem]] = defaultdict(list)
        clashes = []
        written: dict[tuple[str, str], Document] = {}
        for path in sorted(pages):
            document = read_document(docs / path)
            language, key = split_source(path)
            language = language or outline_of(document, store).language
            if (first := written.setdefault((language, key), document)) is not document:
                message = f"this page would have the same address as {first.at(1)}"
                clashes.append((language, key, Problem(document.at(1), message)))
        keys = {key for _, key in written}
        for language, key in [pair for pair in written if f"{pair[1]}/index" in keys]:
            message = f"this page would have the same address as {key}/index; rename it"
            problem = Problem(written.pop((language, key)).at(1), message)
            clashes.append((language, f"{key}/index", problem))
        self.trees: dict[str, dict[str, Note]] = {language: {} for language in LANGUAGES}
        for key in sorted({key for _, key in written}, key=book_order):
            for language, tree in self.trees.items():
                source = language if (language, key) in written else other(language)
                document = written[source, key]
                tree[key] = Note(language, key, document, outline_of(document, store), source)
        for language, key, problem in clashes:
            self.problems[self.trees[language][key]].append(problem)
        self._refuse_assets_in_the_way()
        self.homes = {language: self._find_homes(language) for language in LANGUAGES}

    @property
    def notes(self) -> list[Note]:
        return [note for tree in self.trees.values() for note in tree.values()]

    def twin(self, note: Note) -> Note:
        return self.trees[other(note.language)][note.key]

    def key_at(self, path: str) -> str | None:
        """Of the page that a path in docs/ names, as its file or as its folder."""
        key = split_source(f"{path}/" if path in LANGUAGES else path)[1]
        keys = self.trees[LANGUAGES[0]]  # the same in each tree
        return next((k for k in (key, posixpath.join(key, "index")) if k in keys), None)

    def section(self, number: str, language: str) -> Note | None:
        """The page of a section (2.3), of one of its subsections, or of an appendix (C)."""
        tree = self.trees[language]
        if not number[:1].isdigit():
            start = f"appendix/{number.lower()}-"
            return next((note for key, note in tree.items() if key.startswith(start)), None)
        return tree.get(f"{book.folder_of(number)}/{book.section_of(number)}")

    # `proves` and `needs` are the same in both languages, so either twin may say them.
    def proves(self, note: Note) -> list[str]:
        return list(dict.fromkeys(note.outline.proves + self.twin(note).outline.proves))

    def needs(self, note: Note) -> list[Note]:
        numbers = dict.fromkeys(note.outline.needs + self.twin(note).outline.needs)
        return [found for number in numbers if (found := self.section(number, note.language))]

    @cached_property
    def chapters(self) -> dict[tuple[str, int], list[Note]]:
        """From a language and a chapter's number to its pages."""
        found = defaultdict(list)
        for note in self.notes:
            if number := chapter_of(note.key):
                found[note.language, number].append(note)
        return dict(found)

    @cached_property
    def proofs(self) -> dict[tuple[str, str], list[Note]]:
        """From a language and an equation to the exercises that prove it."""
        found = defaultdict(list)
        for note in self.notes:
            for number in self.proves(note) if note.exercise else []:
                found[note.language, number].append(note)
        return dict(found)

    @cached_property
    def errata(self) -> dict[tuple[str, str], list[tuple[Note, str]]]:
        """From a language and an equation to the page and anchor of each of its errata."""
        found = defaultdict(list)
        for note in self.notes:
            for anchor, numbers in note.outline.errata.items():
                for number in numbers:
                    found[note.language, number].append((note, anchor))
        return dict(found)

    def _refuse_assets_in_the_way(self) -> None:
        for note in self.notes:
            folders = accumulate(note.folder.split("/")[:-1], posixpath.join)
            for path in self.assets.intersection([*folders, f"{note.folder}index.html"]):
                page = note.document.at(1)
                raise SetupError(f"docs/{path} would take the address of {page}; rename it")

    def _find_homes(self, language: str) -> dict[str, Home]:
        def lags(note: Note) -> bool:
            return note.stands_in or note.outline.outdated

        homes: dict[str, Home] = {}
        # A translation that lags may repeat an equation that has since moved; it yields quietly.
        for note in sorted(self.trees[language].values(), key=lags):
            for line, heading, tex, number, narrow in note.outline.homes:
                name = note.outline.names.get(number, heading)
                home = Home(note, Display(tex, number, narrow), note.document.at(line), name)
                first = homes.setdefault(number, home)
                if first is not home and not lags(note):
                    message = f"equation ({number}) already has its home at {first.place}"
                    self.problems[note].append(Problem(home.place, message))
        return homes
