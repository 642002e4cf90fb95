"""Makes moves at the race table as a person would: by mouse alone, or by keys alone."""

from rally_desktop.ui.race.scene import RaceScene
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.show.scene import ShowScene
from tests.controls import workshop
from tests.controls.person import Person, position_table
from tests.driver import Driver


def seated(table, kind=None, **options):
    options.setdefault("drawing", False)
    return (kind or MousePlayer)(Driver(lambda app: table_scene(app, table), **options))


def at_position(text, kind=None, **options):
    return seated(position_table(text), kind, **{"drawing": True, **options})


def table(*details, **options):
    return at_position(workshop.text(*details, **options))


class MousePlayer(Person):
    def __init__(self, driver):
        self.driver = driver
        self.scene = next(scene for scene in driver.app.scenes if isinstance(scene, RaceScene))
        self.client, self.table = self.scene.client, self.scene.client.table
        self.made = []
        submit = self.table.submit

        def noting(seat, *moves):
            submit(seat, *moves)
            self.made += moves

        self.table.submit = noting

    @property
    def controls(self):
        return self.scene.controls

    @property
    def preview(self):
        return self.scene.pointer.tip

    @property
    def refusal(self):
        return self.scene.refusal

    def spot(self, key):
        found = self.scene.pointer.find(key)
        assert found, f"no {key} among {[spot.key for spot in self.scene.pointer.spots]}"
        if found.outline and not self.scene.bench.area.contains(found.outline):
            self.scene.bench.reveal(found.outline)
            self.scene.refresh()
            self.driver.frame()
        return self.scene.pointer.find(key)

    def point(self, key):
        self.driver.move(self.spot(key).rect)

    def click(self, key):
        for _ in range(2 if key == "stash" and self.client.shared else 1):
            self.driver.click(self.spot(key).rect)

    def button(self, label):
        if label in self.driver.labels() or self.driver.scene is not self.scene:
            self.driver.click_button(label)
        else:
            self.click(self.labelled(label))

    def labelled(self, label):
        return next(key for key, target in self.panel.targets.items() if target.label == label)

    def lift(self, key):
        rect = self.spot(key).rect
        self.driver.press(rect)
        self.driver.move(rect.move(0, -self.driver.app.px(18)))

    def drop(self, key):
        self.point(key)
        self.driver.release()

    def turn(self):
        self.driver.wheel(-1)

    def double_click(self, key):
        self.driver.double_click(self.spot(key).rect)

    def reach_for(self, seat):
        if seat in self.scene.placed:
            self.driver.move(self.scene.placed[seat])
        elif seat != self.scene.shown:
            self.driver.click(self.spot(("mouse", seat)).rect.move(4, 4).topleft)

    def wait_for_turn(self):
        """Until a person may move, or another scene is on top."""
        for _ in range(2000):
            if isinstance(self.driver.scene, ShowScene):
                self.driver.frame(1.0)
                self.driver.key("space")
                self.driver.wait(0.3)
                continue
            if self.driver.scene is not self.scene:
                return
            if self.client.curtain:
                self.driver.frame(1.0)
                self.button("Show my hand")
            elif self.client.playing is not None:
                self.scene.strip.settle()
                self.driver.frame()
                return
            elif self.client.lingering:
                self.driver.key("space")
            elif able := [seat for seat in self.client.people if self.client.can_act(seat)]:
                self.reach_for(able[0])
            self.driver.frame(1.0)
        raise AssertionError(f"The table is stuck: {self.scene.prompt()}")

    def play_on(self, choose):
        self.wait_for_turn()
        while self.driver.scene is self.scene:
            self.make(choose(self.scene.game, self.client.playing))
            self.wait_for_turn()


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
        if self.driver.scene is self.scene and label not in self.driver.labels():
            self.click(self.labelled(label))
        elif self.driver.scene is self.scene:
            rect = self.driver.place(label)
            self.click(next(spot.key for spot in self.scene.pointer.spots if spot.rect == rect))
        else:
            self.driver.tab_to(label)
            self.driver.key("return")

    def lift(self, key):
        self.point(key)
        self.driver.key("m" if key[0] == "part" else "return")

    drop = click

    def reach_for(self, seat):
        self.driver.key("n")

    def turn(self):
        self.driver.key("r")
