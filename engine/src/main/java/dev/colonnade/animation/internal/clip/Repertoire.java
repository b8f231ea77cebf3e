package dev.colonnade.animation.internal.clip;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.base.Roles;
import dev.colonnade.asset.AssetException;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.agrona.collections.Int2IntHashMap;
import org.jspecify.annotations.Nullable;

/** All that one rig can play, and its layers and bones, by the keys of their names. Immutable. */
public final class Repertoire {
    public final Rig rig;
    public final List<Declared.Layer> layers;

    /** The names of its roles, blends and clips. */
    public final List<String> names;

    /** What stands in for a name that it lacks: the idle clip, or else the rest pose. */
    public final Motion fallback;

    /** The most clips of any motion. */
    public final int widest;

    // The keys that a gait plays for each of its roles.
    private final int idle;
    private final int walk;
    private final int run;

    private final MotionTable motions;
    private final Int2IntHashMap bones = new Int2IntHashMap(-1);

    /** @throws IllegalArgumentException if two names have one key */
    public Repertoire(Rig rig) {
        this.rig = rig;
        Declared declared = Declared.of(rig);
        layers = declared.layers();
        List<Take> takes = IntStream.range(0, rig.clips().size())
                .mapToObj(clip -> take(declared, clip))
                .toList();
        Map<String, Motion> byName = new LinkedHashMap<>();
        declared.roles()
                .forEach((role, clip) -> byName.put(role, new Motion(Names.keyOf(role), role, takes.get(clip))));
        declared.blends().forEach((name, points) -> {
            Take[] mixed = points.stream().map(point -> takes.get(point.clip())).toArray(Take[]::new);
            byName.put(name, new Motion(Names.keyOf(name), name, mixed, points));
        });
        takes.forEach(take -> byName.computeIfAbsent(take.clip().name(), name -> new Motion(take.key(), name, take)));
        motions = new MotionTable(byName.size() + 2);
        byName.values().forEach(this::add);
        names = List.copyOf(byName.keySet());
        widest = byName.values().stream()
                .mapToInt(motion -> motion.takes.length)
                .max()
                .orElse(1);
        fallback = byName.getOrDefault(Roles.IDLE, Motion.REST);
        boolean hasIdle = has(Names.IDLE);
        walk = firstOf(Names.WALK, Names.RUN, Names.IDLE);
        run = firstOf(Names.RUN, Names.WALK, Names.IDLE);
        idle = firstOf(Names.IDLE, Names.WALK, Names.RUN);
        motions.put(Names.REST, Motion.REST);
        motions.put(
                Names.DEFAULT,
                hasIdle || takes.isEmpty()
                        ? fallback
                        : new Motion(Names.DEFAULT, takes.getFirst().clip().name(), takes.getFirst()));
        for (int bone = rig.skeleton().bones().size() - 1; bone >= 0; bone--) {
            bones.put(Names.keyOf(rig.skeleton().bones().get(bone).name()), bone);
        }
    }

    public boolean has(int key) {
        return motions.get(key) != null;
    }

    public @Nullable Motion find(int key) {
        return motions.get(key);
    }

    /** The motion of that key, or the fallback. */
    public Motion motion(int key) {
        return requireNonNullElse(motions.get(key), fallback);
    }

    /** The key of idling, walking or running if it has that role, or else of the one that is most like it. */
    public int nearestGait(int key) {
        return key == Names.RUN ? run : key == Names.WALK ? walk : idle;
    }

    /** The index of the first bone with that key, or -1. */
    public int bone(int key) {
        return bones.get(key);
    }

    public Declared.@Nullable Layer layer(int key) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).key() == key) {
                return layers.get(i);
            }
        }
        return null;
    }

    public List<String> boneNames() {
        return rig.skeleton().bones().stream().map(Bone::name).toList();
    }

    private int firstOf(int... keys) {
        return IntStream.of(keys).filter(this::has).findFirst().orElse(Names.DEFAULT);
    }

    private Take take(Declared declared, int index) {
        Clip clip = rig.clips().get(index);
        return new Take(
                index,
                Names.keyOf(clip.name()),
                clip,
                rig.bake().clips().contains(index),
                declared.marks().getOrDefault(index, List.of()),
                declared.paths().get(index));
    }

    private void add(Motion motion) {
        Motion other = motions.get(motion.key);
        motions.put(motion.key, motion);
        if (other != null) {
            throw new AssetException("The names '%s' and '%s' happen to have the same key. Rename one."
                    .formatted(other.name, motion.name));
        }
    }
}
