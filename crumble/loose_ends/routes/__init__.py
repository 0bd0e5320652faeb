"""Loose Ends: its API and its pages."""

from fastapi import APIRouter

from crumble.loose_ends.routes import api, pages

__all__ = ["api", "router"]

router = APIRouter()
router.include_router(api.router)
router.include_router(pages.router)
