package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.ClipEndEmitter;
import dev.colonnade.animation.ClipEventEmitter;
import dev.colonnade.animation.ClipLayers;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Motion;

/** A {@link ClipLayers.Slot} that can be changed in place. */
public final class LayerSlot {
    private static final int LOOPS = 1;
    private static final int STARTING = 2;
    private static final int LEAVING = 4;

    public int layer;
    public int clip;
    public float seconds;
    float rate;
    float moved;
    public float weight;
    float goal;
    float speed;
    float gained;
    int flags;

    void setClip(int onLayer, int key, float time, float multiple, float lastMoved, int bits) {
        layer = onLayer;
        clip = key;
        seconds = time;
        rate = multiple;
        moved = lastMoved;
        flags = bits;
    }

    void setWeight(float now, float wanted, float perSecond, float lastGained) {
        weight = now;
        goal = wanted;
        speed = perSecond;
        gained = lastGained;
    }

    public void free() {
        setClip(0, 0, 0, 0, 0, 0);
        setWeight(0, 0, 0, 0);
    }

    boolean isFree() {
        return layer == 0;
    }

    boolean isLeaving() {
        return (flags & LEAVING) != 0;
    }

    void start(int onLayer, Cue cue) {
        free();
        setClip(onLayer, cue.key(), cue.startSeconds(), cue.rate(), 0, STARTING);
    }

    void follow(Cue cue, float wanted) {
        rate = cue.rate();
        flags = (flags & STARTING) | (cue.loops() ? LOOPS : 0);
        if (wanted != goal) {
            fadeTo(wanted, cue.fadeSeconds(), Math.max(wanted, weight));
        }
    }

    void leave(float fadeSeconds) {
        flags |= LEAVING;
        fadeTo(0, fadeSeconds, weight);
    }

    void advance(long entity, Cast cast, float dt, float x, float y, ClipEventEmitter events, ClipEndEmitter ends) {
        Declared.Layer declared = cast.layer(layer);
        if (declared == null || (isLeaving() && weight == 0)) {
            free();
            return;
        }
        float before = weight;
        // Rounding must not leave a sliver for one more step.
        weight = Math.abs(goal - weight) <= speed * dt + 1e-5f
                ? goal
                : weight + Math.copySign(speed * dt, goal - weight);
        gained = weight - before;
        moved = 0;
        if (rate != 0) {
            move(entity, cast.motion(clip), declared, dt, x, y, events, ends);
        }
    }

    private void move(
            long entity,
            Motion motion,
            Declared.Layer declared,
            float dt,
            float x,
            float y,
            ClipEventEmitter events,
            ClipEndEmitter ends) {
        boolean loop = (flags & LOOPS) != 0;
        boolean starting = (flags & STARTING) != 0;
        float distance = motion.distance(rate * dt, x, y);
        float from = motion.start(seconds, distance, loop, starting);
        seconds = motion.within(from + distance, loop);
        moved = loop ? distance : seconds - from;
        flags &= ~STARTING;
        if (motion.hasMarks && weight > 0.5f) {
            Marks.emit(entity, motion, motion.heaviest(x, y), from, seconds, moved, starting, events);
        }
        if (!loop && !isLeaving() && motion.isOver(seconds, rate)) {
            ends.emitTo(entity, entity, motion.name, declared.name());
            flags |= LEAVING;
            goal = 0;
        }
    }

    /** A span of weight takes that many seconds. */
    private void fadeTo(float wanted, float fadeSeconds, float span) {
        goal = wanted;
        speed = fadeSeconds > 0 ? span / fadeSeconds : Float.MAX_VALUE;
        if (fadeSeconds == 0) {
            weight = wanted;
            gained = 0;
        }
    }
}
