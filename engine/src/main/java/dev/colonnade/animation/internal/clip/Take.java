package dev.colonnade.animation.internal.clip;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.rig.Clip;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clip with what has been declared about it.
 *
 * @param index in the rig's clips, or -1 for the rest pose
 * @param marks in order of time
 * @param path how it carries its entity, if it has root motion
 */
public record Take(
        int index,
        int key,
        Clip clip,
        boolean baked,
        List<Mark> marks,
        @Nullable RootPath path) {
    public static final Take REST = new Take(-1, Names.REST, new Clip("", List.of()), false, List.of(), null);

    /** As the clip of a {@link BakedPlay}: only a skeleton can show this. */
    public static final int UNBAKED = -2;

    /** A clip event. */
    public record Mark(float seconds, AnimationEvents.Kind kind, String name) {}
}
