"""Cold builds, warm builds, and ten times the pages."""

import re
import shutil
import sys
from itertools import count, product
from pathlib import Path

import numpy as np

from benchmark import stock
from benchmark.bench import MKDOCS, Bench, Table, append, compared, cost, seconds
from notekit.notebooks import cells_with_lines

BUILD = [*MKDOCS, "build"]
ZENSICAL = [sys.executable, "-m", "zensical", "build"]
HEADER = ["Measure", "Ours", "Theirs", "Ratio"]
PAGE = "docs/en/ch03/3.3.md"

_edits = count()


def _from_nothing(folder: Path) -> None:
    for made in (".cache", "site"):
        shutil.rmtree(folder / made, ignore_errors=True)


def _after_an_edit(command: list[str], folder: Path) -> float:
    append(folder / PAGE, f"\nOne more line, with $x_{{{next(_edits)}}}$ in it.\n")
    return cost(command, folder).seconds


def cold(bench: Bench) -> Table:
    running, peaks = bench.folder / "stock-running", []
    stock.derive(bench.ours, running, runs_code=True)

    def build(folder: Path) -> float:
        _from_nothing(folder)
        spent = cost(BUILD, folder)
        peaks.append((folder, spent.megabytes))
        return spent.seconds

    times = bench.medians({"ours": lambda: build(bench.ours), "stock": lambda: build(running)})
    ours, theirs = (max(mb for f, mb in peaks if f == folder) for folder in (bench.ours, running))
    return [
        HEADER,
        compared("Cold build with every snippet", times["ours"], times["stock"]),
        ["Its peak memory", f"{ours:.0f} MB", f"{theirs:.0f} MB", f"{theirs / ours:.1f}×"],
    ]


def warm(bench: Bench) -> Table:
    zensical = shutil.copytree(bench.stock, bench.folder / "zensical")
    _from_nothing(zensical)
    zensical_cold = cost(ZENSICAL, zensical).seconds

    def retitled() -> float:
        page = bench.ours / PAGE
        text = re.sub("(?m)^# .*", r"\g<0>!", page.read_text(encoding="utf-8"), count=1)
        page.write_text(text, encoding="utf-8")
        return cost(BUILD, bench.ours).seconds

    def with_a_new_page() -> float:
        page = (bench.ours / PAGE).with_name("extra.md")
        page.write_text("# One more page\n", encoding="utf-8")
        spent = cost(BUILD, bench.ours).seconds
        page.unlink()
        cost(BUILD, bench.ours)
        return spent

    times = bench.medians(
        {
            "ours": lambda: _after_an_edit(BUILD, bench.ours),
            "ours, new title": retitled,
            "ours, new page": with_a_new_page,
            "stock": lambda: _after_an_edit(BUILD, bench.stock),
            "Zensical": lambda: _after_an_edit(ZENSICAL, zensical),
        }
    )
    return [
        HEADER,
        compared("Build after one edit, against stock", times["ours"], times["stock"]),
        compared("The same, against Zensical", times["ours"], times["Zensical"]),
        compared("After a new title, against stock", times["ours, new title"], times["stock"]),
        compared("After a new page, against stock", times["ours, new page"], times["stock"]),
        ["Zensical's first build, no snippet run", "", seconds(zensical_cold), ""],
    ]


def scale(bench: Bench) -> Table:
    """Every page is new, and differs from the others; the snippets' runs are cached."""
    costs: dict[int, list[tuple[float, float, float]]] = {1: [], 10: []}
    for _, copies in product(range(bench.runs), costs):
        folder = bench.clone("larger")
        shutil.copytree(bench.ours / ".cache", folder / ".cache")
        for tree in (folder / "docs/en", folder / "docs/zh"):
            _multiply(tree, copies)
        costs[copies].append((*cost(BUILD, folder), _after_an_edit(BUILD, folder)))
        shutil.rmtree(folder)
    builds, peaks, edits = np.median([costs[1], costs[10]], axis=1).T
    return [
        ["Measure", "Our pages", "Ten times", "Ratio"],
        compared("Build of every page", *builds),
        ["Its peak memory", *(f"{mb:.0f} MB" for mb in peaks), f"{peaks[1] / peaks[0]:.1f}×"],
        compared("Build after one edit", *edits),
    ]


def _multiply(tree: Path, copies: int) -> None:
    pages = [file for file in tree.rglob("*.*") if file.suffix in (".md", ".py")]
    for page in pages:
        text = page.read_text(encoding="utf-8")
        # A lab in a new folder would be run again, so its copies only show their code.
        markdown = _as_markdown(page, text) if page.suffix == ".py" else text
        # An equation has one home, and only a chapter's own folder has sections and exercises.
        copied = re.sub(
            r"\\tag\{.*?\}|(?m:^(?:proves|needs):.*\n|^equations:\n(?:  .*\n)*)", "", markdown
        )
        for copy in range(copies):
            file = tree / (f"copy{copy}" if copy else "") / page.relative_to(tree)
            file = file.with_suffix(".md") if copy else file
            file.parent.mkdir(parents=True, exist_ok=True)
            ending = "\n\n# %% [markdown]\n# " if file.suffix == ".py" else "\n"
            file.write_text(f"{copied if copy else text}{ending}Copy {copy}.\n", encoding="utf-8")


def _as_markdown(lab: Path, text: str) -> str:
    return "\n\n".join(
        f"```python\n{cell.source}\n```" if cell.cell_type == "code" else cell.source
        for cell, _ in cells_with_lines(lab, text)
    )
