"""The one place where MkDocs calls us."""

import logging
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from notekit.notebooks import NOTEBOOK_SUFFIXES
from notekit.pages import NotePage, Pages, speak
from notekit.preview import Preview
from notekit.problems import SetupError
from notekit.project import MACROS, Project, Tools
from notekit.running.jobs import Limits
from notekit.site import Site
from notekit.typeset import katex_folder

log = logging.getLogger("mkdocs.plugins.notekit")


class NotesPlugin(BasePlugin[LegacyConfig]):
    config_scheme = tuple(
        (name, config_options.Type(int, default=value)) for name, value in asdict(Limits()).items()
    )

    def __init__(self) -> None:
        self.tools: Tools | None = None
        self.preview: Preview | None = None
        self.pages: Pages

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.preview = Preview() if command == "serve" else None

    def on_config(self, config: MkDocsConfig) -> None:
        if self.preview:
            self.preview.pause()
        config.use_directory_urls = True  # addresses are part of the site's contract
        config.theme.dirs.insert(0, str(Path(__file__).with_name("theme")))
        config.theme.static_templates.add("index.html")
        config.extra["alternate"] = True  # makes the header include our language switch
        speak(config, "en")

    @event_priority(-50)  # after mkdocs-jupyter has picked out the notebooks
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        included = [file for file in files if file.inclusion.is_included()]
        sources = [file.src_uri for file in included if _is_page(file)]
        assets = [file for file in included if _is_published_as_it_is(file)]
        root, docs = Path(config.config_file_path).resolve().parent, Path(config.docs_dir).resolve()
        try:
            assets += _katex_files(config)
            if self.tools is None or self.tools.root != root:
                self.on_shutdown()
                self.tools = Tools(root)
            site = Site(docs, sources, [file.src_uri for file in assets])
            markdown = config.markdown_extensions, config.mdx_configs
            project = Project(site, self.tools, Limits(**self.config), *markdown)
            self.pages = Pages(project, config)
        except SetupError as error:
            raise PluginError(str(error)) from None
        # `serve` renders a page when it is asked for, so MkDocs is given none to build.
        return Files(assets + [page.file for page in self.pages.all.values() if not self.preview])

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.preview:
            return
        self.pages.link()
        try:
            problems = self.pages.fill(self.pages.project.site.notes)
        except SetupError as error:
            raise PluginError(str(error)) from None
        finally:
            self.on_shutdown()
        for problem in problems:
            log.error(problem)
        if problems:
            raise PluginError(f"{len(problems)} error{'s' * (len(problems) > 1)} in the sources")

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._env = env

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        assert isinstance(page, NotePage)
        self.pages.localise(context, page)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.preview:
            self.pages.link()
            self.preview.resume(self.pages, self._env)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        if self.preview and self.tools:
            self.preview.attach(server)
            if (snippets := self.tools.root / "snippets").is_dir():
                server.watch(str(snippets))

    def on_shutdown(self) -> None:
        if self.tools:
            self.tools.close()
            self.tools = None


def _is_page(file: File) -> bool:
    """MkDocs and mkdocs-jupyter both overlook a suffix in capitals."""
    suffix = Path(file.src_uri).suffix
    in_capitals = not suffix.islower() and suffix.lower() in (".md", *NOTEBOOK_SUFFIXES)
    return file.is_documentation_page() or in_capitals


def _is_published_as_it_is(file: File) -> bool:
    unused = file.src_uri.startswith("assets/javascripts/lunr/") or file.src_uri in (
        MACROS,
        "glossary.yaml",
    )
    return not _is_page(file) and not unused


def _katex_files(config: MkDocsConfig) -> list[File]:
    folder = katex_folder()
    return [
        File.generated(
            config, f"assets/katex/{file.relative_to(folder).as_posix()}", abs_src_path=str(file)
        )
        for file in [folder / "katex.min.css", *sorted(folder.glob("fonts/*.woff2"))]
    ]
