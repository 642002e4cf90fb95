"""Phones as benches. No socket is opened, and no server imported, until a `Phones` is made."""

from rally_desktop.phone.network import addresses
from rally_desktop.phone.phones import Phones

__all__ = ["Phones", "addresses"]
