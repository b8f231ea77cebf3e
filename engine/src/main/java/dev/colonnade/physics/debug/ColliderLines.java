package dev.colonnade.physics.debug;

import dev.colonnade.collision.Collision;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.mesh.Color;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.render.Lines;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;

/** Adds the lines of the colliders that are shown to each frame. */
final class ColliderLines implements ColliderDebug, SimulationService {
    private static final DebugCollider SCENERY = DebugCollider.colored(new Color(0, 0.4f, 1));

    /** What needs the simulation. */
    private record Parts(Simulation simulation, Query bodies, ColliderChoices choices) {}

    private final ColliderPen pen = new ColliderPen();
    private final Vector3f stepped = new Vector3f();
    private final Vector3f drawn = new Vector3f();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private boolean showsAll;

    @Override
    public void showCollider(long entity) {
        showCollider(entity, DebugCollider.ALL);
    }

    @Override
    public void showCollider(long entity, DebugCollider how) {
        parts.choices.override(checked(entity), how);
    }

    @Override
    public void hideCollider(long entity) {
        parts.choices.override(checked(entity), null);
    }

    @Override
    public void setShowingAll(boolean shown) {
        showsAll = shown;
    }

    @Override
    public boolean isShowingAll() {
        return showsAll;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Query bodies = simulation.query(Filter.with(SceneEntity.class, Movement.class, Collision.class));
        parts = new Parts(simulation, bodies, new ColliderChoices(simulation));
        Scene.of(simulation).addLines(this::draw);
    }

    private void draw(Lines lines, float interpolation) {
        ColliderChoices choices = parts.choices;
        choices.update();
        if (showsAll) {
            parts.bodies.refresh().forEach(entity -> draw(entity, lines, interpolation));
            WorldOrigin origin = parts.simulation.resource(WorldOrigin.class);
            for (StaticCollider collider :
                    parts.simulation.service(Physics.class).colliders()) {
                pen.draw(collider.part(), -origin.x(), -origin.y(), -origin.z(), SCENERY::colorOf, lines);
            }
        } else if (!choices.entities().isEmpty()) {
            choices.entities().forEach(entity -> draw(entity, lines, interpolation));
        }
    }

    private void draw(long entity, Lines lines, float interpolation) {
        Part collider =
                parts.simulation.service(Physics.class).colliderOf(entity).orElse(null);
        if (collider == null) {
            return;
        }
        DebugCollider how = parts.choices.of(entity, collider);
        Function<String, Optional<Color>> colors = name -> (how == null ? Optional.<Color>empty() : how.colorOf(name))
                .or(() -> showsAll ? DebugCollider.ALL.colorOf(name) : Optional.empty());
        // Physics is a part of a step ahead of the picture, and the lines should stay with the mesh.
        WorldTransforms transforms = parts.simulation.service(WorldTransforms.class);
        transforms.drawnPosition(entity, interpolation, drawn).sub(transforms.position(entity, stepped));
        pen.draw(collider, drawn.x, drawn.y, drawn.z, colors, lines);
    }

    private long checked(long entity) {
        Simulation simulation = parts.simulation;
        String id = simulation.id(entity);
        if (!simulation.has(entity, Body.class) && !simulation.has(entity, CharacterBody.class)) {
            throw new IllegalArgumentException(id + " has no collider: it is neither a body nor a character.");
        }
        return entity;
    }
}
