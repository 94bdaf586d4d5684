"""Put one document together: its skeleton, with each marker replaced by the finished piece."""

import re
from collections import Counter
from dataclasses import replace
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
from notekit.rendered import Rendered
from notekit.scan import MARKER, Fence, Formula, Hidden, Reference, Unclear
from notekit.site import Note

_M = MARKER.pattern
_GAP = re.compile(
    rf"<figure(?P<attributes>[^>]*)>\s*<p>(?P<captioned>{_M})</p>\s*"
    r"(?P<caption><figcaption>.*?</figcaption>)\s*</figure>"
    rf"|<p>(?P<alone>{_M})</p>"
    rf"|(?P<before>[（“(]?)(?P<marker>{_M})(?P<after>[,.;:?!)，。；：？！、）”]*)",
    re.S,
)


class Assembly:
    def __init__(self, project: Project, note: Note, result: Rendered) -> None:
        self.project, self.note, self.document = project, note, note.document
        self.result = result
        self.skeleton = project.skeleton(note.document)
        self.maths = PageMaths(note, project.site, project.typeset, result)
        self.outputs = PageOutputs(note, self.maths, result)
        self.links = Links(project.site, self.anchors, result)

    def assemble(self) -> None:
        """The page's code must have been run, by `Project.run_code`."""
        project, document, result = self.project, self.document, self.result
        result.problems += project.macros.problems
        if document.unreadable:
            result.problems.append(document.unreadable)
            return
        formulas = [piece for piece in project.pieces(document) if isinstance(piece, Formula)]
        self.maths.prepare(request for formula in formulas for request in requests(formula))
        self.check_anchors()
        result.problems += block_problems(document, self.skeleton.html)
        result.html = self.finished(self.skeleton.html)
        result.toc = self.contents(self.skeleton.toc)
        if document.is_notebook:
            result.add_below_title(self.download())

    def finished(self, html: str) -> str:
        return self.fill(self.links.rewrite(html, self.note))

    def quoted(self, source: Note, html: str) -> str:
        """A part of another page's skeleton, finished for this page."""
        self.result.depends.add(("page", source.key))
        guest = replace(self.note, document=source.document, written_in=source.written_in)
        html = html.replace('href="#', f'href="{escape(quote(source.document.file.name))}#')
        return Assembly(self.project, guest, self.result).finished(html)

    def title(self, note: Note) -> str:
        self.result.depends.add(("title", note.key))
        return self.project.title(note)

    def anchors(self, note: Note) -> dict[str, str]:
        self.result.depends.add(("anchors", note.key))
        return self.project.anchors(note)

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
            shown = self.running(piece, index, gap["attributes"] or "", gap["caption"] or "")
            return before + shown + after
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
            case Hidden():
                return ""
            case Unclear():
                self.report(piece.line, piece.message)
            case Fence():
                try:
                    code = expand(piece, self.document.file, self.project.tools.root / "snippets")
                    self.result.reads |= code.reads
                    return self.project.converter.code_block(piece.info, code.text)
                except SourceError as error:
                    self.result.problems.append(error.problem)
        return escape(piece.source)

    def running(self, fence: Fence, index: int, attributes: str, caption: str) -> str:
        ran = self.project.runs[self.document.file, fence]
        if isinstance(ran, Problem):
            self.result.problems.append(ran)
            return self.fill(caption)
        root = self.project.tools.root
        self.result.reads |= ran.code.reads | {root / p: d for p, d in ran.outcome.reads.items()}
        figures_before = len(self.result.figures)
        caption_text = self.project.plain(re.sub("<[^>]*>", "", caption), self.document)
        alt = fence.alt or unescape(caption_text).strip()
        outputs = ran.outcome.outputs[ran.cell]
        if self.document.is_notebook:
            cell = self.links.rewrite(ran.outcome.cell_html[ran.cell], self.note)
            shown = self.outputs.of_cell(cell, outputs, fence, alt)
        else:
            shown = self.outputs.of_snippet(outputs, fence, alt)
        caption = self.fill(caption)
        if caption:
            shown = f"<figure{attributes}>{shown}{caption}</figure>"
        finding = re.search("<strong>(.*?)</strong>", caption, re.S)
        headline = re.sub(r"</?a\b[^>]*>", "", finding[1]) if finding else escape(alt)
        self.result.figures[figures_before:] = [
            figure._replace(headline=headline, folded=index in self.skeleton.folded)
            for figure in self.result.figures[figures_before:]
        ]
        code = self.project.converter.code_block("python", ran.code.text)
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
