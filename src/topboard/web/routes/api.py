"""The JSON routes, and a page that shows their OpenAPI document."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from topboard.web import limits, messages, schemas
from topboard.web.errors import API
from topboard.web.guards import too_large
from topboard.web.requests import TheWorkers, ThisPage
from topboard.web.views import api

router = APIRouter(generate_unique_id_function=lambda route: route.name)

_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": schemas.Errors, "description": "The request is refused."},
    "5XX": {"model": schemas.Errors, "description": "The work took too long, or failed."},
}


@router.post(f"{API}/pair", response_model=schemas.Paired, responses=_ERRORS)
async def pair(body: schemas.PairRequest, page: ThisPage, workers: TheWorkers) -> Response:
    """The next round, or an earlier one afresh."""
    return _json(await workers.run(api.pair, page.language, **_with_file(body)))


@router.post(f"{API}/check", response_model=schemas.Checked, responses=_ERRORS)
async def check(body: schemas.CheckRequest, page: ThisPage, workers: TheWorkers) -> Response:
    """A verdict on each recorded round."""
    return _json(await workers.run(api.check, page.language, **_with_file(body)))


@router.post(f"{API}/explain", response_model=schemas.Explained, responses=_ERRORS)
async def explain(body: schemas.ExplainRequest, page: ThisPage, workers: TheWorkers) -> Response:
    """Why a round, a game or the bye is what it is, or why the round is impossible."""
    if body.against is not None and body.player is None:
        raise messages.Refusal(422, messages.FIELD_MISSING(field="player"))
    if body.bye and body.player is not None:
        raise messages.Refusal(422, messages.FIELD_INVALID(field="bye"))
    return _json(await workers.run(api.explain, page.language, **_with_file(body)))


@router.post(f"{API}/simulate", response_model=schemas.Simulated, responses=_ERRORS)
async def simulate(body: schemas.SimulateRequest, workers: TheWorkers) -> Response:
    """A whole tournament with invented players and results."""
    return _json(await workers.run(api.simulate, **body.model_dump()))


@router.get("/api", include_in_schema=False, response_class=HTMLResponse)
def documentation(page: ThisPage, request: Request) -> str:
    return page.render("api.html", document=request.app.openapi(), origin=request.base_url)


def _with_file(body: schemas.CheckRequest) -> dict[str, Any]:
    if len(body.trf.encode(errors="replace")) > limits.MAX_FILE_BYTES:
        raise too_large()
    return dict(body)


def _json(text: str) -> Response:
    return Response(text, media_type="application/json")
