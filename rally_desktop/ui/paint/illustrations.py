"""The picture on a card: its maker's, one of art/cards, or one made to suit what the card does."""

from io import BytesIO

import pygame

from rally_desktop.content.card_pictures import drawings
from rally_desktop.content.images import ending_of
from rally_desktop.rules.cards import Boost, Card, Kind
from rally_desktop.rules.dice import Colour
from rally_desktop.ui.paint import kit, pawns
from rally_desktop.ui.paint.cache import MASTERS, kept_in

WIDTH, HEIGHT = 200, 110
"""Every illustration's view box."""
_LEAST_MASTER = 120
_RIM = 0.025
"""Of a card's width: what its frame covers."""
_HEADROOM = 0.07
"""Of a card's height: a photograph runs on behind the scrap corner, which a drawing avoids."""

_ENGINES = {Colour.STEAM: "boiler", Colour.HEAT: "stove", Colour.ELECTRICITY: "coil"}
_WORKS = {
    Kind.MOTION: "wheel",
    Kind.SMOOTH: "airscrew",
    Kind.REINFORCE: "armour",
    Kind.DISCARD: "funnel",
}


def has_own(card: Card) -> bool:
    return kit.slug(card.name) in drawings()


def draw_illustration(
    face: pygame.Surface, card: Card, height: int, midbottom: tuple[int, int]
) -> None:
    """The picture alone, over what is already on the face."""
    height = max(1, height)
    size = round(height * WIDTH / HEIGHT), height
    if isinstance(card.picture, bytes):
        master = _decoded(card.picture)
        if ending_of(card.picture) == ".jpg":
            _draw_photograph(face, master, height + round(face.height * _HEADROOM), midbottom[1])
            return
        size = master.get_rect().fit((0, 0, *size)).size
    else:
        master = _master(card, card.picture, kit.master_size(height, _LEAST_MASTER))
    picture = pygame.transform.smoothscale(master, size)
    place = picture.get_rect(midbottom=midbottom)
    face.blit(picture, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def _draw_photograph(face: pygame.Surface, whole: pygame.Surface, height: int, foot: int) -> None:
    """One with no clear parts fills the card from side to side, and is cropped to do so."""
    rim = round(face.width * _RIM)
    window = pygame.Rect(rim, foot - height, face.width - 2 * rim, height)
    crop = window.fit(whole.get_rect())
    crop.size = max(1, crop.width), max(1, crop.height)
    shown = whole.subsurface(crop.clamp(whole.get_rect()))
    face.blit(pygame.transform.smoothscale(shown, window.size), window)


@kept_in(MASTERS)
def _decoded(picture: bytes) -> pygame.Surface:
    clear = pygame.Surface((1, 1), pygame.SRCALPHA, 32)
    return pygame.image.load(BytesIO(picture)).convert(clear).premul_alpha()


def _master(card: Card, chosen: str, height: int) -> pygame.Surface:
    """Not kept by card, since every saved game brings cards of its own."""
    if (name := chosen or kit.slug(card.name)) in drawings():
        return _drawing(name, "", height)
    return _drawing("", _improvised(card), height)


@kept_in(MASTERS)
def _drawing(file: str, improvised: str, height: int) -> pygame.Surface:
    """Premultiplied, so that shrinking leaves no grey edge on steam and sparks."""
    width = round(height * WIDTH / HEIGHT)
    if file:
        return kit.draw_file(f"cards/{file}", width, height).premul_alpha()
    body = f'<g stroke-width="1.4" transform="translate(100 58)">{improvised}</g>'
    return kit.sketch(body, width, height, (0, 0, WIDTH, HEIGHT)).premul_alpha()


def _improvised(card: Card) -> str:
    """A Boost's first effect on a medal, a cab, or what a part runs on piped to its works."""
    if isinstance(card, Boost):
        first = [
            step.rule or step.effects[0][0] for step in card.steps if step.rule or step.effects
        ]
        emblem = first[0] if first else "star"
        if not isinstance(emblem, str):
            emblem = emblem.colour or ("any" if emblem.kind is Kind.DISCARD else emblem.kind)
        return f'<use href="#medal"/><use href="#icon-{emblem}" transform="scale(.5)"/>'
    if card.deck is None and not card.slots:
        face = f'<g transform="translate(0 -4) scale(.74)">{pawns.likeness(card.name)}</g>'
        return f'<use href="#cab"/>{face}<use href="#porthole" y="-4"/>'
    engine = _ENGINES[card.slots[0]] if card.slots else "lantern" if card.per else "crate"
    works = "crate" if card.storage else "girder"
    if card.effects:
        effect = card.effects[0][0]
        works = _WORKS.get(effect.kind) or (_ENGINES[effect.colour] if effect.colour else "gears")
    return f'<use href="#coupling"/><use href="#{engine}" x="-46"/><use href="#{works}" x="48"/>'
