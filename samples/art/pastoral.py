"""The village's music and the voices of its animals."""

import numpy as np

from sounds import RATE, clock, tune, write


def voice(hertz, formant):
    """A throat at a changing pitch, whose harmonics are strongest near a formant."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = sum(np.sin(k * phase) / (1 + ((k * hertz - formant) / 450) ** 2) for k in range(1, 12))
    return wave * np.hanning(len(wave)) ** 0.4


def main():
    t = clock(0.7)
    write("bleat", voice(330 - 50 * t + 14 * np.sin(55 * t), 1300) * (1 + 0.6 * np.sin(55 * t)), 0.45, "village")
    t = clock(2)
    write("howl", voice(330 + 190 * np.sin(np.pi * (t / 2) ** 0.5) + 4 * np.sin(30 * t), 200), 0.4, "village")
    write("village", tune(
        ((55, 4), (48, 4), (55, 4), (50, 4), (52, 3), (48, 4), (50, 4), (55, 4)),
        (71, 74, 79, 0, 76, 79, 72, 0, 74, 71, 67, 71, 69, 0, 0, 74, 71, 76, 79, 0, 76, 72, 67, 72, 69, 74, 72, 66, 67, 0, 0, 0),
        0.6), game="village")
