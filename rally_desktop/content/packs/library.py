"""The user's own and imported packs."""

from pathlib import Path

from rally_desktop import folders


def user_packs() -> Path:
    """The folder may not exist yet."""
    return folders.user_data() / "packs"
