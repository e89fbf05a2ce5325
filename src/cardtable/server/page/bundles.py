"""Which files travel together. Each is in exactly one bundle, named by a hash of its content."""

import hashlib
import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from rcssmin import cssmin
from rjsmin import jsmin

from cardtable.server.page.modules import JoinError, Module, rewrite

_FAMILIES = ("poker", "hokm", "pasur", "plain")

# Styles and parts of the catalogue that are wanted together, styles in the order of the cascade.
# Any other is a bundle by itself.
_STYLES = {
    "base": ("base", "room", "loading"),
    "table": ("table", "fair", "claims"),
    "felt": ("cards", "felt", "felt-compact", "hand"),
    "poker": ("poker", "poker-bar"),
}
_STRINGS = {
    "room": ("room", "games", "table", "menu", "fair", "cards", "felt", "hand"),
    "poker": ("poker", "poker-room"),
    "match": ("match", "match-setup", "hokm", "pasur", "plain"),
}

_CSS_IMPORT = re.compile(r'@import "([\w-]+\.css)";')
_KEY = re.compile(r'^  "?([^\s":]+)"?:', re.M)


class Page(NamedTuple):
    html: str
    bundles: dict[str, bytes]


def join_page(web: Path) -> Page:
    """`index.html` with the addresses filled in, and the bundles by their file names."""
    bundles: dict[str, bytes] = {}
    contents: dict[str, list[str]] = {}

    def add(name: str, kind: str, text: str, files: Iterable[str] = ()) -> str:
        body = text.encode()
        file = f"{name}.{hashlib.sha256(body).hexdigest()[:12]}.{kind}"
        bundles[file] = body
        contents[file] = list(files)
        return file

    modules = _read_modules(web)
    for name, files in _group_scripts(modules).items():
        add(name, "js", '"use strict";' + "\n".join(modules[each].script for each in files), files)
    styles = {
        name: add(name, "css", cssmin("".join(_read_style(web / each) for each in files)), files)
        for name, files in _group_styles(web).items()
    }
    html = (web / "index.html").read_text("utf-8").replace("{contents}", json.dumps(contents))
    loader = add("loader", "js", jsmin((web / "loader.js").read_text("utf-8")))
    return Page(html.replace("{loader}", loader).replace("{base}", styles["base"]), bundles)


def _read_modules(web: Path) -> dict[str, Module]:
    paths = sorted([*web.glob("js/**/*.js"), *web.glob("strings/*/*.js")])
    sources = {path.relative_to(web).as_posix(): path.read_text("utf-8") for path in paths}
    for name, source in sources.items():
        # A translation with every key says so, which spares its readers the English.
        if name.startswith("strings/"):
            english = sources.get(f"strings/en/{posixpath.basename(name)}", "")
            if set(_KEY.findall(english)) <= set(_KEY.findall(source)):
                sources[name] += "\nexport const whole = true;"
    modules = {name: rewrite(name, source) for name, source in sources.items()}
    try:
        TopologicalSorter({name: module.imports for name, module in modules.items()}).prepare()
    except CycleError as error:
        raise JoinError(f"modules import each other: {' < '.join(error.args[1])}") from None
    return modules


def _group_scripts(modules: Mapping[str, Module]) -> dict[str, list[str]]:
    """By the screens that import a module. What none imports at once goes with its folder."""

    def reach(*roots: str) -> set[str]:
        found = [f"js/{root}.js" for root in roots]
        for name in found:
            if name in modules:
                found.extend(each for each in modules[name].imports if each not in found)
        return set(found)

    start, table = reach("main"), reach("room/table/visit")
    home = reach("room/home/home", "room/families/poker-setup", "room/families/match-setup")
    screens = {
        family: reach(
            f"games/{family}/screen", f"room/families/{family if family == 'poker' else 'match'}"
        )
        for family in _FAMILIES
    }

    def bundle_of(name: str) -> str:
        path = Path(name)
        if path.parts[0] == "strings":
            shared = (group for group, parts in _STRINGS.items() if path.stem in parts)
            return f"{path.parent.name}-{next(shared, path.stem)}"
        families = [family for family, needs in screens.items() if name in needs]
        if name in start or (name in home and (name in table or families)):
            return "start"
        if name in home or name in table:
            return "home" if name in home else "table"
        if len(families) > 1:
            return "table" if "poker" in families else "match"
        return families[0] if families else "-".join(path.parent.parts)

    groups = defaultdict(list)
    for name in modules:
        groups[bundle_of(name)].append(name)
    return groups


def _group_styles(web: Path) -> dict[str, list[str]]:
    paths = sorted(web.glob("css/*.css"))
    imported = {name for path in paths for name in _CSS_IMPORT.findall(path.read_text("utf-8"))}
    taken = {Path(name).stem for name in imported}.union(*_STYLES.values())
    groups = _STYLES | {path.stem: (path.stem,) for path in paths if path.stem not in taken}
    return {name: [f"css/{part}.css" for part in parts] for name, parts in groups.items()}


def _read_style(path: Path) -> str:
    text = _CSS_IMPORT.sub(lambda rule: _read_style(path.parent / rule[1]), path.read_text("utf-8"))
    if "@import" in text:
        raise JoinError(f'{path.name} has an @import that is not of the form @import "name.css";')
    return text
