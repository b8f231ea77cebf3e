package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.physics.internal.backend.BodySpec;
import java.util.HashMap;
import java.util.Map;

/**
 * The engine's layers and masks as Jolt's table of pairs. Each distinct layer, mask and role is a {@link Group} with two of
 * Jolt's layers: one for its bodies, and one with which to look for what they touch.
 */
final class Layers {
    static final int MAX_GROUPS = 1024;

    private static final int STATIC_TREE = 0;
    private static final int MOVING_TREE = 1;
    private static final int SENSOR_TREE = 2;

    private enum Role {
        STATIC(STATIC_TREE),
        KINEMATIC(MOVING_TREE),
        DYNAMIC(MOVING_TREE),
        CHARACTER(MOVING_TREE),
        SENSOR(SENSOR_TREE);

        final int tree;

        Role(int tree) {
            this.tree = tree;
        }

        static Role of(BodySpec spec) {
            if (spec.sensor() || spec.isCharacter()) {
                return spec.sensor() ? SENSOR : CHARACTER;
            }
            return switch (spec.motion()) {
                case STATIC -> STATIC;
                case KINEMATIC -> KINEMATIC;
                case DYNAMIC -> DYNAMIC;
            };
        }

        /** Two meshes never do, which is as well, since Jolt has no test for them. */
        boolean collidesWith(Role other) {
            return this != SENSOR && other != SENSOR && (isStopped() || other.isStopped());
        }

        boolean touches(Role other) {
            return collidesWith(other) || senses(other) || other.senses(this);
        }

        private boolean isStopped() {
            return this == DYNAMIC || this == CHARACTER;
        }

        private boolean senses(Role other) {
            return this == SENSOR && other.tree == MOVING_TREE;
        }
    }

    private record Key(int layer, int mask, Role role) {}

    /** Its bodies are in {@code layer}. The filters find what stops them, and that with what they sense or are sensed by. */
    record Group(int layer, ObjectLayerFilter solid, ObjectLayerFilter touched) {}

    final MapObj2Bp trees;
    final ObjVsBpFilter treeFilter;
    final ObjVsObjFilter pairFilter;

    private final PhysicsSystem system;
    private final Owned owned;
    private final Map<Key, Group> groups = new HashMap<>();

    Layers(PhysicsSystem system, Owned owned) {
        this.system = system;
        this.owned = owned;
        trees = owned.add(new MapObj2Bp(2 * MAX_GROUPS, 3));
        treeFilter = owned.add(new ObjVsBpFilter(2 * MAX_GROUPS, 3));
        pairFilter = owned.add(new ObjVsObjFilter(2 * MAX_GROUPS));
        // A slot's body is made in layer 0, before it has a group.
        trees.add(0, STATIC_TREE);
    }

    Group of(BodySpec spec) {
        Key key = new Key(spec.collision().collisionLayer(), spec.collision().collisionMask(), Role.of(spec));
        Group group = groups.get(key);
        return group == null ? add(key) : group;
    }

    private Group add(Key key) {
        if (groups.size() == MAX_GROUPS) {
            throw new IllegalArgumentException(
                    "there have been %d combinations of layer, mask and motion, which is the limit"
                            .formatted(MAX_GROUPS));
        }
        int layer = 2 * groups.size();
        var group = new Group(
                layer,
                owned.add(system.getDefaultLayerFilter(layer)),
                owned.add(system.getDefaultLayerFilter(layer + 1)));
        groups.put(key, group);
        trees.add(layer, key.role.tree);
        treeFilter.disablePair(layer, SENSOR_TREE);
        if (key.role != Role.DYNAMIC) {
            treeFilter.disablePair(layer, STATIC_TREE);
        }
        groups.forEach((other, its) -> {
            boolean masked = !CollisionLayers.collide(key.layer, key.mask, other.layer, other.mask);
            if (masked || !key.role.collidesWith(other.role)) {
                pairFilter.disablePair(layer, its.layer);
            }
            if (masked || !key.role.touches(other.role)) {
                pairFilter.disablePair(layer + 1, its.layer);
                pairFilter.disablePair(layer, its.layer + 1);
            }
        });
        return group;
    }
}
