"""Turn links between source files into links between published pages, and find broken ones."""

import html
import posixpath
import re
from collections.abc import Callable, Iterable
from urllib.parse import quote, unquote, urlsplit

from markdown.extensions.toc import slugify_unicode

from notekit.dialects import BY_NAME
from notekit.problems import Problem
from notekit.rendered import Rendered
from notekit.site import Note, Site, split_source

_ADDRESS = re.compile(
    r"""<(?P<tag>[a-zA-Z]+)\b[^<>]*?\s(?P<key>href|src)=(?P<q>["'])(?P<url>.*?)(?P=q)"""
)


class BrokenLink(Exception):
    pass


def relative(url: str, note: Note) -> str:
    """An address from the site's root, as seen from a page."""
    here, there = note.url.split("/")[:-1], url.split("/")
    while here and len(there) > 1 and here[0] == there[0]:
        del here[0], there[0]
    return "../" * len(here) + "/".join(there) or "./"


def link(target: Note, here: Note, text: str, anchor: str = "") -> str:
    """`text` is HTML."""
    fragment = f"#{html.escape(anchor)}" if anchor else ""
    return f'<a href="{relative(target.url, here)}{fragment}">{text}</a>'


class Links:
    def __init__(
        self, site: Site, anchors: Callable[[Note], dict[str, str]], page: Rendered
    ) -> None:
        self._site, self._anchors, self._page = site, anchors, page

    def rewrite(self, page: str, note: Note) -> str:
        def replace(found: re.Match[str]) -> str:
            url = html.unescape(found["url"])
            try:
                target = self._resolve(url, note, loads=found["tag"].lower() != "a")
            except (BrokenLink, ValueError) as error:
                places = map(note.document.at, _lines(url, note))
                self._page.problems += [Problem(place, str(error)) for place in places]
                return found[0]
            return found[0][: found.start("url") - found.start()] + html.escape(target) + found["q"]

        return _ADDRESS.sub(replace, page)

    def _resolve(self, url: str, note: Note, loads: bool) -> str:
        by_name = url.startswith(BY_NAME)
        parts = urlsplit(url.removeprefix(BY_NAME))
        if parts.scheme == "file" or len(parts.scheme) == 1 or re.match("/(?!/)", url):
            raise BrokenLink(f"{url} is an absolute path; give it relative to this file")
        if parts.scheme or parts.netloc:
            if loads and parts.scheme != "data":
                raise BrokenLink(f"{url} would load from another host; save it beside the page")
            return url
        if not (parts.path or parts.fragment):
            return url
        fragment = f"#{parts.fragment}" if parts.fragment else ""
        find = self._named if by_name else self._target
        target = find(unquote(parts.path), note) if parts.path else note
        if isinstance(target, str):
            return relative(quote(target), note) + fragment
        if wanted := unquote(parts.fragment):
            # Typora and Obsidian link to a heading by its words.
            anchors = self._anchors(target)
            if anchor := anchors.get(wanted) or anchors.get(slugify_unicode(wanted, "-")):
                fragment = f"#{quote(anchor)}"
            elif not note.stands_in:  # whose links are checked in its own language
                shown = unquote(url.removeprefix(BY_NAME))
                raise BrokenLink(f"broken link {shown}: that page has no anchor #{wanted}")
        return fragment if target is note and fragment else relative(target.url, note) + fragment

    def _target(self, path: str, note: Note) -> Note | str:
        source = note.document.file.parent.relative_to(self._site.docs).as_posix()
        target = posixpath.normpath(posixpath.join(source, path.replace("\\", "/")))
        self._page.depends.add(("address", target))
        if target in self._site.assets:
            return target
        if key := self._site.key_at(target):
            language = split_source(f"{target}/")[0]
            trees = self._site.trees
            return trees[note.language if language in (None, note.written_in) else language][key]
        if "/" not in path and (attachment := self._nearest(path, self._site.assets, note)):
            return attachment
        raise BrokenLink(f"broken link {path}: there is no docs/{target}")

    def _named(self, name: str, note: Note) -> Note | str:
        """Obsidian links to a file by its name, wherever the file is."""
        pages = {f"{n.language}/{n.key}": n for n in self._site.trees[note.language].values()}
        if found := self._nearest(name, self._site.assets, note):
            return found
        if found := self._nearest(split_source(name)[1], pages, note):
            return pages[found]
        raise BrokenLink(f"broken link [[{name}]]: docs/ has no file of that name")

    def _nearest(self, name: str, paths: Iterable[str], note: Note) -> str | None:
        self._page.depends.add(("files", ""))
        source = note.document.file.relative_to(self._site.docs).as_posix()
        matches = [path for path in paths if f"/{path}".lower().endswith(f"/{name}".lower())]
        for here in (source, f"{note.language}/{note.key}"):
            beside = posixpath.join(posixpath.dirname(here), name)
            if beside in matches:
                return beside
        if len(matches) > 1:
            raise BrokenLink(f"{name} could be {' or '.join(sorted(matches)[:2])}; give its path")
        return matches[0] if matches else None


def _lines(url: str, note: Note) -> list[int]:
    written = re.escape(unquote(url.removeprefix(BY_NAME)) if url.startswith(BY_NAME) else url)
    whole = re.compile(rf"""(?:^|[(<"'\s[]){written}(?:$|[])>"'\\\s|])""")
    lines = enumerate(note.document.text.split("\n"), 1)
    return [number for number, line in lines if whole.search(line)] or [1]
