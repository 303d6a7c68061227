"""The MkDocs plugin. It only calls the builder, which it loads afresh when the engine is edited during `serve`."""

from __future__ import annotations

import html
import logging
import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

log = logging.getLogger("mkdocs.plugins.rulestep")
_ENGINE = Path(__file__).parent.parent
_PAGES_BETWEEN_REPORTS = 200
_MATERIALS_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")  # Ask takes its place
_ERROR_PAGE = (
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A mistake</title>'
    '<body><h1>The site cannot be built</h1><pre style="white-space: pre-wrap">{}</pre>'
    "<p>This page comes back when the file is saved again without it.</p></body>"
)


def _ours(module: str) -> Any:
    """Never imported at the top, where it would outlive a reload."""
    return import_module(f"rulestep.{module}")


class _Unchanged(File):
    """It is already being served. MkDocs can link to it, but neither renders nor copies it."""

    def is_documentation_page(self) -> bool:
        return False

    def copy_file(self, dirty: bool = False) -> None:
        pass


class _NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class RulestepPlugin(BasePlugin[_NoOptions]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.say: Callable[[str], None] = log.info
        self._serving = False
        self._scratch = TemporaryDirectory(prefix="rulestep-")
        self._builder: Any = None
        self._seen: dict[str, object] = {}
        self._target = Path()
        self._pages_left = 0

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_shutdown(self) -> None:
        self._scratch.cleanup()

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        self._target = Path(config.site_dir)
        if not self._serving:
            _ours("site.target").check_target(self._target)
        self._catch_up(Path(config.config_file_path), config)
        extension = _ours("site.builder").EXTENSION
        config.mdx_configs[extension] = self._builder.prepare(config.site_url or "", config.repo_url or "")
        config.markdown_extensions.append(extension)
        config.docs_dir, config.site_dir = str(self._builder.area.folder), str(self._builder.pages)
        if config.site_url:  # which instant navigation needs
            config.theme["features"] = [*config.theme["features"], "navigation.instant"]
        return config

    def _catch_up(self, config_file: Path, config: MkDocsConfig) -> None:
        """An edit to the engine or to what every page shares starts the whole build again."""
        files = _ours("site.staging_area")
        engine = files.files_under(_ENGINE)
        shared = [config_file, *files.files_under(Path(config.theme.custom_dir or config.docs_dir))]
        now = {
            "rules": files.stamps(path for path in engine if path.parent.name == "rules"),
            "engine": files.stamps([*(path for path in engine if path.parent.name != "rules"), *shared]),
        }
        edited = {key for key in self._seen if self._seen[key] != now[key]}
        if "engine" in edited or (edited and not _ours("site.rule_refresh").refresh_rules()):
            for name in [name for name in sys.modules if name.partition(".")[0] == "rulestep" and name != __name__]:
                del sys.modules[name]
            invalidate_caches()
            self._builder = None
        self._seen = now
        if not (self._builder and self._serving):
            scratch = Path(mkdtemp(dir=self._scratch.name)).resolve()
            self._builder = _ours("site.builder").Builder(config_file.parent, scratch, self.say)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in [file for file in files if file.src_uri.startswith(_MATERIALS_SEARCH)]:
            files.remove(file)
        for file in files if self._builder.previewed else ():
            if file.src_uri not in self._builder.area.changed and file.url is not None:  # reading it settles it
                file.__class__ = _Unchanged
        self._pages_left = len(files.documentation_pages())
        return files

    def on_page_content(self, content: str, /, **others: Any) -> str:
        if self._pages_left % _PAGES_BETWEEN_REPORTS == 0:
            self.say(f"Writing the pages: {self._pages_left} to go...")
        self._pages_left -= 1
        return content

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        (self._builder.preview if self._serving else self._builder.release)(self._target)
        config.site_dir = str(self._target)

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, _ours("core.errors").RulestepError):
            raise Abort(str(error)) from None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> LiveReloadServer:
        source = Path(config.config_file_path).parent
        server.unwatch(config.docs_dir)
        for folder in (source / "docs", source / "replays", source / "engine/web", _ENGINE):
            server.watch(str(folder))
        covered: dict[Path, bytes] = {}

        def rebuild() -> None:
            """Left to itself, MkDocs would answer no request until a mistake is mended."""
            while covered:
                page, content = covered.popitem()
                page.write_bytes(content)
            try:
                builder()
            except Exception as error:
                message = error.message if isinstance(error, Abort) else f"{type(error).__name__}: {error}"
                log.error(message, exc_info=not isinstance(error, Abort))
                for page in Path(server.root).rglob("index.html"):
                    covered[page] = page.read_bytes()
                    page.write_text(_ERROR_PAGE.format(html.escape(message)), encoding="utf-8")

        server.builder = rebuild
        return server
