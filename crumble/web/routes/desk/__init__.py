"""Everything under /admin.

Only the routes in `sign_in` are open to someone who has not signed in. Of the rest, only those marked
`open_to_makers` are open to a maker.
"""

from fastapi import APIRouter, Depends

from crumble.web.routes.desk import (
    appeals,
    board_orders,
    calendar,
    days,
    drafts,
    home,
    people,
    readers,
    review,
    sets,
    shared_links,
    sign_in,
    site_page,
    upload,
)
from crumble.web.routes.desk.admin_request import signed_in

router = APIRouter(include_in_schema=False)
router.include_router(sign_in.router)
for part in (
    home,
    board_orders,
    upload,
    drafts,
    review,
    sets,
    shared_links,
    calendar,
    days,
    appeals,
    people,
    readers,
    site_page,
):
    router.include_router(part.router, dependencies=[Depends(signed_in)])
