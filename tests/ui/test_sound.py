import os
import subprocess
import sys
import wave
from typing import get_args

import pytest

from rally_desktop.folders import ART, BOX
from rally_desktop.ui import sound

PLAYER = """
import pygame
from rally_desktop.ui import sound

sound.monotonic = lambda: 100.0
sound.set_volume({volume})
for name in {names}:
    sound.play(name)
if pygame.mixer.get_init():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    print([channel.get_sound().get_volume() for channel in channels if channel.get_busy()])
else:
    print("closed")
"""


def heard(names, volume, driver="dummy"):
    """The loudness of each sound that plays. A process opens its sound card only once."""
    script = PLAYER.format(names=names, volume=volume)
    env = os.environ | {"SDL_AUDIODRIVER": driver}
    told = subprocess.check_output([sys.executable, "-c", script], cwd=BOX, env=env, text=True)
    return told.splitlines()[-1]


@pytest.mark.parametrize("name", get_args(sound.Name))
def test_every_sound_is_there_and_is_short(name):
    with wave.open(str(ART / "sounds" / f"{name}.wav")) as file:
        assert 0 < file.getnframes() < 2 * file.getframerate()


def test_a_sound_plays_once_however_often_it_is_asked_for():
    assert heard(["win"] * 5, volume=0.5) == "[0.25]"


def test_at_no_volume_the_sound_card_is_left_alone():
    assert heard(["win"], volume=0) == "closed"


def test_without_a_sound_card_nothing_happens():
    assert heard(["win"], volume=1, driver="none-such") == "closed"
