package dev.colonnade.level;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.level.internal.link.LevelBody;
import dev.colonnade.level.internal.property.Collider;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyLookup;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spawns the entity that adopts a node with the level's body, whether its class has {@link PhysicsBody} or not, and finds at
 * load the bodies that the first step would refuse.
 */
final class BodySpawner {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    /** The state of that behavior, at its defaults. */
    private static final List<Record> STATES = List.of(
            Body.DEFAULTS,
            new Movement(Vector3.ZERO, Vector3.ZERO),
            new Push(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO),
            Collision.DEFAULTS,
            ShownCollider.DEFAULTS);

    private final Simulation simulation;
    private final Map<String, FieldType> fieldTypes;

    BodySpawner(Simulation simulation) {
        this.simulation = simulation;
        fieldTypes = new TreeMap<>(simulation
                .service(EngineAccess.class)
                .stateType(LevelBody.class.getSimpleName())
                .fields());
        fieldTypes
                .keySet()
                .retainAll(STATES.stream().flatMap(BodySpawner::fieldsOf).toList());
    }

    /** The fields of a body, which a definition may set whether its class has them or not. */
    Map<String, FieldType> fieldTypes() {
        return fieldTypes;
    }

    /**
     * The definition's fields win over the node's collider, and that over the class's defaults.
     *
     * @param own the node's collider, or null if only nodes under it have one
     */
    long spawn(Blueprint blueprint, Map<String, Object> marker, SceneNode node, @Nullable Collider own) {
        boolean walks = blueprint.hasField("character") && blueprint.hasField("footing");
        if (walks || !canHaveBody(blueprint, node)) {
            return blueprint.spawn(simulation, marker, List.of(node.identity()));
        }
        List<Record> lacking =
                STATES.stream().filter(part -> !hasAll(blueprint, part)).toList();
        Map<String, Object> state = new HashMap<>(marker);
        state.putAll(authored(blueprint, own));
        Map<String, ?> wanted = blueprint.stateOver(state);
        state.keySet().removeIf(field -> !blueprint.hasField(field));
        long entity = blueprint.spawn(
                simulation,
                state,
                Stream.concat(Stream.of(node.identity()), lacking.stream()).toList());
        if (!lacking.isEmpty() && simulation.isAlive(entity)) {
            // A spawn takes such states only whole, so their fields are set afterwards.
            wanted.keySet()
                    .retainAll(lacking.stream().flatMap(BodySpawner::fieldsOf).toList());
            try {
                simulation.setState(entity, wanted);
                check(entity);
            } catch (IllegalArgumentException e) {
                throw blueprint.blame(e);
            }
        }
        return entity;
    }

    /** Fails if the entity's body is to be measured and has no mesh. It waits for the mesh, as the first step would. */
    void checkMeasurable(Blueprint blueprint, long entity) {
        if (!simulation.isAlive(entity)
                || !simulation.has(entity, Body.class)
                || simulation.has(entity, CharacterBody.class)
                || !simulation.service(Physics.class).isEnabled()) {
            return;
        }
        Body body = simulation.get(entity, Body.class);
        if (body.size() == null
                && body.parts().isEmpty()
                && body.shape() != BodyShape.AUTHORED
                && simulation
                        .service(EntityMeshes.class)
                        .meshOf(entity)
                        .flatMap(Mesh::bounds)
                        .isEmpty()) {
            throw blueprint.blame(Ranges.blame(simulation, entity, Ranges.nothingToMeasure()));
        }
    }

    private boolean canHaveBody(Blueprint blueprint, SceneNode node) {
        List<String> clashes = fieldTypes.entrySet().stream()
                .filter(field -> !blueprint
                        .fields()
                        .getOrDefault(field.getKey(), field.getValue())
                        .equals(field.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (!clashes.isEmpty()) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "%s gets no collider: %s has the fields %s, which a body has with other types. Rename them."
                            .formatted(node, blueprint.entityClass().getSimpleName(), clashes));
        }
        return clashes.isEmpty();
    }

    private static Map<String, Object> authored(Blueprint blueprint, @Nullable Collider own) {
        Map<String, Object> fields = new HashMap<>(Map.of("shape", BodyShape.AUTHORED));
        if (own != null) {
            fields.put("motion", own.motion());
            fields.put("mass", own.massKilograms());
        } else if (!hasAll(blueprint, Body.DEFAULTS)) {
            fields.put("motion", Motion.STATIC);
        }
        if (own != null
                && own.kind() == Collider.Kind.SPHERE
                && blueprint.state().get("size") != null) {
            // A size would turn an authored shape into a box.
            fields.put("shape", BodyShape.SPHERE);
        }
        return fields;
    }

    /** What the behavior would have done, if the class had it. */
    private void check(long entity) {
        Ranges.check(simulation.access(BodyLookup.class).view(entity));
        Collision collision = simulation.get(entity, Collision.class);
        CollisionLayers.check(collision.collisionLayer(), collision.collisionMask());
        Vector3 velocity = simulation.get(entity, Movement.class).velocity();
        Ranges.checkSpeed("velocity", velocity.x(), velocity.y(), velocity.z());
    }

    private static boolean hasAll(Blueprint blueprint, Record state) {
        return fieldsOf(state).allMatch(blueprint::hasField);
    }

    private static Stream<String> fieldsOf(Record state) {
        return state instanceof Push
                ? Stream.of("push")
                : Stream.of(state.getClass().getRecordComponents()).map(RecordComponent::getName);
    }
}
