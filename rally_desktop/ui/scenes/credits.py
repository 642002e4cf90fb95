"""Whose work this is, and whose it is not."""

from rally_desktop import __version__
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette, posters
from rally_desktop.ui.paint.blocks import centred, stacked
from rally_desktop.ui.paint.text import paragraph
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import Option, Sheet, add_page

CREDITS = {
    f"Rally Desktop {__version__}": (
        "An unofficial table for the board games Steampunk Rally and Rig. It is not made, "
        "licensed or endorsed by their designers or publishers."
    ),
    "The games": (
        "Steampunk Rally is designed by Orin Bishop and published by Roxley Games. Both games "
        "belong to their makers. If you enjoy them here, buy them in print."
    ),
    "This table": (
        "The cards, tracks, pictures, sounds and wording are this project's own, and differ "
        "from those in the printed box. They and the code are under the MIT licence."
    ),
    "Made with": (
        "pygame-ce, pygame-gui, PyTMX, Pillow and resvg. The typefaces are Alegreya Sans and "
        "Cinzel, under the SIL Open Font License."
    ),
}


def open_credits(app: App) -> None:
    app.push(CreditsSheet(app, "Credits"))


class CreditsSheet(Sheet):
    def layout(self, size: Size) -> None:
        px = self.app.px
        width = px(820)
        blocks = [centred(posters.emblem(px(200)), width)]
        for heading, words in CREDITS.items():
            pair = (
                paragraph(heading, px(25), width, palette.BRASS_LIT, "bold", True),
                paragraph(words, px(23), width, centred=True),
            )
            blocks.append(stacked([centred(each, width) for each in pair]))
        height = sum(block.height + px(18) for block in blocks)
        room = self.frame(size, width, height + px(70))
        self.form.focus(self.button_row(room, [Option("Close", style="primary")])[0])
        add_page(self.form, room, blocks, px(18))
