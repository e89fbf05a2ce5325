"""The Python examples in the README and the manual run, and print what they show.

The blocks of one page run in order and share their names. A block with `>>>` is a doctest.
"""

import doctest
import re
from pathlib import Path
from textwrap import dedent

import pytest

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


@pytest.mark.parametrize("example", [">>> pot + 1\n4", "assert pot == 3"])
def test_a_wrong_example_fails(example):
    with pytest.raises(AssertionError):
        run_examples(f"```python\npot = 2\n```\n```python\n{example}\n```\n", "page")
