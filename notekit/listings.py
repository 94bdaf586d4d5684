"""The lists that pages get without anyone writing them: chapters, sections and exercises."""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from notekit import book
from notekit.languages import WORDS
from notekit.links import relative
from notekit.project import Project
from notekit.render import Rendered
from notekit.site import Note, chapter_of


def chapter_title(number: int, language: str) -> str:
    title = book.CHAPTER_TITLES[number][language]
    return str(WORDS[language]["chapter"].format(number=number, title=title))


class Listings:
    def __init__(self, project: Project, language: str) -> None:
        self._project, self._language, self._words = project, language, WORDS[language]
        self._tree = project.site.trees[language]
        self._chapters: dict[int, list[Note]] = {}
        for key, note in self._tree.items():
            if number := chapter_of(key):
                self._chapters.setdefault(number, []).append(note)

    def add_to(self, note: Note, page: Rendered) -> None:
        chapter = self._chapters.get(chapter_of(note.key) or 0, [])
        exercises = [n for n in chapter if n.exercise in book.HEADING_OF_EXERCISE]
        if note.key == "index":
            heading = re.compile(r'<h2 id="chapters">.*?</h2>')
            page.html = heading.sub(lambda found: found[0] + self._cards(note), page.html, count=1)
        elif note in exercises:
            page.html = page.html.replace("</h1>", "</h1>" + self._background(note), 1)
        elif note.section:
            own = [n for n in exercises if _section(n) == note.section]
            self._append(page, "exercises", self._list(own, note) if own else "")
        elif chapter and note is chapter[0] and note.key.endswith("/index"):
            others = [n for n in chapter[1:] if n not in exercises]
            self._append(page, "sections", self._list(others, note) if others else "")
            self._append(page, "exercises", self._by_section(exercises, note))

    def _append(self, page: Rendered, name: str, content: str) -> None:
        if not content:
            return
        title, anchor = self._words[name], f"{name}-here"
        page.html += f'<h2 id="{anchor}" lang="{self._language}">{title}</h2>{content}'
        siblings = page.toc[0]["children"] if page.toc and page.toc[0]["level"] == 1 else page.toc
        siblings.append({"level": 2, "id": anchor, "name": title, "children": []})

    def _list(self, notes: Iterable[Note], here: Note) -> str:
        items = "".join(
            f'<li><a href="{relative(note.url, here)}">{self._project.title(note)}</a></li>'
            for note in notes
        )
        return f'<ul class="listing">{items}</ul>'

    def _by_section(self, exercises: list[Note], here: Note) -> str:
        return "".join(
            f"<h3>{self._heading(section)}</h3>{self._list(notes, here)}"
            for section, notes in groupby(sorted(exercises, key=_section), _section)
        )

    def _heading(self, number: str) -> str:
        return f"{number} {escape(book.SECTION_TITLES[number][self._language])}"

    def _background(self, note: Note) -> str:
        heading = book.HEADING_OF_EXERCISE[str(note.exercise)]
        section = self._tree.get(f"{note.key[:4]}/{_section(note)}")
        if section is None:
            return ""
        anchor = f"#s{heading}" if f"s{heading}" in self._project.anchors(section) else ""
        link = f'<a href="{relative(section.url, note)}{anchor}">{self._heading(heading)}</a>'
        return f'<p class="background"><span>{self._words["belongs_to"]}</span> {link}</p>'

    def _cards(self, here: Note) -> str:
        cards = []
        for number, notes in self._chapters.items():
            counts = self._words["counts"].format(
                sections=sum(note.section is not None for note in notes),
                exercises=sum(note.exercise is not None for note in notes),
            )
            title = escape(chapter_title(number, self._language))
            address = relative(notes[0].url, here)
            cards.append(f'<a href="{address}"><b>{title}</b><small>{counts}</small></a>')
        return f'<div class="chapter-cards">{"".join(cards)}</div>'


def _section(exercise: Note) -> str:
    return book.section_of(book.HEADING_OF_EXERCISE[str(exercise.exercise)])
