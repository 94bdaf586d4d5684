"""A whole article: what its author wrote, and what the build adds to it."""

from notekit.errata import add_errata_beside_equations
from notekit.listings import add_listings
from notekit.notices import with_notice
from notekit.project import Project
from notekit.reference import GENERATED
from notekit.relations import relation_problems
from notekit.render import Assembly
from notekit.rendered import Rendered
from notekit.site import Note


def compose(project: Project, note: Note) -> Rendered:
    """The page's code must have been run, by `Project.run_code`."""
    result = Rendered()
    page = Assembly(project, note, result)
    page.assemble()
    result.problems += relation_problems(note)
    add_errata_beside_equations(page)
    add_listings(page)
    if add_generated := GENERATED.get(note.key):
        result.depends.add(("files", ""))
        add_generated(page)
    result.html = with_notice(result.html, note, project.site.twin(note)) + page.maths.previews()
    return result
