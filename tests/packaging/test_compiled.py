"""The rules that `tools/run.py build` compiled, beside their source."""

import os
import subprocess
import sys

import pytest

from tools.compile_rules import FOLDER, ROOT, is_current

pytestmark = pytest.mark.packaging

TRANSCRIPT = """
import inspect, random
from rally_desktop import rules
from tests.rules.random_games import LAST_ROUND, random_move, start

print(inspect.isfunction(rules.apply))
for seed in range(14):
    game, rng = start(seed), random.Random(seed)
    while game.round <= LAST_ROUND and rules.waiting(game):
        move = random_move(game, rng)
        print(*rules.legal_moves(game, move.seat), move, rules.apply(game, move))
"""


@pytest.fixture(autouse=True)
def compiled():
    if not os.environ.get("RALLY_REQUIRE_TOOLS") and not is_current():
        pytest.skip("needs `python3 tools/run.py build`, with a C compiler")
    assert is_current()


def python(paths, *arguments):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-P", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr
    return done.stdout.splitlines()


def test_both_give_the_same_moves_and_events():
    source, compiled = (python(paths, "-c", TRANSCRIPT) for paths in ([ROOT], [FOLDER, ROOT]))
    assert (source[0], compiled[0]) == ("True", "False")
    assert len(source) > 5000 and source[1:] == compiled[1:]


@pytest.mark.parametrize("tests", ["rules/test_cases.py", "table/test_odd_saves.py"])
def test_what_files_hold_has_the_types_that_compiled_rules_insist_on(tests):
    python([FOLDER, ROOT], "-m", "pytest", "-q", "-o", "pythonpath=", f"tests/{tests}")
