"""The Python examples in the README and the manual run, and print what they show. Links resolve.

A block with `>>>` is a doctest, and goes on with the names of the block before it. Any other must
run by itself, as it does for a reader who copies it into a file.
"""

import ast
import doctest
import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from textwrap import dedent
from typing import get_args

import pytest
from click.testing import CliRunner
from msgspec.structs import fields

import cardtable
from cardtable import client, history, scene
from cardtable.bots.advice import Reason
from cardtable.bots.arena.results import BotFault, Report, Score
from cardtable.cli import main

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```(?:python|pycon|py)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PUBLIC = {
    "bots": "library/bots.md",
    "client": "library/client.md",
    "fast": "library/fast.md",
    "history": "library/histories.md",
    "rl": "library/rl.md",
    "scene": "developers/scenes.md",
    "scene.lockstep": "developers/lockstep.md",
}
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
EVERY_PAGE = [ROOT / "README.md", ROOT / "benchmarks/README.md", *MANUAL]
PAGES = [page for page in EVERY_PAGE if BLOCK.search(page.read_text(encoding="utf-8"))]


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def run_examples(text, name):
    names = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        source, line = dedent(block[1]), text.count("\n", 0, block.start(1))
        if ">>>" not in source:
            names = {"__name__": "__main__"}
            exec(compile("\n" * line + source, name, "exec"), names)
            continue
        test = doctest.DocTestParser().get_doctest(source, names, name, name, line)
        report = []
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)
        names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page.read_text(encoding="utf-8"), str(page))


def test_the_library_manual_is_among_the_pages():
    assert ROOT / "docs/library/library.md" in PAGES


@pytest.mark.parametrize("example", [">>> pot + 1\n4", "assert 2 == 3"])
def test_a_wrong_example_fails(example):
    with pytest.raises(AssertionError):
        run_examples(f"```python\npot = 2\n```\n```python\n{example}\n```\n", "page")


def test_a_documented_signature_can_be_called_as_it_is_written():
    modules = cardtable, client, history, scene
    public = {name: getattr(module, name) for module in modules for name in module.__all__}
    manual = " ".join(page.read_text(encoding="utf-8") for page in MANUAL)
    # A signature has a default, and no argument that is a value.
    found = re.findall(r"`(\w+)\(((?:\w+, |\*, )*\w+=[^`]*)\)`", manual)
    signatures = [(name, text) for name, text in found if name in public]
    assert "new_hand" in dict(signatures)
    for name, text in signatures:
        written = ast.parse(f"lambda {text}: 0", mode="eval").body.args
        real = inspect.signature(public[name]).parameters
        in_order = [each.name for each in real.values() if each.kind is each.POSITIONAL_OR_KEYWORD]
        assert [each.arg for each in written.args] == in_order[: len(written.args)], name
        assert {each.arg for each in written.kwonlyargs} <= real.keys(), name


def quoted_words(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`+([^`]+)`+", text))))


@pytest.mark.parametrize(("package", "page"), PUBLIC.items())
def test_every_exported_name_is_in_its_page(package, page):
    assert set(import_module(f"cardtable.{package}").__all__) <= quoted_words(page)


def test_the_manual_names_no_internal_module():
    named = {
        name
        for page in EVERY_PAGE
        for name in re.findall(r"\bcardtable\.([\w.]*\w)", page.read_text(encoding="utf-8"))
    }
    assert "scene.lockstep" in named
    source = ROOT / "src" / "cardtable"
    modules = {
        ".".join(file.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        for file in source.rglob("*.py")
    }
    internal = tuple(f"{module}." for module in modules - PUBLIC.keys())
    assert not [name for name in named if f"{name}.".startswith(internal)]


def test_the_keys_and_codes_that_programs_read_are_documented():
    arena = {field.encode_name for kind in (Report, Score, BotFault) for field in fields(kind)}
    assert arena <= quoted_words("library/arena.md")
    equity = CliRunner().invoke(main, ["equity", "AhKh", "QsQd", "--board", "Qh7h2c3s", "--json"])
    assert json.loads(equity.stdout).keys() <= quoted_words("library/library.md")
    assert set(get_args(Reason)) <= quoted_words("protocol/protocol.md")


def prose(page):
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^ *```.*?^ *```", "", text, flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """The anchors that GitHub gives a page's headings. It numbers a repeated one."""
    found = []
    for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE):
        found.append(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
    return {*found} | {f"{name}-{n}" for name in found for n in range(1, found.count(name))}


def links(page):
    """Each relative link or picture of a page, as its file and its anchor."""
    for link in re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', prose(page)):
        if not re.match(r"[a-z]+:", link):
            path, _, anchor = link.partition("#")
            yield (page.parent / (path or page.name)).resolve(), anchor


def broken_links(page):
    return [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", [*EVERY_PAGE, ROOT / "examples/babylon/README.md"], ids=path_of)
def test_every_relative_link_and_anchor_resolves(page):
    assert not broken_links(page)


def test_a_missing_file_or_heading_is_a_broken_link(tmp_path):
    page = tmp_path.resolve() / "page.md"
    page.write_text(
        "# A `pot`, split\n```sh\n# remark\n```\n"
        "[a](#a-pot-split) [b](page.md#remark) ![c](gone.png) [d](https://example.com)\n"
    )
    assert broken_links(page) == [(page, "remark"), (page.with_name("gone.png"), "")]


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    pages = {page.resolve() for page in [*MANUAL, ROOT / "benchmarks/README.md"] if page != index}
    assert pages <= {file for file, _ in links(index)}
