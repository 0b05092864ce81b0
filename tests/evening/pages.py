"""Every page that a browser can open with no token and no PIN."""

from itertools import product
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from daresay.core.language import ENGLISH
from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.web.routes import shared_routes
from daresay.web.routing import Request

_QUERIES = ("", "adult=yes", "adult=yes&struck=on")
_ROUTES = [
    route
    for route in shared_routes(GAMES)
    if route.method == "GET" and not route.path.startswith("/api/") and "." not in route.path
]


def pages(evening, browser):
    """The HTML at each address, which comes from the routes, so that a new page is checked too."""

    async def fetch(route, params, query):
        request = Request(
            site=evening.site,
            browser=browser,
            visitor="",
            language=ENGLISH,
            params=params,
            query_string=query,
        )
        try:
            return (await route.handler(request)).body.decode()
        except Refused as why:
            return request.refuse(why, as_json=False).body.decode()

    async def fetch_all():
        found = {}
        for route, game in product(_ROUTES, GAMES):
            params = {"game": game, "code": "BCDFG"}
            for query in _QUERIES if "{game}" in route.path else ("",):
                if (address := f"{route.path.format(**params)}?{query}") not in found:
                    found[address] = await fetch(route, params, query)
        return found

    with patch("daresay.web.games.dare.routes.random", SimpleNamespace(Random=lambda: Random(0))):  # the box
        return evening.run(fetch_all())
