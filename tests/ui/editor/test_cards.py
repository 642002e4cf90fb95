"""The card editor, worked with the mouse."""

import random
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from rally_desktop import cli, rules
from rally_desktop.content import archives
from rally_desktop.content.cards import shipped_box
from rally_desktop.content.editing.bench import bench_position
from rally_desktop.content.editing.entries import designs_of
from rally_desktop.content.notation import effects_text
from rally_desktop.content.packs import (
    read_pack,
    read_picture,
    user_packs,
    with_packs,
    write_pack,
)
from rally_desktop.content.track.locations import user_courses
from rally_desktop.content.track.tiled.files import user_tracks
from rally_desktop.rules.cards import LEFT, Boost, Box, Part
from rally_desktop.ui.editor.cards.editor import CardEditor
from rally_desktop.ui.paint.legibility import why_illegible
from rally_desktop.ui.scene import Scene
from rally_desktop.ui.scenes import launch
from rally_desktop.ui.scenes.title import TitleScene
from tests.content.packs.making import ALPINE, COURSE, sent_pack
from tests.content.track import samples
from tests.driver import ODD_NAMES
from tests.ui.editor.conftest import EditorDriver, photograph
from tests.ui.race.players import MousePlayer
from tests.ui.scenes.test_everywhere import check_layout

EDITOR = CardEditor.__module__
FULLEST = """
parts:
- {name: Full, deck: gold, valves: [up], per: 48, slots: [heat, heat, heat, heat, heat, heat, heat, heat],
   storage: [any, any, any, any, any, any], scrap: {dice: 12 heat}, effects: "E / E / E / E / E / E"}
boosts:
- {name: Busy, steps: [{effects: "E / E / E / E / E / E", tally: gap}, cog, cog, cog, cog, cog, cog, cog]}
""".replace("E", ", ".join(["20 cog"] * 8))  # noqa: E501


class Maker(EditorDriver):
    @property
    def pack(self):
        return next(one for one in self.app.scenes[::-1] if isinstance(one, CardEditor)).work.state

    @property
    def card(self):
        return self.scene.at.card

    def do(self, *labels):
        for label in labels:
            self.click_button(label)

    def new(self, kind, name):
        self.do(kind)
        self.type(name)

    def fill(self, field, words):
        self.do(field)
        self.key("ctrl+a", "backspace")
        self.type(words)

    def turn(self, name, steps):
        for _ in range(abs(steps)):
            rect = next(one.rect for one in self.scene.form.widgets if one.name == name)
            self.click((rect.right - 5 if steps > 0 else rect.left + 5, rect.centery))

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))


def begin(path=None):
    maker = Maker(TitleScene, drawing=False)
    maker.do("Card editor")
    if path:
        maker.drop(path)
    return maker


@pytest.fixture(autouse=True)
def closing():
    yield
    Maker.close_any()


@pytest.fixture
def no_warnings(monkeypatch):
    """Looking for loops after each of many clicks would take most of a test's time."""
    monkeypatch.setattr(f"{EDITOR}.pack_warnings", lambda _: [])


@pytest.mark.usefixtures("no_warnings")
def test_an_expansion_is_made_with_the_mouse_and_saved():
    me = begin()
    me.new("New part", "Tea Urn")
    me.do("Silver", "Valve down", *["Add Heat slot"] * 2, *["Add Steam scrap die"] * 2)
    me.turn("per", 1)
    me.turn("cogs", 1)
    me.do("Steam", "Cog", "or…", "Reinforce", "Reinforce")
    me.new("Part", "Cuckoo Drive")
    me.do("Gold", "Valve right", "Valve up", *["Add Steam slot"] * 3, *["Add Steam scrap die"] * 2)
    me.do("Smooth")
    me.turn("times", 1)
    me.turn("per", -1)
    me.turn("cogs", 1)
    me.new("Part", "Fondue Pot")
    me.do("Valve down", "Heat", "Add Heat scrap die")
    me.new("Part", "Yodel Horn")
    me.do("Gold", "Add Electricity slot", "Motion", "Damage", "Damage", "Add Heat scrap die")
    me.turn("per", 3)
    me.new("Boost", "Avalanche Horn")
    me.do("Back", "Add Steam scrap die", "Add Heat scrap die")
    me.turn("cogs", 1)
    me.turn("to", 3)
    me.do("Add", "A lasting rule", "Grip")
    me.turn("amount", 1)
    me.new("Inventor", "Sarah Guppy")
    me.fill("A line or two", "An English inventor who patented a chain bridge in 1811.")
    me.do("Heat", "Edit the part", "Add Heat slot", "Add Heat slot")
    me.fill("The card's name", "Chain Drive")
    me.save_as("Alpine")
    assert read_pack(user_packs() / "alpine.rallypack") == replace(read_pack(ALPINE), name="Alpine")


def test_an_effect_is_dragged_into_a_row_counted_coloured_and_removed():
    me = begin(ALPINE)
    me.drag(me.place("Discard"), me.place("Effect 2.1"))
    me.do("Steam dice", "Heat dice")
    me.wheel(1, me.place("Remove").move(-300, 0).move_to(left=me.place("Gives").left).midleft)
    me.drag(me.place("Motion"), me.place("Delete"))
    assert effects_text(me.card.effects) == "steam, cog / 2 reinforce, 2 discard heat"
    for _ in range(3):
        me.do("Effect 1.1")
        me.key("delete")
    assert effects_text(me.card.effects) == "2 discard heat"
    me.do("Effect 1.1", "Remove", "Cog")
    assert effects_text(me.card.effects) == "cog" and len(me.card.slots) == 2


def test_a_click_counts_an_effect_up_and_a_drag_adds_it_apart():
    me = begin(ALPINE)
    me.do("Steam", "Discard")
    me.drag(me.place("Cog"), me.place("Picture"))
    assert effects_text(me.card.effects) == "2 steam, cog, discard heat, cog / 2 reinforce"


def test_a_second_inventor_gets_its_short_name_and_cockpit_from_its_name():
    me = begin()
    me.do("Inventor")
    me.new("Inventor", "Sarah Guppy")
    assert (me.pack.cards.inventors[1].short, me.card.name) == ("Guppy", "Guppy's Cockpit")


def test_what_the_reader_would_refuse_is_not_done_and_is_told_in_its_words():
    me = begin(ALPINE)
    me.do("Yodel Horn", "Valve left")
    assert me.card.valves == LEFT and "at least one valve" in me.toasts()
    me.fill("The card's name", "TEA URN")
    assert "given twice" in me.scene.at.mistake
    assert me.widget("The card's name").text == "TEA URN"
    me.type(" 2")
    assert me.card.name == "TEA URN 2" and me.scene.at.mistake is None
    me.do("Avalanche Horn", "Draft")
    assert me.card.when == "vent" and "touches rivals" in me.toasts()


def test_undo_goes_to_the_card_that_it_changes():
    me = begin(ALPINE)
    me.do("Fondue Pot", "Gold", "Yodel Horn", "Delete", "Undo")
    assert me.card.name == "Yodel Horn"
    me.do("Undo")
    assert me.card.name == "Fondue Pot" and me.pack == read_pack(ALPINE)


def test_a_card_of_the_box_is_copied_replaced_or_left_out():
    me, box = begin(), shipped_box()
    for name, answer in (
        ("Flywheel", "Copy it"),
        ("Hub Motor", "Replace it"),
        ("Rivet Gun", "Leave it out"),
        ("Nikola Tesla", "Copy it"),
    ):
        me.do("Box card…")
        me.type(name)
        me.do(name, answer)
    me.do("Hub Motor", "Copper", "Duplicate")
    mixed = with_packs(box, [me.pack])
    copy = replace(box.by_name["Flywheel"], name="Flywheel 2", picture="flywheel")
    assert mixed.by_name["Flywheel 2"] == copy and "Rivet Gun" not in mixed.by_name
    assert mixed.by_name["Hub Motor"].deck == mixed.by_name["Hub Motor 2"].deck == "copper"
    assert len(mixed.inventors) == len(box.inventors) + 1


def test_the_warnings_of_check_show_as_the_card_changes():
    me = begin()
    me.do("Part", "Add Steam slot", "Steam", "Discard", "Star")
    me.settle()
    assert any("New Part" in words and "for ever" in words for words in me.scene.warnings)
    me.fill("The card's name", "Tesla's Cockpit")
    me.do("Boost")
    me.type("Bell's Cockpit")
    me.settle()
    assert "own card" in me.widget("Try it").reason


def test_a_picture_is_chosen_or_dropped_and_a_bad_one_changes_nothing(tmp_path):
    me = begin(ALPINE)
    me.do("Picture")
    me.type("kettle")
    me.key("return")
    assert me.card.picture == "copper-kettle"
    me.do("Picture")
    me.drop(photo := photograph(tmp_path))
    (bad := tmp_path / "notes.png").write_text("no picture")
    me.drop(bad)
    assert me.says("notes.png")
    me.key("return", "ctrl+s", "return")
    assert read_pack(me.scene.work.path).cards.parts[0].picture == read_picture(photo)


def test_unsaved_work_is_recovered_whole(tmp_path):
    me = begin()
    me.new("Part", "Lost")
    me.drop(photograph(tmp_path))
    before = me.pack
    me.crash()
    me = begin()
    me.do("Recover")
    assert me.pack == before and me.scene.work.unsaved


def test_saving_keeps_a_version_that_another_program_wrote():
    me = begin(ALPINE)
    me.key("ctrl+s", "return")
    path = me.scene.work.path
    me.do("Gold")
    write_pack(theirs := replace(read_pack(path), about="Theirs"), path)
    me.key("ctrl+s")
    me.do("Save in its place")
    assert read_pack(path) == me.pack and read_pack(path.with_stem("alpine-2")) == theirs


def test_a_card_is_tried_and_no_game_is_left_behind(rally_home):
    me = begin(ALPINE)
    editor = me.scene
    me.do("Cuckoo Drive", "Try it")
    player = MousePlayer(me)
    player.click(("part", 1))
    assert player.table.record.game.seats[0].at > 4
    me.do("Start again")
    assert me.scene.client.table.record.game.seats[0].at == 4
    me.do("Edit it")
    assert me.app.scenes[1:] == [editor] and not list(rally_home.glob("saves/**/*.json"))


@pytest.mark.parametrize("design", designs_of(shipped_box())[::6], ids=lambda one: one.name)
def test_the_bench_has_what_a_card_needs(design):
    game = bench_position(Box(), design, 1).game
    moves = " ".join(map(str, rules.legal_moves(game, 0)))
    if isinstance(design, Boost):
        assert design.name in moves
    else:
        card = design if isinstance(design, Part) else design.part
        assert game.seats[0].machine[1].card == card
        assert not card.slots or "place 1" in moves


def test_race_saves_the_pack_and_switches_it_on():
    me = begin()
    me.new("Part", "Mine")
    me.do("Race", "Save")
    assert "Pack: My pack" in me.labels()
    me.do("Start the race")
    assert "Mine" in me.scene.client.table.record.game.box.by_name


def test_race_seats_the_packs_inventor_on_its_course(tmp_path):
    me = begin(sent_pack(tmp_path))
    me.do("Race")
    choices = me.scene.choices
    assert (choices.track.name, choices.setup.players[0].inventor) == ("High Pass", "Sarah Guppy")


BROKEN = {
    "pack.yaml": """parts:
- {name: Sound, deck: gold, valves: left}
- {name: Bare, deck: gold, valves: left, picture: lost.jpg}
- {name: Odd, deck: gold, valves: left, per: bulb, effects: move}
- {name: Sound, deck: silver, valves: left}
tiles: lost.tmx
""",
    "pack.csv": "name,deck,valves,per,effects,picture\nSound,gold,left\n"
    "Bare,gold,left,,,lost.jpg\nOdd,gold,left,bulb,move\nSound,silver,left\n",
}


@pytest.mark.usefixtures("no_warnings")
@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("name", BROKEN)
def test_a_pack_with_mistakes_opens_with_what_can_be_read(tmp_path, name, zipped):
    path, data = tmp_path / name, BROKEN[name].encode()
    if zipped:
        data = archives.zipped({name: data}, path := tmp_path / "pack.rallypack")
    path.write_bytes(data)
    me = begin(path)
    me.frame()
    assert (me.says("left out: Odd and Sound"), me.says("no file `lost.jpg`")) == (True, True)
    me.do("OK", "Save", "Save")
    saved = read_pack(user_packs() / "pack.rallypack")
    assert (list(saved.cards.by_name), path.read_bytes()) == (["Sound", "Bare"], data)


@pytest.mark.usefixtures("no_warnings")
@pytest.mark.parametrize("how", [("Update",), ("Leave it", "Track…", "Sample", "Add it")])
def test_a_changed_tile_is_changed_in_the_pack_and_in_its_course(how):
    tile = samples.write_map(user_tracks() / "alps")
    user_courses().mkdir(exist_ok=True)
    (user_courses() / "pass.yaml").write_text(COURSE)
    me = begin()
    me.do("Track…", "High Pass", "Add it", "Track…", "Sample", "Add it", "Save", "Save")
    me.drop(path := user_packs() / "my-pack.rallypack")
    me.frame()
    assert "Update" not in me.labels()

    tile.write_text(tile.read_text().replace('x="60" y="28"', 'x="61" y="27"'))
    me.drop(path)
    me.frame()
    assert me.says("copy of Sample and High Pass differs")
    me.do(*how)
    for packed in (*me.pack.tiles, *me.pack.courses):
        assert b'x="61" y="27"' in dict(packed.files)["alps/sample.tmx"]


@pytest.mark.usefixtures("no_warnings")
def test_a_card_too_crowded_to_read_is_named(tmp_path):
    (path := tmp_path / "full.yaml").write_text(FULLEST)
    me = begin(path)
    assert me.scene._notes()[0][0] == "Full has too many effects to be read on its card."
    me.do("Busy")
    assert me.scene._notes()[0][0].startswith("Busy has too many effects")
    cards = [*shipped_box().by_name.values(), *read_pack(ALPINE).cards.by_name.values()]
    assert [*filter(None, map(why_illegible, cards))] == []


def test_the_pack_is_exported_and_tested_from_its_buttons(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    me = begin(ALPINE)
    me.do("Gold", "Export", "A spreadsheet (.csv)", "Save")
    me.frame()
    assert read_pack(tmp_path / "alpine.csv").cards == me.pack.cards
    tested = []
    monkeypatch.setattr(
        f"{EDITOR}.CardTest", lambda app, *given: tested.extend(given) or Scene(app)
    )
    me.do("Test")
    me.app.pop()
    tested[1]("Sarah Guppy")
    assert tested[0] == me.pack and me.card.name == "Guppy's Cockpit"


@pytest.mark.parametrize("ending", [".yaml", ".csv", ".rallypack"])
def test_rally_edit_opens_a_pack(tmp_path, monkeypatch, ending):
    write_pack(pack := read_pack(ALPINE), path := tmp_path / f"alpine{ending}")
    opened = []
    monkeypatch.setattr(launch, "run", lambda first: opened.append(Maker(first, drawing=False)))
    cli.main(["edit", str(path)])
    assert opened[0].pack == pack


def test_the_fullest_cards_fit_and_the_keyboard_reaches_everything(tmp_path):
    (path := tmp_path / "full.yaml").write_text(FULLEST)
    me = begin(path)
    for stops in (
        ["Effect 1.8"],
        ["Card"],
        ["Dice"],
        ["Busy", "Steps", "Effect 6.1"],
        ["Inventor"],
        ["Box card…"],
    ):
        me.do(*stops)
        check_layout(me)


@pytest.mark.usefixtures("no_warnings")
def test_whatever_is_pressed_the_pack_reads_back_and_can_be_undone(tmp_path):
    dice, me = random.Random(1), begin(ALPINE)
    editor, path = me.scene, tmp_path / "any.rallypack"
    leaving = {
        "Try it",
        "Test",
        "Export",
        "Print",
        "Race",
        "Save",
        "Menu",
        "Close",
        "New pack",
        "Open a pack…",
    }
    for step in range(200):
        if me.scene is not editor:
            me.key("escape")
        elif dice.random() < 0.1:
            me.type(dice.choice((*ODD_NAMES, " ", "~", "a: b", "#")))
        elif dice.random() < 0.1:
            me.key(dice.choice(("ctrl+z", "ctrl+z", "ctrl+y", "delete", "right", "ctrl+a")))
        else:
            stops = [
                one for one in editor.form.widgets if one.focusable and one.name not in leaving
            ]
            rect = dice.choice(stops).rect
            me.click((dice.randrange(rect.left, rect.right), dice.randrange(rect.top, rect.bottom)))
        if step % 10 == 0:
            write_pack(me.pack, path)
            assert read_pack(path) == me.pack
    while editor.work.can_undo:
        editor.work.step(-1)
    assert me.pack == read_pack(ALPINE)
