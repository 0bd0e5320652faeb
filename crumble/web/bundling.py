"""Joining a script or a style sheet with all that it imports, so that a browser fetches one file.

The sources are ordinary ES modules and CSS, and work just as well unjoined. No bundler for Python is well
kept, and hosts have no Node.js, so this one understands only the few forms that the sources use. It refuses
the others, and does not guess.
"""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

_COMMENT_LINES = re.compile(r"^ *(//[^\n]*|/\*([^*]|\*(?!/))*\*/)\n", re.MULTILINE)

_JS_IMPORT = re.compile(r'^import \{(?P<names>[^}]*)\} from "(?P<path>\.[^"]+)";\n', re.MULTILINE)
_JS_EXPORT = re.compile(r"^export (?P<declaration>(?:const|class|(?:async )?function) (?P<name>\w+))", re.M)
_JS_NO_EXPORTS = "export {};\n"
# These depend on a module's own address, or on its bindings staying live. Neither survives joining.
_JS_OTHER_FORMS = re.compile(r"^(import|export)\b.*|\bimport(\(|\.meta).*", re.MULTILINE)

_CSS_IMPORT = re.compile(r'^@import "(?P<path>[^":]+)";\n', re.MULTILINE)
_CSS_OTHER_FORMS = re.compile(r"@import\b.*")
_CSS_RELATIVE_URL = re.compile(r'url\("(?P<path>[^"/#:][^":]*)"\)')


class CannotBundle(Exception):
    pass


class _Source(NamedTuple):
    path: str
    text: str

    def resolve(self, relative: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), relative))


def without_comments(text: str) -> str:
    """The text without the comments that have lines of their own. Finding the rest would take a parser."""
    return _COMMENT_LINES.sub("", text)


def compact(text: str) -> str:
    """The text without indents or needless line breaks. No string may run over a line's end."""
    lines = filter(None, map(str.lstrip, text.split("\n")))
    return "".join(line if line[-1] in "{};,([" and "//" not in line else line + "\n" for line in lines)


def bundle(entry: str, texts: Mapping[str, str]) -> str:
    """One script or style sheet, after all that it imports. `texts` holds every source, by its path."""
    if entry.endswith(".css"):
        return "".join(_sheet(source, entry) for source in _in_order(entry, texts, _CSS_IMPORT))
    *imported, last = _in_order(entry, texts, _JS_IMPORT)
    constants = {source.path: f"${number}" for number, source in enumerate(imported)}
    modules = "".join(_module_in_own_scope(source, constants) for source in imported)
    return modules + _with_imports_resolved(last, constants)


def _in_order(entry: str, texts: Mapping[str, str], imports: re.Pattern[str]) -> list[_Source]:
    """The entry and all that it imports, once each, in the order in which a browser would run them."""
    done: dict[str, _Source] = {}

    def visit(path: str, importers: list[str]) -> None:
        if path in importers:
            raise CannotBundle(f"These import each other in a circle: {', '.join(importers)}.")
        if path not in texts:
            raise CannotBundle(f"{importers[-1]} imports {path}, which does not exist.")
        if path not in done:
            source = _Source(path, texts[path])
            for found in imports.finditer(source.text):
                visit(source.resolve(found["path"]), [*importers, path])
            done[path] = source

    visit(entry, [])
    return list(done.values())


def _sheet(source: _Source, entry: str) -> str:
    def seen_from_entry(url: re.Match[str]) -> str:
        return f'url("{posixpath.relpath(source.resolve(url["path"]), posixpath.dirname(entry))}")'

    rules = _CSS_IMPORT.sub("", source.text)
    if other := _CSS_OTHER_FORMS.search(rules):
        raise CannotBundle(f'{source.path} has `{other[0]}`. Use only `@import "file.css";`.')
    return _CSS_RELATIVE_URL.sub(seen_from_entry, rules)


def _module_in_own_scope(source: _Source, constants: Mapping[str, str]) -> str:
    """The module as a function that runs at once. A constant holds what it exports."""
    exports = ", ".join(found["name"] for found in _JS_EXPORT.finditer(source.text))
    body = _without_exports(_with_imports_resolved(source, constants))
    function = f"async () => {{\n{body}return {{ {exports} }};\n}}"
    return f"const {constants[source.path]} = await ({function})();\n"


def _with_imports_resolved(source: _Source, constants: Mapping[str, str]) -> str:
    """The module with each import made into a look-up in the constant of the module that it names."""

    def resolved(found: re.Match[str]) -> str:
        names = found["names"].replace(" as ", ": ")
        return f"const {{{names}}} = {constants[source.resolve(found['path'])]};\n"

    text = _JS_IMPORT.sub(resolved, source.text)
    if other := _JS_OTHER_FORMS.search(_without_exports(text)):
        raise CannotBundle(
            f'{source.path} has `{other[0]}`. Use only `import {{ name }} from "./file.js";`, '
            "and `export` in front of a function, a class or a const."
        )
    return text


def _without_exports(text: str) -> str:
    return _JS_EXPORT.sub(r"\g<declaration>", text).replace(_JS_NO_EXPORTS, "")
