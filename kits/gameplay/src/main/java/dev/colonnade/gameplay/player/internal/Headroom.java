package dev.colonnade.gameplay.player.internal;

import dev.colonnade.collision.Collision;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.RayProbe;
import dev.colonnade.physics.body.CharacterBodyView;
import dev.colonnade.physics.body.OneWayLookup;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.PositionView;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** Tells whether a crouching player can stand up. */
final class Headroom implements SimulationService {
    /** It needs no room for this much of its sides, which may touch a wall. */
    private static final float SLACK = 0.03f;

    /** What needs the simulation. */
    private record Parts(Physics physics, OneWayLookup oneWay, RayProbe probe) {}

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    Headroom() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Physics physics = simulation.service(Physics.class);
        OneWayLookup oneWay = simulation.access(OneWayLookup.class);
        parts = new Parts(physics, oneWay, physics.newProbe().finding(entity -> !oneWay.has(entity)));
    }

    /** A ray goes first, so that crawling under a roof makes no garbage. */
    synchronized boolean fits(long entity, PositionView at, CharacterBodyView body, int mask, float height) {
        float feet = PostureSystems.feet(at, body);
        float middle = body.height() / 2;
        if (mask == Collision.ALL_LAYERS
                && parts.probe
                        .ignoring(entity)
                        .from(at.x(), feet + middle, at.z())
                        .cast(0, 1, 0, height - middle)) {
            return false;
        }
        float radius = Math.max(body.radius() - SLACK, body.radius() / 2);
        float span = height - body.height() + 2 * radius;
        Part upper = Part.at(new Shape.Capsule(radius, span + SLACK), at.x(), feet + height - span / 2, at.z());
        return parts.physics.overlap(upper, QueryFilter.SOLID.withMask(mask).ignoring(entity)).stream()
                .allMatch(hit -> parts.oneWay.has(hit.entity()));
    }
}
