"""Bots for Steampunk Rally. Each sees one seat's view, and judges cards by their data alone."""

from rally_desktop.bots.expert.chances import win_chances
from rally_desktop.bots.hints import Hint, hint
from rally_desktop.bots.levels import Bot, make_bot
from rally_desktop.core.levels import LEVELS

__all__ = ["LEVELS", "Bot", "Hint", "hint", "make_bot", "win_chances"]
