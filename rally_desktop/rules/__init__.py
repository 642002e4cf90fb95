"""The rules of Steampunk Rally: plain data and pure functions, on the standard library alone."""

from rally_desktop.core.refusal import Refusal, Refused
from rally_desktop.rules import moves
from rally_desktop.rules.checks import check
from rally_desktop.rules.events import Did, Event
from rally_desktop.rules.legal import legal_moves
from rally_desktop.rules.moves import Move
from rally_desktop.rules.phases import waiting
from rally_desktop.rules.play import apply
from rally_desktop.rules.prediction import preview
from rally_desktop.rules.questions import question
from rally_desktop.rules.secrets import View, seen, view
from rally_desktop.rules.start import Entrant, new_game
from rally_desktop.rules.state import Edition, Game, Phase

__all__ = [
    "Did",
    "Edition",
    "Entrant",
    "Event",
    "Game",
    "Move",
    "Phase",
    "Refusal",
    "Refused",
    "View",
    "apply",
    "check",
    "legal_moves",
    "moves",
    "new_game",
    "preview",
    "question",
    "seen",
    "view",
    "waiting",
]
