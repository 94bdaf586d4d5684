"""The one place where MkDocs calls us.

MkDocs would empty the site's folder and convert every page. So it gets a scratch folder and no
pages: it builds the theme's own files there, and the publisher does the rest.
"""

import gc
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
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
from mkdocs.utils.templates import TemplateContext

from notekit.fonts import style_sheet
from notekit.notebooks import NOTEBOOK_SUFFIXES
from notekit.offline import add_downloads, require_pdf_tools
from notekit.pages import Pages, speak
from notekit.preview import Preview
from notekit.problems import SetupError
from notekit.project import GLOSSARY, MACROS, Project, Tools
from notekit.publisher import Publisher
from notekit.repository import Repository
from notekit.running.jobs import Limits
from notekit.site import Site
from notekit.sitefolder import SiteFolder
from notekit.store import file_digest
from notekit.typeset import katex_folder

log = logging.getLogger("mkdocs.plugins.notekit")


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise PluginError(str(error)) from None


class NotesPlugin(BasePlugin[LegacyConfig]):
    config_scheme = (
        ("downloads", config_options.Type(bool, default=False)),
        *((name, config_options.Type(int, default=n)) for name, n in asdict(Limits()).items()),
    )

    def __init__(self) -> None:
        self.tools: Tools | None = None
        self.preview: Preview | None = None
        self.pages: Pages
        self.publisher: Publisher
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.preview = Preview() if command == "serve" else None
        # A build keeps most of what it makes, so a frequent search for garbage finds little.
        gc.freeze()
        gc.set_threshold(100_000)

    def on_config(self, config: MkDocsConfig) -> None:
        if self.preview:
            self.preview.pause()
        self._root = Path(config.config_file_path).resolve().parent
        self._repository = Repository(self._root)
        with _plain_errors():
            config.site_url = config.site_url or self._repository.site_url
        config.use_directory_urls = True  # addresses are part of the site's contract
        config.theme.dirs.insert(0, str(Path(__file__).with_name("theme")))
        config.theme.static_templates.add("index.html")
        config.extra["alternate"] = True  # makes the header include our language switch and search
        speak(config, "en")

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._site_dir = config.site_dir
        self._scratch = tempfile.TemporaryDirectory(prefix="notekit-")
        config.site_dir = self._scratch.name
        logging.getLogger("mkdocs.commands.build").addFilter(_is_not_about_the_scratch_folder)
        if not self.preview:
            log.info(f"Building the site in {self._site_dir}")

    @event_priority(-50)  # after mkdocs-jupyter has picked out the notebooks
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        sources, assets = [], []
        for file in (file for file in files if file.inclusion.is_included()):
            if _is_page(file):
                sources.append(file.src_uri)
            elif not _is_unused(file.src_uri):
                assets.append(file)
        with _plain_errors():
            assets += _katex_files(config)
            if self.tools is None or self.tools.root != self._root:
                self._close_tools()
                self.tools = Tools(self._root)
            docs = Path(config.docs_dir).resolve()
            site = Site(docs, sources, [file.src_uri for file in assets], self.tools.store)
            limits = Limits(**{name: self.config[name] for name in asdict(Limits())})
            markdown = config.markdown_extensions, config.mdx_configs
            project = Project(site, self.tools, limits, *markdown)
            project.downloads = self.config["downloads"] and not self.preview
            if project.downloads:
                require_pdf_tools()
            self.pages = Pages(project, config, self._repository)
        return Files(assets)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.trim_blocks = env.lstrip_blocks = True
        env.auto_reload = False
        self.pages.env = env

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        context["pages"] = [page.file for page in self.pages.all.values()]  # for the sitemap

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.tools and self._scratch
        config.site_dir = self._site_dir
        key = f"what was last published in {config.site_dir}"
        manifest = self.preview.manifest if self.preview else self.tools.store.get(key)
        folder = SiteFolder(Path(config.site_dir), manifest)
        settings = (
            file_digest(Path(config.config_file_path)),
            [config.site_url, self._repository.url, self.pages.project.downloads],
        )
        self.publisher = Publisher(self.pages, folder, settings)
        with self._scratch as built:
            self.publisher.copy_theme(Path(built))
        if self.preview:
            self.preview.resume(self.publisher)
            return
        with _plain_errors():
            try:
                self._publish()
            finally:
                self.tools.store.put({key: folder.manifest})
                self._close_tools()

    def _publish(self) -> None:
        publisher = self.publisher
        problems = publisher.update_all()
        downloads = add_downloads(publisher) if publisher.project.downloads and not problems else []
        publisher.folder.keep_only(publisher.units + downloads)
        for problem in problems:
            log.error(problem)
        if problems:
            raise PluginError(f"{len(problems)} error{'s' * (len(problems) > 1)} in the sources")

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        if self.preview and self.tools:
            self.preview.attach(server)
            if (snippets := self.tools.root / "snippets").is_dir():
                server.watch(str(snippets))

    def on_shutdown(self) -> None:
        self.preview = None  # MkDocs keeps this object for the life of the process
        self._close_tools()

    def _close_tools(self) -> None:
        if self.tools:
            self.tools.close()
            self.tools = None


def _is_not_about_the_scratch_folder(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith(("Cleaning site", "Building documentation to"))


def _is_page(file: File) -> bool:
    """MkDocs and mkdocs-jupyter both overlook a suffix in capitals."""
    suffix = "." + file.src_uri.rpartition(".")[2]
    in_capitals = not suffix.islower() and suffix.lower() in (".md", *NOTEBOOK_SUFFIXES)
    return file.is_documentation_page() or in_capitals


def _is_unused(path: str) -> bool:
    theme_search = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
    return path.startswith(theme_search) or path in (MACROS, GLOSSARY)


def _katex_files(config: MkDocsConfig) -> list[File]:
    fonts = {f"fonts/{file.name}": file for file in sorted(katex_folder().glob("fonts/*.woff2"))}
    return [
        File.generated(config, f"assets/katex/{name}", abs_src_path=str(file))
        for name, file in {"katex.min.css": style_sheet(), **fonts}.items()
    ]
