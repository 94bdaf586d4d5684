"""The HTML of formulas, equation numbers and their previews on one page."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from notekit import book
from notekit.languages import WORDS
from notekit.links import link, relative
from notekit.problems import Problem
from notekit.rendered import Rendered
from notekit.scan import Formula, Reference
from notekit.site import Note, Site
from notekit.tex import PHONE_WIDTH, Display, displays
from notekit.typeset import Request, Typeset

Typesetting = Callable[[Iterable[Request]], dict[Request, Typeset]]

_BREAK = '<span class="katex-base"'  # KaTeX lets a line end before each of these
_MARKUP = re.compile("<[^>]*>")


def requests(formula: Formula) -> Iterator[Request]:
    if not formula.display:
        yield formula.tex.strip(), "inline"
        return
    for display in displays(formula.tex):
        yield from _display_requests(display)


def _display_requests(display: Display) -> list[Request]:
    wide: Request = display.tex, "display"
    return [wide, (display.narrow, "narrow")] if display.narrow else [wide]


def as_plain_text(typeset: Typeset) -> str:
    """The symbols of a formula as escaped text, for titles and the table of contents."""
    symbols = re.search(r"<semantics>(.*?)<annotation", typeset.html, re.S)
    return re.sub("<[^>]*>|\u2061", "", symbols[1]) if symbols else ""


def punctuated(before: str, formula: str, after: str) -> str:
    """Tie punctuation to the first and last parts of an inline formula, which may wrap between."""
    if not (before or after) or _BREAK not in formula:
        return before + formula + after
    head, *rest = formula.split(_BREAK)
    parts = [_BREAK + part for part in rest]
    closing = "</span>" * 3  # of .katex-html, .katex and .math
    parts[-1] = parts[-1].removesuffix(closing)
    # The marks move into the part that screen readers skip, so they are said separately.
    said = [marks and f'<span class="said">{marks}</span>' for marks in (before, after)]
    if before:
        parts[0] = f'<span class="tied"><span class="mark">{before}</span>{parts[0]}</span>'
    if after:
        parts[-1] = f'<span class="tied">{parts[-1]}<span class="mark">{after}</span></span>'
    return said[0] + head + "".join(parts) + closing + said[1]


class PageMaths:
    def __init__(self, note: Note, site: Site, typeset: Typesetting, page: Rendered) -> None:
        self._note, self._site, self._typeset, self._page = note, site, typeset, page
        self._ready: dict[Request, Typeset] = {}

    def prepare(self, wanted: Iterable[Request]) -> list[Typeset]:
        """Typeset many formulas in one exchange with KaTeX."""
        wanted = list(wanted)
        self._ready |= self._typeset(r for r in wanted if r not in self._ready)
        return [self._ready[request] for request in wanted]

    def formula(self, formula: Formula, folded: bool = False) -> str:
        wanted = [request for request in requests(formula) if request[1] != "narrow"]
        for (tex, _), result in zip(wanted, self.prepare(wanted), strict=True):
            if result.error:
                line = formula.line + _lines_before(formula.source, tex, result.position)
                self._report(line, f"bad TeX: {result.error}")
                return f"<code>{html.escape(formula.source)}</code>"
        if not formula.display:
            inline = self._ready[wanted[0]].html
            kind = "math long" if _longest_unbreakable(inline) > PHONE_WIDTH else "math"
            return f'<span class="{kind}">{inline}</span>'
        return "".join(self._display(d, formula.line, folded) for d in displays(formula.tex))

    def label(self, text: str, line: int) -> str:
        """Text from a snippet, in which only `$...$` means anything."""
        return "".join(
            self.formula(Formula(line, part, part, display=False)) if i % 2 else html.escape(part)
            for i, part in enumerate(re.split(r"\$([^$]+)\$", text))
        )

    def reference(self, reference: Reference) -> str:
        number, text = reference.number, reference.source
        if reason := book.why_no_equation(number):
            self._report(reference.line, f"{reason}; to write a plain number, use $({number})$")
            return text
        self._page.depends.add(("equation", number))
        home = self._site.homes[self._note.language].get(number)
        if home is None:
            place = self._note.document.at(reference.line)
            self._page.homeless.append(Problem(place, f"({number}) has no home yet"))
            return text
        page = "" if home.note is self._note else relative(home.note.url, self._note)
        self._page.previews[number] = home
        return f'<a class="equation-link" href="{page}#eq-{number}" data-eq="{number}">{text}</a>'

    def previews(self) -> str:
        """One template for each cited equation. A formula of this page is copied when needed."""
        templates = []
        for number, home in self._page.previews.items():
            formula = "" if home.note is self._note else self._body(home.display)
            go = WORDS[self._note.language]["go_to_equation"].format(number=number)
            templates.append(f'<template id="preview-{number}">{formula}<a>{go}</a></template>')
        return "".join(templates)

    def _display(self, display: Display, line: int, folded: bool) -> str:
        anchor, tag = "", ""
        if number := display.number:
            if reason := book.why_no_equation(number):
                self._report(line, reason)
            elif folded:
                self._report(line, f"({number}) cannot have its home in a folded block")
            anchor = f' id="eq-{number}"'
            tag = f'<a class="formula-tag" href="#eq-{number}">({number})</a>'
            tag += self._proofs(number)
        elif display.tag:
            name = display.tag.replace("$", "")
            name = self.label(f"${name}$" if re.search(r"[\\^_]", name) else name, line)
            tag = f'<span class="formula-tag">({name})</span>'
        return f'<span class="formula"{anchor}>{self._body(display)}{tag}</span>'

    def _proofs(self, number: str) -> str:
        self._page.depends.add(("equation", number))
        note, words = self._note, WORDS[self._note.language]
        exercises = [n for n in self._site.proofs.get((note.language, number), []) if n is not note]
        links = words["comma"].join(
            link(n, note, words["exercise"].format(number=n.exercise)) for n in exercises
        )
        return (
            links and f'<span class="formula-proof">{words["proved_in"].format(links=links)}</span>'
        )

    def _body(self, display: Display) -> str:
        wide, *others = self.prepare(_display_requests(display))
        narrow = "".join(result.html for result in others).replace("katex-display", "narrow", 1)
        kind = "formula-body has-narrow" if narrow else "formula-body"
        return f'<span class="{kind}">{wide.html}{narrow}</span>'

    def _report(self, line: int, message: str) -> None:
        self._page.problems.append(Problem(self._note.document.at(line), message))


@lru_cache(1000)  # most inline formulas are a symbol that keeps returning
def _longest_unbreakable(inline: str) -> int:
    parts = inline.replace("\u200b", "").split(_BREAK)[1:]
    return max((len(_MARKUP.sub("", _BREAK + part)) for part in parts), default=0)


def _lines_before(source: str, tex: str, position: int) -> int:
    """How far into the source KaTeX's position lies; `tex` is the source, slightly rewritten."""
    for length in (24, 12, 6):
        near = tex[position : position + length].partition("\n")[0]
        if near and source.count(near) == 1:
            return source.count("\n", 0, source.index(near))
    return 0
