"""Synthesise art/sounds/*.wav from struck metal, knocks and hisses. Run it after changing one."""

import math
import random
import struct
import wave
from itertools import zip_longest
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "art" / "sounds"

Samples = list[float]


def shaped(samples: Samples, attack: float) -> Samples:
    """Faded in over `attack` seconds, then dying away to exactly nothing."""
    count = len(samples)
    return [
        sample * min(1, at / (attack * RATE)) * math.exp(-4 * at / count) * (1 - at / count)
        for at, sample in enumerate(samples)
    ]


def tone(pitch: float, seconds: float, glide: float = 1, attack: float = 0.002) -> Samples:
    count, turned, samples = round(seconds * RATE), 0.0, []
    for at in range(count):
        turned += math.tau * pitch * glide ** (at / count) / RATE
        samples.append(math.sin(turned))
    return shaped(samples, attack)


def hiss(pitch: float, seconds: float, glide: float = 1, attack: float = 0.002) -> Samples:
    """Noise through a band-pass filter."""
    chance, count = random.Random(pitch), round(seconds * RATE)
    low, band, samples = 0.0, 0.0, []
    for at in range(count):
        step = 2 * math.sin(math.pi * pitch * glide ** (at / count) / RATE)
        low += step * band
        band += step * (chance.uniform(-1, 1) - low - 0.8 * band)
        samples.append(band)
    return shaped(levelled(samples, 1), attack)


def levelled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Each voice is its start in seconds, its loudness and its samples."""
    tracks = [[0.0] * round(at * RATE) + levelled(voice, peak) for at, peak, voice in voices]
    return [sum(moment) for moment in zip_longest(*tracks, fillvalue=0.0)]


def struck(pitch: float, seconds: float, overtones: tuple[float, ...]) -> Samples:
    partials = enumerate((1, *overtones), 1)
    return mix(*((0, 1 / n**1.5, tone(pitch * ratio, seconds / n**0.5)) for n, ratio in partials))


def metal(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds, (1.59, 2.76, 3.9))


def chime(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds, (2, 3, 4.02))


def knock(pitch: float, seconds: float = 0.07) -> Samples:
    return mix((0, 1, tone(pitch, seconds, 0.7)), (0, 0.5, hiss(min(3200, pitch * 4), 0.02)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """By name: how loud, and what."""
    bounces = ((0, 820), (0.05, 1040), (0.12, 700), (0.17, 930), (0.25, 1100), (0.3, 780))
    debris = [(0.25 + n * 0.11, 0.2 - n * 0.03, metal(620 + n * 370 % 800, 0.2)) for n in range(5)]
    fanfare = ((0, 392), (0.13, 523), (0.26, 659), (0.39, 784), (0.62, 659), (0.75, 784))
    chord = [(0.75, 0.7, chime(pitch, 1.1)) for pitch in (262, 523, 1047)]
    chuffs = [(n * 0.11, 0.7 - n * 0.15, hiss(900 + n * 150, 0.13, 0.6, 0.01)) for n in range(3)]
    whistle = [(0, 1, tone(pitch, 0.8, 1.04, 0.08)) for pitch in (587, 698, 880)]
    crowd = [(n * 0.12, 1, hiss(700 + n * 260, 1.5, 1.25, 0.3)) for n in range(4)]
    return {
        "click": (0.3, knock(900, 0.04)),
        "lift": (0.25, mix((0, 1, hiss(1100, 0.1, 2, 0.02)), (0, 0.5, tone(330, 0.09, 1.5)))),
        "drop": (0.45, knock(220, 0.11)),
        "snap": (
            0.5,
            mix((0, 1, knock(300)), (0.04, 0.7, metal(880, 0.1)), (0.07, 0.3, hiss(3000, 0.22))),
        ),
        "refuse": (0.4, mix((0, 1, chime(196, 0.13)), (0.1, 1, chime(156, 0.2)))),
        "roll": (0.45, mix(*((at, 1 - 2 * at, knock(pitch, 0.05)) for at, pitch in bounces))),
        "fire": (0.55, mix((0, 1, knock(130, 0.16)), *chuffs)),
        "step": (0.3, mix((0, 1, knock(380)), (0.01, 0.3, hiss(1300, 0.08)))),
        "cog": (0.35, mix((0, 0.7, metal(1320, 0.12)), (0.06, 1, metal(1760, 0.26)))),
        "damage": (
            0.6,
            mix((0, 1, knock(110, 0.2)), (0, 0.7, metal(233, 0.3)), (0, 0.5, hiss(800, 0.2, 0.5))),
        ),
        "reinforce": (0.4, mix((0, 0.8, metal(587, 0.13)), (0.11, 1, chime(880, 0.34)))),
        "vent": (0.35, hiss(3200, 0.55, 0.55, 0.04)),
        "shed": (
            0.5,
            mix((0, 1, metal(415, 0.2)), (0.13, 0.7, metal(311, 0.2)), (0.24, 0.8, knock(150))),
        ),
        "explode": (
            0.8,
            mix((0, 1, tone(90, 0.7, 0.4)), (0, 1, hiss(700, 1.1, 0.12, 0.005)), *debris),
        ),
        "deal": (0.25, mix((0, 1, hiss(1800, 0.1, 1.6, 0.03)), (0.07, 0.4, knock(420, 0.04)))),
        "turn": (0.35, mix((0, 0.8, chime(659, 0.3)), (0.12, 1, chime(988, 0.5)))),
        "win": (0.6, mix(*((at, 1, chime(pitch, 0.45)) for at, pitch in fanfare), *chord)),
        "whistle": (0.4, mix(*whistle, (0, 0.25, hiss(2600, 0.7, 1, 0.05)))),
        "chuff": (0.2, mix((0, 1, hiss(850, 0.11, 0.6, 0.01)), (0, 0.5, knock(120)))),
        "overtake": (0.35, hiss(700, 0.4, 3.5, 0.15)),
        "cheer": (0.55, mix(*crowd, *((at, 0.7, chime(1047, 0.5)) for at in (0, 0.16, 0.32)))),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        whole = [round(sample) for sample in levelled(samples, peak * 32767)]
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(whole)}h", *whole))


if __name__ == "__main__":
    main()
