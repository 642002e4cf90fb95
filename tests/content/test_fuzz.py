"""Seeded damage to good files ends only in success or a clean error, never in a crash."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from rally_desktop import rules
from rally_desktop.content.card_data import box_to_data
from rally_desktop.content.card_warnings import box_warnings
from rally_desktop.content.cards import cards_in, read_cards
from rally_desktop.content.nodes import from_data
from rally_desktop.content.position import parse_positions, position_text, read_positions, run
from rally_desktop.content.problems import BadFile
from rally_desktop.rules.words import boost_face, card_words
from tests.rules import random_games

CASES = Path(__file__).parents[1] / "cases"
ODD = (
    *("", "~", "0", "-1", "1", "2", "7", "99", "1e9", "9" * 30, "1.5", "no", "true", "[]", "{}"),
    *("[[]]", "[~]", "{a: b}", "{[1]: 2}", "*a", "&a", "<<", "!!python/name:os", "é", "٣", "²"),
    *("'", '"\\0"', "\u200b", "\t", "\n", "---", ": ", ", ", "/", "#", "x" * 300),
)
TOKEN = re.compile(r"\[[^][]*\]|\{[^{}]*\}|[\w'-]+")


def damaged(text, rng):
    for _ in range(rng.choice((1, 1, 2))):
        tokens = list(TOKEN.finditer(text))
        words = list(re.finditer(r"[\w'-]+", text))
        hit, how = rng.choice(rng.choice((tokens, words))), rng.random()
        if how < 0.4:
            text = text[: hit.start()] + rng.choice(ODD) + text[hit.end() :]
        elif how < 0.8:
            alike = [one for one in words if one[0].isdigit() == hit[0].isdigit()]
            text = text[: hit.start()] + rng.choice(alike)[0] + text[hit.end() :]
        else:
            lines = text.split("\n")
            line = lines.pop(rng.randrange(len(lines)))
            lines.insert(rng.randrange(len(lines)), line if how < 0.9 else "")
            text = "\n".join(lines)
    return text


def play_on(game, rng):
    """Whatever is read must be a game that can go on."""
    for _ in range(15):
        if not (seats := rules.waiting(game)):
            return
        rules.apply(game, rng.choice(list(rules.legal_moves(game, rng.choice(seats)))))


@pytest.mark.parametrize("seed", range(2))
def test_card_files(seed, tmp_path):
    rng, path, read = random.Random(seed), tmp_path / "cards.yaml", 0
    good = (CASES / "cards" / ("test.yaml", "more.yaml")[seed % 2]).read_text()
    for _ in range(120):
        raw = bytearray(damaged(good, rng).encode(rng.choice(("utf-8", "utf-8", "utf-16"))))
        if rng.random() < 0.1:
            raw[rng.randrange(len(raw))] = rng.randrange(256)
        path.write_bytes(raw)
        with suppress(BadFile):
            box = read_cards(path)
            assert cards_in(from_data(box_to_data(box), "again")) == box
            assert all(map(card_words, box.by_name.values()))
            assert all(map(boost_face, box.boosts))
            assert box_warnings(box)
            read += 1
    assert 0 < read < 120


@pytest.mark.parametrize("seed", range(2))
def test_position_files(seed):
    rng, read = random.Random(seed), 0
    good = [one for path in sorted(CASES.glob("*.yaml")) for one in path.read_text().split("---\n")]
    for _ in range(400):
        with suppress(BadFile):
            for position in parse_positions(damaged(rng.choice(good), rng), CASES / "fuzz.yaml"):
                game = run(position).game
                if position.kind == "rally":
                    play_on(game, rng)
                read += 1
    assert 20 < read < 400


@pytest.mark.parametrize("seed", range(2))
def test_copied_positions(seed, tmp_path):
    rng, path, read = random.Random(seed), tmp_path / "copied.yaml", 0
    moments = random_games.moments(seed % 14)
    busy = [game.copy() for game in moments if any(seat.tasks for seat in game.seats)]
    for _ in range(80):
        seats, decks = position_text(rng.choice(busy)).split("decks:")
        path.write_text(f"{damaged(seats, rng)}decks:{decks}", encoding="utf-8")
        with suppress(BadFile):
            play_on(read_positions(path)[0].game, rng)
            read += 1
    assert 0 < read < 80
