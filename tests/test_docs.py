"""The Python examples in the README and the manual run, and print what they show.

A block with `>>>` is a doctest, and goes on with the names of the block before it. Any other must
run by itself, as it does for a reader who copies it into a file.
"""

import ast
import doctest
import inspect
import re
from pathlib import Path
from textwrap import dedent

import pytest

import cardtable
from cardtable import client, history, scene

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```(?:python|pycon|py)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page.read_text(encoding="utf-8"), str(page))


def test_the_library_manual_is_among_the_pages():
    assert ROOT / "docs" / "library.md" in PAGES


@pytest.mark.parametrize("example", [">>> pot + 1\n4", "assert 2 == 3"])
def test_a_wrong_example_fails(example):
    with pytest.raises(AssertionError):
        run_examples(f"```python\npot = 2\n```\n```python\n{example}\n```\n", "page")


def test_a_documented_signature_can_be_called_as_it_is_written():
    modules = cardtable, client, history, scene
    public = {name: getattr(module, name) for module in modules for name in module.__all__}
    manual = " ".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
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
