"""Every route that a server and the pocket edition share."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from daresay.web import api, card_routes, deck_routes, estimates, pages, write_routes
from daresay.web.routing import Route


def shared_routes(games: Iterable[str]) -> list[Route]:
    """A game that has pages of its own has a `routes.py`."""
    names = [f"daresay.web.games.{game}.routes" for game in games]
    own = [import_module(name) for name in names if find_spec(name)]
    return [
        route
        for module in (api, estimates, pages, deck_routes, card_routes, write_routes, *own)
        for route in module.routes
    ]
