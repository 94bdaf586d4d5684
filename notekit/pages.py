"""Our pages as MkDocs and the Material theme see them."""

from functools import cached_property
from html import unescape
from itertools import groupby
from typing import Any
from urllib.parse import urljoin

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from notekit.languages import WORDS
from notekit.navigation import navigation
from notekit.project import Project
from notekit.rendered import Rendered
from notekit.repository import Repository
from notekit.site import Note
from notekit.store import digest


class NotePage(Page):
    # The theme asks each entry of the navigation for these, and Jinja is slow to find none.
    pages = typeset = None

    def __init__(self, note: Note, title: str, config: MkDocsConfig) -> None:
        address = f"{note.language}/{note.key}.md"
        super().__init__(title, File(address, None, config.site_dir, True), config)
        self.note = note
        self.meta = {"hide": note.outline.hide} if note.outline.hide else {}


class Pages:
    def __init__(self, project: Project, config: MkDocsConfig, repository: Repository) -> None:
        self.project, self.config, self._repository = project, config, repository
        self.all = {note: NotePage(note, self._title(note), config) for note in project.site.notes}
        self.env: Environment
        self._root = f"{project.tools.root.as_posix()}/"
        for note, page in self.all.items():
            page.update_date = self._changed(note)

    @cached_property
    def _navigation(self) -> dict[str, Navigation]:
        return {
            language: navigation({note: self.all[note] for note in tree.values()})
            for language, tree in self.project.site.trees.items()
        }

    def _title(self, note: Note) -> str:
        return WORDS[note.language]["home"] if note.key == "index" else self.project.title(note)

    def _source(self, note: Note) -> str:
        return note.document.file.as_posix().removeprefix(self._root)

    def _changed(self, note: Note) -> str:
        return self._repository.dates.get(self._source(note), "")

    def frame(self, note: Note) -> object:
        """What the theme shows around the article and may differ from one build to the next."""
        return self.all[note].update_date, self._in_sight[note]

    @cached_property
    def _in_sight(self) -> dict[Note, str]:
        """A pruned navigation has the top, each folder's first page, this folder and next door."""
        features = self.config.theme["features"]
        pruned = "navigation.prune" in features and "navigation.sections" not in features

        def folder_of(entry: tuple[str, object]) -> str:
            return entry[0].partition("/")[0] if pruned and "/" in entry[0] else ""

        in_sight = {}
        for tree in self.project.site.trees.values():
            entries = [(key, self.all[note].title) for key, note in tree.items()]
            groups = [(folder, list(inside)) for folder, inside in groupby(entries, folder_of)]
            top = digest([inside[0][0] if folder else inside for folder, inside in groups])
            shown = [seen for _, inside in groups for seen in [digest(top, inside)] * len(inside)]
            for index, note in enumerate(tree.values()):
                in_sight[note] = digest(shown[index], entries[max(index - 1, 0) : index + 2])
        return in_sight

    def html(self, note: Note, article: Rendered) -> str:
        """The article inside the theme, which is told to speak the page's language."""
        page, repository, twin = self.all[note], self._repository, self.project.site.twin(note)
        speak(self.config, note.language)
        context: Any = get_context(self._navigation[note.language], [], self.config, page)
        address = urljoin(self.config.site_url or "", note.url)
        context |= {
            "words": WORDS[note.language],
            "twin": {"url": twin.url, "language": twin.language, **WORDS[twin.language]},
            "edit_url": repository.edit_url(self._source(note)),
            "report_url": repository.report_url(address, unescape(str(page.title))),
        }
        page.content, page.toc = article.html, get_toc(article.toc)  # type: ignore[arg-type]
        page.active = True
        try:
            return self.env.get_template("main.html").render(context)
        finally:
            page.active, page.content = False, None


def speak(config: MkDocsConfig, language: str) -> None:
    words = WORDS[language]
    config.theme["language"] = language
    for key in ("site_name", "site_description", "copyright"):
        config[key] = words[key]
    for palette, name in zip(config.theme["palette"], words["palette"], strict=True):
        palette["toggle"]["name"] = name
