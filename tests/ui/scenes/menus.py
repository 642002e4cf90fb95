"""Ways to reach each menu, for the tests that follow."""

from rally_desktop.table import Player, Setup, Table
from rally_desktop.ui.scenes.starting import table_scene
from rally_desktop.ui.scenes.title import TitleScene
from tests.driver import Driver


def from_title(*labels, drawing=False):
    driver = Driver(TitleScene, drawing=drawing)
    for label in labels:
        driver.click_button(label)
    return driver


def rig(*bots, **setup):
    players = tuple(Player(name, bot) for name, bot in zip(("Zoë", "A&B"), bots, strict=True))
    return Table.new(Setup("rig", players, seed=2, **setup))


def saved(table, name=""):
    """Play as far as the bots can, and close it."""
    with table:
        table.settle()
        table.rename(name)
        return table.save_now()


def at_table(table, drawing=False):
    table.settle()
    driver = from_title(drawing=drawing)
    driver.app.push(table_scene(driver.app, table))
    driver.settle()
    return driver


def play(table, moves):
    for _ in range(moves):
        (seat, *_) = filter(table.can_act, table.people)
        table.submit(seat, table.adapter.bot("normal", 0).decide(table.view(seat), seat))
        table.settle()
