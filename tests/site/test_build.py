import json
import re
import shutil
import sys
import zipfile

import pytest
from markdown import markdown

from rulestep import games
from rulestep.site import catalogue, runtime
from rulestep.site.errors import BuildError
from rulestep.site.extension import RulestepExtension
from rulestep.site.release import check_links
from tests.support import ROOT


@pytest.mark.parametrize(
    "text", ["[[kyoukai.damage.nope]]", "::: rules kyoukai.nope", "::: replay kyoukai/nope", "::: nope"]
)
def test_an_unknown_rule_replay_or_directive_fails_the_build(text, tmp_path):
    with pytest.raises(BuildError, match=r"on the page /here/: unknown .*nope"):
        markdown(f"::: page here/\n\n{text}", extensions=[RulestepExtension(project=str(tmp_path))])


def test_a_replay_that_the_engine_disagrees_with_fails_the_build(tmp_path):
    (tmp_path / "kyoukai").mkdir()
    text = (ROOT / "replays/kyoukai/two-hits.yaml").read_text().replace("field.c3: null", "field.c3: Bulwark")
    (tmp_path / "kyoukai/wrong.yaml").write_text(text)
    with pytest.raises(BuildError, match="expected Bulwark, actual null"):
        catalogue.load(tmp_path)


def test_a_missing_rule_and_the_links_to_it_fail_the_build(site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    page = copy / "kyoukai/rules/index.html"
    page.write_text(page.read_text().replace(' id="kyoukai.damage.reset"', ""))
    with pytest.raises(BuildError, match=r"has a broken link: .*kyoukai\.damage\.reset"):
        check_links(copy)


@pytest.mark.parametrize("game", games.GAMES)
def test_each_rule_shows_its_basis_its_link_and_what_exercises_it(site, game):
    blocks = (site / game / "rules/index.html").read_text().split('<div class="rs-rule" ')
    listed = json.loads((site / game / "rules.json").read_text())["rules"]
    links = json.loads(next(site.glob(f"*/games/{game}.links.json")).read_bytes())
    assert [each["id"] for each in listed] == [rule.id for rule in games.ruleset(game).book.in_order()]
    for rule in listed:
        (block,) = [each for each in blocks if f'<h3 id="{rule["id"]}"' in each]
        assert f'<span class="rs-badge" data-basis="{rule["basis"]}"' in block
        assert f'class="rs-copy" href="#{rule["id"]}"' in block
        shown = [url.partition("#")[0] for kind in links[rule["id"]].values() for url, _ in kind]
        assert all((site / url / "index.html").is_file() for url in shown)
        assert rule["descriptive"] or shown
        assert [each for each in rule["official"] if f"§{each['number']}" not in block] == []
    assert len(list((site / game / "rulings").iterdir())) > 25


def test_the_engine_and_the_library_are_bytecode_where_they_can_be(site):
    (folder,) = site.glob("*/runtime")
    ending = ".pyc" if sys.version_info[:2] == runtime.PYODIDE_PYTHON else ".py"
    for archive in (*folder.glob("*.whl"), folder / "python_stdlib.zip"):
        assert set(re.findall(r"\.pyc?$", "\n".join(zipfile.ZipFile(archive).namelist()), re.MULTILINE)) == {ending}


def test_the_build_and_package_json_name_the_same_pyodide():
    assert json.loads((ROOT / "package.json").read_text())["dependencies"]["pyodide"] == runtime.PYODIDE


def test_no_released_page_has_gone(site):
    released = (ROOT / "tests/released/pages.txt").read_text().split()
    assert [page for page in released if not (site / page / "index.html").exists()] == []


def test_materials_own_search_is_not_shipped(site):
    assert {path.name.partition(".")[0] for path in (site / "assets/javascripts").iterdir()} == {"bundle"}
