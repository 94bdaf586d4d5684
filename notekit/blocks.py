"""Find `///` blocks that do not pair up: Markdown would quietly unfold or swallow a solution."""

import re
from collections.abc import Iterator

from notekit.documents import Document
from notekit.problems import Problem
from notekit.scan import BlockEdge


def block_problems(document: Document, skeleton_html: str) -> Iterator[Problem]:
    """The first mistake only, since the rest follow from it."""
    open_blocks: list[BlockEdge] = []
    for edge in document.scan.block_edges:
        place = document.at(edge.line)
        if not edge.name and open_blocks and open_blocks[-1].slashes == edge.slashes:
            open_blocks.pop()
        elif not edge.name:
            yield Problem(place, f"this {edge.slashes} closes no block that is open here")
            return
        elif any(outer.slashes == edge.slashes for outer in open_blocks):
            advice = "close that one first, or give the outer block one more slash"
            yield Problem(place, f"this block opens inside another {edge.slashes} block: {advice}")
            return
        elif re.search(rf"(?m)(?:^|<p>){edge.slashes} *{edge.name}\b", skeleton_html):
            yield Problem(place, f"there is no block called {edge.name}, or its heading is wrong")
            return
        else:
            open_blocks.append(edge)
    if open_blocks:
        yield Problem(document.at(open_blocks[-1].line), "this block is never closed")
