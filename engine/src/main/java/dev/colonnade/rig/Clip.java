package dev.colonnade.rig;

import java.util.List;

/** A named animation of one skeleton. It is equal only to itself, and immutable. */
public final class Clip {
    private final String name;
    private final List<Track> tracks;
    private final float seconds;

    public Clip(String name, List<Track> tracks) {
        this.name = name;
        this.tracks = List.copyOf(tracks);
        seconds = (float) tracks.stream().mapToDouble(Track::seconds).max().orElse(0);
    }

    public String name() {
        return name;
    }

    public List<Track> tracks() {
        return tracks;
    }

    /** The time of its last key, which is zero for a clip that only holds a pose. */
    public float seconds() {
        return seconds;
    }

    @Override
    public String toString() {
        return name;
    }
}
