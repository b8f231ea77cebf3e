package dev.colonnade.samples.viewer;

import dev.colonnade.camera.FreeCamera;
import dev.colonnade.level.GameLevel;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Terrain;

/** A camera and daylight for a terrain whose level brings none. */
final class Lookout {
    private static final float EYE_METRES = 5;
    private static final Color DAY_SKY = new Color(0.5f, 0.66f, 0.86f);

    private Lookout() {}

    /** Does nothing to a level with no terrain. */
    static void furnish(GameLevel level, boolean isLit) {
        Terrain terrain = level.simulation().service(Terrain.class);
        if (terrain.regions().isEmpty()) {
            return;
        }
        // A scene file's meshes have been framed already.
        if (level.stage().activeCamera().isEmpty() && level.scenery().bounds().isEmpty()) {
            Plot.Rectangle extent = terrain.regions().getFirst().plot().bounds();
            float x = (extent.minX() + extent.maxX()) / 2;
            float z = (extent.minZ() + extent.maxZ()) / 2;
            FreeCamera camera = new FreeCamera();
            camera.setPosition(x, terrain.heightAt(x, z) + EYE_METRES, z);
            camera.lookAt(x, terrain.heightAt(x, z), z - 100);
            camera.setClipping(0.1, Double.POSITIVE_INFINITY);
            level.scene().setCamera(camera);
        }
        boolean hasSky = level.config().parts().stream()
                .anyMatch(part -> part instanceof OutdoorConfig outdoors
                        && outdoors.find(SkyConfig.class).isPresent());
        if (!isLit && !hasSky) {
            level.scene().addDaylight();
            if (level.config().background() == null) {
                level.scene().setBackground(DAY_SKY);
            }
        }
    }
}
