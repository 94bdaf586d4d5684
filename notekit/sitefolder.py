"""The folder of the built site, kept from one build to the next so that little is written again."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Unit = dict[str, Any]  # files that are made together, with what they were made from


class SiteFolder:
    def __init__(self, path: Path, manifest: dict[str, Any] | None) -> None:
        self.path = path
        self.manifest = manifest or {"units": {}, "stamps": {}}
        self._units: dict[str, Unit] = self.manifest["units"]
        self._stamps: dict[str, list[int]] = self.manifest["stamps"]

    def _stamp(self, name: str) -> list[int]:
        status = os.stat(f"{self.path}/{name}")  # noqa: PTH116 (a Path costs more than the call)
        return [status.st_size, status.st_mtime_ns]

    def is_intact(self, name: str) -> bool:
        """Whether the file is as we left it."""
        try:
            return self._stamp(name) == self._stamps.get(name)
        except OSError:
            return False

    def current(self, unit: str, key: str) -> Unit | None:
        found = self._units.get(unit)
        fits = found and found["key"] == key and all(map(self.is_intact, found["files"]))
        return found if fits else None

    def write(self, name: str, content: bytes) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        self._stamps[name] = self._stamp(name)

    def record(self, unit: str, key: str, files: Iterable[str], **more: object) -> None:
        self._units[unit] = {"key": key, "files": sorted(set(files)), **more}

    def ensure(self, unit: str, key: str, make: Callable[[], dict[str, bytes]]) -> None:
        if not self.current(unit, key):
            files = make()
            for name, content in files.items():
                self.write(name, content)
            self.record(unit, key, files)

    def files(self, units: Iterable[str]) -> dict[str, list[int]]:
        """Those of these units, each with its size and time."""
        names = {name for unit in units for name in self._units.get(unit, {}).get("files", [])}
        return {name: self._stamps[name] for name in sorted(names)}

    def keep_only(self, units: Iterable[str]) -> None:
        """Delete all else, as MkDocs would; like it, spare hidden names at the top."""
        for unit in self._units.keys() - set(units):
            del self._units[unit]
        kept = self.files(self._units)
        for name in self._stamps.keys() - kept.keys():
            del self._stamps[name]
        self.path.mkdir(parents=True, exist_ok=True)
        self._sweep(str(self.path), "")

    def _sweep(self, folder: str, prefix: str) -> bool:
        """Whether anything is left in the folder."""
        anything_left = False
        for entry in list(os.scandir(folder)):
            name = prefix + entry.name
            if name in self._stamps or name.startswith("."):
                anything_left = True
            elif not entry.is_dir(follow_symlinks=False):
                Path(entry.path).unlink()
            elif self._sweep(entry.path, name + "/"):
                anything_left = True
            else:
                Path(entry.path).rmdir()
        return anything_left
