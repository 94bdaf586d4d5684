"""One language's navigation, from its files."""

from html import escape
from itertools import groupby, pairwise

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from notekit.languages import WORDS
from notekit.listings import folder_title
from notekit.site import Note

EXERCISES_PER_GROUP = 10


class _Section(Section):
    pages = typeset = meta = None  # as for a NotePage


def navigation(pages: dict[Note, Page]) -> Navigation:
    """`pages` holds one language's tree, in the book's order."""
    in_order = list(pages.values())
    for page in in_order:
        page.parent = page.previous_page = page.next_page = None
    for earlier, later in pairwise(in_order):
        earlier.next_page, later.previous_page = later, earlier
    result = Navigation(_items(list(pages), pages, depth=0), in_order)
    result.homepage = in_order[0] if in_order else None
    return result


def _items(notes: list[Note], pages: dict[Note, Page], depth: int) -> list[StructureItem]:
    # A short last run joins the one before it, so that no group holds a lone exercise.
    exercises = [note for note in notes if note.exercise]
    last_run = max(round(len(exercises) / EXERCISES_PER_GROUP) - 1, 0)
    runs = {note: min(i // EXERCISES_PER_GROUP, last_run) for i, note in enumerate(exercises)}

    def group_of(note: Note) -> str | int | None:
        """A folder's name, a run of exercises, or None for a page that stands alone."""
        parts = note.key.split("/")
        return parts[depth] if len(parts) > depth + 1 else runs.get(note)

    items: list[StructureItem] = []
    for group, members in groupby(notes, group_of):
        inside = list(members)
        if group is None or (len(inside) == 1 and isinstance(group, int)):
            items += [pages[note] for note in inside]
        elif isinstance(group, int):
            items.append(_section(_range_title(inside), [pages[note] for note in inside]))
        else:
            items.append(
                _section(folder_title(group, inside[0].language), _items(inside, pages, depth + 1))
            )
    return items


def _section(title: str, children: list[StructureItem]) -> Section:
    section = _Section(escape(title), children)
    for child in children:
        child.parent = section
    return section


def _range_title(exercises: list[Note]) -> str:
    first, last = exercises[0], exercises[-1]
    return str(
        WORDS[first.language]["exercise_range"].format(first=first.exercise, last=last.exercise)
    )
