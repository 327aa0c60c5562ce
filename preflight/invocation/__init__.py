"""From what the user typed to the build that it starts."""

from preflight.invocation.base import Invocation
from preflight.invocation.discovery import locate

__all__ = ["Invocation", "locate"]
