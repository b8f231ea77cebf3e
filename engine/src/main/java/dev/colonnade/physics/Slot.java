package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What the engine knows of one of the solver's slots. The object stays when its body goes. */
final class Slot {
    static final int NO_COLLIDER = -1;

    final int index;

    /** The values of the entity's columns when they last agreed with the body. What differs, a game has written. */
    final BodyState seen = new BodyState();

    /** The same in the world, whatever the entity's parent. */
    final BodyState world = new BodyState();

    @Nullable
    BodySpec spec;

    long owner = Entities.NONE;

    /** The index of the static collider that is here in place of an entity. */
    int collider = NO_COLLIDER;

    /** The scene entity that {@link #seen} is relative to. */
    long parent = Entities.NONE;

    /** Whether a kinematic body has a velocity from the last step, which has to be renewed or taken away. */
    boolean swept;

    // The rest is good for one step, so no checkpoint has it.

    /** Whether the columns may differ from {@link #seen}, or hold a push. */
    boolean suspect;

    boolean moved;
    final Vector3f velocityBefore = new Vector3f();

    Slot(int index) {
        this.index = index;
    }

    BodySpec spec() {
        return Objects.requireNonNull(spec);
    }

    boolean isEntity() {
        return owner != Entities.NONE;
    }

    void clear() {
        spec = null;
        owner = Entities.NONE;
        collider = NO_COLLIDER;
        parent = Entities.NONE;
        swept = false;
        suspect = false;
        moved = false;
        velocityBefore.zero();
    }
}
