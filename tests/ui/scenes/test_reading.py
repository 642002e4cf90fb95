import pygame
import pytest

from rally_desktop.content.cards import shipped_box
from rally_desktop.content.reference import topics
from rally_desktop.controls.lessons import lessons
from rally_desktop.rules.course import Site
from rally_desktop.ui.paint import palette
from rally_desktop.ui.scenes.credits import CREDITS
from rally_desktop.ui.scenes.rules import figure, open_rules
from rally_desktop.ui.scenes.title import TitleScene
from rally_desktop.ui.settings import load_settings
from rally_desktop.ui.widgets import TextField
from tests.driver import Driver
from tests.ui.scenes.menus import from_title


def test_every_page_of_the_rules_can_be_turned_to():
    driver = from_title("Rules")
    for topic in topics():
        assert driver.scene.topic is topic
        assert all(figure(name, 40) for name in topic.shows)
        driver.key("down")


@pytest.mark.parametrize(
    ("key", "page"), [("no-valve", "building"), ("jump", "jump"), ("?", "race-in-brief")]
)
def test_the_rules_open_at_a_topic(key, page):
    driver = from_title()
    open_rules(driver.app, key)
    assert driver.scene.topic.id == page


def test_typing_anywhere_searches_the_rules():
    driver = from_title("Rules")
    driver.type("GLACI")
    assert driver.scene.topic.id == "glacier"
    driver.type("<img>")
    assert driver.says("No page")


def test_the_almanac_holds_everything_and_finds_it_by_what_it_does():
    driver, box = from_title("Almanac"), shipped_box()
    everything = [*box.parts, *box.boosts, *box.inventors]
    names = {each.name for each in everything} | {site.label for site in Site}
    assert {entry.name for entry in driver.scene.found} == names
    driver.type("storage")
    assert {"Flywheel", "Marie Curie"} <= set(driver.labels())
    driver.click_button("Inventors")
    assert "Flywheel" not in driver.labels()


def test_the_almanac_leads_to_the_rule():
    driver = from_title("Almanac", "Challenges", "Crowds", "Read the rule")
    assert driver.scene.topic.id == "crowd"


def test_settings_apply_at_once_and_are_kept():
    driver = from_title("Settings", "120%", "Fast", "Reduced motion", "Secret")
    assert driver.app.px(100) == 80
    driver.key("up", "left", "left")
    driver.click_button("Explain each new thing")
    kept = load_settings()
    assert (kept.ui_scale, kept.animation_speed, kept.reduced_motion) == (1.2, 2, True)
    assert (kept.volume, kept.hands, kept.tips) == (0.5, "secret", False)


def test_the_lessons_show_progress_and_offer_the_next():
    driver, (first, second, *_) = from_title(), lessons()
    driver.app.change_settings(lessons_done=(first.key,))
    driver.click_button("Learn to play")
    assert driver.says(f"1 of {len(lessons())} finished")
    driver.key("return")
    assert driver.says(second.title)


def test_the_credits_say_that_it_is_unofficial():
    assert from_title("Credits").says("Credits")
    assert "unofficial" in next(iter(CREDITS.values()))


def test_an_empty_field_shows_a_caret_once_it_is_clicked():
    driver = Driver(TitleScene, drawing=True)
    driver.click_button("Rules")
    field = next(one for one in driver.scene.form.widgets if isinstance(one, TextField))
    driver.click(field.rect)
    driver.settle()
    start = driver.app.surface.subsurface(field.rect.move_to(width=driver.app.px(18)))
    assert pygame.mask.from_threshold(start, palette.PARCHMENT, (2, 2, 2)).count()
