from rally_desktop.table.saves import list_saves
from tests.ui.scenes.menus import from_title, play, rig, saved


def test_continue_opens_the_last_unfinished_game():
    assert from_title().widget("Continue").reason
    path = saved(rig(None, "normal"), "Friday")
    saved(rig("easy", "normal"))
    driver = from_title()
    assert "Friday" in driver.widget("Continue").note
    driver.key("return")
    assert driver.scene.client.table.autosave.path == path


def test_a_game_is_named_and_is_deleted_only_after_a_confirmation():
    saved(rig(None, "normal"))
    driver = from_title("Saved games", "Name it", drawing=True)
    driver.type("<b>Дарья</b>")
    driver.key("return")
    assert "<b>Дарья</b>" in driver.labels()
    driver.key("delete", "return")
    assert [each.summary.name for each in list_saves()] == ["<b>Дарья</b>"]
    driver.key("delete")
    driver.click_button("Delete")
    assert list_saves() == []
    assert driver.says("No games yet")


def test_a_game_that_is_open_elsewhere_is_not_deleted():
    with rig(None, "normal") as elsewhere:
        elsewhere.save_now()
        driver = from_title("Saved games", "Delete", "Delete")
        assert driver.says("Nothing was changed")
        assert not driver.says("None")
        assert elsewhere.autosave.path.exists()


def test_a_damaged_save_is_named_left_alone_and_its_backup_offered():
    table = rig(None, "normal")
    table.settle()
    play(table, 2)
    path = saved(table)
    damaged = path.read_bytes()[:-40]
    path.write_bytes(damaged)
    driver = from_title("Saved games", drawing=True)
    assert driver.says(path.name)
    driver.key("return")
    driver.click_button("Open the backup")
    assert driver.scene.client.table.players[0].name == "Zoë"
    driver.close()
    assert path.read_bytes() == damaged


def test_any_file_can_be_opened(tmp_path):
    with rig(None, "normal") as table:
        table.rename("Sent by post")
        table.save_to(tmp_path / "sent.json")
    (tmp_path / "other.json").write_text("[]")
    driver = from_title("Saved games")
    for name, opens in (("other.json", False), ("sent.json", True)):
        driver.click_button("Open a file…")
        driver.click_button("A name, or a whole path")
        driver.type(str(tmp_path / name))
        driver.key("return")
        driver.frame()
        if not opens:
            assert driver.says(name)
            driver.key("escape")
    assert driver.scene.client.table.record.name == "Sent by post"
