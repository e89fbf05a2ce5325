"""JSON in and out, and the status of each refusal."""

import asyncio
import io
from typing import Any, TypeVar

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response

from cardtable.server.outage_log import log_outage
from cardtable.store.interface import StoreError
from cardtable.table.refusal import Refusal

T = TypeVar("T")

LARGEST_MESSAGE = 16_384
DEEPEST_MESSAGE = 16
BODY_SECONDS = 15

# Any other refusal is a conflict with the table's state.
_CONFLICT = 409
_STATUSES = {
    "bad-json": 400,
    "bad-host": 400,
    "no-token": 401,
    "bad-token": 401,
    "bad-password": 401,
    "wrong-pin": 401,
    "removed": 401,
    "bad-origin": 403,
    "owner-only": 403,
    "admin-only": 403,
    "no-member": 403,
    "club-closed": 403,
    "unknown-club": 404,
    "unknown-tournament": 404,
    "unreadable-tournament": 503,
    "unknown-member": 404,
    "bad-pin": 422,
    "bad-buy-in": 422,
    "unreadable-club": 503,
    "host-only": 403,
    "no-seat": 403,
    "not-your-turn": 403,
    "unknown-table": 404,
    "unknown-hand": 404,
    "not-found": 404,
    "bad-method": 405,
    "too-slow": 408,
    "too-large": 413,
    "illegal-action": 422,
    "bad-name": 422,
    "bad-chat": 422,
    "bad-file": 422,
    "bad-request": 422,
    "too-many": 429,
    "server-fault": 500,
    "try-again": 503,
    "unreadable-table": 503,
}

# Cards and actions are the only values that msgspec does not know, and both go as their text.
encode = msgspec.json.Encoder(enc_hook=str).encode


def answer(body: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(encode(body), status, headers, media_type="application/json")


def download_headers(name: str) -> dict[str, str]:
    """For a file to be saved. `name` must hold nothing that a user wrote."""
    return {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}


def as_refusal(error: Exception) -> Refusal:
    """What a client is told of an error."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, msgspec.ValidationError):
        return Refusal("bad-request", str(error)[:300])
    if isinstance(error, StoreError):
        log_outage(error)
        return Refusal("try-again", "the room cannot use its database just now: try again")
    return Refusal("server-fault", "the room failed: its log says how")


def error_body(refusal: Refusal) -> dict[str, Any]:
    body: dict[str, Any] = {"code": refusal.code, "message": str(refusal)}
    if refusal.details:
        body["details"] = refusal.details
    return body


def refusal_answer(refusal: Refusal) -> Response:
    response = answer({"error": error_body(refusal)}, _STATUSES.get(refusal.code, _CONFLICT))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif response.status_code == 408:
        response.headers["Connection"] = "close"
    elif response.status_code == 429 and "seconds" in refusal.details:
        response.headers["Retry-After"] = str(refusal.details["seconds"])
    return response


def decode(data: bytes | str, kind: type[T]) -> T:
    """Read JSON of a given shape. Raises `Refusal` or `msgspec.ValidationError`."""
    _check_size(len(data), LARGEST_MESSAGE)
    try:
        value = msgspec.json.decode(data)
        _check_depth(value, DEEPEST_MESSAGE)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad-json", f"that is not JSON: {error}") from None
    except RecursionError:
        message = f"that is nested too deeply: the most is {DEEPEST_MESSAGE} levels"
        raise Refusal("bad-json", message, most=DEEPEST_MESSAGE) from None
    return msgspec.convert(value, kind)


async def read_body(request: Request, kind: type[T]) -> T:
    """Read a request's JSON. No body at all counts as `{}`."""
    return decode(await read_bytes(request, LARGEST_MESSAGE) or b"{}", kind)


async def read_bytes(request: Request, most: int, seconds: int | None = None) -> bytes:
    body, seconds = bytearray(), seconds or BODY_SECONDS
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), most)
    except TimeoutError:
        raise Refusal("too-slow", f"the body must arrive within {seconds} s") from None
    return bytes(body)


def _check_depth(value: object, levels: int) -> None:
    if isinstance(value, (dict, list)):
        if not levels:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, levels - 1)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal("too-large", f"that is too large: the most is {most} bytes", most=most)


def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
