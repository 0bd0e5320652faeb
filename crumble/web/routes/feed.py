"""The Atom feed of the boards that are out."""

from datetime import datetime, time

from fastapi import APIRouter, Request
from starlette.responses import Response

from crumble.services.feed import latest_boards
from crumble.services.tokens import digest
from crumble.storage.stored_boards import Source
from crumble.web.branding import choices_for
from crumble.web.rendering import templates
from crumble.web.visitors import site_of

# A title may hold these two, and XML may not.
_NOT_XML = str.maketrans("", "", "\ufffe\uffff")

router = APIRouter(include_in_schema=False)


@router.get("/feed.xml")
async def feed(request: Request) -> Response:
    site, choices = site_of(request), choices_for(request)
    # The template is given no board, so it cannot give away letters, answers or the note.
    entries = [
        {
            "day": each.day,
            "out_at": datetime.combine(each.day, time(), site.settings.zone),
            "number": each.number,
            "theme": each.board.theme,
            "byline": each.board.byline,
            "difficulty": each.difficulty,
            "is_encore": each.source is Source.ENCORE,
        }
        for each in await latest_boards(site)
    ]
    begins_at = datetime.combine(choices.first_day, time(), site.settings.zone)
    text = templates.get_template("feed.xml").render(
        request=request, name=choices.name, entries=entries, begins_at=begins_at
    )
    headers = {"ETag": f'W/"{digest(text)[:16]}"', "Cache-Control": "no-cache"}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text.translate(_NOT_XML), headers=headers, media_type="application/atom+xml")
