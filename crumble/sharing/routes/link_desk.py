"""Boards shared by link: sharing drafts, each link's page and poster, and its results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.sharing.routes.results_csv import results_csv
from crumble.sharing.services import class_results, own_links
from crumble.sharing.services.link_choices import LinkChoices
from crumble.storage.stored_boards import Shows
from crumble.typed_names import LONGEST_NAME
from crumble.web.branding import choices_for
from crumble.web.routes.desk.admin_request import Desk, RowId, open_to_makers
from crumble.web.routes.desk.forms import numbers_in

router = APIRouter(prefix="/admin/links", max_body_size=MAX_FILE_BYTES)


@router.get("")
@open_to_makers
async def link_list(desk: Desk) -> Response:
    return await desk.page("links", summaries=await own_links.all_links(desk.site, desk.owner))


@router.get("/new")
@open_to_makers
async def share_page(desk: Desk) -> Response:
    draft_ids = numbers_in(desk.request.query_params.getlist("draft"))
    return await _share_page(
        desk, draft_ids, choices_in(lambda name: desk.request.query_params.get(name, ""))
    )


@router.post("")
@open_to_makers
async def share(desk: Desk) -> Response:
    choices = choices_in(desk.text)
    desk.page_if_refused = partial(_share_page, desk, desk.numbers("draft"), choices)
    link = await own_links.share_drafts(desk.site, desk.who, desk.numbers("draft"), choices)
    return desk.go_to(f"/links/{link.id}", "Shared. Anyone who has this link can play.")


@router.get("/{link_id}")
@open_to_makers
async def link_page(desk: Desk, link_id: RowId) -> Response:
    link, boards, players = await own_links.open_own_link(desk.site, link_id, desk.owner)
    return await desk.page("link", link=link, boards=boards, players=players)


@router.get("/{link_id}/poster")
@open_to_makers
async def poster(desk: Desk, link_id: RowId) -> Response:
    link, _, _ = await own_links.open_own_link(desk.site, link_id, desk.owner)
    return await desk.page("link_poster", link=link)


@router.get("/{link_id}/choices")
@open_to_makers
async def choices_page(desk: Desk, link_id: RowId) -> Response:
    return await _choices_page(desk, link_id)


@router.post("/{link_id}/choices")
@open_to_makers
async def change_choices(desk: Desk, link_id: RowId) -> Response:
    desk.page_if_refused = partial(_choices_page, desk, link_id)
    await own_links.change_choices(desk.site, desk.who, link_id, choices_in(desk.text))
    return desk.go_to(f"/links/{link_id}", "Saved.")


@router.post("/{link_id}/close")
@open_to_makers
async def close(desk: Desk, link_id: RowId) -> Response:
    await own_links.set_closed(desk.site, desk.who, link_id, closed=True)
    return desk.go_to(f"/links/{link_id}")


@router.post("/{link_id}/open")
@open_to_makers
async def open_again(desk: Desk, link_id: RowId) -> Response:
    await own_links.set_closed(desk.site, desk.who, link_id, closed=False)
    return desk.go_to(f"/links/{link_id}", "The link is open again.")


@router.post("/{link_id}/new-code")
@open_to_makers
async def new_code(desk: Desk, link_id: RowId) -> Response:
    await own_links.renew_code(desk.site, desk.who, link_id, desk.text("old_code"), desk.agreed)
    return desk.go_to(f"/links/{link_id}", "This is the new link. The old one no longer works.")


@router.post("/{link_id}/copy")
@open_to_makers
async def share_again(desk: Desk, link_id: RowId) -> Response:
    link, _, _ = await own_links.open_own_link(desk.site, link_id, desk.owner)
    draft_ids = await own_links.copy_to_drafts(desk.site, desk.who, link_id)
    ticked = {name: "on" for name, was in [("no_decoys", link.no_decoys), ("names", link.asks_names)] if was}
    letters = "small" if link.small_letters else "capitals"
    form = {"draft": draft_ids, "title": link.title, "shows": link.shows.value, "letters": letters, **ticked}
    return desk.go_to(f"/links/new?{urlencode(form, doseq=True)}")


@router.post("/{link_id}/delete")
@open_to_makers
async def delete(desk: Desk, link_id: RowId) -> Response:
    link = await own_links.delete_link(desk.site, desk.who, link_id, desk.agreed)
    return desk.go_to("/links", f"Deleted “{link.title}”.")


@router.get("/{link_id}/results")
@open_to_makers
async def results(desk: Desk, link_id: RowId) -> Response:
    found = await class_results.results_of(desk.site, link_id, desk.owner, class_results.PLAYERS_ON_THE_PAGE)
    return await desk.page("link_results", link=found.link, results=found)


@router.get("/{link_id}/results.csv")
@open_to_makers
async def download_results(desk: Desk, link_id: RowId) -> Response:
    found = await class_results.results_of(desk.site, link_id, desk.owner, most=None)
    return results_csv(found, desk.site.settings.zone, choices_for(desk.request))


@router.get("/{link_id}/names/{name_id}")
@open_to_makers
async def name_page(desk: Desk, link_id: RowId, name_id: RowId) -> Response:
    return await _name_page(desk, link_id, name_id)


@router.post("/{link_id}/names/{name_id}")
@open_to_makers
async def change_name(desk: Desk, link_id: RowId, name_id: RowId) -> Response:
    desk.page_if_refused = partial(_name_page, desk, link_id, name_id)
    await class_results.change_name(desk.site, desk.who, link_id, name_id, desk.text("name"))
    return desk.go_to(f"/links/{link_id}/results", "The name has been changed.")


@router.post("/{link_id}/names/{name_id}/remove")
@open_to_makers
async def remove_name(desk: Desk, link_id: RowId, name_id: RowId) -> Response:
    await class_results.remove_name(desk.site, desk.who, link_id, name_id, desk.agreed)
    return desk.go_to(f"/links/{link_id}/results", "The name has been removed.")


def choices_in(field: Callable[[str], str]) -> LinkChoices:
    """What was chosen in the fields of `desk/link_choices.html`."""
    shows = next((each for each in Shows if each == field("shows")), LinkChoices.shows)
    return LinkChoices(
        field("title"), bool(field("no_decoys")), bool(field("names")), shows, field("letters") == "small"
    )


async def _share_page(
    desk: Desk, draft_ids: list[int], choices: LinkChoices, refusal: Refusal | None = None
) -> Response:
    if not draft_ids:
        return desk.go_to("/drafts", "Choose a draft to share.")
    drafts = await own_links.drafts_to_share(desk.site, draft_ids, desk.owner)
    choices = replace(choices, title=choices.title or drafts[0].board.theme)
    return await desk.page("share", refusal, drafts=drafts, choices=choices)


async def _choices_page(desk: Desk, link_id: int, refusal: Refusal | None = None) -> Response:
    found = await own_links.open_own_link(desk.site, link_id, desk.owner)
    choices = choices_in(desk.text) if refusal else LinkChoices.of(found.link)
    barred = await own_links.why_no_decoys(desk.site, found.link)
    return await desk.page("link_edit", refusal, choices=choices, decoys_barred=barred, **found._asdict())


async def _name_page(desk: Desk, link_id: int, name_id: int, refusal: Refusal | None = None) -> Response:
    link, entrant = await class_results.open_entrant(desk.site, link_id, name_id, desk.owner)
    return await desk.page("link_name", refusal, link=link, entrant=entrant, longest_name=LONGEST_NAME)
