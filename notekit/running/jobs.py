"""What the build asks a worker to run, and what it gets back."""

from dataclasses import dataclass, field
from typing import Any

Output = dict[str, Any]


@dataclass(frozen=True)
class Job:
    """A snippet (one cell) or a notebook. Paths are relative to the project."""

    cells: tuple[str, ...]
    folder: str
    script: str | None = None
    notebook: bool = False


@dataclass(frozen=True)
class Limits:
    seconds: int = 60
    memory_mb: int = 1024
    printed_kb: int = 100
    output_mb: int = 10


@dataclass(frozen=True)
class Outcome:
    outputs: list[list[Output]] = field(default_factory=list)  # for each cell
    reads: dict[str, str] = field(default_factory=dict)  # each file read, with its digest
    cell_html: list[str] = field(default_factory=list)  # a notebook's outputs, by mkdocs-jupyter
    error: str = ""
    cell: int = 0
    line: int = 1
    seconds: float = 0.0
