"""`mkdocs serve`, making each page when it is asked for: a broken page then fails alone."""

import logging
import threading
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer

from notekit.languages import LANGUAGES
from notekit.problems import SetupError
from notekit.publisher import Publisher, error_box
from notekit.search.index import search_folder
from notekit.site import Note

log = logging.getLogger("mkdocs.plugins.notekit")


class Preview:
    def __init__(self) -> None:
        self._working = threading.Lock()
        self._ready = threading.Event()
        self._publisher: Publisher | None = None
        self._notes: dict[str, Note] = {}
        self._indexed: set[str] = set()

    @property
    def manifest(self) -> dict[str, Any] | None:
        return self._publisher.folder.manifest if self._publisher else None

    def pause(self) -> None:
        """Hold requests during a rebuild. Code that is still running is out of date: stop it."""
        self._ready.clear()
        while not self._working.acquire(timeout=0.05):
            assert self._publisher is not None
            self._publisher.project.tools.runner.stop()
        self._working.release()

    def resume(self, publisher: Publisher) -> None:
        self._publisher, self._indexed = publisher, set()
        self._notes = {note.folder: note for note in publisher.project.site.notes}
        publisher.project.tools.runner.warm_up()
        self._ready.set()

    def attach(self, server: LiveReloadServer) -> None:
        def respond(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
            name = path.removeprefix(server.mount_path).removesuffix("index.html")
            searched = next((x for x in LANGUAGES if name.startswith(search_folder(x))), None)
            while True:
                self._ready.wait()
                if name + "/" in self._notes:
                    start("302 Found", [("Location", quote(path + "/"))])
                    return []
                if name not in self._notes and not searched:
                    break
                with self._working:
                    if self._ready.is_set() and searched:
                        self._index(searched)
                        break
                    if self._ready.is_set() and name in self._notes:
                        epoch = server._visible_epoch
                        html, sound = self.render(name)
                        status = "200 OK" if sound else "500 Internal Server Error"
                        start(status, [("Content-Type", "text/html; charset=utf-8")])
                        return [server._inject_js_into_html(html, epoch)]
            return server.serve_request(environ, start)

        server.set_app(respond)

    def _index(self, language: str) -> None:
        assert self._publisher is not None
        if language not in self._indexed:
            self._publisher.search_update(language)()
            self._indexed.add(language)

    def render(self, folder: str) -> tuple[bytes, bool]:
        """The whole page, with its errors on top, and whether it has none."""
        assert self._publisher is not None
        try:
            problems = self._publisher.update([self._notes[folder]])
        except SetupError as error:
            log.error(error)
            return error_box(error).encode(), False
        for problem in problems:
            log.error(problem)
        return (self._publisher.folder.path / folder / "index.html").read_bytes(), not problems
