"""Note every file that a job reads, for the cache, and stop it from changing any.

This guards against accidents. It is no sandbox: a snippet runs with its user's rights.
"""

import os
import site
import sys
from importlib import machinery
from pathlib import Path
from sysconfig import get_path
from typing import Any

from notekit.running.sources import SourceOnlyLoader
from notekit.store import file_digest

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# Audit events that change files, and which of their arguments name those files.
_CHANGES = {
    "os.remove": [0],
    "os.rmdir": [0],
    "os.mkdir": [0],
    "os.truncate": [0],
    "os.rename": [0, 1],
    "os.link": [1],
    "os.symlink": [1],
    "shutil.rmtree": [0],
}


def _as_prefixes(*paths: str | Path) -> tuple[str, ...]:
    return tuple(os.path.normcase(os.path.realpath(path)) + os.sep for path in paths)


class FileWatch:
    def __init__(self, root: Path, scratch: Path) -> None:
        self.reads: dict[str, str] = {}
        self._root, self._scratch = root, scratch
        self._active = False

    def start(self) -> None:
        import matplotlib

        libraries = [get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
        system = ["/proc", "/sys", "/dev", "/etc", "/usr/share", matplotlib.get_cachedir()]
        self._untracked = _as_prefixes(*libraries, *system, self._scratch)
        # These count even in site-packages, where an installed copy has them.
        self._ours = _as_prefixes(self._root / "snippets", self._root / "docs")
        sys.dont_write_bytecode = True
        sys.path_hooks.insert(0, self._find_sources)
        for folder in filter(self._is_tracked, sys.path):
            sys.path_importer_cache.pop(folder, None)
        sys.addaudithook(self._audit)
        self._active = True

    def stop(self) -> None:
        self._active = False

    def _is_tracked(self, path: str | Path) -> bool:
        (place,) = _as_prefixes(path)
        return place.startswith(self._ours) or not place.startswith(self._untracked)

    def _find_sources(self, folder: str) -> machinery.FileFinder:
        if not Path(folder).is_dir() or not self._is_tracked(folder):
            raise ImportError
        extensions = machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES
        return machinery.FileFinder(folder, extensions, (SourceOnlyLoader, [".py"]))

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._active:
            return
        if event == "open":
            (self._refuse_change if arguments[2] & _WRITING else self._note_read)(arguments[0])
        elif event in ("os.listdir", "os.scandir"):
            # Imports list folders too, but a new neighbour does not change what they find.
            if "importlib" not in sys._getframe(1).f_code.co_filename:
                self._note_read(arguments[0] or ".")
        elif event in _CHANGES and sys._getframe(1).f_code.co_name != "_rmtree_safe_fd":
            for index in _CHANGES[event]:
                self._refuse_change(arguments[index])

    def _note_read(self, name: Any) -> None:
        if isinstance(name, int):
            return
        path = Path(os.fsdecode(name)).absolute()
        if self._is_tracked(path):
            shown = path.relative_to(self._root) if path.is_relative_to(self._root) else path
            self._active = False
            # Taken before the read, so that an edit during the run makes the outcome stale.
            self.reads.setdefault(shown.as_posix(), file_digest(path))
            self._active = True

    def _refuse_change(self, name: Any) -> None:
        if isinstance(name, int) or name == os.devnull:
            return
        if not Path(os.fsdecode(name)).resolve().is_relative_to(self._scratch):
            raise PermissionError(
                f"code on a page may not change {os.fsdecode(name)}; "
                "use the tempfile module for files of its own"
            )
