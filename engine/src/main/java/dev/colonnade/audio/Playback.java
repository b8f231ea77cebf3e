package dev.colonnade.audio;

import dev.colonnade.audio.internal.Clip;

/**
 * One playing of a sound. It keeps its time whether it has a voice or not, and once it is over its methods do nothing. Use
 * it as a {@link Sound} is used.
 */
public final class Playback {
    static final int NO_VOICE = -1;

    private final int generation;
    private float volume = 1;
    private float fade = 1;
    private float fadePerSecond;
    private boolean ended;

    /** Whether its time has been passing since the last frame. */
    private boolean running;

    final Sound sound;
    final boolean spatial;
    Spot spot;
    float pitch;
    int priority;
    boolean music;
    double seconds;
    int voice = NO_VOICE;

    /** At the listener, as of the last frame. */
    float gain;

    /** How much longer it waits for its file. */
    float patienceSeconds = Float.POSITIVE_INFINITY;

    /** Whether the sound was made for it alone, and ends with it. */
    boolean ownsSound;

    Playback(Sound sound, Spot spot, boolean spatial) {
        this.sound = sound;
        this.spot = spot;
        this.spatial = spatial;
        generation = sound.generation;
        pitch = sound.config().pitch();
        priority = sound.config().priority();
        music = sound.bus.isMusic();
    }

    /** Whether it is not over. It may be paused, out of earshot or waiting for its file. */
    public boolean isPlaying() {
        return !ended && generation == sound.generation;
    }

    /** Whether it is among those that are being mixed, as of the last frame. */
    public boolean hasVoice() {
        return voice != NO_VOICE && isPlaying();
    }

    /** How far into its file it is, as of the last frame. */
    public double seconds() {
        return seconds;
    }

    public void stop() {
        if (isPlaying()) {
            sound.onEnded();
        }
        ended = true;
    }

    /** Rises from silence. */
    public Playback fadeIn(float durationSeconds) {
        if (Ranges.notNegative("A fade's seconds", durationSeconds) > 0) {
            fade = 0;
            fadePerSecond = 1 / Math.max(durationSeconds, 1e-6f);
        }
        return this;
    }

    /** Falls to silence from wherever it is, and stops. A fade-out that is under way and ends sooner goes on. */
    public void fadeOut(float durationSeconds) {
        if (Ranges.notNegative("A fade's seconds", durationSeconds) > 0 && running && fade > 0) {
            fadePerSecond = Math.min(fadePerSecond, -fade / Math.max(durationSeconds, 1e-6f));
        } else {
            stop();
        }
    }

    /** Sets a factor on its sound's volume. */
    public void setVolume(float factor) {
        volume = Ranges.notNegative("A sound's volume", factor);
    }

    /** Replaces its sound's pitch, with one from 1/8 to 8. */
    public void setPitch(float factor) {
        pitch = Ranges.pitch(factor);
    }

    /**
     * Moves it alone, in absolute coordinates.
     *
     * @throws IllegalStateException unless it is spatial
     */
    public void moveTo(double x, double y, double z) {
        if (!spatial) {
            throw new IllegalStateException("The sound '" + sound + "' is not spatial, so it cannot be moved.");
        }
        spot = (spot.equals(sound.spot) ? new Spot() : spot).moveTo(x, y, z);
    }

    boolean isFadingOut() {
        return fadePerSecond < 0;
    }

    boolean isRunning() {
        return running;
    }

    /** Accounts for the time since the last frame, and returns whether it is still playing. */
    boolean advance(double elapsedSeconds) {
        Clip clip = sound.file.clip;
        if (sound.home != null && sound.home.isClosed()) {
            stop();
        } else if (clip == null) {
            patienceSeconds -= (float) elapsedSeconds;
            if (sound.file.failed || patienceSeconds < 0) {
                stop();
            }
        } else if (running) {
            if (fadePerSecond != 0) {
                fade = Math.clamp(fade + fadePerSecond * (float) elapsedSeconds, 0, 1);
            }
            seconds += elapsedSeconds * pitch;
            // A voice tells by itself when it has ended, which on a real device is a little later.
            if ((fade == 0 && isFadingOut()) || (!wrap() && voice == NO_VOICE)) {
                stop();
            }
        }
        running = clip != null && !sound.isHeld();
        return isPlaying();
    }

    /** Brings a loop's time inside the clip, and returns whether the time is inside. */
    boolean wrap() {
        double length = sound.file.seconds;
        if (sound.loop && seconds >= length) {
            seconds %= length;
        }
        return seconds < length;
    }

    void listen(Listener listener) {
        float reach = spot.absent ? 0 : spatial ? sound.fallOff.gain(listener.distanceSquared(spot)) : 1;
        // Two fades on this curve keep their joint power as they cross.
        float faded = fade == 1 ? 1 : (float) Math.sin(fade * Math.PI / 2);
        double product = (double) reach * faded * volume * sound.volume * sound.bus.gain;
        gain = product < Voices.MAX_GAIN ? (float) product : Voices.MAX_GAIN;
    }
}
