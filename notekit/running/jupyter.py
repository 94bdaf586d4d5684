"""Run a notebook's cells as Jupyter would, and have mkdocs-jupyter render their outputs."""

import base64
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.artist import Artist
from traitlets.config import Config

from notekit.running.jobs import Output

_CELL_BREAK = "<!--cell-->"


class Shell:
    def __init__(self, add: Callable[[Output], None]) -> None:
        def publish(data: dict[str, Any], *_arguments: object, **_options: object) -> None:
            if "text/latex" in data:  # the site typesets it, with no MathJax
                add({"kind": "formula", "tex": data["text/latex"]})
            else:
                add({"kind": "rich", "data": {mime: _as_json(v) for mime, v in data.items()}})

        def show_result(_hook: object, value: object = None) -> None:
            first = value[0] if isinstance(value, list | tuple) and value else value
            # A plotting call's value is an address in memory, which differs on every build.
            if (
                value is not None
                and not isinstance(first, Artist)
                and not shell.displayhook.quiet()
            ):
                publish(shell.display_formatter.format(value)[0])

        def ignore(*_arguments: object, **_options: object) -> tuple[None, str]:
            return None, "agg"

        quiet = dict.fromkeys(["showtraceback", "showsyntaxerror", "enable_matplotlib"], ignore)
        shell_class: Any = type("Shell", (InteractiveShell,), quiet)
        self._shell = shell = shell_class.instance(
            config=Config(HistoryManager={"enabled": False}),
            displayhook_class=type("Hook", (DisplayHook,), {"__call__": show_result}),
            display_pub_class=type("Pub", (DisplayPublisher,), {"publish": staticmethod(publish)}),
        )

    def execute(self, code: str, filename: str) -> None:
        self._shell.compile.get_code_name = lambda *_: filename
        self._shell.run_cell(code, store_history=True).raise_error()


def _as_json(value: object) -> object:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else value


def render(cells: list[list[Output]]) -> list[str]:
    """HTML for each cell. What depends on the page's language is left as `<!--output N-->`."""
    from mkdocs_jupyter.convert import nb2html

    def as_jupyter(index: int, output: Output) -> Output:
        if output["kind"] == "text":
            return {"output_type": "stream", "name": "stdout", "text": output["text"]}
        data = output.get("data", {"text/html": f"<!--output {index}-->"})
        return {"output_type": "display_data", "data": data, "metadata": {}}

    build: Any = nbformat.v4
    notebook = build.new_notebook()
    for outputs in cells:
        converted = [nbformat.NotebookNode(as_jupyter(*pair)) for pair in enumerate(outputs)]
        cell = build.new_code_cell(outputs=converted)
        notebook.cells += [build.new_raw_cell(_CELL_BREAK), cell]
    notebook.cells.append(build.new_raw_cell(_CELL_BREAK))
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"
    file = Path(tempfile.gettempdir(), "outputs.ipynb")
    file.write_text(build.writes(notebook), encoding="utf-8")
    html = nb2html(str(file), no_input=True)
    # Before the first break stand 600 kB of styles and scripts; the site has its own.
    return [
        re.sub(r' (?:id="cell-id=[^"]*"|tabindex="0")', "", h)
        for h in html.split(_CELL_BREAK)[1:-1]
    ]
