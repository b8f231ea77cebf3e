package dev.colonnade.world.internal.terrain;

import dev.colonnade.physics.Physics;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.terrain.GroundPaint;
import dev.colonnade.world.terrain.Terrain;

/** Puts the terrain into a game and its levels. */
public final class TerrainSetup {
    private TerrainSetup() {}

    public static void addTo(SimulationBuilder builder) {
        builder.resource(RegionPaints.DEFAULTS)
                .ownService(Terrain.class, TerrainQueries::new)
                .ownService(GroundPaint.class, RegionPainter::new);
    }

    public static void install(Land land, Simulation simulation) {
        simulation.service(Contents.class).put(Land.class, land);
        Physics physics = simulation.service(Physics.class);
        if (physics.isEnabled()) {
            Colliders.place(land, physics);
        }
    }
}
