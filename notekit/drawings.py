"""A figure is drawn once; each language's words and the dark colours are put in afterwards."""

import re
from dataclasses import dataclass
from html import escape, unescape
from pathlib import Path
from unicodedata import east_asian_width

from notekit.store import digest, file_digest

SMALLEST_SCALE = 0.8  # of a legend's text, below which a phone cannot show it legibly

_VERSION = file_digest(Path(__file__))


@dataclass(frozen=True)
class Drawing:
    """One published version of a stored SVG."""

    stored: str
    words: tuple[tuple[str, str], ...]
    colours: tuple[tuple[str, str], ...]

    @property
    def path(self) -> str:
        """It stands for the content, so a file that is already there need not be made again."""
        return f"assets/figures/{digest(_VERSION, self)[:16]}.svg"

    def finish(self, svg: str) -> str:
        words, colours = dict(self.words), dict(self.colours)

        def translate(text: re.Match[str]) -> str:
            tag, label = text[1], unescape(text[2])
            word = words.get(label, label)
            # A legend was laid out for the English words, with about one em between entries.
            room = (_ems(label) + 1) / _ems(word or " ")
            if room < 1 and 0 < svg.find('id="legend_') < text.start():
                scale = max(room, SMALLEST_SCALE)
                tag = re.sub(
                    r"[\d.]+(?=px)", lambda size: f"{float(size[0]) * scale:.1f}", tag, count=1
                )
            return tag + escape(word)

        svg = re.sub(r"<!(?:DOCTYPE[^>]*>|--.*?-->)", "", re.sub("\n +", "\n", svg))
        if words:
            svg = re.sub(r"(<text\b[^>]*>)([^<]*)", translate, svg)
            svg = svg.replace("<svg ", '<svg xml:lang="zh" ', 1)
        if colours:
            svg = svg.replace("<svg ", '<svg fill="#000000" ', 1)  # Matplotlib leaves black unsaid
            svg = re.sub(r"#[0-9a-f]{6}\b", lambda c: colours.get(c[0], c[0]), svg)
        return svg


def _ems(text: str) -> float:
    return sum(1 if east_asian_width(character) in "WF" else 0.56 for character in text)
