"""Describes what a program may be written against: commands and their flags, settings, and routes.

To pin a release, run this in its checkout: python -m tests.helpers.interface > tests/released/COMMIT.json
"""

import json
from tempfile import TemporaryDirectory

from fastapi.routing import iter_route_contexts
from typer.main import get_command

from crumble.cli import app as command_line
from crumble.settings import Settings
from crumble.web.app import create_app


def commands(command=None, name="crumble"):
    """Each command's flags, and its other arguments by their places, with whether each is required."""
    command = command or get_command(command_line)
    by_place = [each for each in command.params if each.param_type_name == "argument"]
    takes = {f"argument {place}": each.required for place, each in enumerate(by_place, 1)}
    for option in (each for each in command.params if each not in by_place):
        takes |= dict.fromkeys([*option.opts, *option.secondary_opts], option.required)
    found = {name: {"takes": takes}}
    for word, subcommand in getattr(command, "commands", {}).items():
        found |= commands(subcommand, f"{name} {word}")
    return found


def settings():
    return {f"CRUMBLE_{name.upper()}": {} for name in Settings.model_fields}


def _json_fields(schema, schemas):
    """The fields of a JSON body, at every depth."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    found = {name: _json_fields(each, schemas) for name, each in schema.get("properties", {}).items()}
    for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        found |= _json_fields(inner, schemas)
    return found


def routes():
    """Every method and path, but for the desk's own. The API's also give what they take and reply."""
    with TemporaryDirectory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/site.sqlite3"))
        app.state.site.close()
    found = {
        f"{method} {route.path}": {}
        for route in iter_route_contexts(app.routes)
        for method in sorted(getattr(route, "methods", None) or ["MOUNT"])
        if not route.path.startswith("/admin/")
    }
    api = app.openapi()
    schemas = api["components"]["schemas"]

    def schema_of(body):
        return body.get("content", {}).get("application/json", {}).get("schema", {})

    for path, operations in api["paths"].items():
        for method, operation in operations.items():
            sent = schemas.get(schema_of(operation.get("requestBody", {})).get("$ref", "").split("/")[-1], {})
            takes = {each["name"]: each.get("required", False) for each in operation.get("parameters", ())}
            takes |= {name: name in sent.get("required", ()) for name in sent.get("properties", ())}
            found[f"{method.upper()} {path}"] = {
                "takes": takes,
                "replies": {
                    status: _json_fields(schema_of(reply), schemas)
                    for status, reply in operation["responses"].items()
                },
            }
    return found


if __name__ == "__main__":
    parts = {"commands": commands(), "settings": settings(), "routes": routes()}
    # One line for each name, so that the file can be searched.
    lines = {
        part: ",\n".join(f"{json.dumps(name)}: {json.dumps(each)}" for name, each in found.items())
        for part, found in parts.items()
    }
    print("{\n" + ",\n".join(f'"{part}": {{\n{text}\n}}' for part, text in lines.items()) + "\n}")
