package dev.colonnade.rig;

import java.util.List;

/**
 * The clips of a rig that a renderer samples ahead of time, so that any number of instances can play them.
 *
 * @param clips indices in {@link Rig#clips}
 */
public record Bake(List<Integer> clips, float framesPerSecond) {
    /** Nothing is baked, so each instance is posed by its skeleton. */
    public static final Bake NONE = new Bake(List.of(), 30);

    public Bake {
        clips = List.copyOf(clips);
        if (!(framesPerSecond > 0 && framesPerSecond <= 1000)) {
            throw new IllegalArgumentException(
                    "A bake takes over 0 and up to 1,000 frames a second, not " + framesPerSecond);
        }
    }
}
