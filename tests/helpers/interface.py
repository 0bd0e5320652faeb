"""Describes all that a program can be written against: Python names, commands and routes.

To pin a release, run this in its checkout: python -m tests.helpers.interface > tests/released/COMMIT.json
"""

import ast
import inspect
import json
import pkgutil
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from tempfile import TemporaryDirectory

from fastapi.routing import iter_route_contexts
from pydantic import BaseModel
from typer.main import get_command

import crumble
from crumble.cli import app as command_line
from crumble.settings import Settings
from crumble.web.app import create_app


def arguments_of(function):
    """As [name, kind, whether it may be left out]."""
    parameters = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]


def describe(value):
    """What callers of a function or class rely on. Of a constant, they rely only on its being there."""
    if not inspect.isclass(value):
        if inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value):
            return {"arguments": arguments_of(value), "async": inspect.iscoroutinefunction(value)}
        return {}
    if issubclass(value, Enum):
        return {"members": {member.name: {"value": member.value} for member in value}}

    ours = [each for each in value.__mro__ if each.__module__.startswith("crumble")]
    names = {name for each in ours for name in vars(each) if not name.startswith(("_", "model_"))}
    description = {"members": {name: describe(getattr(value, name, None)) for name in sorted(names)}}
    if issubclass(value, BaseModel):
        description["members"] |= {name: {} for name in value.model_fields}
    elif issubclass(value, tuple) and ours:
        # A program may unpack a named tuple, so even one more field would break it.
        description["tuple"] = list(value._fields)
    elif any("__init__" in vars(each) for each in ours):
        description["arguments"] = arguments_of(value)
    if is_dataclass(value):
        description["members"] |= {field.name: {} for field in fields(value)}
    return description


def _public_names(module):
    """The names that a module defines or exports, as against those that it only imports."""
    names = list(getattr(module, "__all__", ()))
    for statement in ast.parse(inspect.getsource(module) if module.__doc__ else "").body:
        match statement:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                names.append(name)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                names += [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
    return [name for name in names if not name.startswith("_") and name != "T"]


def python_names():
    found = pkgutil.walk_packages(crumble.__path__, "crumble.")
    modules = [import_module(each.name) for each in found]
    return {
        f"{module.__name__}:{name}": describe(getattr(module, name))
        for module in modules
        for name in _public_names(module)
    }


def commands(command=None, name="crumble"):
    """Each command's flags and arguments, in order."""
    command = command or get_command(command_line)
    kinds = {"option": "KEYWORD_ONLY", "argument": "POSITIONAL_ONLY"}
    arguments = [[each.opts[0], kinds[each.param_type_name], not each.required] for each in command.params]
    found = {name: {"arguments": arguments}}
    for word, subcommand in getattr(command, "commands", {}).items():
        found |= commands(subcommand, f"{name} {word}")
    return found


def _json_fields(schema, schemas):
    """The fields of a JSON body, at every depth."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    found = {name: _json_fields(each, schemas) for name, each in schema.get("properties", {}).items()}
    for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        found |= _json_fields(inner, schemas)
    return found


def routes():
    """Every method and path. Those of the API also give what they take and the fields of their replies."""
    with TemporaryDirectory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/site.sqlite3"))
        app.state.site.close()
    found = {
        f"{method} {route.path}": {}
        for route in iter_route_contexts(app.routes)
        for method in sorted(getattr(route, "methods", None) or ["MOUNT"])
    }
    api = app.openapi()
    schemas = api["components"]["schemas"]

    def schema_of(body):
        return body.get("content", {}).get("application/json", {}).get("schema", {})

    for path, operations in api["paths"].items():
        for method, operation in operations.items():
            sent = schemas.get(schema_of(operation.get("requestBody", {})).get("$ref", "").split("/")[-1], {})
            taken = {each["name"]: not each.get("required") for each in operation.get("parameters", ())}
            taken |= {name: name not in sent.get("required", ()) for name in sent.get("properties", ())}
            found[f"{method.upper()} {path}"] = {
                "arguments": [[name, "KEYWORD_ONLY", optional] for name, optional in taken.items()],
                "replies": {
                    status: _json_fields(schema_of(reply), schemas)
                    for status, reply in operation["responses"].items()
                },
            }
    return found


if __name__ == "__main__":
    parts = {"python": python_names(), "commands": commands(), "routes": routes()}
    # One line for each name, so that the file can be searched.
    lines = {
        part: ",\n".join(f"{json.dumps(name)}: {json.dumps(each)}" for name, each in found.items())
        for part, found in parts.items()
    }
    print("{\n" + ",\n".join(f'"{part}": {{\n{text}\n}}' for part, text in lines.items()) + "\n}")
