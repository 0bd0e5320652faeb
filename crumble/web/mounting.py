"""Every route of the site, the features' too, in the order in which they are tried: the busiest first.

All apps share these, because FastAPI takes a tenth of a second to prepare them, and each test makes an app.
"""

from fastapi import APIRouter, Depends

from crumble.audience import routes as audience
from crumble.loose_ends import routes as loose_ends
from crumble.sharing.routes import link_desk, link_play, set_pages
from crumble.web.routes import (
    api_docs,
    appeals,
    archive,
    branding,
    devices,
    feed,
    games,
    health,
    home_screen,
    learning,
    play_pages,
    results,
    stats,
)
from crumble.web.routes.desk import appeals as desk_appeals
from crumble.web.routes.desk import (
    board_orders,
    calendar,
    days,
    drafts,
    home,
    people,
    review,
    sign_in,
    site_page,
    upload,
)
from crumble.web.routes.desk.admin_request import signed_in

_ON_EVERY_VISIT = (games, play_pages, home_screen, appeals)
_OPEN = (loose_ends, archive, stats, feed, devices, branding, results, link_play, learning, health, api_docs)
_AT_THE_DESK = (
    home,
    board_orders,
    upload,
    drafts,
    review,
    set_pages,
    link_desk,
    calendar,
    days,
    desk_appeals,
    people,
    audience,
    site_page,
)

# FastAPI goes through an included router's routes twice, so the busiest are not in one.
ROUTES = APIRouter()
ROUTES.routes += [route for part in _ON_EVERY_VISIT for route in part.router.routes]
for part in _OPEN:
    ROUTES.include_router(part.router)
ROUTES.include_router(sign_in.router, include_in_schema=False)
for part in _AT_THE_DESK:
    ROUTES.include_router(part.router, include_in_schema=False, dependencies=[Depends(signed_in)])
