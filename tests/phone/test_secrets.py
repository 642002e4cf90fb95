"""Every byte that phones are sent in a whole game, pictures included."""

import json
import re
from copy import copy
from random import Random

from rally_desktop.content.cards import shipped_box
from rally_desktop.phone import panels
from rally_desktop.rules.cards import Boost
from rally_desktop.rules.state import Pile
from rally_desktop.table import Table
from tests.controls.person import Person, like_a_bot
from tests.phone.hosting import Host, lift_rates, new_table, tap

SEED = 918273645
CARDS = shipped_box().by_name
NAMES = re.compile("|".join(rf"\b{re.escape(n)}\b" for n in sorted(CARDS, key=len, reverse=True)))
ADDRESS = re.compile(r"/pictures/[0-9a-f]{24}\b")


class Wiretap:
    """What one seat's phone is sent. A picture counts as the words of what it is of."""

    def __init__(self, host, seat):
        self.host, self.seat, self.phone = host, seat, host.seated(seat)
        self._pictures = {}

    def news(self):
        """Every byte since the last call, with the panel brought up to date."""
        tap(self.phone, "press", "nothing")
        sent = self.phone.recording.decode(errors="replace")
        self.phone.recording.clear()
        self.phone.heard.clear()
        return self.spelled_out(sent)

    def spelled_out(self, sent):
        for address in set(ADDRESS.findall(sent)) - self._pictures.keys():
            self._pictures[address] = self.phone.fetch(address).partition(b"\r\n\r\n")[2].decode()
        return ADDRESS.sub(lambda found: json.dumps(self._pictures[found[0]])[1:-1], sent)

    def pry(self, *keys):
        for key in [*keys, *(target["key"] for target in self.phone.screen["panel"]["targets"])]:
            self.phone.answer(self.phone.preview(key))

    def check_against(self, change_secrets):
        """A table that differs only in its secrets must give the very same panel."""
        saved = self.host.table.saved()
        change_secrets(saved, self.seat)
        table = Table(saved, None)
        table.why_no_undo = self.host.table.why_no_undo  # Its own moves no longer replay.
        table.revision = self.host.table.revision
        controls = copy(self.host.phones._controls[self.seat][0])  # With all that is in hand.
        controls.table, controls._version = table, -1
        twin = panels.describe(controls, repr)
        sent = json.loads(self.spelled_out(json.dumps(self.phone.screen["panel"])))
        for name, told in json.loads(json.dumps(twin)).items():
            assert sent[name] == told


class OnAPhone(Person):
    """It decides by the host's controls, and acts only over the wire."""

    def __init__(self, wiretap):
        super().__init__(wiretap.host.table, wiretap.seat)
        self.phone, (self.controls, _) = wiretap.phone, wiretap.host.phones._controls[wiretap.seat]

    def act(self, verb, key):
        self.refusal = tap(self.phone, verb, key)
        self.made += self.controls._made


def face_up(game, seat):
    """The names of the cards that a person in that seat could read at a real table."""
    me = game.seats[seat]
    rivals = [other.before or other for other in game.seats if other is not me]
    cards = [*me.hand, *me.stash, *(card for pile in game.piles.values() for card in pile.discards)]
    cards += [one.card for racer in (me, *rivals) for one in (*racer.machine, *racer.in_play)]
    return {card.name for card in cards}


def deal_other_cards(saved, seat):
    """A rival who has sealed moves keeps the stash that they are made with."""
    game = saved.record.game
    boost = next(card for card in CARDS.values() if isinstance(card, Boost))
    game.chance += 1
    game.piles = {deck: Pile(pile.deck[::-1], pile.discards) for deck, pile in game.piles.items()}
    for racer in game.seats:
        racer.chance += 1
        racer.before = racer.before and racer.before.copy()
        for rival in filter(None, (racer, racer.before) if racer.index != seat else ()):
            rival.hand = (boost,) * len(rival.hand)
            if not saved.seats[rival.index].sealed:
                rival.stash = (boost,) * len(rival.stash)


def no_secret_numbers(sent, wiretaps, own, numbers):
    others = [other.phone.token for other in wiretaps if other is not own]
    return not any(str(secret) in sent for secret in (SEED, *others, *numbers))


def test_no_phone_is_sent_a_secret_in_a_whole_race(monkeypatch):
    lift_rates(monkeypatch)
    chance, named = Random(1), set()
    with Host(new_table("Ada Bob normal", seed=SEED)) as host:
        table, wiretaps = host.table, [Wiretap(host, seat) for seat in range(2)]
        people, before = [*map(OnAPhone, wiretaps)], [set()] * 2
        while True:
            game = table.record.game
            for seat, wiretap in enumerate(wiretaps):
                if chance.random() < 0.03:
                    kinds = ("racer", "hand", "boost")
                    wiretap.pry("road", *([kind, at] for kind in kinds for at in range(4)))
                sent, known = wiretap.news(), face_up(game, seat)
                names = set(NAMES.findall(sent))
                assert names <= known | before[seat]
                streams = game.chance, *(racer.chance for racer in game.seats)
                assert no_secret_numbers(sent, wiretaps, wiretap, streams)
                wiretap.check_against(deal_other_cards)
                before[seat], named = known, named | names
            if table.over:
                break
            if not table.tick(0):
                seat = chance.choice([seat for seat in table.people if table.can_act(seat)])
                people[seat].make(like_a_bot(table.view(seat), seat))
        assert len(named) > 40 and all(one.phone.screen["panel"]["result"] for one in wiretaps)


def roll_other_dice(saved, seat):
    game = saved.record.game
    game.streams = tuple(stream + 1 for stream in game.streams)


def test_no_phone_is_sent_the_dice_to_come_in_a_whole_game_of_rig(monkeypatch):
    lift_rates(monkeypatch)
    chance = Random(1)
    with Host(new_table("Ada normal", "rig", seed=SEED)) as host:
        table, wiretap = host.table, Wiretap(host, 0)
        while True:
            if chance.random() < 0.03:
                wiretap.pry()
            assert no_secret_numbers(wiretap.news(), [], wiretap, table.record.game.streams)
            wiretap.check_against(roll_other_dice)
            if table.over:
                break
            if not table.tick(0):
                tap(wiretap.phone, *wiretap.phone.choose(chance))
        assert len(table.record.moves) > 30
