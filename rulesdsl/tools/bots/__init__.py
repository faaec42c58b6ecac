"""Players that know a game only through its engine's public interface, and their own seat's view."""

from .interface import Bot, BotClass
from .loading import BUILT_IN, load_bot
from .outlook import attainable_routes

__all__ = ["BUILT_IN", "Bot", "BotClass", "attainable_routes", "load_bot"]
