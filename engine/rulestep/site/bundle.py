"""The front end in engine/web, bundled by esbuild."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from rulestep.site.errors import BuildError
from rulestep.site.fonts import slimmed

WEB = "engine/web"
OLDEST_BROWSERS = "safari16.4,chrome112,firefox115"  # Pyodide's own floor


def bundle(source: Path, assets: Path, scratch: Path) -> None:
    """Writes the scripts, the style sheet, the font and the icon into `assets`."""
    project = source if _esbuild(source) else _install(source, scratch / "web")
    web = project / WEB
    out = f"--outdir={assets.resolve()}"
    pages = (f"main={WEB}/main.js", f"embed={WEB}/share/embed.js")
    _run(project, *pages, out, "--format=esm", "--splitting", "--chunk-names=[name]-[hash]")
    _run(project, f"{WEB}/engine/worker.js", f"{out}/engine", "--format=esm", "--external:../runtime/*")
    sheets = sorted(web.rglob("*.css"))  # one request for all styles
    imports = "".join(f'@import "./{sheet.relative_to(project).as_posix()}";' for sheet in sheets)
    styles = f"--outfile={assets.resolve() / 'rulestep.css'}"
    _run(project, styles, "--loader=css", "--loader:.woff2=file", "--asset-names=[name]", given=imports)
    for font in assets.glob("*.woff2"):
        font.write_bytes(slimmed(font.read_bytes()))
    shutil.copy(web / "icon.svg", assets)


def _esbuild(project: Path) -> str | None:
    return shutil.which("esbuild", path=project / "node_modules/.bin")


def _install(source: Path, project: Path) -> Path:
    """An installed package has the sources and the lock file, but no node_modules."""
    if not (npm := shutil.which("npm")):
        raise BuildError("Install Node.js 20 or later, whose npm fetches the site's JavaScript packages.")
    shutil.copytree(source / WEB, project / WEB)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(source / name, project)
    done = subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=project, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"npm could not fetch the site's JavaScript packages:\n{done.stderr.strip()}")
    return project


def _run(project: Path, *arguments: str, given: str = "") -> None:
    options = ["--bundle", "--minify", "--charset=utf8", f"--target={OLDEST_BROWSERS}", "--log-level=warning"]
    command = [str(_esbuild(project)), *arguments, *options]
    done = subprocess.run(command, cwd=project, input=given, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"esbuild could not bundle the front end:\n{done.stderr.strip()}")
