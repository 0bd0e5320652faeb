"""A form at the desk, signed in or not: reading its fields, and showing it again with what was typed."""

from typing import Any

from fastapi import Request
from starlette.datastructures import FormData
from starlette.responses import Response

from crumble.errors import Refusal, TooManyTries
from crumble.web.rendering import page


def text_of(form: FormData, name: str) -> str:
    value = form.get(name)
    return _cleaned(value) if isinstance(value, str) else ""


def numbers_in(texts: list[str]) -> list[int]:
    return [int(text) for text in texts if text.isdecimal() and len(text) < 10]


def fields_to_resend(form: FormData) -> list[tuple[str, str]]:
    """What a page must carry to send a form again. Passwords and tokens are never put in a page."""
    return [
        (name, _cleaned(value))
        for name, value in form.multi_items()
        if isinstance(value, str)
        and "password" not in name
        and name not in ("csrf", "agreed", "sign_in_name")
    ]


def _cleaned(text: str) -> str:
    """The text without what no database or page can hold."""
    return text.replace("\0", "").encode(errors="replace").decode()


def form_page(
    request: Request, template: str, form: FormData, refusal: Refusal | None, **context: Any
) -> Response:
    """A desk page. After a refusal, it shows the reasons and whatever was typed."""
    typed = {name: text_of(form, name) for name in form if "password" not in name}
    faults = refusal.reasons if refusal else []
    response = page(
        request, f"desk/{template}.html", 422 if refusal else 200, typed=typed, faults=faults, **context
    )
    if isinstance(refusal, TooManyTries):
        response.status_code, response.headers["Retry-After"] = 429, str(refusal.retry_after)
    return response


def sign_in_again(
    request: Request, path: str, fields: list[tuple[str, str]], name: str = "", refusal: Refusal | None = None
) -> Response:
    response = form_page(request, "sign_in_again", FormData(), refusal, path=path, fields=fields, name=name)
    if refusal is None:
        response.status_code = 401
    return response
