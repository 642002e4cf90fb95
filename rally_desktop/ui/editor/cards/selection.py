"""What is selected in a pack, down to one effect, and the changes that are made there."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from rally_desktop.content.editing import designs
from rally_desktop.content.editing.designs import Design, Groups
from rally_desktop.content.editing.entries import Place, Thing, entries, place_for, with_entry
from rally_desktop.content.packs import Pack
from rally_desktop.content.problems import CannotEdit
from rally_desktop.content.textfile import tidy
from rally_desktop.rules.cards import Boost, Card, Effect, Inventor, Part, Step
from rally_desktop.ui.editor.work_editor import WorkEditor

OwnCard = Literal["cockpit", "part"]


class Selection:
    def __init__(self, editor: WorkEditor[Pack]) -> None:
        self.editor, self.app = editor, editor.app
        self._known = self.pack
        self.entries = entries(self.pack)
        self.select(next(iter(self.entries), None))

    def select(self, place: Place | None) -> None:
        """None is the pack itself."""
        self.place = place
        self.point_at()

    def select_named(self, name: str) -> None:
        named = (at for at, one in self.entries.items() if getattr(one, "name", None) == name)
        self.select(next(named, self.place))

    def point_at(self, own: OwnCard = "cockpit", step: int = 0) -> None:
        self.own, self.step_number = own, step
        self.typed: dict[str, str] = {}
        """What is in the field last typed in, which the card may not have taken as it is."""
        self.mistake: str | None = None
        """Why it has not."""
        self.standing_in = False
        """The card was given an effect that it needed. The next one chosen replaces it."""
        self.point_at_effect(0, None)

    def point_at_effect(self, group: int, number: int | None) -> None:
        """The group after the last is a new one."""
        self.group, self.effect_number = group, number
        self.editor.refresh()

    def catch_up(self) -> None:
        """After an undo or a reload, to what that changed."""
        if self._known is self.pack:
            return
        before = self.entries
        self._take(self.pack)
        kept = set(map(id, before.values()))
        new = [
            at for at, one in self.entries.items() if id(one) not in kept and before.get(at) != one
        ]
        if new and self.place not in new:
            self.select(new[0])
        elif self.place not in self.entries:
            self.select(None)
        else:
            steps = len(self.card.steps) if isinstance(self.card, Boost) else 1
            self.point_at(self.own, min(self.step_number, steps - 1))

    # What is selected

    @property
    def pack(self) -> Pack:
        return self.editor.work.state

    @property
    def thing(self) -> Thing | None:
        return self.entries[self.place] if self.place else None

    @property
    def design(self) -> Design | None:
        return self.thing if isinstance(self.thing, Design) else None

    @property
    def card(self) -> Card | None:
        if isinstance(design := self.design, Inventor):
            return design.cockpit if self.own == "cockpit" else design.part
        return design

    @property
    def step(self) -> Step | None:
        return self.card.steps[self.step_number] if isinstance(self.card, Boost) else None

    @property
    def groups(self) -> Groups:
        holder = self.step or self.card
        return holder.effects if isinstance(holder, Step | Part) else ()

    @property
    def effect(self) -> Effect | None:
        number = self.effect_number
        return None if number is None else self.groups[self.group][number]

    # Changes

    def add(self, thing: Thing) -> None:
        if self._put(place := place_for(self.pack, thing), thing):
            self.select(place)
            self.standing_in = self.step is designs.NEW_STEP

    def remove(self) -> None:
        """What is next in the list is selected."""
        if self.place:
            number = list(self.entries).index(self.place)
            if self._put(self.place, None):
                left = [None, *self.entries]
                self.select(left[min(number + 1, len(left) - 1)])

    def set_card(self, card: Card, gesture: str | None = None) -> bool:
        assert self.place
        before = self.groups
        if not self._put(self.place, self._holding(card), gesture):
            return False
        if isinstance(card, Boost):
            self.step_number = min(self.step_number, len(card.steps) - 1)
        if self.groups != before:
            self.standing_in = self.groups is designs.STAND_IN
            self.point_at_effect(0, None)
        return True

    def change(self, field: str, value: Any) -> None:
        """Changes to one number, in a row, undo as one."""
        assert self.card
        self.set_card(
            replace(self.card, **{field: value}), field if isinstance(value, int) else None
        )

    def set_step(self, step: Step | None, gesture: str | None = None) -> bool:
        boost = self.card
        assert isinstance(boost, Boost)
        changed = designs.with_step(boost, self.step_number, step)
        if changed.when is not boost.when:
            self.app.toast("It touches rivals now, so it is played in the Vent Phase.")
        return self.set_card(changed, gesture)

    def add_step(self) -> None:
        boost = self.card
        assert isinstance(boost, Boost)
        if self.set_card(designs.with_step(boost, len(boost.steps), designs.NEW_STEP)):
            self.point_at(step=len(boost.steps))
            self.standing_in = True

    def add_effect(self, effect: Effect) -> None:
        """To the selected row. If it is there already, its count goes up."""
        row = () if self.standing_in else (*self.groups, ())[self.group]
        if (number := designs.place_of(effect, row)) is None:
            self.append_effect(effect, self.group)
        else:
            self.point_at_effect(self.group, number)
            self.set_effect(row[number]._replace(times=row[number].times + 1))

    def append_effect(self, effect: Effect, group: int) -> None:
        groups = () if self.standing_in and group == 0 else self.groups
        if self._set_groups(groups := designs.with_added(groups, group, effect)):
            self.point_at_effect(group, len(groups[group]) - 1)

    def set_effect(self, effect: Effect | None) -> None:
        """None removes the selected one."""
        group, number = self.group, self.effect_number
        assert number is not None
        groups = designs.with_changed(self.groups, group, number, effect)
        if not groups and (self.step or (isinstance(self.card, Part) and self.card.slots)):
            self.standing_in = True
            self.point_at_effect(0, None)
        elif self._set_groups(groups, effect and f"effect {group} {number}"):
            self.point_at_effect(min(group, max(0, len(groups) - 1)), number if effect else None)

    def type(self, field: str, change: Callable[[str], Design | Pack], words: str) -> None:
        """Words that cannot be taken stay in their field, with the reason on the table."""
        self.typed, self.mistake = {field: words}, None
        changed = change(tidy(words))
        try:
            if not isinstance(changed, Pack):
                assert self.place
                changed = with_entry(self.pack, self.place, changed)
        except CannotEdit as refusal:
            self.mistake = f"{refusal} Until that is mended, it keeps the name that it shows."
            self.editor.refresh()
        else:
            self.editor.edit(lambda: self._take(changed), (self.place, field))

    def named(self, name: str) -> Design:
        assert self.card
        return self._holding(replace(self.card, name=name))

    def _holding(self, card: Card) -> Design:
        if not isinstance(design := self.design, Inventor):
            return card
        assert isinstance(card, Part)
        return (
            replace(design, cockpit=card) if self.own == "cockpit" else replace(design, part=card)
        )

    def _set_groups(self, groups: Groups, gesture: str | None = None) -> bool:
        if step := self.step:
            done = self.set_step(replace(step, effects=groups), gesture)
        else:
            assert isinstance(self.card, Part)
            done = self.set_card(designs.with_effects(self.card, groups), gesture)
        self.standing_in = self.standing_in and not done
        return done

    def _put(self, place: Place, thing: Thing | None, gesture: str | None = None) -> bool:
        within = gesture and (place, self.own, self.step_number, gesture)
        return self.editor.edit(lambda: self._take(with_entry(self.pack, place, thing)), within)

    def _take(self, pack: Pack) -> Pack:
        """An equal pack is no change, so the history keeps the one that it has."""
        self._known = self.pack if pack == self.pack else pack
        self.entries = entries(self._known)
        return self._known
