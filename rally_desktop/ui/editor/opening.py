"""The title screen's way into the editor."""

from rally_desktop.ui.scenes.editor import open_editor

__all__ = ["open_editor"]
