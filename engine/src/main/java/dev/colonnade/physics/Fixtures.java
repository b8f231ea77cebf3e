package dev.colonnade.physics;

import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What physics is given by code and not by state: whether it is on, the static colliders and the shapes of nodes. */
final class Fixtures {

    /** The same, never changed. */
    record Frozen(boolean enabled, List<StaticCollider> colliders, Map<AdoptedNode, Shape> authored) {
        static final Frozen NONE = new Frozen(true, List.of(), Map.of());
    }

    private final List<StaticCollider> colliders = new ArrayList<>();
    private final Map<AdoptedNode, Shape> authored = new HashMap<>();
    private boolean enabled = true;
    private @Nullable Frozen frozen = Frozen.NONE;

    boolean isEnabled() {
        return enabled;
    }

    void setEnabled(boolean value) {
        enabled = value;
        frozen = null;
    }

    int colliderCount() {
        return colliders.size();
    }

    StaticCollider collider(int index) {
        return colliders.get(index);
    }

    void add(StaticCollider collider) {
        colliders.add(collider);
        frozen = null;
    }

    @Nullable
    Shape shapeOf(AdoptedNode node) {
        return authored.get(node);
    }

    void author(AdoptedNode node, Shape shape) {
        authored.put(node, shape);
        frozen = null;
    }

    Frozen freeze() {
        if (frozen == null) {
            frozen = new Frozen(enabled, List.copyOf(colliders), Map.copyOf(authored));
        }
        return frozen;
    }

    /** Returns whether that may be a change. */
    @SuppressWarnings("ReferenceEquality") // Comparing every mesh at each rollback would cost more than the rollback.
    boolean restore(Frozen earlier) {
        if (earlier == frozen) {
            return false;
        }
        enabled = earlier.enabled();
        colliders.clear();
        colliders.addAll(earlier.colliders());
        authored.clear();
        authored.putAll(earlier.authored());
        frozen = earlier;
        return true;
    }
}
