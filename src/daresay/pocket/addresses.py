"""Which addresses are Daresay's. Other sites may have paths beneath its own."""

import re
from collections.abc import Collection

from daresay.pocket import saving
from daresay.web.routes import shared_routes

DAMAGE = "/api/damage"


def pattern(games: Collection[str]) -> str:
    """For the worker, which must tell without starting Python."""
    paths = {route.path for route in (*saving.routes, *shared_routes(games))} | {DAMAGE, f"{DAMAGE}/saved"}
    either = "|".join(sorted(path.replace(".", r"\.") for path in paths))
    either = re.sub(r"\{\w+\}", "[^/]+", either.replace("{game}", f"({'|'.join(games)})"))
    return f"^({either})$"
