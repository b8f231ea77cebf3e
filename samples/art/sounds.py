"""The arena's sounds and music, synthesised as mono Ogg Vorbis."""

import aud
import numpy as np

from modelling import ASSETS

RATE = 22050
NOISE = np.random.default_rng(1)


def clock(seconds):
    return np.arange(int(seconds * RATE)) / RATE


def struck(wave, decay):
    t = np.arange(len(wave)) / RATE
    return wave * np.exp(-decay * t) * np.minimum(1, t * 400) * np.minimum(1, (t[-1] - t) * 50)


def sweep(start, end, seconds):
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE)


def hiss(seconds, low, high):
    """Noise between two frequencies, which loops without a seam."""
    n = int(seconds * RATE)
    hertz = np.fft.rfftfreq(n, 1 / RATE)
    wave = np.fft.irfft(np.fft.rfft(NOISE.normal(size=n)) * ((hertz > low) & (hertz < high)), n)
    return wave / np.abs(wave).max()


def pluck(note, seconds=1.5, decay=3.0):
    """A string, at a MIDI note."""
    t, hertz = clock(seconds), 440 * 2 ** ((note - 69) / 12)
    return sum(struck(np.sin(2 * np.pi * hertz * k * t), decay * k) / k**1.3 for k in range(1, 6))


def mix(seconds, parts):
    """Adds pairs of a start and a wave. What runs past the end comes round to the beginning."""
    whole = np.zeros(int(seconds * RATE))
    for start, wave in parts:
        np.add.at(whole, (int(start * RATE) + np.arange(len(wave))) % len(whole), wave)
    return whole


def arpeggio(notes, gap):
    return mix(len(notes) * gap + 1, [(i * gap, pluck(note, 1, 4)) for i, note in enumerate(notes)])


def tune(chords, melody, beat):
    """A bar of four beats for each chord: a bass, a lyre, a drum, and a note of the melody or a rest on each beat."""
    parts = [(i * beat, 0.8 * pluck(note, 2, 1.8)) for i, note in enumerate(melody) if note]
    for bar, (root, third) in enumerate(chords):
        start = 4 * bar * beat
        parts.append((start, 0.9 * pluck(root - 12, 4 * beat, 0.9)))
        parts += [(start + i * beat / 2, 0.35 * pluck(root + up)) for i, up in enumerate((0, 7, 12, 7, 12 + third, 12, 7, third))]
        parts += [(start + at * beat, 0.7 * struck(sweep(130, 50, 0.25), 14)) for at in (0, 1.5, 2)]
        parts += [(start + at * beat, 0.25 * struck(hiss(0.1, 4000, 9000), 40)) for at in (1, 3, 3.5)]
    seconds = 4 * len(chords) * beat
    dry = mix(seconds, parts)
    return mix(seconds, [(0, dry), (0.75 * beat, 0.25 * dry)])


def write(name, wave, peak=0.7, game="arena"):
    samples = (wave * peak / np.abs(wave).max()).astype("f").reshape(-1, 1)
    path = ASSETS / f"{game}/sounds/{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    aud.Sound.buffer(samples, RATE).write(
        str(path), RATE, aud.CHANNELS_MONO, aud.FORMAT_FLOAT32, aud.CONTAINER_OGG, aud.CODEC_VORBIS, 32000)


def main():
    write("swing", hiss(0.22, 500, 3500) * np.hanning(int(0.22 * RATE)) ** 2, 0.4)
    write("bolt", struck(sweep(1400, 250, 0.3) + 0.4 * hiss(0.3, 2000, 6000), 10), 0.45)
    write("hit", struck(sweep(260, 60, 0.2) + hiss(0.2, 300, 4000), 22))
    write("break", mix(0.6, [(at, struck(hiss(0.25, 120, 2200), 20) / (1 + 6 * at)) for at in (0, 0.06, 0.15, 0.26)]))
    write("gate", (hiss(1.4, 40, 500) + 0.4 * hiss(1.4, 900, 1500) * (sweep(11, 16, 1.4) > 0.5)) * np.hanning(int(1.4 * RATE)))
    write("locked", mix(0.4, [(at, pluck(45, 0.2, 18)) for at in (0, 0.13)]))
    write("pickup", arpeggio((74, 78, 81, 86), 0.07), 0.5)
    write("defeat", arpeggio((62, 58, 55, 50), 0.16), 0.6)
    pops = [(NOISE.uniform(0, 3), NOISE.random() * struck(hiss(0.04, 900, 7000), 150)) for _ in range(40)]
    write("fire", mix(3, [(0, 0.35 * hiss(3, 50, 500)), *pops]), 0.35)
    write("courtyard", tune(
        ((50, 3), (48, 4), (55, 4), (50, 3), (53, 4), (48, 4), (55, 4), (57, 3)),
        (74, 0, 77, 76, 72, 0, 67, 0, 71, 74, 79, 77, 74, 0, 0, 0, 77, 0, 81, 79, 76, 0, 72, 0, 74, 71, 67, 71, 69, 0, 72, 76),
        0.55))
    write("vault", tune(((45, 3), (46, 4), (45, 3), (43, 3)), (69, 0, 0, 72, 70, 0, 0, 0, 76, 0, 72, 69, 70, 0, 67, 0), 0.7))
