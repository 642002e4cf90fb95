"""Forms, dialogs and tooltips. Whatever text they are given is shown as it is."""

from rally_desktop.ui.form import Form, Widget, is_key
from rally_desktop.ui.paint.panels import draw_focus, draw_panel
from rally_desktop.ui.paint.tooltip import Tone, Tooltip, draw_tooltip
from rally_desktop.ui.widgets.buttons import Button, NotedButton
from rally_desktop.ui.widgets.choices import Choice, Slider, Stepper, Toggle
from rally_desktop.ui.widgets.dialogs import (
    MENU_KEYS,
    Option,
    Sheet,
    ask,
    confirm,
    menu,
    message,
    prompt,
    show_keys,
)
from rally_desktop.ui.widgets.fields import TextField
from rally_desktop.ui.widgets.files import choose_file
from rally_desktop.ui.widgets.labels import Decor, Label, Painting, excerpt
from rally_desktop.ui.widgets.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from rally_desktop.ui.widgets.lists import Gallery, ScrollList, add_page

__all__ = [
    "MENU_KEYS",
    "Button",
    "Choice",
    "Decor",
    "Form",
    "Gallery",
    "Label",
    "NotedButton",
    "Option",
    "Painting",
    "ScrollList",
    "Sheet",
    "Slider",
    "Stepper",
    "TextField",
    "Toggle",
    "Tone",
    "Tooltip",
    "Widget",
    "add_page",
    "ask",
    "choose_file",
    "columns",
    "confirm",
    "cut_bottom",
    "cut_left",
    "cut_right",
    "cut_top",
    "draw_focus",
    "draw_panel",
    "draw_tooltip",
    "excerpt",
    "is_key",
    "menu",
    "message",
    "prompt",
    "rows",
    "show_keys",
]
