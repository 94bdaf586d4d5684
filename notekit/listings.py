"""The lists that pages get without anyone writing them: chapters, sections and exercises."""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from notekit import book
from notekit.languages import WORDS
from notekit.links import link
from notekit.render import Assembly
from notekit.site import Note, chapter_of


def chapter_title(number: int, language: str) -> str:
    title = book.CHAPTER_TITLES[number][language]
    return str(WORDS[language]["chapter"].format(number=number, title=title))


def folder_title(name: str, language: str) -> str:
    if chapter := chapter_of(name):
        return chapter_title(chapter, language)
    return str(WORDS[language]["folders"].get(name, name))


def heading_link(page: Assembly, number: str, text: str) -> str:
    """To a section, a subsection or an appendix; only the text if that is not written."""
    section = page.project.site.section(number, page.note.language)
    if section is None:
        return text
    anchor = f"s{number}"
    return link(section, page.note, text, anchor if anchor in page.anchors(section) else "")


def add_listings(page: Assembly) -> None:
    note, result, site = page.note, page.result, page.project.site
    language, words = note.language, WORDS[note.language]
    chapter_number = chapter_of(note.key) or 0
    result.depends.add(("chapter", str(chapter_number)))
    chapter = site.chapters.get((language, chapter_number), [])
    exercises = [n for n in chapter if n.exercise in book.HEADING_OF_EXERCISE]
    if note.key == "index":
        heading = re.compile(r'<h2 id="chapters">.*?</h2>')
        result.html = heading.sub(lambda found: found[0] + _cards(page), result.html, count=1)
    elif note in exercises:
        number = book.HEADING_OF_EXERCISE[str(note.exercise)]
        result.depends.add(("chapter", number.partition(".")[0]))  # it may be filed under another
        title = escape(book.section_title(number, language))
        links = [heading_link(page, number, title)] if site.section(number, language) else []
        result.add_below_title(_signpost(words["belongs_to"], links))
    elif note.section:
        result.add_below_title(_signpost(words["needs"], _links(page, site.needs(note))))
        own = [n for n in exercises if _section(n) == note.section]
        result.add_section("exercises-here", words["exercises"], _list(page, own), language)
    elif chapter and note is chapter[0] and note.key.endswith("/index"):
        others = [n for n in chapter[1:] if n not in exercises]
        result.add_section("sections-here", words["sections"], _list(page, others), language)
        by_section = "".join(
            f"<h3>{escape(book.section_title(section, language))}</h3>{_list(page, notes)}"
            for section, notes in groupby(sorted(exercises, key=_section), _section)
        )
        result.add_section("exercises-here", words["exercises"], by_section, language)


def _links(page: Assembly, notes: Iterable[Note]) -> list[str]:
    return [link(note, page.note, page.title(note)) for note in notes]


def _list(page: Assembly, notes: Iterable[Note]) -> str:
    items = "".join(f"<li>{item}</li>" for item in _links(page, notes))
    return items and f'<ul class="listing">{items}</ul>'


def _signpost(label: str, links: list[str]) -> str:
    return f'<p class="background"><span>{label}</span> {" · ".join(links)}</p>' if links else ""


def _cards(page: Assembly) -> str:
    here, cards = page.note, []
    page.result.depends.add(("files", ""))
    for (language, number), notes in page.project.site.chapters.items():
        if language == here.language:
            counts = WORDS[language]["counts"].format(
                sections=sum(note.section is not None for note in notes),
                exercises=sum(note.exercise is not None for note in notes),
            )
            title = escape(chapter_title(number, language))
            cards.append(link(notes[0], here, f"<b>{title}</b><small>{counts}</small>"))
    return f'<div class="chapter-cards">{"".join(cards)}</div>'


def _section(exercise: Note) -> str:
    return book.section_of(book.HEADING_OF_EXERCISE[str(exercise.exercise)])
