"""The link that sends a card in. It takes no seat, and shows nothing of the room."""

from typing import cast

from daresay.core.cards import KIND_TITLES, Kind
from daresay.core.refusal import Refused
from daresay.rooms import guests
from daresay.rooms.room import Room
from daresay.web.routing import Request, Response, Routes, no_page

routes = Routes()


@routes.get("/r/{code}/write")
async def form(request: Request) -> Response:
    return _page(request, await _party(request), {}, sent=False)


@routes.post("/r/{code}/write")
async def send_in(request: Request) -> Response:
    room, typed = await _party(request), request.form
    try:
        request.site.sent_in_cards.count(request.visitor)
        kind, text, writer, whom = (typed.get(name, "") for name in ("kind", "text", "writer", "whom"))
        await room.send_in(cast(Kind, kind), text, writer, whom)
    except Refused as refusal:
        return _page(request, room, typed, sent=False, refusal=refusal)
    return _page(request, room, typed | {"text": ""}, sent=True)


async def _party(request: Request) -> Room:
    room = await request.room("write")
    if room.state.rules.party is None:
        raise no_page()
    return room


def _page(
    request: Request, room: Room, typed: dict[str, str], *, sent: bool, refusal: Refused | None = None
) -> Response:
    return request.page(
        "write.html",
        status=400 if refusal else 200,
        code=request.code_of(room),
        kinds={kind: KIND_TITLES[kind] for kind in guests.SENT_IN_KINDS},
        longest=guests.LONGEST_CARD,
        typed=typed,
        sent=sent,
        refusal=refusal,
    )
