"""The end of a game: the podium, the standings, the machines, the statistics, and what next."""

from functools import partial

import pygame

from rally_desktop.core.phrases import YOU, counted, listed, ordinal
from rally_desktop.table import Replay, Table, championship
from rally_desktop.table.review import why_no_review
from rally_desktop.table.setup import RACES
from rally_desktop.table.statistics import Statistic
from rally_desktop.ui import phones, sound
from rally_desktop.ui.app import App
from rally_desktop.ui.loading_overlay import LoadingOverlay, entering
from rally_desktop.ui.paint import palette, posters
from rally_desktop.ui.paint.blocks import put, tag
from rally_desktop.ui.paint.text import line, shortened
from rally_desktop.ui.race.inspection import Inspection
from rally_desktop.ui.scene import Size
from rally_desktop.ui.scenes.games import GAMES
from rally_desktop.ui.scenes.page import Page
from rally_desktop.ui.scenes.podium import Finisher, lanes, paint_machine, paint_step
from rally_desktop.ui.scenes.points import lay_points
from rally_desktop.ui.scenes.replay import ReplayScene
from rally_desktop.ui.scenes.review import leaving_label, open_review
from rally_desktop.ui.scenes.seat_widgets import marker
from rally_desktop.ui.scenes.standings_chart import Chart, ChartKey
from rally_desktop.ui.scenes.starting import sit_down
from rally_desktop.ui.scenes.statistics import lay_statistics
from rally_desktop.ui.widgets import (
    Button,
    Choice,
    Decor,
    Label,
    Painting,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)

_VERDICT, _SMALL_VERDICT = 60, 38


def show_result(app: App, table: Table) -> None:
    """Over the table's scene, which must be on top."""
    app.push(ResultScene(app, table))
    sound.play("win")


class ResultScene(Page):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, "")
        self.table, self._table_scene = table, app.scene
        self.game, self.winners = table.view(None), table.record.winners
        self.outcome = GAMES[table.adapter.key].outcome(self.game)
        self.places = table.adapter.places(self.game)
        self.order = sorted(range(len(self.places)), key=self.places.__getitem__)
        self.standings = [
            each._replace(scores=tuple(score + self.outcome.offset for score in each.scores))
            for each in table.record.standings()
        ]
        races = championship.races_run(table.record)
        self.entries, self._race = championship.standings(races), len(races)
        self._tab = "Championship" if races else "Standings"
        self._record = Replay(table.record)
        link, people = phones.at(app, table), table.setup.people
        alone = len(people) == 1 and not (link and link.seats)
        self._you = people[0] if alone else None
        """The one person who plays, if they do so at this screen."""
        self._statistics: list[Statistic] | None = None

    def _verdict(self, width: int) -> str:
        """Long names are cut, so that the end of the sentence is not."""
        winners, size = self.winners, self.app.px(_SMALL_VERDICT)
        you, one, several = "You win!", "won", "shared the win"
        if self._race == RACES:
            winners = tuple(entry.seat for entry in self.entries if entry.place == 1)
            you, one, several = "You are the champion!", "is the champion", "share the title"
        if [*winners] == [self._you]:
            return you
        if len(winners) > 2:
            return f"{len(winners)} racers {several}"
        room = width * 2 // 3 if one == "won" else width // 3
        room = room if len(winners) == 1 else width // 4
        names = [shortened(self.table.players[seat].name, size, room, "title") for seat in winners]
        return f"{listed(names)} {one if len(names) == 1 else several}" if names else "A draw"

    def layout(self, size: Size) -> None:
        px, add = self.app.px, self.form.add
        room = pygame.Rect((0, 0), size).inflate(-px(56), -px(56))
        story = cut_right(room, min(px(900), max(px(620), round(room.width * 0.44))), px(28))
        # Well to the left of the table's own button, where a click may be about to fall.
        foot = cut_bottom(room, px(62), px(18))
        self._lay_podium(room)
        self._lay_story(self.panel(story))
        go = {
            "See the table": self.leave,
            leaving_label(self.app, self._table_scene): self._leave_table,
            "Replay": self._replay,
        }
        if not why_no_review(self.table.record):
            go["Review"] = lambda: open_review(self.app, self.table.record)
        between = 0 < self._race < RACES
        go |= {"Next race": self._next_race} if between else {"Rematch": self._rematch}
        foot.inflate_ip(min(0, px(1100) - foot.width), 0)
        needs = [line(label, px(24), face="bold").width + px(12) for label in go]
        spare = (foot.width + px(12) - sum(needs)) // len(go)
        for need, (label, action) in zip(needs, go.items(), strict=True):
            button = add(Button(cut_left(foot, need + spare - px(12), px(12)), label, action))
        button.style = "primary"
        # Nothing has the focus yet: the keys that hurried the last moves may still be falling.

    def update(self, dt: float) -> None:
        counting = self._statistics is None and self._tab == "Statistics"
        if counting and self.app.work_on(self._record.loading):
            self._statistics = self._record.statistics()
            self.refresh()

    def draw(self, surface: pygame.Surface) -> None:
        put(surface, posters.podium_picture(surface.size))

    def _lay_podium(self, room: pygame.Rect) -> None:
        px, add, track = self.app.px, self.form.add, self.table.track
        cut_top(room, room.height // 8)
        verdict = self._verdict(room.width)
        fits = line(verdict, px(_VERDICT), face="title").width <= room.width
        size = _VERDICT if fits else _SMALL_VERDICT
        add(Label(cut_top(room, px(76)), verdict, size, palette.BRASS_LIT, "title", "centre"))
        rounds = counted(self.standings[-1].round, "round")
        where = f"{track.name}, {rounds}" if track else f"{self.table.adapter.title}, {rounds}"
        tie = self.outcome.tie_break
        finishers = [self._finisher(seat) for seat in self.order[:3]]
        if self._race == RACES:
            where = f"After {RACES} races"
            tie = championship.TIE_RULE[:-1] * championship.won_on_a_tie(self.entries)
            finishers = [*map(self._medallist, self.entries[:3])]
        elif self._race:
            where = f"Race {self._race} of {RACES}: {where}"
        where = shortened(where, px(24), room.width - px(40), "bold")
        add(Decor.of(cut_top(room, px(40), px(4)), tag(where, px(24), palette.NIGHT)))
        if tie:
            add(Decor.of(cut_top(room, px(40), px(4)), tag(tie, px(21), palette.NIGHT)))
        for lane, finisher in lanes(room, finishers, self.app.scale):
            paint = partial(paint_step, finisher, self.app.scale)
            add(Painting(lane, f"step {finisher.seat}", paint))

    def _finisher(self, seat: int) -> Finisher:
        outcome, player, won = self.outcome, self.table.players[seat], seat in self.winners
        reached, built = outcome.reached[seat], outcome.built[seat]
        return Finisher(seat, player, self.places[seat], won, reached, built)

    def _medallist(self, entry: championship.Entry) -> Finisher:
        points = counted(entry.total, "point")
        finisher = self._finisher(entry.seat)
        return finisher._replace(place=entry.place, won=entry.place == 1, reach=points)

    def _lay_points(self, room: pygame.Rect) -> None:
        lay_points(self.form, room, self.entries, self.table.players)

    def _lay_story(self, room: pygame.Rect) -> None:
        tabs = {"Championship": self._lay_points} if self._race else {}
        tabs["Standings"] = self._lay_standings
        if self.outcome.parts:
            tabs["Machines"] = self._lay_machines
        tabs["Statistics"] = self._lay_statistics
        head = cut_top(room, self.app.px(52), self.app.px(14))
        self.form.add(Choice(head, {name: name for name in tabs}, self._tab, self._turn_to))
        tabs[self._tab](room)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _lay_racer(self, row: pygame.Rect, seat: int, outcome: str) -> None:
        px, add, player = self.app.px, self.form.add, self.table.players[seat]
        colour = palette.BRASS_LIT if seat in self.winners else palette.PARCHMENT
        add(Label(cut_left(row, px(52)), ordinal(self.places[seat]), 24, colour, "bold"))
        add(Decor.of(cut_left(row, px(38), px(6)), marker(player, seat, row.height - px(4))))
        place = cut_right(row, line(outcome, px(22)).width, px(12))
        you = " (you)" * (seat == self._you and player.name != YOU)
        add(Label(row, player.name + you, 24, colour, "bold"))
        add(Label(place, outcome, 22, palette.MUTED, align="right"))

    def _lay_standings(self, room: pygame.Rect) -> None:
        px, add = self.app.px, self.form.add
        keys = []
        for seat in self.order:
            row = cut_top(room, px(38 if len(self.order) > 5 else 52))
            keys.append(add(ChartKey(row.inflate(px(12), 0), seat)))
            cut_left(row, px(50))
            said = [self.outcome.reached[seat], *self.outcome.parts[seat : seat + 1]]
            self._lay_racer(row, seat, ", ".join(said))
        cut_top(room, px(12))
        heading = cut_top(room, px(40))
        add(Label(cut_left(heading, px(280)), "Round by round", 25, palette.BRASS, "title"))
        measure = self.outcome.measure
        about = f"{measure}. Point at a name." if heading.width > px(380) else measure
        add(Label(heading, about, 21, palette.MUTED, "italic", "right"))
        add(Chart(room, self.standings, self.table.players, keys, self.outcome.zero))

    def _lay_machines(self, room: pygame.Rect) -> None:
        px, add, game = self.app.px, self.form.add, self.game
        across = 1 if len(self.order) < 4 else 2
        strips = rows(room, -(-len(self.order) // across), px(10))
        bays = [bay for strip in strips for bay in columns(strip, across, px(10))]
        for seat, bay in zip(self.order, bays, strict=False):
            button = add(Button(bay, "", partial(self._inspect, seat)))
            button.name, button.tip = f"machine {seat}", "Look at its cards."
            inside = bay.inflate(-px(24), -px(12))
            parts = self.outcome.parts[seat] if inside.width > px(300) else ""
            self._lay_racer(cut_top(inside, px(38)), seat, parts)
            paint = partial(paint_machine, game.seats[seat].machine, px(150))
            add(Painting(inside, button.name, paint))

    def _inspect(self, seat: int) -> None:
        self.app.push(Inspection(self.app, self.game, seat))

    def _lay_statistics(self, room: pygame.Rect) -> None:
        if self._statistics:
            lay_statistics(self.form, room, self._statistics, self.table.players, self.order)
        else:
            lost = "The moves of this game no longer replay."
            words = "Counting…" if self._statistics is None else lost
            self.form.add(Label(room, words, 24, palette.MUTED, "italic", "centre"))

    def _leave_table(self) -> None:
        def leave() -> None:
            self.app.remove(self._table_scene)
            self.leave()

        self.app.leave([self._table_scene], leave)

    def _replay(self) -> None:
        replay = ReplayScene(self.app, self._record, self, self._table_scene)
        self.app.push(LoadingOverlay(self.app, entering(replay)))

    def _rematch(self) -> None:
        """A phone can take a bot's seat when it likes, but an empty one would be waited for."""
        again = partial(self.table.rematch, bots_stay=phones.at(self.app, self.table) is not None)
        sit_down(self.app, again, self, self._table_scene)

    def _next_race(self) -> None:
        sit_down(self.app, lambda: championship.next_race(self.table), self, self._table_scene)
