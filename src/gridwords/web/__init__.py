"""The page and its JSON API, as an ASGI app. Needs the extra `web`."""

from .app import create_app

__all__ = ["create_app"]
