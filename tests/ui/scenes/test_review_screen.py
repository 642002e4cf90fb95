import pygame

from rally_desktop.table import Table
from rally_desktop.table.savefile import Saved
from rally_desktop.ui.scenes.mistake import MistakeScene
from rally_desktop.ui.scenes.standings_chart import Chart
from rally_desktop.ui.scenes.title import TitleScene
from tests.table.reviewed import blundered
from tests.ui.scenes.menus import at_table, rig


def test_from_the_result_to_a_second_try_at_the_costliest_decision_and_back():
    record, planted = blundered()
    driver = at_table(Table.from_saved(Saved(record.copy())))
    driver.click_button("Review")
    assert driver.says("going through the decisions")
    for _ in range(2400):
        if driver.scene.work.running:
            pygame.time.wait(50)
            driver.frame()
    driver.drawing = True
    driver.settle()
    assert driver.says("Finish the Race Phase.") and driver.says("Zoë <b>")
    assert any(isinstance(each, Chart) for each in driver.scene.form.widgets)
    review = driver.scene
    driver.click_button("Position")
    assert isinstance(driver.scene, MistakeScene) and driver.says("Finish the Race Phase.")
    assert driver.scene.client.showing.seats[0].pool
    driver.click_button("Try it")
    table = driver.scene
    assert len(table.client.table.record.moves) == planted and table.client.can_act(0)
    driver.click_button("Menu")
    driver.click_button("Back to Review")
    assert driver.scene is review and driver.says("Finish the Race Phase.")
    driver.click_button("Back")
    driver.click_button("Leave the table")
    assert [type(scene) for scene in driver.app.scenes] == [TitleScene]


def test_rig_offers_no_review():
    assert "Review" not in at_table(rig("easy", "normal")).labels()
