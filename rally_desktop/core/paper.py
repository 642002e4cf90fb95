"""The sizes of printed things, in millimetres."""

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_MM = 70
"""The rulebooks give no size. This is the usual square card, for which sleeves are sold."""
SMALLEST_CARD_MM, LARGEST_CARD_MM = 40, 100
