package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import org.jspecify.annotations.Nullable;

/**
 * Moves a scene's fog to a new value. It writes before the draw listeners, so one that builds on the game's fog, as a sky does,
 * builds on the eased one. What a listener writes is not taken for the game's.
 */
public final class FogEasing {
    /** The density times the distance at which exponential fog looks as closed as linear fog at its end. */
    private static final float CLOSED = 3;

    /** The density below which linear fog would end too far away to count. */
    private static final float CLEAR = 1e-9f;

    private final Graphics graphics;

    /** As the game set it, or as far as it has been eased. */
    private @Nullable Fog own;

    private @Nullable Fog lastSeen;
    private @Nullable Fog from;
    private @Nullable Fog to;
    private double totalSeconds;
    private double secondsLeft;

    FogEasing(Graphics graphics) {
        this.graphics = graphics;
    }

    void start(@Nullable Fog target, double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("Fog eases over a finite time of 0 seconds or more, not " + seconds);
        }
        yieldToSetFog();
        from = own;
        to = target;
        totalSeconds = seconds;
        secondsLeft = seconds;
        if (seconds == 0) {
            write(target);
        }
    }

    /** Comes before a frame's listeners. */
    public void advance(double seconds) {
        yieldToSetFog();
        if (secondsLeft > 0 && seconds > 0) {
            secondsLeft -= seconds;
            write(secondsLeft > 0 ? between((float) (1 - secondsLeft / totalSeconds)) : to);
        }
    }

    /** Comes after them. */
    public void noteDrawn() {
        lastSeen = graphics.fog().orElse(null);
    }

    @SuppressWarnings("ReferenceEquality") // Any fog that the game has set since is another object.
    private void yieldToSetFog() {
        if (graphics.fog().orElse(null) != lastSeen) {
            noteDrawn();
            own = lastSeen;
            secondsLeft = 0;
        }
    }

    private void write(@Nullable Fog fog) {
        own = fog;
        lastSeen = fog;
        graphics.setFog(fog);
    }

    private @Nullable Fog between(float share) {
        Fog first = from == null ? to : from;
        Fog last = to == null ? from : to;
        if (first == null || last == null) {
            return null;
        }
        Color color = new Color(
                mix(first.color().r(), last.color().r(), share),
                mix(first.color().g(), last.color().g(), share),
                mix(first.color().b(), last.color().b(), share));
        if (from instanceof Fog.Linear before && to instanceof Fog.Linear after) {
            return linear(color, mix(before.start(), after.start(), share), mix(before.end(), after.end(), share));
        }
        float density = mix(densityOf(from), densityOf(to), share);
        if (last instanceof Fog.Linear bank) {
            float end = CLOSED / Math.max(CLEAR, density);
            return linear(color, end * (bank.start() / bank.end()), end);
        }
        return new Fog.Exponential(color, density);
    }

    /** Rounding must not bring the end to the start. */
    private static Fog linear(Color color, float start, float end) {
        return new Fog.Linear(color, start, Math.max(end, Math.nextUp(start)));
    }

    private static float densityOf(@Nullable Fog fog) {
        return switch (fog) {
            case null -> 0;
            case Fog.Exponential haze -> haze.density();
            case Fog.Linear bank -> CLOSED / bank.end();
        };
    }

    private static float mix(float first, float last, float share) {
        return first * (1 - share) + last * share;
    }
}
