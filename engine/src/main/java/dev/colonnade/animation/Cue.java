package dev.colonnade.animation;

import dev.colonnade.animation.internal.base.Checks;
import dev.colonnade.animation.internal.base.Names;

/**
 * A clip, role or blend by name, with how to play it. It is immutable, so keep it in a constant.
 *
 * {@snippet :
 * Cue CHOP = Cue.of("1H_Melee_Attack_Chop").once().withFadeSeconds(0.1f);
 * }
 */
public final class Cue {
    private final int key;
    private final float rate;
    private final boolean loop;
    private final float startSeconds;
    private final float fadeSeconds;
    private final boolean restart;
    private final String name;

    private Cue(String name, float rate, boolean loop, float startSeconds, float fadeSeconds, boolean restart) {
        this.name = name;
        key = Names.keyOf(name);
        this.rate = Checks.finite("A rate", rate);
        this.loop = loop;
        this.startSeconds = Checks.notNegative("A start time", startSeconds);
        this.fadeSeconds = Checks.notNegative("A fade", fadeSeconds);
        this.restart = restart;
    }

    /** One that loops at the clip's own speed, from its start, and fades in over 0.2 seconds. */
    public static Cue of(String name) {
        return new Cue(name, 1, true, 0, 0.2f, false);
    }

    /** At a multiple of the clip's speed. A negative one plays it backwards, from its end unless it has a start time. */
    public Cue withRate(float multiple) {
        return new Cue(name, multiple, loop, startSeconds, fadeSeconds, restart);
    }

    /** Without looping, so that it ends with a {@link AnimationEvents.ClipEnd}. */
    public Cue once() {
        return new Cue(name, rate, false, startSeconds, fadeSeconds, restart);
    }

    /** From a time in the clip, or a phase of the blend. */
    public Cue withStartSeconds(float seconds) {
        return new Cue(name, rate, loop, seconds, fadeSeconds, restart);
    }

    /** With a cross-fade of this length, or with none. */
    public Cue withFadeSeconds(float seconds) {
        return new Cue(name, rate, loop, startSeconds, seconds, restart);
    }

    /** Starting again if it is playing already. Otherwise that only takes on the rate and the looping. */
    public Cue restart() {
        return new Cue(name, rate, loop, startSeconds, fadeSeconds, true);
    }

    public float rate() {
        return rate;
    }

    public boolean loops() {
        return loop;
    }

    public float startSeconds() {
        return startSeconds;
    }

    public float fadeSeconds() {
        return fadeSeconds;
    }

    public boolean restarts() {
        return restart;
    }

    public String name() {
        return name;
    }

    /** What state holds in place of the name, to compare with {@link ClipPlayback#clip}. It depends on the name alone. */
    public int key() {
        return key;
    }

    @Override
    public String toString() {
        return name;
    }
}
