"""A player's side of boards shared by link: their pages, and the API for names and for the links begun."""

from difflib import get_close_matches
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse

from crumble.making.set_plans import UNTITLED
from crumble.services.play import has_played, open_game
from crumble.services.results import result_of
from crumble.sharing.codes import read_board_code
from crumble.sharing.rules import NOBODY, HandedOn
from crumble.sharing.services.entrants import give_name, start_afresh
from crumble.sharing.services.progress import LinkProgress, NoSuchLink, links_begun
from crumble.sharing.storage.links import SharedLink
from crumble.storage.stored_boards import Shows
from crumble.typed_names import LONGEST_NAME
from crumble.web.board_addresses import link_from
from crumble.web.error_replies import ErrorReply
from crumble.web.game_replies import game_reply
from crumble.web.rendering import page
from crumble.web.visitors import site_of, visitor_of

MAX_TYPED_LENGTH = 200

Code = Annotated[str, Path(description="From the link's address, `/play/CODE`.")]

router = APIRouter(
    tags=["Boards shared by link"],
    responses={
        404: {"model": ErrorReply, "description": "A wrong code, or a closed link."},
        422: {"model": ErrorReply},
        429: {"model": ErrorReply, "description": "Too many wrong codes."},
    },
)


class LinkBoardReply(BaseModel):
    code: str = Field(description="Takes the place of a date in `/api/games`.")
    begun: bool
    score: int | None = Field(description="Null until your game is finished.")


class SharedLinkReply(BaseModel):
    title: str
    no_decoys: bool
    asks_names: bool
    shows: Shows = Field(description="What a game tells of its words: see `clue` and `word_list` there.")
    small_letters: bool = Field(description="Whether the page draws the tiles in small letters.")
    name: str | None = Field(description="Your own. Nobody else's is ever sent.")
    name_id: int | None = Field(
        description="Who is holding this device. Null until they give a name or move."
    )
    number: int | None = Field(description="Yours in the owner's results, where it tells namesakes apart.")
    boards: list[LinkBoardReply] = Field(description="In the order in which they are played.")

    @classmethod
    def of(cls, progress: LinkProgress) -> "SharedLinkReply":
        link, holder = progress.link, progress.holder
        return cls(
            title=link.title,
            no_decoys=link.no_decoys,
            asks_names=link.asks_names,
            shows=link.shows,
            small_letters=link.small_letters,
            name=progress.name or None,
            name_id=holder.id if holder else None,
            number=holder.number if holder else None,
            boards=[
                LinkBoardReply(code=code, begun=bool(at), score=score) for code, at, score in progress.boards
            ],
        )


class BegunLinkReply(BaseModel):
    title: str
    code: str | None = Field(description="Of your next board. Null if the link is closed or has a new code.")
    boards: int
    scores: list[int] = Field(description="Of the boards that you have finished.")


class BegunLinksReply(BaseModel):
    links: list[BegunLinkReply] = Field(description="Newest first.")


class NameRequest(BaseModel):
    name: str = Field(max_length=MAX_TYPED_LENGTH, description=f"Up to {LONGEST_NAME} characters.")
    name_id: int | None = Field(default=None, description="Yours, to change your name. A newcomer has none.")


class StartAfreshRequest(BaseModel):
    name_id: int = Field(description="Of the player who is leaving, so that sending this twice is safe.")


@router.get("/api/shared")
async def begun(request: Request) -> BegunLinksReply:
    """The links that you have begun."""
    return BegunLinksReply(
        links=[
            BegunLinkReply(
                title=each.link.title,
                code=None if each.link.closed else each.known_code,
                boards=len(each.boards),
                scores=each.scores,
            )
            for each in await links_begun(site_of(request), visitor_of(request))
        ]
    )


@router.get("/api/shared/{code}")
async def shared_link(request: Request, code: Code) -> SharedLinkReply:
    """A link's choices and boards, and how far you have got."""
    return SharedLinkReply.of(await link_from(request, code))


@router.post(
    "/api/shared/{code}/name",
    responses={
        409: {"model": ErrorReply, "description": "Your `name_id` is not that of the device's player."}
    },
)
async def name(request: Request, code: Code, sent: NameRequest) -> SharedLinkReply:
    """Give the name that the link's owner will see beside your results."""
    link = (await link_from(request, code)).link
    try:
        await give_name(site_of(request), visitor_of(request), link, sent.name_id or NOBODY, sent.name)
    except HandedOn as refusal:
        raise HTTPException(409, str(refusal)) from None
    return await shared_link(request, code)


@router.post("/api/shared/{code}/start-afresh")
async def afresh(request: Request, code: Code, sent: StartAfreshRequest) -> SharedLinkReply:
    """Make way for the next player on this device. Your name and games stay in the owner's results."""
    link = (await link_from(request, code)).link
    await start_afresh(site_of(request), visitor_of(request), link, sent.name_id)
    return await shared_link(request, code)


@router.get("/shared", include_in_schema=False)
async def begun_page(request: Request) -> HTMLResponse:
    return page(request, "shared/begun.html", links=(await begun(request)).links)


async def link_page(request: Request, typed: str) -> HTMLResponse:
    """What `/play/CODE` shows."""
    try:
        response = await _name_or_game(request, await link_from(request, typed), read_board_code(typed))
    except NoSuchLink as refusal:
        response = page(request, "shared/no_link.html", 404, detail=str(refusal))
    response.headers["X-Robots-Tag"] = "noindex"
    return response


async def _name_or_game(request: Request, progress: LinkProgress, code: str) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    context: dict[str, Any] = {
        "progress": progress,
        "link": SharedLinkReply.of(progress),
        "had_cookies": bool(request.cookies),
        "longest_name": LONGEST_NAME,
    }
    if progress.needs_name:
        return page(request, "shared/name.html", **context)
    sitting = await open_game(site, visitor, code)
    if sitting.game.finished:
        context["result"] = await result_of(site, sitting)
    return page(
        request,
        "shared/board.html",
        game=game_reply(sitting),
        place=progress.place_of(code),
        shows_theme=_needs_theme(progress.link, sitting.published.board.theme),
        first_visit=await _may_be_new(request, progress),
        **context,
    )


async def _may_be_new(request: Request, progress: LinkProgress) -> bool:
    """Whether to show a newcomer's tips.

    Where players give names they may share a device, so its other games say nothing about them.
    """
    if progress.link.asks_names:
        return not any(each.begun_at for each in progress.boards)
    return not await has_played(site_of(request), visitor_of(request))


def _needs_theme(link: SharedLink, theme: str) -> bool:
    """Whether the link's title leaves out something that a board is played by."""
    words_are_given = link.no_decoys and link.shows is not Shows.NEITHER
    # A title that is nearly the theme is a correction of it.
    says_the_same = get_close_matches(link.title.casefold(), [theme.casefold()], cutoff=0.85)
    return not (words_are_given or says_the_same or theme == UNTITLED)
