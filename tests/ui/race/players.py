"""Makes moves at the race table as a person would: by mouse alone, or by keys alone."""

from pathlib import Path

from rally_desktop import bots, rules
from rally_desktop.content.position import parse_positions
from rally_desktop.rules import moves as m
from rally_desktop.table import Table
from rally_desktop.ui.race import building, pointing, venting
from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.tabletop.opening import table_scene
from tests.driver import Driver


def seated(table, kind=None, **options):
    options.setdefault("drawing", False)
    return (kind or MousePlayer)(Driver(lambda app: table_scene(app, table), **options))


def at_position(text, kind=None, **options):
    (position,) = parse_positions(text, Path("position.yaml"))
    return seated(Table.from_position(position), kind, **{"drawing": True, **options})


class MousePlayer:
    def __init__(self, driver):
        self.driver = driver
        self.scene = next(scene for scene in driver.app.scenes if isinstance(scene, RaceScene))
        self.table = self.scene.table
        self.made = []
        submit = self.table.submit

        def noting(*moves):
            submit(*moves)
            self.made += moves

        self.table.submit = noting

    @property
    def seat(self):
        return self.scene.seat

    @property
    def tip(self):
        tip = self.scene.pointer.tip
        return " ".join([tip.title, *tip.lines]).strip()

    def spot(self, key):
        found = self.scene.pointer.find(key)
        assert found, f"no {key} among {[spot.key for spot in self.scene.pointer.spots]}"
        return found

    def part(self, name):
        return "part", next(one.id for one in self.seat.machine if one.card.name == name)

    def point(self, key):
        self.driver.move(self.spot(key).rect)

    def click(self, key):
        self.driver.click(self.spot(key).rect)

    def button(self, label):
        self.driver.click_button(label)

    def lift(self, key):
        rect = self.spot(key).rect
        self.driver.press(rect)
        self.driver.move(rect.move(0, -self.driver.app.px(18)))

    def drop(self, key):
        self.point(key)
        self.driver.release()

    def turn(self):
        self.driver.wheel(-1)

    def drag(self, key, onto):
        self.lift(key)
        self.drop(onto)

    def wait_for_turn(self):
        """Until a person may move, or another scene is on top."""
        for _ in range(2000):
            if self.driver.scene is not self.scene:
                return
            if self.table.curtain:
                self.driver.frame(1.0)
                self.button("Show my hand")
            elif self.scene.me is not None:
                self.scene.road.strip.settle()
                self.driver.frame()
                return
            self.driver.frame(1.0)
        raise AssertionError("The table is stuck.")

    def play_on(self, choose):
        self.wait_for_turn()
        while self.driver.scene is self.scene:
            self.make(choose(self.scene.game, self.scene.me))
            self.wait_for_turn()

    def make(self, move):
        before, keys = len(self.made), pointing.keys_of(self.scene, move)
        self._gestures(move, keys)
        if self.scene.work.offer:
            ways = self.scene.work.offer.ways
            self.button(next(way.label for way in ways if self.scene.same_idea(way.move, move)))
        elif len(self.made) == before and isinstance(move, m.Done):
            self.button(keys[0][1])
        assert len(self.made) == before + 1, (move, self.scene.refusal)
        assert self.scene.same_idea(self.made[-1], move), (move, self.made[-1])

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
            case m.Drop():
                self.drag(keys[0], "bin")
            case m.Place(part=part):
                for key in keys:
                    self.click(key)
                if part in self.scene.work.seated:
                    self.click(keys[-1])
            case m.Vent(dice=(slotted,)):
                self.click(keys[0])
                label = venting.one_cog(slotted.die)
                self.button(label if label in self.driver.labels() else "Clear it: 1 Cog")
            case m.ChooseCard(part=None) if self.scene.pointer.find(keys[-1]):
                self.click(keys[-1])
            case _:
                for key in keys:
                    self.click(key)

    def lay(self, key, cell, turn):
        self.lift(key)
        self.point(("cell", *cell))
        while building.turn_at(self.scene, self.scene.work.held, cell) != turn:
            self.turn()
        self.drop(("cell", *cell))


class KeyPlayer(MousePlayer):
    def point(self, key):
        pointer = self.scene.pointer
        for _ in range(len(pointer.spots) + 2):
            if pointer.by_keys and pointer.spot.key == key:
                return
            self.driver.key("tab")
        raise AssertionError(f"Tab never reaches {key}")

    def click(self, key):
        self.point(key)
        self.driver.key("return")

    def button(self, label):
        if self.driver.scene is self.scene:
            self.click(("button", label))
        else:
            self.driver.tab_to(label)
            self.driver.key("return")

    def lift(self, key):
        self.point(key)
        self.driver.key("m" if key[0] == "part" else "return")

    drop = click

    def turn(self):
        self.driver.key("r")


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
        weights = [{m.Drop: 0.05, m.Done: 0.2}.get(kind, 1) for kind in kinds]
        return chance.choice(chance.choices(list(kinds.values()), weights)[0])

    return choose
