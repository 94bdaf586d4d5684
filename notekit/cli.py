"""The `prml-notes` command."""

import argparse
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from notekit.plugin import NotesPlugin
from notekit.problems import Problem, SetupError
from notekit.project import Project
from notekit.render import render
from notekit.site import Note
from notekit.twins import differences


@contextmanager
def open_project(config_file: Path) -> Iterator[Project]:
    """The project as a build would see it, with nothing written to `site/`."""
    config = load_config(str(config_file))
    plugin = config.plugins["notekit"]
    assert isinstance(plugin, NotesPlugin)
    try:
        config.plugins.on_files(get_files(config.plugins.on_config(config)), config=config)
        yield plugin.pages.project
    finally:
        plugin.on_shutdown()


def check(project: Project, notes: list[Note]) -> tuple[list[Problem], list[Problem]]:
    """The errors of these pages and their twins, and the numbers they cite that have no home."""
    site = project.site
    notes = list(dict.fromkeys([*notes, *map(site.twin, notes)]))
    project.run_code(notes)
    problems: set[Problem] = set()
    homeless: set[Problem] = set()
    for note in notes:
        rendered = render(project, note)
        problems.update(rendered.problems, site.problems.get(note, []))
        homeless.update(rendered.homeless)
        if not note.document.outdated:
            problems.update(rendered.untranslated)
        if note.language == "en":
            problems.update(differences(note, site.twin(note)))
    return sorted(problems), sorted(homeless)


def _select(project: Project, paths: list[Path]) -> list[Note]:
    notes = []
    for path in paths or [project.site.docs]:
        found = [n for n in project.site.notes if n.document.file.is_relative_to(path.resolve())]
        if not found:
            raise SetupError(f"{path} is not a page or a folder of pages")
        notes += found
    return notes


def main() -> int:
    parser = argparse.ArgumentParser(prog="prml-notes")
    commands = parser.add_subparsers(required=True)
    checker = commands.add_parser("check", help="check pages: maths, links, code and twins")
    checker.add_argument("pages", nargs="*", type=Path, help="files or folders (default: all)")
    arguments = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins.notekit").setLevel(logging.INFO)
    try:
        with open_project(Path("mkdocs.yml")) as project:
            notes = _select(project, arguments.pages)
            problems, homeless = check(project, notes)
    except (SetupError, MkDocsException) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for problem in homeless:
        print(f"note: {problem}")
    for problem in problems:
        print(f"error: {problem}")
    print(f"pages checked: {len({note.key for note in notes})}, errors: {len(problems)}")
    return int(bool(problems))
