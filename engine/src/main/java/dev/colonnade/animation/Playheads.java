package dev.colonnade.animation;

import org.jspecify.annotations.Nullable;

/** Moves the two clips of a {@link Playback} on by a step. */
final class Playheads {
    private Playheads() {}

    /** Moves the clip that is fading out, and returns whether it is the one that shows. */
    static boolean advanceFade(
            long entity, PlaybackRef playback, Cast cast, float dt, float x, float y, ClipEventEmitter events) {
        boolean shows = CrossFades.wane(playback, dt) > 0.5f;
        Motion motion = cast.motion(playback.fadeClip());
        boolean loop = playback.fadeLoop();
        float distance = motion.distance(playback.fadeRate() * dt, x, y);
        float from = motion.within(playback.fadeSeconds(), loop);
        float to = motion.within(from + distance, loop);
        float moved = loop ? distance : to - from;
        playback.fadeSeconds(to);
        playback.fadeMoved(moved);
        if (shows && motion.hasMarks) {
            Marks.emit(entity, motion, motion.heaviest(x, y), from, to, moved, false, events);
        }
        return shows;
    }

    /** @param events null while another clip shows */
    static void advance(
            long entity,
            PlaybackRef playback,
            Motion motion,
            float dt,
            float x,
            float y,
            @Nullable ClipEventEmitter events,
            ClipEndEmitter ends) {
        float rate = playback.rate();
        if (!(rate > 0 || rate < 0)) {
            playback.moved(0);
            return;
        }
        boolean loop = playback.loop();
        Playback.Progress before = playback.progress();
        boolean starting = before == Playback.Progress.STARTING;
        float distance = motion.distance(rate * dt, x, y);
        float from = motion.start(playback.seconds(), distance, loop, starting);
        float to = motion.within(from + distance, loop);
        float moved = loop ? distance : to - from;
        boolean over = !loop && motion.isOver(to, rate);
        playback.seconds(to);
        playback.moved(moved);
        playback.progress(over ? Playback.Progress.ENDED : Playback.Progress.PLAYING);
        if (events != null && motion.hasMarks) {
            Marks.emit(entity, motion, motion.heaviest(x, y), from, to, moved, starting, events);
        }
        if (over && (before != Playback.Progress.ENDED || moved != 0)) {
            ends.emitTo(entity, entity, motion.name, "");
        }
    }
}
