"""Everything under /admin. Only the `door` is open to someone who has not signed in."""

from fastapi import APIRouter, Depends

from crumble.web.routes.desk import appeals, calendar, days, door, drafts, home, make, people, upload
from crumble.web.routes.desk.visit import signed_in

router = APIRouter(include_in_schema=False)
router.include_router(door.router)
for part in (home, make, upload, drafts, calendar, days, appeals, people):
    router.include_router(part.router, dependencies=[Depends(signed_in)])
