"""Run one job in this process, which is then thrown away."""

import gc
import io
import json
import linecache
import multiprocessing
import os
import random
import sys
import tempfile
import threading
import traceback
import types
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pathlib import Path

from notekit.running.filewatch import FileWatch
from notekit.running.jobs import Job, Outcome, Output
from notekit.running.processes import descendants, kill_all, kill_tree

_SLOW_IMPORTS = ["scipy.integrate", "scipy.optimize", "scipy.stats", "sympy"]


@dataclass(frozen=True)
class Files:
    """How a worker reports to the supervisor, even if it then crashes."""

    scratch: Path

    @property
    def printed(self) -> Path:
        return self.scratch / "printed"

    @property
    def outcome(self) -> Path:
        return self.scratch / "outcome"

    def note_cell(self, index: int) -> None:
        (self.scratch / f"cell-{index}").touch()

    def last_cell(self) -> int:
        return max(len(list(self.scratch.glob("cell-*"))) - 1, 0)


def warm_up() -> None:
    """Load the libraries, and none of the project's code: that may change between jobs."""
    import matplotlib.pyplot as plt

    for name in _SLOW_IMPORTS:
        import_module(name)
    # Python specialises code as it runs, and Matplotlib fills caches: every worker inherits both.
    for _ in range(2):
        axes = plt.subplots(layout="constrained")[1]
        axes.plot([0, 1], "o--", label="words")
        axes.scatter([0], [1], label=r"$\mathbf{x}_1^2$")
        axes.contour([[0, 1], [1, 2]])
        axes.legend()
        plt.savefig(io.StringIO(), format="svg")
        plt.close()
    plt.rcdefaults()
    gc.freeze()  # or each worker's first collection copies every page of them
    gc.set_threshold(100_000)  # a figure is very many small objects, few of them garbage


class Transcript:
    """Printed text and other outputs, in the order in which they were made."""

    def __init__(self, printed: Path) -> None:
        self.cells: list[list[Output]] = []
        with printed.open("ab") as sink, Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
            os.dup2(sink.fileno(), 1)
            os.dup2(sink.fileno(), 2)
        sys.stdout = sys.stderr = os.fdopen(1, "w", 1, "utf-8", "replace", closefd=False)
        self._stdout = sys.stdout
        self._reader = printed.open(encoding="utf-8", errors="replace")

    def flush(self) -> None:
        self._stdout.flush()
        if text := self._reader.read():
            self.cells[-1].append({"kind": "text", "text": text})

    def add(self, output: Output) -> None:
        self.flush()
        self.cells[-1].append(output)


def run(job: Job, root: Path, files: Files) -> None:
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    transcript = Transcript(files.printed)
    temporary = files.scratch / "tmp"
    temporary.mkdir()
    os.environ["TMPDIR"] = os.environ["IPYTHONDIR"] = tempfile.tempdir = str(temporary)
    os.chdir(root / job.folder)
    sys.path[:0] = [str(root / job.folder), str(root / "snippets")]
    watch = FileWatch(root, files.scratch)
    filenames = [f"<cell {index}>" for index in range(len(job.cells))]
    try:
        outcome = _run_cells(job, root, files, transcript, filenames, watch)
    except BaseException as error:
        cell = max(len(transcript.cells) - 1, 0)
        line, message = _describe(error, filenames[cell], root)
        outcome = Outcome(error=message, cell=cell, line=line)
    watch.stop()
    partial = files.scratch / "partial"
    partial.write_text(json.dumps(vars(replace(outcome, reads=watch.reads))), encoding="utf-8")
    partial.rename(files.outcome)
    kill_all(descendants(os.getpid()))
    os._exit(0)  # without waiting for threads that the code left running


def _run_cells(
    job: Job,
    root: Path,
    files: Files,
    transcript: Transcript,
    filenames: list[str],
    watch: FileWatch,
) -> Outcome:
    execute: Callable[[str, str], None]
    if job.notebook:
        from notekit.running import jupyter  # slow to import

        execute = jupyter.Shell(transcript.add).execute
    else:
        execute = _script_executor(root / job.script if job.script else None)
    watch.start()
    show_figures = _prepare_libraries(transcript)
    for index, (code, filename) in enumerate(zip(job.cells, filenames, strict=True)):
        files.note_cell(index)
        transcript.cells.append([])
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        execute(code, filename)
        show_figures()
        transcript.flush()
    watch.stop()
    if job.notebook:
        return Outcome(transcript.cells, cell_html=jupyter.render(transcript.cells))
    return Outcome(transcript.cells)


def _script_executor(script: Path | None) -> Callable[[str, str], None]:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    if script:
        module.__file__ = str(script)
    sys.argv = [str(script or "")]
    return lambda code, filename: exec(compile(code, filename, "exec"), vars(module))


def _prepare_libraries(transcript: Transcript) -> Callable[[], None]:
    import matplotlib.pyplot as plt
    import numpy as np
    from matplotlib import textpath
    from matplotlib.mathtext import MathTextParser

    from labkit import report, style, svg

    report.listener = transcript.add
    plt.rcdefaults()  # not this machine's matplotlibrc
    style.apply_style()
    # Matplotlib remembers a typeset label for one figure only, and a slider's frames repeat them.
    vars(textpath)["MathTextParser"] = cache(MathTextParser)
    plt.show = svg.emit_open_figures

    # Code that forgets its seed must still give the same page on every build.
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    vars(np.random.bit_generator)["randbits"] = random.Random(0).getrandbits

    warnings.simplefilter("error")
    for harmless in (DeprecationWarning, PendingDeprecationWarning, FutureWarning, ResourceWarning):
        warnings.simplefilter("ignore", harmless)
    # The reader's browser draws the words, with fonts of its own.
    warnings.filterwarnings("ignore", "Glyph .* missing from|.* is non-interactive")
    warnings.filterwarnings("ignore", "The figure layout has changed")
    return svg.emit_open_figures


def _describe(error: BaseException, filename: str, root: Path) -> tuple[int, str]:
    """The line of the cell that was running, and one message."""
    if isinstance(error, SyntaxError) and error.filename == filename:
        return error.lineno or 1, f"SyntaxError: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    line = next((f.lineno or 1 for f in reversed(frames) if f.filename == filename), 1)
    if isinstance(error, SystemExit):
        return line, f"the code called exit({error.code!r}); let it run to its end"
    message = f"{type(error).__name__}: {str(error).strip()}"[:2000]
    for frame in reversed(frames):
        file = Path(frame.filename)
        if file.is_relative_to(root / "snippets") and "labkit" not in file.parts:
            return line, f"{message} (in {file.relative_to(root).as_posix()}:{frame.lineno})"
    return line, message


def _end_with_supervisor() -> None:
    supervisor = multiprocessing.parent_process()
    assert supervisor is not None
    supervisor.join()
    kill_all(descendants(os.getpid()))
    kill_tree(os.getpid())
