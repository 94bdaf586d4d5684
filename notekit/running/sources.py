"""Import the project's modules from their text, compiling each text once for all the workers."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType


@lru_cache(500)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def compile_ahead(files: Iterable[Path]) -> None:
    """For workers that are forked later. A module with a fault is left for them to report."""
    for file in files:
        with suppress(Exception), warnings.catch_warnings(action="error"):
            _compiled(file.read_bytes(), str(file))


class SourceOnlyLoader(SourceFileLoader):
    """A .pyc passes for current after an edit that keeps the size and the second."""

    def get_code(self, fullname: str | None) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)
