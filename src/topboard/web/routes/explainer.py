"""How it works, for everyone and for experts. Each page is computed once for each language."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from topboard.web.page import Page
from topboard.web.requests import TheWorkers, ThisPage
from topboard.web.views.experts import experts_page
from topboard.web.views.explainer import how_page
from topboard.web.workers import Workers

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)

_rendered: dict[Page, str] = {}


@router.get("/how")
async def how(page: ThisPage, workers: TheWorkers) -> str:
    return await _once(how_page, page, workers)


@router.get("/experts")
async def experts(page: ThisPage, workers: TheWorkers) -> str:
    return await _once(experts_page, page, workers)


async def _once(view: Callable[[Page], str], page: Page, workers: Workers) -> str:
    page = page._replace(query="")
    if page not in _rendered:
        _rendered[page] = await workers.run(view, page)
    return _rendered[page]
