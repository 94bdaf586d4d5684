"""Our pages as MkDocs and the Material theme see them."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils.templates import TemplateContext

from notekit.languages import LANGUAGES, WORDS
from notekit.listings import Listings
from notekit.navigation import navigation
from notekit.notices import with_notice
from notekit.problems import Problem
from notekit.project import Project
from notekit.render import render
from notekit.site import Note


class NotePage(Page):
    """A page whose content `Pages.fill` supplies, so MkDocs has nothing to read or convert."""

    def __init__(self, note: Note, title: str, config: MkDocsConfig) -> None:
        file = File.generated(config, f"{note.language}/{note.key}.md", content="")
        super().__init__(title, file, config)
        self.note = note
        self.meta = {key: note.document.meta[key] for key in ["hide"] if key in note.document.meta}

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        assert self.content is not None


class Pages:
    def __init__(self, project: Project, config: MkDocsConfig) -> None:
        self.project, self.config = project, config
        self.all = {note: NotePage(note, self._title(note), config) for note in project.site.notes}
        self._listings = {language: Listings(project, language) for language in LANGUAGES}
        self._navigation: dict[str, Navigation] = {}

    def link(self) -> None:
        """Give each language its navigation. MkDocs makes one for all, so this comes after."""
        for language, tree in self.project.site.trees.items():
            self._navigation[language] = navigation(
                {note: self.all[note] for note in tree.values()}
            )

    def _title(self, note: Note) -> str:
        return WORDS[note.language]["home"] if note.key == "index" else self.project.title(note)

    def fill(self, notes: list[Note]) -> list[Problem]:
        """Render these pages, write their figures and downloads, and say what is wrong."""
        site = self.project.site
        problems = {problem for note in notes for problem in site.problems.get(note, [])}
        self.project.run_code(notes)
        for note in notes:
            rendered = render(self.project, note)
            self._listings[note.language].add_to(note, rendered)
            page = self.all[note]
            page.content = with_notice(rendered.html, note, site.twin(note))
            page.toc = get_toc(rendered.toc)  # type: ignore[arg-type]
            for path, text in rendered.files.items():
                file = Path(self.config.site_dir, path)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(text.encode())
            problems.update(rendered.problems)
        return sorted(problems)

    def localise(self, context: TemplateContext, page: NotePage) -> None:
        """Point the theme at this page's language."""
        language = page.note.language
        speak(self.config, language)
        context["nav"] = self._navigation[language]
        twin = self.project.site.twin(page.note)
        extra: Any = context
        extra["twin"] = {
            "url": twin.url,
            "language": twin.language,
            "name": WORDS[twin.language]["name"],
        }


def speak(config: MkDocsConfig, language: str) -> None:
    words = WORDS[language]
    config.theme["language"] = language
    for key in ("site_name", "site_description", "copyright"):
        config[key] = words[key]
    for palette, name in zip(config.theme["palette"], words["palette"], strict=True):
        palette["toggle"]["name"] = name
