"""Panels as JSON, through whole games."""

import json
import re
from random import Random

import pygame
import pytest

from rally_desktop.phone.panels import controls_for, describe, describe_preview
from rally_desktop.phone.panels.wording import for_touch
from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.phone_pictures import paint
from tests.controls.person import position_table
from tests.controls.workshop import text

MOUSE = re.compile(r"\b(click|mouse|wheel turns|Esc|Delete|hover)\b|Point at| \([A-Z]\)", re.I)
SETUPS = [
    Setup(players=(Player(), Player(bot="easy")), track="sprint", seed=2),
    Setup("rig", (Player(), Player(bot="easy")), seed=2),
]


@pytest.mark.parametrize("setup", SETUPS, ids=["race", "rig"])
def test_whatever_is_touched_the_words_suit_a_phone_and_the_pictures_can_be_painted(setup):
    table, chance, specs = Table.new(setup, saving=False), Random(2), {}
    controls, bot = controls_for(table, 0), table.adapter.bot("easy", 0)

    def picture(spec):
        return specs.setdefault(spec, f"/{len(specs)}")

    while table.settle() or not table.over:
        for _ in range(3):
            panel = describe(controls, picture)
            targets = [one for one in panel["targets"] if one["key"] not in ("hint", "undo")]
            some = chance.sample(targets, 4)
            previews = [describe_preview(controls, one["key"], picture) for one in some]
            assert not MOUSE.search(json.dumps([panel, previews]))
            if liftable := [one for one in targets if "lift" in one.get("verbs", ())]:
                controls.act("lift", chance.choice(liftable)["key"], panel["revision"])
        table.submit(0, bot.decide(table.view(0), 0))
    assert describe(controls, picture)["result"]

    pygame.display.init()
    pygame.display.set_mode((1, 1))
    for spec in {spec[0]: spec for spec in specs}.values():
        content, media_type = paint(spec)
        assert content.startswith({"image/png": b"\x89PNG", "image/jpeg": b"\xff\xd8"}[media_type])


@pytest.mark.parametrize("setup", SETUPS, ids=["race", "rig"])
@pytest.mark.parametrize(
    "key", [(), ("racer", -1), ("racer", 9), ("racer", 0, 99), ("lasting", 0, -1), ("slot", "a", 1)]
)
def test_a_key_that_names_nothing_has_no_preview(setup, key):
    assert describe_preview(controls_for(Table.new(setup, saving=False), 0), key, str) is None


@pytest.mark.parametrize(("cogs", "offered"), [(1, False), (3, True)])
def test_an_offer_is_spoken_of_only_if_there_is_one(cogs, offered):
    table = position_table(text(f"cogs: {cogs}", "vent", "heat 6", "round: 2"))
    assert ("take an offer" in describe(controls_for(table, 0), str)["prompt"]) == offered


def test_a_racer_called_click_keeps_the_name():
    assert for_touch("Click the part. The rest go to Click.") == (
        "Tap the part. The rest go to Click."
    )
