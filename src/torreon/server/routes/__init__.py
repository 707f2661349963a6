"""Each module here has a `router`, and is found by listing this folder."""

import pkgutil
from importlib import import_module

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return [import_module(f"{__name__}.{name}").router for name in names if name[0] != "_"]
