"""A card, an inventor or a Challenge, pictured and described in ink, as blocks of a page."""

import pygame

from rally_desktop.content.track.plan import CHALLENGE_TILES
from rally_desktop.core.phrases import counted
from rally_desktop.rules.cards import Card, Inventor
from rally_desktop.rules.course import Challenge
from rally_desktop.rules.words import card_words, challenge_words, kind_words
from rally_desktop.ui.app import App
from rally_desktop.ui.paint import icons
from rally_desktop.ui.paint.blocks import FADED_INK, abreast, centred, stacked
from rally_desktop.ui.paint.cards import card_with_valves
from rally_desktop.ui.paint.palette import INK
from rally_desktop.ui.paint.pawns import portrait
from rally_desktop.ui.paint.text import paragraph


def card_plate(app: App, card: Card, width: int) -> list[pygame.Surface]:
    copies = f"{counted(card.copies, 'copy', 'copies')} in the deck"
    picture = card_with_valves(card, app.px(330), corner=True)
    return _plate(app, width, picture, card.name, f"{kind_words(card)}, {copies}", card_words(card))


def challenge_plate(app: App, challenge: Challenge, width: int) -> list[pygame.Surface]:
    site, said = challenge.site, [challenge_words(challenge)]
    if challenge.die:
        said.append("That is one example: each space shows its own terms.")
    kind = "Challenge, also on a loose tile" if site in CHALLENGE_TILES else "Challenge"
    return _plate(app, width, icons.icon(site, app.px(220)), site.label, kind, said)


def inventor_plate(app: App, inventor: Inventor, width: int) -> list[pygame.Surface]:
    px = app.px
    name = paragraph(inventor.name, px(30), width - px(140), INK, "title")
    blocks = [abreast([portrait(inventor.name, px(120)), name], px(18))]
    if inventor.about:
        blocks.append(paragraph(inventor.about, px(22), width, FADED_INK, "italic"))
    side = (width - px(20)) // 2
    pair = [
        stacked(
            [
                card_with_valves(card, side),
                paragraph(" ".join(card_words(card)), px(22), side, INK),
            ],
            px(8),
        )
        for card in (inventor.cockpit, inventor.part)
    ]
    return [*blocks, abreast(pair, px(20), level=False)]


def _plate(
    app: App, width: int, picture: pygame.Surface, name: str, kind: str, said: list[str]
) -> list[pygame.Surface]:
    px = app.px
    heading = [
        picture,
        paragraph(name, px(30), width, INK, "title", True),
        paragraph(kind, px(22), width, FADED_INK, "italic", True),
    ]
    return [
        *(centred(each, width) for each in heading),
        *(paragraph(sentence, px(24), width, INK) for sentence in said),
    ]
