"""Turn links between source files into links between published pages, and find broken ones."""

import html
import posixpath
import re
from collections.abc import Callable, Container
from urllib.parse import quote, unquote, urlsplit

from notekit.problems import Problem
from notekit.site import Note, Site, split_source

_ADDRESS = re.compile(
    r"""<(?P<tag>[a-zA-Z]+)\b[^<>]*?\s(?P<key>href|src)=(?P<q>["'])(?P<url>.*?)(?P=q)"""
)


class BrokenLink(Exception):
    pass


def relative(url: str, note: Note) -> str:
    """An address from the site's root, as seen from a page."""
    path = posixpath.relpath("/" + url, "/" + note.url)
    return path + "/" if url.endswith("/") else path


class Links:
    def __init__(self, site: Site, anchors: Callable[[Note], Container[str]]) -> None:
        self._site, self._anchors = site, anchors

    def rewrite(self, page: str, note: Note, problems: list[Problem]) -> str:
        def replace(found: re.Match[str]) -> str:
            url = html.unescape(found["url"])
            try:
                target = self._resolve(url, note, loads=found["tag"].lower() != "a")
            except (BrokenLink, ValueError) as error:
                problems.extend(Problem(note.document.at(n), str(error)) for n in _lines(url, note))
                return found[0]
            return found[0][: found.start("url") - found.start()] + html.escape(target) + found["q"]

        return _ADDRESS.sub(replace, page)

    def _resolve(self, url: str, note: Note, loads: bool) -> str:
        parts = urlsplit(url)
        if parts.scheme == "file" or len(parts.scheme) == 1 or re.match("/(?!/)", url):
            raise BrokenLink(f"{url} is an absolute path; give it relative to this file")
        if parts.scheme or parts.netloc:
            if loads and parts.scheme != "data":
                raise BrokenLink(f"{url} would load from another host; save it beside the page")
            return url
        if not (parts.path or parts.fragment):
            return url
        fragment = f"#{parts.fragment}" if parts.fragment else ""
        target = self._target(unquote(parts.path), note) if parts.path else note
        if isinstance(target, str):
            return relative(quote(target), note) + fragment
        # A stand-in's links were written for, and are checked in, its own language.
        if fragment and not note.stands_in and unquote(parts.fragment) not in self._anchors(target):
            raise BrokenLink(f"broken link {url}: that page has no anchor {unquote(fragment)}")
        return fragment if target is note and fragment else relative(target.url, note) + fragment

    def _target(self, path: str, note: Note) -> Note | str:
        source = note.document.file.parent.relative_to(self._site.docs).as_posix()
        target = posixpath.normpath(posixpath.join(source, path.replace("\\", "/")))
        if target in self._site.assets:
            return target
        language, key = split_source(target + "/" if target in self._site.trees else target)
        tree = self._site.trees[note.language if language in (None, note.written_in) else language]
        if found := tree.get(key) or tree.get(posixpath.join(key, "index")):
            return found
        raise BrokenLink(f"broken link {path}: there is no docs/{target}")


def _lines(url: str, note: Note) -> list[int]:
    whole = re.compile(rf"""(?:^|[(<"'\s]){re.escape(url)}(?:$|[)>"'\\\s])""")
    lines = enumerate(note.document.text.split("\n"), 1)
    return [number for number, line in lines if whole.search(line)] or [1]
