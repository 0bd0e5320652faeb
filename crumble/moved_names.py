"""Keeps every released import working after its code has moved. Our own code uses only the new names.

Nothing is loaded until an old name is asked for. To move or rename something public, add a line to `MOVED`.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MOVED = {
    "archive.batch": ["making.parallel_search"],
    "archive.board_file": ["formats.board_file"],
    "archive.building": ["archive.extending", "archive.shipped", "days.repeats"],
    "archive.calendar": ["days.numbering", "days.rotation", "days.midnight"],
    "archive.cells": ["formats.cells"],
    "archive.holidays": ["days.holidays"],
    "archive.json_file": ["formats.json_file"],
    "archive.maker": ["making.background_search", "making.orders"],
    "archive.repeats": ["days.repeats"],
    "archive.review_sheet": ["making.review_sheet", "making.shipped_themes", "making.pictures"],
    "archive.schedule": ["archive.theme_choice", "days.repeats"],
    "archive.schedule:schedule": ["archive.theme_choice:choose_themes"],
    "archive.streaks": ["days.streaks"],
    "archive.theme_file": ["formats.theme_file", "making.shipped_themes"],
    "archive.theme_sheet": ["formats.theme_spreadsheet"],
    "archive.typed": [
        "formats.word_lists",
        "formats.decoding",
        "formats.titles",
        "formats.dates",
        "formats.difficulty",
        "plain_text",
        "days.wording",
    ],
    "archive.uploads": ["formats.uploads"],
    "cli.progress": ["cli.progress_bar"],
    "cli.themes": ["cli.theme_input"],
    "engine.tracing": ["engine.word_finder"],
    "generator.theme": ["generator.usable_words"],
    "loose_ends.ending": ["loose_ends.closing_views"],
    "loose_ends.foresight": ["loose_ends.lookahead"],
    "loose_ends.record": ["loose_ends.notation"],
    "services.belongings": ["services.player_data"],
    "services.browsing": ["services.archive_browsing"],
    "services.codes": ["services.linking_codes"],
    "services.desk.days": ["services.desk.day_edits"],
    "services.desk.drafts": ["services.desk.review"],
    "services.desk.making": ["services.desk.board_orders", "services.desk.spreadsheets"],
    "services.desk.oven": ["services.desk.job_runner"],
    "services.desk.remembered": ["services.desk.past_rulings", "services.shipped_boards"],
    "services.desk.rulings": ["services.desk.appeals"],
    "services.desk.schedule": [
        "services.desk.calendar",
        "services.desk.figures",
        "services.days_left",
        "services.site",
    ],
    "services.loose_ends.thinking": ["services.loose_ends.threads"],
    "services.loose_ends.thinking:think": ["services.loose_ends.threads:in_thread"],
    "services.loose_ends.thinking:think_as_computer": ["services.loose_ends.threads:in_computer_thread"],
    "services.publishing:set_aside": ["services.publishing:return_to_drafts"],
    "services.results": ["engine.result"],
    "services.throttle": ["services.guess_limits"],
    "storage.boards": ["storage.shipped_boards"],
    "storage.boards:board_of": ["formats.board_values:board_from_values"],
    "storage.boards:content": ["formats.board_values:board_to_values"],
    "storage.codes": ["storage.linking_codes"],
    "storage.desk.turns": ["storage.desk.lock"],
    "storage.desk.turns:take_turn": ["storage.desk.lock:lock_desk"],
    "storage.kept_games": ["storage.player_games"],
    "storage.migrations:alone": ["storage.migrations:exclusive_transaction"],
    "storage.sqlite_files:appearing_whole": ["storage.sqlite_files:atomic_write"],
    "storage.sqlite_files:set_aside": ["storage.sqlite_files:move_out_of_the_way"],
    "storage.tables.desk": ["storage.tables.appeals", "storage.tables.refunds"],
    "storage.tables.play": ["storage.tables.shipped"],
    "storage.throttles": ["storage.guess_counts"],
    "web.middleware.observing": ["web.middleware.logs_and_metrics"],
    "web.routes.desk.door": ["web.routes.desk.sign_in"],
    "web.routes.desk.drafts": ["web.routes.desk.review"],
    "web.routes.desk.make": ["web.routes.desk.board_orders"],
    "web.routes.desk.visit": ["web.routes.desk.admin_request"],
    "web.routes.desk.visit:Visit": ["web.routes.desk.admin_request:AdminRequest"],
    "web.routes.install": ["web.routes.home_screen"],
    "web.routes.progress": ["web.routes.devices"],
}
"""An old "module" and the modules that now hold its names, or an old "module:name" and its new one."""

_OLD_MODULES = {"crumble." + old.partition(":")[0] for old in MOVED}
_before_patching: dict[tuple[ModuleType, str], object] = {}


class _OldModule(ModuleType):
    """Looks for each name that it lacks in the places that `MOVED` gives."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":  # for `from ... import *`
            return [each for each in dir(self) if not each.startswith("_")]
        if home := self._new_home(name):
            return getattr(*home)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        """A program that changes a limit or patches a function means the one that our code reads."""
        if name not in vars(self) and (home := self._new_home(name)):
            _before_patching.setdefault(home, getattr(*home))
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        """This is how `unittest.mock` and pytest undo such a patch."""
        if (home := self._new_home(name)) and home in _before_patching:
            setattr(*home, _before_patching.pop(home))
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        old = self.__name__.removeprefix("crumble.")
        renamed = [key.partition(":")[2] for key in MOVED if key.startswith(f"{old}:")]
        moved = [name for new in MOVED.get(old, ()) for name in vars(import_module(f"crumble.{new}"))]
        return sorted({*vars(self), *renamed, *moved})

    def _new_home(self, name: str) -> tuple[ModuleType, str] | None:
        if name.startswith("__"):  # Python's own probing must not load anything
            return None
        old = self.__name__.removeprefix("crumble.")
        for place in MOVED.get(f"{old}:{name}") or MOVED.get(old, []):
            module_name, _, new_name = place.partition(":")
            module = import_module(f"crumble.{module_name}")
            if (new_name or name) in vars(module):
                return module, new_name or name
        return None


class _Loader(SourceFileLoader):
    """Loads what is left of an old module, which is nothing if it has no file."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
