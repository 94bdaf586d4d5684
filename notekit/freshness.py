"""Whether a page that an earlier build published is still what this build would publish.

A page follows from its own text, the state of its twin, its frame, the files that it read, and the
answers to the questions that it noted in `Rendered.depends`. Each is compared by its digest.
"""

from functools import cache
from pathlib import Path
from typing import Any

from notekit.languages import LANGUAGES
from notekit.project import Project
from notekit.rendered import Rendered
from notekit.site import Note
from notekit.store import digest, file_digest, toolchain


class Facts:
    def __init__(self, project: Project, settings: object) -> None:
        self._project, self._site = project, project.site
        self._file = cache(lambda path: file_digest(Path(path)))
        self._answer = cache(lambda *question: digest(self._ask(*question))[:16])
        macros = project.macros.bodies, project.macros.problems
        ours = toolchain("*.*", "katex/*.*", "reference/*.py", "running/*.py", "theme/**/*.html")
        code = ours, project.converter.setup, project.limits
        self._setup = digest(code, settings, macros)

    def key(self, note: Note, frame: object) -> str:
        return digest(self._setup, _source(note), self._relations(note), frame)

    def _relations(self, note: Note) -> object:
        twins = [(n.written_in, n.outline.outdated) for n in (note, self._site.twin(note))]
        return twins, [needed.key for needed in self._site.needs(note)]

    def evidence(self, note: Note, page: Rendered) -> dict[str, Any]:
        return {
            "reads": {str(path): seen for path, seen in page.reads.items()},
            "answers": [[*asked, self._answer(note.language, *asked)] for asked in page.depends],
        }

    def still_holds(self, note: Note, evidence: dict[str, Any]) -> bool:
        return all(self._file(path) == seen for path, seen in evidence["reads"].items()) and all(
            self._answer(note.language, kind, subject) == seen
            for kind, subject, seen in evidence["answers"]
        )

    def _ask(self, language: str, kind: str, subject: str) -> object:
        site, tree = self._site, self._site.trees[language]
        match kind:
            case "title" | "page" | "anchors" if subject not in tree:
                return None
            case "address":
                return subject in site.assets, site.key_at(subject)
            case "chapter":
                return [note.key for note in site.chapters.get((language, int(subject)), [])]
            case "files":
                return sorted(site.assets), [(key, self._relations(tree[key])) for key in tree]
            case "title":
                return self._project.title(tree[subject])
            case "page":
                return _source(tree[subject])
            case "anchors":  # a link may lead into the other language
                twins = (site.trees[each][subject] for each in LANGUAGES)
                return [self._project.anchors(note) for note in twins]
            case "equation":
                home = site.homes[language].get(subject)
                proofs = [note.key for note in site.proofs.get((language, subject), [])]
                errata = [(n.key, anchor) for n, anchor in site.errata.get((language, subject), [])]
                return home and (home.note.key, home.display), proofs, errata
            case "equations":
                homes = [(n, home.note.key, home.name) for n, home in site.homes[language].items()]
                return homes, [(site.proves(note), note.outline.cites) for note in tree.values()]
            case "errata":
                return [key for key, note in tree.items() if note.outline.errata]
            case "figures":
                return [self._project.figures.get(note) or None for note in tree.values()]
        raise ValueError(f"a page depends on {kind}, which nothing here can check")


def _source(note: Note) -> object:
    return str(note.document.file), note.document.digest, note.written_in
