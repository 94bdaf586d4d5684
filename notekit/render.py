"""Put one page together: its skeleton, with each marker replaced by the finished piece."""

import re
from collections import Counter
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from notekit.blocks import block_problems
from notekit.includes import expand
from notekit.languages import WORDS
from notekit.links import Links
from notekit.maths import PageMaths, punctuated, requests
from notekit.notebooks import as_download
from notekit.outputs import PageOutputs
from notekit.problems import Problem, SourceError
from notekit.project import Project
from notekit.scan import MARKER, Fence, Formula, Reference, Unclear
from notekit.site import Note

_M = MARKER.pattern
_GAP = re.compile(
    rf"<figure(?P<attributes>[^>]*)>\s*<p>(?P<captioned>{_M})</p>\s*"
    r"(?P<caption><figcaption>.*?</figcaption>)\s*</figure>"
    rf"|<p>(?P<alone>{_M})</p>"
    rf"|(?P<before>[（“(]?)(?P<marker>{_M})(?P<after>[,.;:?!)，。；：？！、）”]*)",
    re.S,
)


@dataclass
class Rendered:
    html: str = ""
    toc: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # to publish too, from the site's root
    problems: list[Problem] = field(default_factory=list)
    untranslated: list[Problem] = field(default_factory=list)
    homeless: list[Problem] = field(default_factory=list)


def render(project: Project, note: Note) -> Rendered:
    """The page's code must have been run, by `Project.run_code`."""
    return _Assembly(project, note).finish()


class _Assembly:
    def __init__(self, project: Project, note: Note) -> None:
        self.project, self.note, self.document = project, note, note.document
        self.skeleton = project.skeleton(note.document)
        self.result = Rendered()
        homes = project.site.homes[note.language]
        self.maths = PageMaths(note, homes, project.typeset, self.result.problems)
        self.outputs = PageOutputs(note, self.maths)
        self.links = Links(project.site, project.anchors)

    def finish(self) -> Rendered:
        project, document, result = self.project, self.document, self.result
        result.problems += project.macros.problems
        if document.unreadable:
            result.problems.append(document.unreadable)
            return result
        formulas = [piece for piece in project.pieces(document) if isinstance(piece, Formula)]
        self.maths.prepare(request for formula in formulas for request in requests(formula))
        self.check_anchors()
        result.problems += block_problems(document, self.skeleton.html)
        body = self.fill(self.links.rewrite(self.skeleton.html, self.note, result.problems))
        if document.is_notebook:
            body = (
                body.replace("</h1>", "</h1>" + self.download(), 1)
                if "</h1>" in body
                else self.download() + body
            )
        result.html = body + self.maths.previews()
        result.toc = self.contents(self.skeleton.toc)
        for drawing in self.outputs.drawings:
            result.files[drawing.path] = drawing.finish(project.tools.store.get(drawing.stored))
        result.untranslated = self.outputs.untranslated
        result.homeless = [
            Problem(document.at(reference.line), f"({reference.number}) has no home yet")
            for reference in self.maths.homeless
        ]
        return result

    def check_anchors(self) -> None:
        seen: Counter[str | None] = Counter()
        for heading in self.document.scan.headings:
            seen[heading.anchor] += 1
            if heading.anchor and seen[heading.anchor] > 1:
                self.report(heading.line, f"the anchor #{heading.anchor} is used twice")

    def contents(self, tokens: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            token
            | {
                "name": self.project.plain(token["name"], self.document),
                "children": self.contents(token["children"]),
            }
            for token in tokens
        ]

    def fill(self, html: str) -> str:
        return _GAP.sub(self.gap, html)

    def gap(self, gap: re.Match[str]) -> str:
        index = int((gap["captioned"] or gap["alone"] or gap["marker"])[1:-1])
        piece = self.document.scan.pieces[index]
        before, after = gap["before"] or "", gap["after"] or ""
        if isinstance(piece, Fence) and piece.runs:
            return (
                before + self.running(piece, gap["attributes"] or "", gap["caption"] or "") + after
            )
        shown = self.piece(index)
        if gap["captioned"]:
            return f"<figure{gap['attributes']}>{shown}{self.fill(gap['caption'])}</figure>"
        if gap["alone"] and not isinstance(piece, Fence):
            return f"<p>{shown}</p>"
        if isinstance(piece, Formula) and not piece.display:
            return punctuated(before, shown, after)
        return before + shown + after

    def piece(self, index: int) -> str:
        piece = self.document.scan.pieces[index]
        match piece:
            case Formula():
                return self.maths.formula(piece, folded=index in self.skeleton.folded)
            case Reference():
                return self.maths.reference(piece)
            case Unclear():
                self.report(piece.line, piece.message)
            case Fence():
                try:
                    code = expand(piece, self.document.file, self.project.tools.root / "snippets")
                    return self.project.converter.code_block(piece.info, code.text)
                except SourceError as error:
                    self.result.problems.append(error.problem)
        return escape(piece.source)

    def running(self, fence: Fence, attributes: str, caption: str) -> str:
        ran = self.project.runs[self.document.file, fence]
        if isinstance(ran, Problem):
            self.result.problems.append(ran)
            return self.fill(caption)
        caption_text = self.project.plain(re.sub("<[^>]*>", "", caption), self.document)
        alt = fence.alt or unescape(caption_text).strip()
        outputs = ran.outcome.outputs[ran.cell]
        if self.document.is_notebook:
            cell = self.links.rewrite(
                ran.outcome.cell_html[ran.cell], self.note, self.result.problems
            )
            shown = self.outputs.of_cell(cell, outputs, fence, alt)
        else:
            shown = self.outputs.of_snippet(outputs, fence, alt)
        if caption:
            shown = f"<figure{attributes}>{shown}{self.fill(caption)}</figure>"
        code = self.project.converter.code_block("python", ran.code)
        if self.document.is_notebook:
            return f'<div class="run jupyter-wrapper">{code}{shown}</div>'
        summary = f"<summary>{WORDS[self.note.written_in]['code']}</summary>"
        return f'<div class="run">{shown}<details class="code">{summary}{code}</details></div>'

    def download(self) -> str:
        name = "-".join(PurePosixPath(self.note.key).parts) + ".ipynb"
        notebook = as_download(self.document.file, self.document.text, self.project.macros)
        self.result.files[self.note.folder + name] = notebook
        words = WORDS[self.note.language]["download"]
        return f'<p><a class="md-button download" href="{quote(name)}" download>{words}</a></p>'

    def report(self, line: int, message: str) -> None:
        self.result.problems.append(Problem(self.document.at(line), message))
