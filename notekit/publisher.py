"""Bring the site's folder up to date, doing only the work that a change calls for."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from html import escape
from pathlib import Path

from notekit.compose import compose
from notekit.freshness import Facts
from notekit.languages import LANGUAGES
from notekit.pages import Pages
from notekit.problems import Problem
from notekit.reference import GALLERY
from notekit.rendered import Figure
from notekit.search.index import SearchIndex
from notekit.site import Note
from notekit.sitefolder import SiteFolder
from notekit.store import digest

THEME, DOWNLOADS_UNIT = "theme", "downloads"


class Publisher:
    def __init__(self, pages: Pages, folder: SiteFolder, settings: object) -> None:
        self.pages, self.project, self.folder = pages, pages.project, folder
        self._settings = settings

    @property
    def units(self) -> list[str]:
        return [THEME, *map(_search_unit, LANGUAGES), *(n.folder for n in self.project.site.notes)]

    def copy_theme(self, built: Path) -> None:
        """What MkDocs has made: the theme's files, our assets, the root page and the sitemap."""
        (built / "sitemap.xml.gz").unlink()  # it holds the time of the build
        paths = sorted(path for path in built.rglob("*") if path.is_file())
        files = {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}
        key = digest({name: sha256(content).digest() for name, content in files.items()})
        # Old names go first: where case is ignored, a file renamed from A to a would keep its own.
        outdated = [] if self.folder.current(THEME, key) else [THEME]
        self.folder.keep_only({*self.units, DOWNLOADS_UNIT} - {*outdated})
        self.folder.ensure(THEME, key, lambda: files)

    def update_all(self) -> list[Problem]:
        with ThreadPoolExecutor() as pool:
            # Pagefind is a program of its own, so it can work while the pages are made.
            indexing = [pool.submit(self.search_update(language)) for language in LANGUAGES]
            problems = self.update(self.project.site.notes)
        for finished in indexing:
            finished.result()
        return problems

    def search_update(self, language: str) -> Callable[[], None]:
        index = SearchIndex(self.project, language)
        return partial(self.folder.ensure, _search_unit(language), index.key, index.files)

    def update(self, notes: list[Note]) -> list[Problem]:
        """Publish those that have changed. A page with errors shows them, and is tried again."""
        site = self.project.site
        facts = Facts(self.project, self._settings)
        galleries = [note for note in notes if note.key == GALLERY]
        shown = [note for gallery in galleries for note in site.trees[gallery.language].values()]
        others = [note for note in dict.fromkeys(notes + shown) if note not in galleries]
        problems = self._update(others, facts) | self._update(galleries, facts)
        return sorted({problem for note in notes for problem in problems.get(note, [])})

    def _update(self, notes: list[Note], facts: Facts) -> dict[Note, list[Problem]]:
        stale = {}
        for note in notes:
            key = facts.key(note, self.pages.frame(note))
            unit = self.folder.current(note.folder, key)
            sound = not self.project.site.problems.get(note)
            if sound and unit and facts.still_holds(note, unit["evidence"]):
                self.project.figures[note] = [Figure(*figure) for figure in unit["figures"]]
            else:
                stale[note] = key
        ready = self.project.run_code(stale)
        return {note: self._publish(note, stale[note], facts) for note in ready}

    def _publish(self, note: Note, key: str, facts: Facts) -> list[Problem]:
        page = compose(self.project, note)
        problems = sorted({*page.problems, *self.project.site.problems.get(note, [])})
        page.html = "".join(map(error_box, problems)) + page.html
        files = page.files | {f"{note.folder}index.html": self.pages.html(note, page)}
        for name, text in files.items():
            self.folder.write(name, text.encode())
        drawings = {drawing.path: drawing for drawing in page.drawings}
        for name, drawing in drawings.items():
            if not self.folder.is_intact(name):
                svg = drawing.finish(self.project.tools.store.get(drawing.stored))
                self.folder.write(name, svg.encode())
        self.project.figures[note] = page.figures
        self.folder.record(
            note.folder,
            "" if problems else key,
            [*files, *drawings],
            evidence=facts.evidence(note, page),
            figures=page.figures,
        )
        return problems


def error_box(error: object) -> str:
    return f'<pre class="build-error">{escape(str(error))}</pre>'


def _search_unit(language: str) -> str:
    return f"search {language}"
