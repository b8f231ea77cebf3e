"""The landscape's rain and thunder."""

import numpy as np

from sounds import NOISE, clock, hiss, mix, struck, write


def main():
    drops = [(NOISE.uniform(0, 4), NOISE.random() ** 3 * struck(hiss(0.03, 1500, 8000), 200)) for _ in range(500)]
    write("rain", mix(4, [(0, 0.5 * hiss(4, 400, 9000) + 0.25 * hiss(4, 80, 900)), *drops]), 0.45, "landscape")
    rolls = 0.6 + 0.4 * hiss(5, 0.5, 7)
    write("thunder", struck(hiss(5, 25, 220) * rolls + 0.6 * hiss(5, 200, 2500) * np.exp(-5 * clock(5)), 0.8), 0.9, "landscape")
