"""Where results go: to the site's build when it is listening, otherwise to the terminal."""

from collections.abc import Callable
from typing import Any

Output = dict[str, Any]

listener: Callable[[Output], None] | None = None


def emit(output: Output, text: str) -> None:
    if listener is None:
        print(text)
    else:
        listener(output)
