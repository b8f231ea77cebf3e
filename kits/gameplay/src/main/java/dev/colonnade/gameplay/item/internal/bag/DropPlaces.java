package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.ScaleLookup;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import org.joml.Vector3f;

/** Finds where what an entity lets go of comes to lie. */
public final class DropPlaces implements SimulationService, LiveService {
    /** Keeps the search for the ground from starting above the entity's lowest point, and finding the top of a flat one. */
    private static final float SINK = Ground.STEP_UP - 0.05f;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private record Parts(
            SimulationView entities,
            PositionLookup positions,
            ScaleLookup scales,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            WorldTransforms transforms,
            Ground ground) {}

    /** What it comes to lie as. The class is given, since it is made of the behaviors that leave it. */
    final Class<?> pickupClass;

    public DropPlaces(Class<?> pickupClass) {
        this.pickupClass = pickupClass;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation,
                simulation.access(PositionLookup.class),
                simulation.access(ScaleLookup.class),
                simulation.access(ExtentLookup.class),
                simulation.access(CharacterBodyLookup.class),
                simulation.service(WorldTransforms.class),
                simulation.service(Ground.class));
    }

    public String level() {
        return parts.entities.name();
    }

    public boolean hasPlace(long entity) {
        return parts.positions.has(entity);
    }

    /** Where an entity is in the world. One with no parent is found where this step has put it. */
    public Position of(long entity) {
        if (parts.entities.parentOf(entity) == Entities.NONE || !parts.transforms.has(entity)) {
            return parts.positions.get(entity);
        }
        Vector3f at = parts.transforms.position(entity, new Vector3f());
        return new Position(at.x, at.y, at.z);
    }

    /** The ground under an entity or, where there is none, its lowest point. */
    public Position under(long entity) {
        Position at = of(entity);
        float bottom = at.y();
        if (parts.characters.has(entity)) {
            bottom += parts.characters.centerY(entity) - parts.characters.height(entity) / 2;
        } else if (parts.extents.has(entity)) {
            bottom += (parts.extents.centerY(entity) - parts.extents.sizeY(entity) / 2) * parts.scales.y(entity);
        }
        float ground = parts.ground.groundUnder(at.x(), at.z(), bottom - SINK);
        return new Position(at.x(), Float.isNaN(ground) ? bottom : ground, at.z());
    }
}
