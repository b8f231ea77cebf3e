package dev.colonnade.animation.internal.clip;

import dev.colonnade.animation.internal.base.Roles;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.rig.Rig;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** What an {@link AnimatedModel} has declared, with its names checked. Clips are indices in the rig's. */
public record Declared(
        Map<String, Integer> roles,
        Map<Integer, List<Take.Mark>> marks,
        Map<Integer, RootPath> paths,
        Map<String, List<Point>> blends,
        List<Layer> layers)
        implements Rig.Notes {
    /** A clip's place in a blend. */
    public record Point(int clip, float x, float y) {}

    /** The mask has a bit for each bone that the layer may move. */
    public record Layer(String name, int key, BitSet mask, boolean additive) {}

    /** Of a rig with no declaration, only the roles that its clips' names suggest. */
    public static Declared of(Rig rig) {
        return rig.notes().orElse(null) instanceof Declared declared
                ? declared
                : new Declared(Roles.guess(rig.clips()), Map.of(), Map.of(), Map.of(), List.of());
    }
}
