package dev.colonnade.spawn.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.spawn.SpawnGroup;
import dev.colonnade.steering.internal.AgentPlaces;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives the members that a group spawns in one step their places. */
final class MemberPlaces {
    private static final String POSITION = "position";
    private static final String ROTATION = "rotation";

    private final SpawnGroup settings;
    private final GameRandom random;
    private final Set<String> fields;
    private final Matrix4f world;
    private final Rotation rotation;
    private final Map<String, @Nullable Object> state;

    MemberPlaces(Simulation simulation, long group, SpawnGroup settings) {
        this.settings = settings;
        random = simulation.random();
        fields = simulation
                .service(EngineAccess.class)
                .stateType(settings.entity())
                .fields()
                .keySet();
        world = simulation.service(WorldTransforms.class).matrix(group, new Matrix4f());
        Rotation turn = simulation.get(group, Rotation.class);
        for (long above = simulation.parentOf(group);
                simulation.has(above, Rotation.class);
                above = simulation.parentOf(above)) {
            turn = turn.then(simulation.get(above, Rotation.class));
        }
        rotation = turn;
        Class<?> members = Objects.requireNonNull(simulation.entityClasses().get(settings.entity()));
        boolean inScene = SceneEntity.class.isAssignableFrom(members);
        state = AgentPlaces.local(
                settings.state().asMap(), inScene ? simulation.resource(WorldOrigin.class) : WorldOrigin.ZERO);
    }

    Map<String, ?> nextBag() {
        Map<String, @Nullable Object> bag = new HashMap<>(state);
        if (fields.contains(POSITION)) {
            Map<Object, @Nullable Object> position = new HashMap<>(nextPosition());
            if (bag.get(POSITION) instanceof Map<?, ?> given) {
                position.putAll(given);
            }
            bag.put(POSITION, position);
        }
        if (fields.contains(ROTATION)) {
            bag.putIfAbsent(
                    ROTATION, Map.of("x", rotation.x(), "y", rotation.y(), "z", rotation.z(), "w", rotation.w()));
        }
        return bag;
    }

    /** Spelt out, because JOML may fuse its multiplications and additions. */
    private Map<String, Float> nextPosition() {
        Vector3f at = settings.area().pick(random, new Vector3f());
        return Map.of(
                "x", world.m00() * at.x + world.m10() * at.y + world.m20() * at.z + world.m30(),
                "y", world.m01() * at.x + world.m11() * at.y + world.m21() * at.z + world.m31(),
                "z", world.m02() * at.x + world.m12() * at.y + world.m22() * at.z + world.m32());
    }
}
