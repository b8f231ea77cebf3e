package dev.colonnade.audio;

import org.jspecify.annotations.Nullable;

/** A route for sounds, whose volume scales all of them and the buses under it. Use it on the engine's thread. */
public final class Bus {
    private final String name;
    private final @Nullable Bus parent;
    private final boolean music;
    private float volume = 1;
    private boolean muted;

    float playerVolume = 1;

    /** Of the whole route, as of the last {@link #update}. */
    float gain;

    Bus(String name, @Nullable Bus parent) {
        this.name = name;
        this.parent = parent;
        music = name.equals(AudioManager.MUSIC) || (parent != null && parent.music);
    }

    public String name() {
        return name;
    }

    /** As it was set, also while the bus is muted. */
    public float volume() {
        return volume;
    }

    /** Takes 0 or more. On a muted bus it is heard once the mute lifts. */
    public void setVolume(float factor) {
        volume = Ranges.notNegative("The volume of '" + name + "'", factor);
    }

    public boolean isMuted() {
        return muted;
    }

    /** Muted sounds keep their time. */
    public void setMuted(boolean silent) {
        muted = silent;
    }

    @Override
    public String toString() {
        return name;
    }

    boolean isMusic() {
        return music;
    }

    /** Its parent must be up to date. */
    void update() {
        gain = muted ? 0 : Math.min(volume * playerVolume * (parent == null ? 1 : parent.gain), Float.MAX_VALUE);
    }
}
