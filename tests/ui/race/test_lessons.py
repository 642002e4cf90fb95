import pytest

from rally_desktop.content.position import run
from rally_desktop.controls.lessons import lessons
from rally_desktop.ui.scenes.teaching import lesson_scene
from tests.controls.person import like_a_bot
from tests.driver import Driver
from tests.ui.race.players import MousePlayer

RACE_LESSONS = {lesson.key: lesson for lesson in lessons() if lesson.game == "rally"}


def begin(key):
    player = MousePlayer(Driver(lambda app: lesson_scene(app, RACE_LESSONS[key]), drawing=False))
    player.button("Begin")
    return player


@pytest.mark.parametrize("key", RACE_LESSONS)
def test_a_lesson_is_played_through_with_the_mouse(key):
    assert not run(RACE_LESSONS[key].position).failures
    player = begin(key)

    def asked_for(game, seat):
        player.driver.app.draw()
        if not RACE_LESSONS[key].position.script:
            return like_a_bot(game, seat)
        wanted = player.client.coming
        assert any(map(player.scene.rect_of, player.controls.keys_for(wanted)))
        return wanted

    player.wait_for_turn()
    while player.driver.scene is player.scene:
        if not player.scene.host.is_over():
            player.make(asked_for(player.scene.game, player.client.playing))
        player.driver.wait(1)
        player.wait_for_turn()
    assert player.driver.scene.words == RACE_LESSONS[key].position.outro
    assert player.driver.app.settings.lessons_done == (key,)
    if key == "sprint":
        player.button("Play a real game")
        assert "Start the race" in player.driver.labels()


def test_a_lesson_refuses_another_move_and_keeps_its_place():
    player = begin("build")
    words = player.client.words
    player.drag(("hand", 1), ("scrap", "cogs"))
    assert not player.made
    assert "lesson" in player.refusal.sentence
    assert player.client.words == words
