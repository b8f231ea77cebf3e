package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.scene.Vector3;

/**
 * What the shaders know of a species and of the air, in the mesh's units unless they are distances from the eye.
 *
 * @param center where the renderer measures an instance's distance
 * @param pictureFrom the distance at which model and picture have half each
 * @param burial the share of its height that snow takes
 */
record PlantLook(
        Wind wind,
        Color season,
        Color otherSeason,
        float seasonShare,
        float snow,
        float burial,
        Vector3 center,
        float height,
        float bend,
        float flutter,
        float reach,
        float pictureFrom,
        float leafLight) {
    /** In metres a second. */
    record Wind(float x, float z) {}
}
