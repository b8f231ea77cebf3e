package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.Intangible;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.OneWay;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A simulation's physics: its static colliders, and queries about what is where. Every simulation of an engine has it, and
 * it loads no native library until there is a body or a collider.
 *
 * <p>A behavior or system takes it as {@code @Reads}, and parallel systems may query it. It answers with the bodies where
 * physics last left them, and an entity has one from the step after its spawn. Places are measured from the
 * {@link WorldOrigin}, like those of entities. Queries make garbage, apart from a {@link RayProbe}'s.
 */
public interface Physics {
    /** A copy of a builder that has a {@link Scene}, with physics. It is for a game with no engine. */
    static SimulationBuilder addTo(SimulationBuilder simulation, PhysicsLimits limits) {
        return simulation
                .copy()
                .components(
                        Body.class,
                        Movement.class,
                        Push.class,
                        Collision.class,
                        ShownCollider.class,
                        Joint.class,
                        OneWay.class)
                .components(Intangible.class)
                .resource(Gravity.class)
                .systemsLast(PhysicsSystems.class)
                .ownService(Physics.class, () -> new PhysicsService(limits));
    }

    /** The first thing that a ray hits. The direction may have any length. */
    Optional<Hit> raycast(Position origin, Vector3 direction, float maxDistance, QueryFilter filter);

    /** Each thing that a ray hits, the nearest first. */
    List<Hit> raycastAll(Position origin, Vector3 direction, float maxDistance, QueryFilter filter);

    /** A ray to keep and cast often. A service may ask for one as it opens, before physics has. */
    RayProbe newProbe();

    /** The first thing that a shape hits as it moves. What it overlaps at the start counts only if it moves further in. */
    Optional<Hit> shapeCast(Part start, Vector3 direction, float maxDistance, QueryFilter filter);

    /** What a shape overlaps: entities in spawn order, and then static colliders. */
    List<Hit> overlap(Part part, QueryFilter filter);

    /**
     * Whether two living entities' bodies or characters have started to collide, and not ended. One of them must report its
     * collisions; for others, use {@link #overlap}.
     */
    boolean areTouching(long entity, long other);

    /** Whether the entity has a body that is being simulated. One that has lain still for half a second falls asleep. */
    boolean isAwake(long entity);

    /** The scaled shape of an entity's body or character, where physics has it. */
    Optional<Part> colliderOf(long entity);

    /** The bodies, characters and static colliders that count against {@link PhysicsLimits#maxBodies}. */
    int bodyCount();

    /**
     * Adds a static collider, between steps. A snapshot has the colliders, but a save does not, so place them before loading.
     *
     * @throws IllegalArgumentException if the shape has no extent, or there are too many bodies
     */
    void place(StaticCollider collider);

    /** In the order in which they were placed. */
    List<StaticCollider> colliders();

    /** Gives a node the shape for the {@link BodyShape#AUTHORED} body of the entity that adopts it, before that one's scale. */
    void setAuthoredShape(AdoptedNode node, Shape shape);

    /** While it is off, no body moves and queries find nothing. It starts on, and a level sets it from its file. */
    void setEnabled(boolean enabled);

    boolean isEnabled();
}
