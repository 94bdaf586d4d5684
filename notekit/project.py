"""A site together with the tools that render it, for the length of one build."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from html import escape, unescape
from pathlib import Path, PurePosixPath
from typing import Any

from notekit.documents import Document
from notekit.maths import as_plain_text
from notekit.problems import Problem, SourceError
from notekit.running.jobs import Limits, Outcome
from notekit.running.runner import Runner
from notekit.scan import MARKER, Fence, Formula, Piece
from notekit.site import Note, Site
from notekit.skeleton import Converter, Skeleton
from notekit.snippets import Task, fence_groups, task_of
from notekit.store import Store
from notekit.tex import Macros, displays
from notekit.typeset import Request, Typeset, Typesetter

MACROS = "macros.tex"


class Tools:
    """The cache and the helper processes, which `serve` keeps from one build to the next."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.store = Store(root / ".cache")
        self.typesetter = Typesetter(self.store)
        self.runner = Runner(root, self.store)

    def close(self) -> None:
        self.runner.stop()
        self.typesetter.close()
        self.store.close()


@dataclass(frozen=True)
class Ran:
    """One fence's share of an outcome."""

    code: str
    outcome: Outcome
    cell: int


class Project:
    def __init__(
        self,
        site: Site,
        tools: Tools,
        limits: Limits,
        extensions: list[str],
        extension_configs: dict[str, Any],
    ) -> None:
        self.site, self.tools, self.limits = site, tools, limits
        self.converter = Converter(extensions, extension_configs, tools.store)
        self.runs: dict[tuple[Path, Fence], Ran | Problem] = {}
        self._skeletons: dict[Path, Skeleton] = {}

    @cached_property
    def macros(self) -> Macros:
        return Macros(self.site.docs / MACROS)

    def typeset(self, requests: Iterable[Request]) -> dict[Request, Typeset]:
        return self.tools.typesetter.typeset(requests, self.macros)

    def skeleton(self, document: Document) -> Skeleton:
        if document.file not in self._skeletons:
            self._skeletons[document.file] = self.converter.skeleton(document.scan)
        return self._skeletons[document.file]

    def pieces(self, document: Document) -> list[Piece]:
        """Those that the page shows, without look-alikes in indented code."""
        return [document.scan.pieces[index] for index in self.skeleton(document).live]

    def anchors(self, note: Note) -> set[str]:
        shown = [p for p in self.pieces(note.document) if isinstance(p, Formula) and p.display]
        numbers = [
            d.number for formula in shown if "tag" in formula.tex for d in displays(formula.tex)
        ]
        return {*self.skeleton(note.document).anchors, *(f"eq-{n}" for n in numbers if n)}

    def plain(self, text: str, document: Document) -> str:
        """A heading's escaped text, with symbols in the place of its formulas."""

        def symbols(piece: Piece) -> str:
            if not isinstance(piece, Formula):
                return escape(piece.source)
            request: Request = piece.tex.strip(), "inline"
            return as_plain_text(self.typeset([request])[request])

        return MARKER.sub(lambda marker: symbols(document.scan.pieces[int(marker[1])]), text)

    def title(self, note: Note) -> str:
        """Escaped, and found without converting the page: the navigation needs every title."""
        document = note.document
        heading = next((h.text for h in document.scan.headings if h.level == 1), None)
        if document.meta.get("title") or heading is None:
            return escape(str(document.meta.get("title") or PurePosixPath(note.key).name))
        if set(heading) & set("*_`[<\\&"):
            tops = [token for token in self.skeleton(document).toc if token["level"] == 1]
            heading = unescape(tops[0]["name"]) if tops else heading
        return self.plain(escape(heading), document)

    def run_code(self, notes: Iterable[Note]) -> None:
        """Run the code of these pages side by side, and fill in `runs`."""
        tasks: list[tuple[Path, list[Fence], Task]] = []
        for document in {note.document.file: note.document for note in notes}.values():
            fences = [p for p in self.pieces(document) if isinstance(p, Fence) and p.runs]
            for group in fence_groups(document, fences):
                try:
                    tasks.append((document.file, group, task_of(document, group, self.tools.root)))
                except SourceError as error:
                    self.runs |= {(document.file, fence): error.problem for fence in group}
        names = {task.job: task.name for _, _, task in reversed(tasks)}
        outcomes = self.tools.runner.run(names, self.limits)
        for file, group, task in tasks:
            outcome = outcomes[task.job]
            for cell, fence in enumerate(group):
                ran = Ran(task.job.cells[cell], outcome, cell)
                self.runs[file, fence] = task.problem(outcome) if outcome.error else ran
