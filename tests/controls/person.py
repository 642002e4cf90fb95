"""Makes moves through a racer's controls as a person would, with no screen."""

from pathlib import Path

from rally_desktop import bots, rules
from rally_desktop.content.position import parse_positions
from rally_desktop.controls.race.controls import RaceControls
from rally_desktop.rules import moves as m
from rally_desktop.rules.advice import machine_after
from rally_desktop.table import HotSeat, Table


def position_table(text):
    (position,) = parse_positions(text, Path("position.yaml"))
    return Table.from_position(position, saving=False)


def at_position(text):
    return AtOneScreen(position_table(text))


class Person:
    """One seat's. The players of a real screen replace `point`, `click`, `lift`, `drop`, `turn`."""

    def __init__(self, table, seat):
        self.table, self.controls = table, RaceControls(table, seat)
        self.made, self.refusal, self._pointed = [], None, None

    @property
    def panel(self):
        return self.controls.panel()

    @property
    def seat(self):
        return self.panel.me

    @property
    def preview(self):
        return self.controls.preview(self._pointed)

    @property
    def tip(self):
        return " ".join([self.preview.title, *self.preview.lines]).strip()

    def part(self, name):
        return "part", next(one.id for one in self.seat.machine if one.card.name == name)

    def act(self, verb, key):
        made, self.refusal = self.controls.act(verb, key, self.panel.revision)
        self.made += made

    def point(self, key):
        assert key in self.panel.targets, f"no {key} among {[*self.panel.targets]}"
        self._pointed = key

    def click(self, key):
        self.point(key)
        verbs = self.panel.targets[key].verbs
        self.act(next((verb for verb in ("drop", "press", "lift") if verb in verbs), "press"), key)

    def double_click(self, key):
        self.click(key)
        if target := self.panel.targets.get(key):
            self.act("double" if "double" in target.verbs else "press", key)

    def button(self, label):
        targets = self.panel.targets
        self.click(next(key for key in reversed(targets) if targets[key].label == label))

    def lift(self, key):
        self.act("lift", key)

    def drop(self, key):
        self.point(key)
        self.act("drop", key)

    def turn(self):
        self.act("turn", self._pointed if self._pointed in self.panel.targets else "held")

    def drag(self, key, onto):
        self.lift(key)
        self.drop(onto)

    def make(self, move):
        before, same = len(self.made), self.controls.same_idea
        self._gestures(move, self.controls.keys_for(move))
        if confirm := self.panel.confirm:
            self.button(next(way.label for way in confirm.ways if same(way.moves[-1], move)))
        # A slash is answered for all its firings at once.
        assert len(set(self.made[before:])) == 1, f"{move}: {self.refusal}"
        assert same(self.made[-1], move), f"{move} became {self.made[-1]}"

    def _gestures(self, move, keys):
        match move:
            case m.Build(cell=cell, turn=turn):
                self.lay(keys[0], cell, turn)
            case m.Arrange(layout=(place,)):
                self.lay(keys[0], place.cell, place.turn)
            case m.Scrap() | m.Stash() | m.Store() | m.Reroll() | m.Raise():
                self.drag(*keys)
            case m.UseChallenge(die=die) if die:
                self.drag(*keys)
            case m.Shed(layout=()) if machine_after(self.seat, move)[1] != {move.part}:
                self.drag(keys[0], "bin")
            case m.Drop():
                self.drag(keys[0], "bin")
            case m.Place(part=part):
                for key in keys:
                    self.click(key)
                if part in self.controls.pending.seated:
                    self.click(keys[-1])
            case m.Vent(dice=(_,)):
                self.click(keys[0])
                self.click(self.panel.of_kind("choice")[-1])
            case m.ChooseCard(part=None) if keys[-1] in self.panel.targets:
                self.click(keys[-1])
            case _:
                for key in keys:
                    self.click(key)

    def lay(self, key, cell, turn):
        self.lift(key)
        self.point(("cell", *cell))
        while self.preview.turn != turn:
            self.turn()
        self.drop(("cell", *cell))


class AtOneScreen(Person):
    """Whoever has the mouse."""

    def __init__(self, table):
        self.table, self.client = table, HotSeat(table)
        self.made, self.refusal, self._pointed = [], None, None
        self._controls = [RaceControls(self.client, seat) for seat in range(len(table.players))]
        self.wait_for_turn()

    @property
    def controls(self):
        return self._controls[self.client.viewer]

    def wait_for_turn(self):
        self.client.settle()


def like_a_bot(game, seat):
    """What `normal` would do, or where that needs a new layout, the nearest plain move."""
    move = bots.make_bot("normal").decide(game, seat)
    if not getattr(move, "layout", ()):
        return move
    plain = [each for each in rules.legal_moves(game, seat) if not isinstance(each, m.Drop)]
    return next((each for each in plain if type(each) is type(move)), plain[-1])


def at_random(chance):
    def choose(game, seat):
        kinds = {}
        for move in rules.legal_moves(game, seat):
            kinds.setdefault(type(move), []).append(move)
        if m.Shed in kinds:  # The bin then sheds, which pays for damage too.
            kinds.pop(m.Drop, None)
        weights = [{m.Drop: 0.05, m.Done: 0.2}.get(kind, 1) for kind in kinds]
        return chance.choice(chance.choices(list(kinds.values()), weights)[0])

    return choose
