"""Computed tables."""

from collections.abc import Iterable, Sequence

from labkit.report import emit


def table(header: Sequence[str], rows: Iterable[Iterable[object]], *, style: str = ".4g") -> None:
    """Show rows under a header. Floats take `style`, such as ".2f"; None leaves a cell empty."""

    def shown(cell: object) -> str:
        if isinstance(cell, float):
            return format(cell, "z" + style)  # z: never -0.00
        return "" if cell is None else str(cell)

    cells = [list(header), *([shown(cell) for cell in row] for row in rows)]
    if any(len(row) != len(header) for row in cells):
        raise ValueError(f"every row needs {len(header)} cells, as the header has")
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = "\n".join("  ".join(map(str.rjust, row, widths)) for row in cells)
    emit({"kind": "table", "header": cells[0], "rows": cells[1:]}, text)
