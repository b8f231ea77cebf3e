package dev.colonnade.audio;

import org.jspecify.annotations.Nullable;

/**
 * A file and a way to play it, which keeps the file loaded until it is closed. It can be used at once: what is played
 * before the file has loaded starts when it has. If the file is missing or damaged, that is logged and the sound is silent.
 *
 * <p>Use it on the engine's thread, outside the simulation's steps. Changes are heard from the end of the frame.
 */
public final class Sound implements AutoCloseable {
    private final AudioEngine engine;
    private final String name;
    private final SoundConfig config;
    private int playing;
    private @Nullable Playback latest;
    private boolean paused;
    private boolean closed;

    final Bus bus;
    final FallOff fallOff;
    final SoundFile file;
    final boolean loop;
    Spot spot = new Spot();
    float volume;

    /** The soundscape that it pauses with. */
    @Nullable
    SimulationSounds home;

    /** Whether others like it will be made, so that its file is worth keeping after it. */
    boolean recurs;

    /** Counts the stops. A playback from before the last one is over. */
    int generation;

    Sound(AudioEngine engine, String name, SoundConfig config, Bus bus) {
        try {
            config.check();
            fallOff = engine.shared(FallOff.of(config));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("The sound '" + name + "' cannot be made: " + e.getMessage(), e);
        }
        this.engine = engine;
        this.name = name;
        this.config = config;
        this.bus = bus;
        loop = config.loop();
        volume = config.volume();
        file = engine.files.acquire(config.url(), name);
    }

    public String name() {
        return name;
    }

    public SoundConfig config() {
        return config;
    }

    /**
     * Plays it from the start, over any that are playing. A loop that is playing just goes on, and is returned.
     *
     * @throws IllegalStateException if it is closed
     */
    public Playback play() {
        Playback going = latest;
        if (loop && going != null && going.isPlaying() && !going.isFadingOut()) {
            return going;
        }
        Playback started = start(spot, config.hasPlace());
        latest = started;
        return started;
    }

    /** Plays it once more, at a place of its own in absolute coordinates, whether it is spatial or not. */
    public Playback playAt(double x, double y, double z) {
        return start(new Spot().moveTo(x, y, z), true);
    }

    /** Whether any of its playbacks {@linkplain Playback#isPlaying is}. */
    public boolean isPlaying() {
        return playing > 0;
    }

    /** Ends all its playbacks. */
    public void stop() {
        generation++;
        playing = 0;
    }

    /** Holds all its playbacks where they are, and those that are started meanwhile. */
    public void pause() {
        paused = true;
    }

    public void resume() {
        paused = false;
    }

    public boolean isPaused() {
        return paused;
    }

    public float volume() {
        return volume;
    }

    /** Replaces the volume of its configuration. */
    public void setVolume(float factor) {
        volume = Ranges.notNegative("A sound's volume", factor);
    }

    /**
     * Sets where {@link #play} sounds, in absolute coordinates. It starts at zero.
     *
     * @throws IllegalStateException unless it is spatial
     */
    public void moveTo(double x, double y, double z) {
        if (!config.hasPlace()) {
            throw new IllegalStateException("The sound '" + name + "' is not spatial, so it cannot be moved.");
        }
        spot.moveTo(x, y, z);
    }

    /** Stops it and lets go of its file. Safe to call twice. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            stop();
            engine.files.release(file, recurs);
            if (home != null) {
                home.forget(this);
            }
        }
    }

    @Override
    public String toString() {
        return name;
    }

    boolean isHeld() {
        return paused || (home != null && !home.isHeard());
    }

    void onEnded() {
        playing--;
    }

    private Playback start(Spot where, boolean spatial) {
        engine.checkOpen();
        if (closed) {
            throw new IllegalStateException("The sound '" + name + "' is closed, and cannot be played.");
        }
        playing++;
        Playback playback = new Playback(this, where, spatial);
        engine.playbacks.add(playback);
        return playback;
    }
}
