"""A small project in a temporary folder, with the real configuration."""

import logging
import re
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from notekit.cli import check, open_project

ROOT = Path(__file__).parents[1]
MKDOCS = [sys.executable, "-m", "mkdocs"]


def fence(code):
    return f"```python run\n{dedent(code).strip()}\n```\n"


def include(path):
    return fence(f'--8<-- "{path}"')


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)
    return value


@dataclass
class Build:
    errors: list[str]
    ran: list[str]


class Sandbox:
    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "docs/assets", root / "docs/assets")
        shutil.copy(ROOT / "docs/macros.tex", root / "docs")
        shutil.copy(ROOT / "mkdocs.yml", root)
        (root / "snippets").mkdir()
        self.write("docs/en/index.md", "# Home\n")

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def limit(self, **limits):
        config = (self.root / "mkdocs.yml").read_text(encoding="utf-8")
        self.write("mkdocs.yml", config.replace("  - notekit\n", f"  - notekit: {limits}\n"))

    def build(self):
        records = []
        handler = logging.Handler()
        handler.emit = records.append
        log = logging.getLogger("mkdocs.plugins.notekit")
        log.setLevel(logging.INFO)
        log.addHandler(handler)
        try:
            build(load_config(str(self.root / "mkdocs.yml"), strict=True))
            aborted = False
        except Abort:
            aborted = True
        finally:
            log.removeHandler(handler)
        errors = [r.getMessage() for r in records if r.levelno == logging.ERROR]
        assert aborted == bool(errors)
        ran = (re.match(r"\[\d+/\d+\] \w+ (.*) \(", r.getMessage()) for r in records)
        return Build(errors, sorted(found[1] for found in ran if found))

    def check(self):
        with open_project(self.root / "mkdocs.yml") as project:
            return [list(map(str, found)) for found in check(project, project.site.notes)]

    def page(self, url):
        return (self.root / "site" / url / "index.html").read_text(encoding="utf-8")

    def article(self, url):
        return re.search(r"<article.*</article>", self.page(url), re.S)[0]

    def render(self, text):
        """The article of a page that must build."""
        self.write("docs/en/page.md", text)
        assert self.build().errors == []
        return self.article("en/page")

    def published(self):
        site = self.root / "site"
        return {p.relative_to(site): p.read_bytes() for p in site.rglob("*") if p.is_file()}
