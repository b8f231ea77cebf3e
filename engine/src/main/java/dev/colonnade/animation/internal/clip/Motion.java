package dev.colonnade.animation.internal.clip;

import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.render.internal.frame.BakedPlay;
import java.util.List;
import java.util.stream.Stream;

/** What a name plays: one clip, or a blend of several that keep in phase. Its time runs from 0 to its length, which for a blend is 1. */
public final class Motion {
    /** The most times that it may loop in a step. A faster rate is held to that, which bounds the step's events. */
    public static final int MAX_LAPS = 1000;

    public static final Motion REST = new Motion(Names.REST, "", Take.REST);

    final int key;
    public final String name;
    public final float length;
    public final boolean isBlend;
    public final boolean hasMarks;
    public final Take[] takes;

    /** What a {@link BakedPlay} holds for its first take. */
    public final int bakedClip;

    private final List<Declared.Point> points;

    Motion(int key, String name, Take take) {
        this(key, name, new Take[] {take}, List.of());
    }

    /** There is a point for each take, or none for a plain clip. */
    Motion(int key, String name, Take[] takes, List<Declared.Point> points) {
        this.key = key;
        this.name = name;
        this.takes = takes;
        this.points = points;
        bakedClip = takes[0].baked() || takes[0].index() < 0 ? takes[0].index() : Take.UNBAKED;
        isBlend = !points.isEmpty();
        length = isBlend ? 1 : takes[0].clip().seconds();
        hasMarks = Stream.of(takes).anyMatch(take -> !take.marks().isEmpty());
    }

    /** Whether it is one clip, and a step between these times meets neither an end of it nor an event. */
    public boolean isUneventful(float from, float to) {
        return !isBlend && from > 0 && from < length && to > 0 && to < length && !(hasMarks && meetsMark(from, to));
    }

    /** Where a step starts from. One that starts backwards at zero starts at the end. */
    public float start(float time, float distance, boolean loop, boolean starting) {
        return starting && distance < 0 && time == 0 ? length : within(time, loop);
    }

    /** How far its time would go in some seconds of play, at a blend point. */
    public float distance(float seconds, float x, float y) {
        float distance = isBlend ? seconds / meanSeconds(x, y) : seconds;
        float most = MAX_LAPS * length;
        return Math.abs(distance) <= most ? distance : distance > 0 ? most : distance < 0 ? -most : 0;
    }

    /** A time brought into it, by whole lengths if it loops. */
    public float within(float time, boolean loop) {
        if (time >= 0 && time < length) {
            return time;
        } else if (length == 0 || !Float.isFinite(time)) {
            return 0;
        } else if (!loop) {
            return time < 0 ? 0 : length;
        }
        float wrapped = (float) (time - Math.floor((double) time / length) * length);
        return Math.clamp(wrapped, 0, Math.nextDown(length));
    }

    /** Whether one that does not loop can go no further at this rate. */
    public boolean isOver(float time, float rate) {
        return rate > 0 ? time == length : rate < 0 && time == 0;
    }

    /** The seconds in a take for each unit of its own time. */
    public float stretch(int take) {
        return isBlend ? takes[take].clip().seconds() : 1;
    }

    /**
     * A take's weight at a blend point, before the weights are scaled to a sum of 1. It falls from 1 at its own point to 0 at each
     * other, along the line between them, and the lowest of those counts. Along one parameter that is linear between neighbours.
     */
    public float weight(int take, float x, float y) {
        float weight = 1;
        for (int other = 0; other < points.size(); other++) {
            if (other != take) {
                Declared.Point own = points.get(take);
                double dx = (double) points.get(other).x() - own.x();
                double dy = (double) points.get(other).y() - own.y();
                double along = ((orZero(x) - own.x()) * dx + (orZero(y) - own.y()) * dy) / (dx * dx + dy * dy);
                weight = Math.min(weight, (float) Math.max(0, 1 - along));
            }
        }
        return weight;
    }

    public float totalWeight(float x, float y) {
        float total = 0;
        for (int take = 0; take < takes.length; take++) {
            total += weight(take, x, y);
        }
        return total;
    }

    public int heaviest(float x, float y) {
        int heaviest = 0;
        for (int take = 1; take < takes.length; take++) {
            heaviest = weight(take, x, y) > weight(heaviest, x, y) ? take : heaviest;
        }
        return heaviest;
    }

    private boolean meetsMark(float from, float to) {
        List<Take.Mark> marks = takes[0].marks();
        for (int i = 0; i < marks.size(); i++) {
            float at = marks.get(i).seconds();
            if ((from <= at && at <= to) || (to <= at && at <= from)) {
                return true;
            }
        }
        return false;
    }

    private float meanSeconds(float x, float y) {
        float sum = 0;
        for (int take = 0; take < takes.length; take++) {
            sum += weight(take, x, y) * stretch(take);
        }
        // A blend of mere poses takes a second.
        return sum > 0 ? sum / totalWeight(x, y) : 1;
    }

    private static double orZero(float value) {
        return Float.isFinite(value) ? value : 0;
    }
}
