"""`mkdocs serve`, rendering each page when it is asked for: a broken page then fails alone."""

import logging
import threading
from collections.abc import Iterable
from html import escape
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.nav import Navigation

from notekit.pages import NotePage, Pages
from notekit.problems import SetupError

log = logging.getLogger("mkdocs.plugins.notekit")


class Preview:
    def __init__(self) -> None:
        self._rendering = threading.Lock()
        self._ready = threading.Event()
        self._pages: Pages | None = None
        self._by_folder: dict[str, NotePage] = {}

    def pause(self) -> None:
        """Hold requests during a rebuild. Code that is still running is out of date: stop it."""
        self._ready.clear()
        while not self._rendering.acquire(timeout=0.05):
            assert self._pages is not None
            self._pages.project.tools.runner.stop()
        self._rendering.release()

    def resume(self, pages: Pages, env: Environment) -> None:
        self._pages, self._env = pages, env
        self._by_folder = {note.folder: page for note, page in pages.all.items()}
        self._ready.set()

    def attach(self, server: LiveReloadServer) -> None:
        def respond(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
            folder = path.removeprefix(server.mount_path).removesuffix("index.html")
            while True:
                self._ready.wait()
                if folder + "/" in self._by_folder:
                    start("302 Found", [("Location", quote(path + "/"))])
                    return []
                if folder not in self._by_folder:
                    return server.serve_request(environ, start)
                with self._rendering:
                    if self._ready.is_set() and folder in self._by_folder:
                        epoch = server._visible_epoch
                        html, sound = self.render(self._by_folder[folder])
                        break
            status = "200 OK" if sound else "500 Internal Server Error"
            start(status, [("Content-Type", "text/html; charset=utf-8")])
            return [server._inject_js_into_html(html.encode(), epoch)]

        server.set_app(respond)

    def render(self, page: NotePage) -> tuple[str, bool]:
        """The whole page, with its errors on top, and whether it has none."""
        assert self._pages is not None
        try:
            errors = [str(problem) for problem in self._pages.fill([page.note])]
        except SetupError as error:
            errors, page.content = [str(error)], ""
        for message in errors:
            log.error(message)
        shown = "".join(f'<pre class="build-error">{escape(message)}</pre>' for message in errors)
        page.content = shown + str(page.content)
        context = get_context(Navigation([], []), [], self._pages.config, page)
        self._pages.localise(context, page)
        page.active = True
        try:
            return self._env.get_template("main.html").render(context), not errors
        finally:
            page.active = False
