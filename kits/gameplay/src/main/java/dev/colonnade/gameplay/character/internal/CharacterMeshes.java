package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.animation.model.ClipMarks;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Rig;
import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes characters' meshes from their plain ones, on the threads that load them, and remembers each one's {@link BodyMeasurements} while it is in use. */
final class CharacterMeshes {
    private static final System.Logger LOG = System.getLogger(CharacterConfig.class.getName());

    private final CharacterConfig data;
    private final Map<Rig, BodyMeasurements> bodies = Collections.synchronizedMap(new WeakHashMap<>());

    CharacterMeshes(CharacterConfig data) {
        this.data = data;
    }

    /** The source's mesh in a shape, with the events that the data and its feet give its clips. */
    MeshSource shaped(Physique shape, MeshSource source) {
        return assets -> {
            Mesh plain = source.load(assets);
            Rig rig = plain == null ? null : plain.rig().orElse(null);
            if (plain == null || rig == null) {
                return plain;
            }
            Predicate<String> isThis = namesFileOf(source, assets);
            BodyMeasurements body = new BodyMeasurements(plain, rig, RigJoints.of(rig, jointNames(rig, isThis)));
            Rig marked = FootstepFinder.mark(withEvents(rig, isThis), body, AnimatedModel.rolesOf(plain));
            bodies.put(marked, body);
            Mesh mesh = body.anatomy.shaped(plain.withRig(marked), shape);
            if (!shape.equals(Physique.DEFAULTS)) {
                warnOfJoints(
                        source.path().map(path -> assets.asset(path).path()).orElse("a model"),
                        shape,
                        body.anatomy,
                        plain,
                        mesh);
            }
            return mesh;
        };
    }

    /** The mesh of something that is no character, with the events that the data gives its clips. */
    MeshSource marked(MeshSource source) {
        return assets -> {
            Mesh plain = source.load(assets);
            Rig rig = plain == null ? null : plain.rig().orElse(null);
            return plain == null || rig == null ? plain : plain.withRig(withEvents(rig, namesFileOf(source, assets)));
        };
    }

    /** Null unless the rig is that of a mesh from {@link #shaped}. */
    @Nullable
    BodyMeasurements bodyOf(Rig rig) {
        return bodies.get(rig);
    }

    private static Predicate<String> namesFileOf(MeshSource source, AssetScope assets) {
        Optional<String> file = source.path().map(path -> assets.asset(path).path());
        return model -> file.equals(Optional.of(assets.asset(model).path()));
    }

    private Map<BodyJoint, String> jointNames(Rig rig, Predicate<String> isThis) {
        Map<BodyJoint, String> names = new EnumMap<>(BodyJoint.class);
        for (CharacterConfig.JointName given : data.joints()) {
            try {
                if (isThis.test(given.model())) {
                    RigJoints.boneCalled(rig, given.bone().value());
                    names.put(given.joint(), given.bone().value());
                }
            } catch (IllegalArgumentException e) {
                warnOfEntry(given.bone(), given.model(), e);
            }
        }
        return names;
    }

    private Rig withEvents(Rig rig, Predicate<String> isThis) {
        Rig marked = rig;
        for (CharacterConfig.Event event : data.events()) {
            try {
                if (isThis.test(event.model())) {
                    marked = ClipMarks.withEvent(
                            marked, event.clip().value(), event.seconds(), event.kind(), event.name());
                }
            } catch (IllegalArgumentException e) {
                warnOfEntry(event.clip(), event.model(), e);
            }
        }
        return marked;
    }

    private static void warnOfEntry(Located entry, String model, IllegalArgumentException cause) {
        LOG.log(
                System.Logger.Level.WARNING,
                "%s: this is left out of %s. %s".formatted(entry.source(), model, cause.getMessage()));
    }

    private static void warnOfJoints(String model, Physique shape, RigJoints anatomy, Mesh plain, Mesh shaped) {
        Set<BodyJoint> outside = anatomy.jointsOutside(shaped);
        if (!outside.isEmpty()) {
            outside.removeAll(anatomy.jointsOutside(plain));
        }
        if (!outside.isEmpty()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Joints are outside the body of %s, so it will bend badly at %s. Bring its sliders nearer to 0.5: %s"
                            .formatted(model, outside.stream().map(Spelling::of).toList(), shape));
        }
    }
}
