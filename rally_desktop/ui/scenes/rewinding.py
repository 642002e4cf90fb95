"""Taking a friendly table back to the start of an earlier phase."""

from rally_desktop.core.refusal import Refused
from rally_desktop.table import HotSeat, Mark
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scene import Size
from rally_desktop.ui.widgets import (
    Label,
    Option,
    ScrollList,
    Sheet,
    cut_top,
    message,
)


class Rewinding(Sheet):
    def __init__(self, app: App, client: HotSeat) -> None:
        super().__init__(app, "Rewind")
        self.client, self.marks = client, client.table.phase_starts[::-1]
        self.mark = self.marks[0]

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = self.frame(size, px(620), px(48 * min(9, len(self.marks)) + 170))
        words = "Everything since is taken back, for everyone. The same moves give the same dice."
        add(Label(cut_top(room, px(64), px(14)), words, 23, palette.MUTED, wrap=True))
        go = Option("Rewind to its start", lambda: self._go(self.mark), "primary")
        self.button_row(room, [Option("Cancel"), go])
        listing = ScrollList(
            room,
            self.marks,
            px(48),
            on_select=self._choose,
            on_open=self._go,
            label=lambda mark: f"Round {mark.round}: {mark.phase}",
            selected=self.marks.index(self.mark),
        )
        self.form.focus(add(listing))

    def _choose(self, mark: Mark) -> None:
        self.mark = mark

    def _go(self, mark: Mark) -> None:
        self.dismiss()
        try:
            self.client.rewind(mark)
        except Refused as refused:
            message(self.app, "This game cannot be rewound", str(refused))
