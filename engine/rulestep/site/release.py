"""What is done to the generated site: its links are checked, and it is sealed as one release."""

from __future__ import annotations

import hashlib
import json
import posixpath
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulestep import games
from rulestep.site.errors import BuildError
from rulestep.site.prose import ASSETS, ROOT

_LINK = re.compile(r'<(?:a|rulestep-\w+)\s[^>]*?(?:href|src)="([^"]+)"')
_NOT_KEPT_OFFLINE = re.compile(r"\.map$|\.gz$|^offline-worker\.js$|^\.")


def make_links_relative(site: Path) -> None:
    for page in site.rglob("*.html"):
        up = "../" * (len(page.relative_to(site).parts) - 1)
        page.write_bytes(page.read_bytes().replace(f'="{ROOT}'.encode(), f'="{up}'.encode()))


def check_links(site: Path, only: Iterable[str] | None = None) -> None:
    """The generator cannot check the links that the extension writes as HTML. `only` names the pages to check."""

    @cache
    def ids(page: str) -> Counter[str]:
        return Counter(re.findall(r'\sid="([^"]+)"', (site / page).read_text(encoding="utf-8")))

    @cache
    def file_at(address: str) -> str | None:
        name = posixpath.normpath(f"{address}/index.html") if (site / address).is_dir() else address
        return name if (site / name).is_file() else None

    pages = [path.relative_to(site).as_posix() for path in site.rglob("index.html")] if only is None else list(only)
    faults = []
    for game in games.GAMES:
        if (page := f"{game}/rules/index.html") in pages:
            shown = {rule: ids(page)[rule] for rule in games.ruleset(game).book.rules}
            faults += [f"{game}/rules/ shows {rule} {times} times" for rule, times in shown.items() if times != 1]
    for page in pages:
        for link in set(_LINK.findall((site / page).read_text(encoding="utf-8"))):
            url = urlsplit(unescape(link))
            if url.scheme or url.path.startswith("/"):
                continue
            target = file_at(posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(url.path))))
            anchor = "=" not in url.fragment and url.fragment  # with =, it is a widget's state
            if not target or (anchor and anchor not in ids(target)):
                faults.append(f"{page} has a broken link: {link}")
    if faults:
        raise BuildError("\n".join(sorted(faults)[:40]))


def seal(site: Path) -> None:
    """Gives the assets an address of this release's own, so that no page ever meets another release's code."""
    digest = hashlib.sha256()
    for path in _files(site):
        if not path.name.startswith("sitemap"):
            digest.update(path.relative_to(site).as_posix().encode() + path.read_bytes())
    release = digest.hexdigest()[:12]
    (site / ASSETS).rename(site / f"{ASSETS}-{release}")
    for page in site.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(f"{ASSETS}/".encode(), f"{ASSETS}-{release}/".encode()))
    files = {path.relative_to(site).as_posix(): path for path in _files(site)}
    kept = {
        name.removesuffix("index.html"): f"sha256-{b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"
        for name, path in files.items()
        if not _NOT_KEPT_OFFLINE.search(name)
    }
    kept["sitemap.xml"] = ""  # it holds the date, and so is no part of the release's fingerprint
    worker = site / "offline-worker.js"
    head = f"self.RELEASE = {json.dumps({'id': release, 'files': kept})};\n"
    worker.write_text(head + worker.read_text(encoding="utf-8"), encoding="utf-8")


def _files(site: Path) -> list[Path]:
    return sorted(path for path in site.rglob("*") if path.is_file())
