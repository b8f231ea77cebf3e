package dev.colonnade.render.internal.frame;

import dev.colonnade.ecs.Component;
import dev.colonnade.rig.Rig;

/**
 * Where an instance is in its rig's {@linkplain Rig#bake baked} clips: at a time in one, mixed with a time in another. The engine
 * derives it from an entity's animation in each step.
 *
 * <p>A frame shows {@code seconds - advance * (1 - interpolation)}, brought into the clip by whole lengths if it lies outside.
 * The share goes back by {@code shareAdvance} in the same way.
 *
 * @param clip an index in {@link Rig#clips}. With one that is not baked, such as -1, the instance is at rest.
 * @param advance how far the latest step moved {@code seconds}, without wrapping; negative for a clip that plays backwards
 * @param share how much of the pose is the other clip's, from 0 to 1
 */
@Component(derived = true, saved = false)
public record BakedPlay(
        int clip,
        float seconds,
        float advance,
        int otherClip,
        float otherSeconds,
        float otherAdvance,
        float share,
        float shareAdvance) {
    public static final BakedPlay DEFAULTS = new BakedPlay(-1, 0, 0, -1, 0, 0, 0, 0);
}
