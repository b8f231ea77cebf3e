package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.ClipEndEmitter;
import dev.colonnade.animation.ClipEventEmitter;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackColumns;
import dev.colonnade.animation.internal.clip.Motion;
import org.jspecify.annotations.Nullable;

/** Moves the two clips of a {@link ClipPlayback} on by a step. */
final class Playheads {
    private Playheads() {}

    /** Moves the clip that is fading out, and returns whether it is the one that shows. */
    static boolean advanceFade(
            long entity,
            ClipPlaybackColumns playback,
            int row,
            Cast cast,
            float dt,
            float x,
            float y,
            ClipEventEmitter events) {
        boolean shows = wane(playback, row, dt) > 0.5f;
        Motion motion = cast.motion(playback.fadeClip().get(row));
        boolean loop = playback.fadeLoop().get(row);
        float distance = motion.distance(playback.fadeRate().get(row) * dt, x, y);
        float from = motion.within(playback.fadeSeconds().get(row), loop);
        float to = motion.within(from + distance, loop);
        float moved = loop ? distance : to - from;
        playback.fadeSeconds().set(row, to);
        playback.fadeMoved().set(row, moved);
        if (shows && motion.hasMarks) {
            Marks.emit(entity, motion, motion.heaviest(x, y), from, to, moved, false, events);
        }
        return shows;
    }

    /** @param events null while another clip shows */
    static void advance(
            long entity,
            ClipPlaybackColumns playback,
            int row,
            Cast cast,
            float dt,
            float x,
            float y,
            @Nullable ClipEventEmitter events,
            ClipEndEmitter ends) {
        Motion motion = cast.motion(playback.clip().get(row));
        float rate = playback.rate().get(row);
        if (!(rate > 0 || rate < 0)) {
            playback.moved().set(row, 0);
            return;
        }
        boolean loop = playback.loop().get(row);
        ClipPlayback.Progress before = playback.progress().get(row);
        boolean starting = before == ClipPlayback.Progress.STARTING;
        float distance = motion.distance(rate * dt, x, y);
        float from = motion.start(playback.seconds().get(row), distance, loop, starting);
        float to = motion.within(from + distance, loop);
        float moved = loop ? distance : to - from;
        boolean over = !loop && motion.isOver(to, rate);
        playback.seconds().set(row, to);
        playback.moved().set(row, moved);
        playback.progress().set(row, over ? ClipPlayback.Progress.ENDED : ClipPlayback.Progress.PLAYING);
        if (events != null && motion.hasMarks) {
            Marks.emit(entity, motion, motion.heaviest(x, y), from, to, moved, starting, events);
        }
        if (over && (before != ClipPlayback.Progress.ENDED || moved != 0)) {
            ends.emitTo(entity, entity, motion.name, "");
        }
    }

    /** Lets the clip that is fading out lose its share for a step, and returns what is left. */
    private static float wane(ClipPlaybackColumns playback, int row, float dt) {
        float before = playback.fadeShare().get(row);
        float share = before - playback.fadeSpeed().get(row) * dt;
        // Rounding must not leave a sliver for one more step.
        share = share > 1e-5f ? Math.min(share, 1) : 0;
        playback.fadeShare().set(row, share);
        playback.fadeLost().set(row, before > 0 ? Math.min(before, 1) - share : 0);
        return share;
    }
}
