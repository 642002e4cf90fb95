"""A game is played flat out in another process, which is killed at a random moment.

RALLY_KILLS=200 repeats that 200 times.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from rally_desktop.table import saves

KILLS = int(os.environ.get("RALLY_KILLS", 2))
PLAYER = """
import os, random
from rally_desktop.table import Table, autosave, saves
from tests.table.tables import shared, advance, new_screen

autosave._PATIENCE = 60  # a busy machine must not pass for a hung disk
path = saves.latest_save()
screen = shared(Table.open(path)) if path else new_screen("Ada normal random", saving=True)
assert not screen.table.take_warnings()
rng = random.Random()
os.write(1, f"{screen.table.save_now()}\\n".encode())
while True:
    os.write(1, b"%d\\n" % len(screen.table.record.moves))
    if screen.playing is not None:
        screen.table.wait()  # a person is slower than the disk
    advance(screen, rng)
"""


def test_a_kill_at_any_instant_loses_at_most_the_last_move():
    rng, lost = random.Random(0), []
    for _ in range(KILLS):
        command = [sys.executable, "-c", PLAYER]
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root, text=True) as player:
            path = Path(player.stdout.readline().strip())
            first = player.stdout.readline()
            time.sleep(rng.uniform(0, 0.15))
            assert player.poll() is None
            player.kill()
            made = sorted({int(count) for count in (first + player.stdout.read()).split()})
        on_disk = len(saves.check_save(path)["moves"])
        lost.append(sum(count > on_disk for count in made))
    print(f"{KILLS} kills: {lost.count(0)} lost nothing, {lost.count(1)} lost the last move")
    assert max(lost) <= 1
    assert all(listed.summary for listed in saves.list_saves())
