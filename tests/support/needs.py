import os

import pytest


def need(found, what):
    """Skip a test for want of a program, except under CI, where it must run."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} was not found")
    return found
