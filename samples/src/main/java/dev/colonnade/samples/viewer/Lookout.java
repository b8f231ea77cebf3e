package dev.colonnade.samples.viewer;

import dev.colonnade.camera.FreeCamera;
import dev.colonnade.level.GameLevel;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Color;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.space.Globe;
import dev.colonnade.world.space.Space;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.water.Water;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A camera and daylight for an outdoor level that brings none. */
record Lookout(GameLevel level, OutdoorConfig outdoors) {
    private static final float EYE_METRES = 5;
    private static final Color DAY_SKY = new Color(0.5f, 0.66f, 0.86f);

    /** Empty for a level with none of the world kit's keys. */
    static Optional<Lookout> of(GameLevel level) {
        return level.config().parts().stream()
                .filter(OutdoorConfig.class::isInstance)
                .map(part -> new Lookout(level, (OutdoorConfig) part))
                .findFirst();
    }

    /** Over the middle of the terrain, or else before the first planet. */
    void placeCamera() {
        Simulation simulation = level.simulation();
        Terrain terrain = simulation.service(Terrain.class);
        Space space = simulation.service(Space.class);
        if (!terrain.regions().isEmpty()) {
            Plot.Rectangle extent = terrain.regions().getFirst().plot().bounds();
            float x = (extent.minX() + extent.maxX()) / 2;
            float z = (extent.minZ() + extent.maxZ()) / 2;
            float surface =
                    terrain.heightAt(x, z) + simulation.service(Water.class).depthAt(x, z);
            FreeCamera camera = new FreeCamera();
            camera.setPosition(x, surface + EYE_METRES, z);
            camera.lookAt(x, surface, z - 100);
            camera.setClipping(0.1, Double.POSITIVE_INFINITY);
            level.scene().setCamera(camera);
        } else if (!space.config().bodies().isEmpty()) {
            var first = space.config().bodies().entrySet().iterator().next();
            Vector3f middle = new Vector3f().set(space.positionOf(first.getKey(), new Vector3d()));
            Studio.frame(
                    level.scene(),
                    new Bounds(middle, middle),
                    1.5f * first.getValue().globe().radius());
        }
    }

    /** Adds daylight to land or water that no sky or sun lights. Returns whether the level is then lit. */
    boolean light() {
        if (isLit()) {
            return true;
        } else if (outdoors.terrain().isEmpty() && outdoors.water().isEmpty()) {
            return false;
        }
        level.scene().addDaylight();
        if (level.config().background().isEmpty()) {
            level.scene().setBackground(DAY_SKY);
        }
        return true;
    }

    private boolean isLit() {
        boolean hasSun = level.simulation().service(Space.class).config().bodies().values().stream()
                .anyMatch(body -> body.globe().style() == Globe.Style.SUN);
        boolean hasSkyLight = outdoors.lighting()
                .filter(lighting -> lighting.envLight().mode() == Lighting.EnvLight.Mode.SKY)
                .isPresent();
        return hasSun || outdoors.sky().map(SkyConfig::drawn).orElse(hasSkyLight);
    }
}
