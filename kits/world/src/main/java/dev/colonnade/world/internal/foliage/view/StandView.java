package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.PlacedBatch;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.foliage.scatter.Soil;
import dev.colonnade.world.internal.foliage.scatter.Species;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.terrain.BiomeProp;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A stand's plants in the scene: a batch for each variant, which take turns. */
final class StandView {
    private static final double STRIDE = 0.5;

    private final Stand stand;
    private final List<PlacedBatch> batches;
    private final boolean isGrass;
    private final boolean followsSlope;
    private final Matrix4f world = new Matrix4f();
    private final Vector3f tint = new Vector3f();

    StandView(Stand stand, Scene scene) {
        this.stand = stand;
        Species species = stand.species();
        isGrass = species.builtIn() == BuiltIn.GRASS && species.color() == null;
        followsSlope = !species.habit().isTree() && species.builtIn() != BuiltIn.CACTUS;
        int variants = species.variants();
        batches = IntStream.range(0, variants)
                .mapToObj(variant -> scene.placeMany(Mesh.EMPTY, Math.ceilDiv(stand.size() - variant, variants)))
                .toList();
        for (int plant = 0; plant < stand.size(); plant++) {
            long dice = Noise.mix(stand.id(plant), 0);
            place(plant, dice);
            tint(plant, Noise.share(dice << 24));
            batches.get(plant % variants).set(plant / variants, world);
            batches.get(plant % variants).setTint(plant / variants, tint.x, tint.y, tint.z);
        }
    }

    void setMeshes(List<Mesh> byVariant) {
        for (int variant = 0; variant < batches.size(); variant++) {
            batches.get(variant).setMesh(byVariant.get(variant));
        }
    }

    void setVisible(int plant, boolean visible) {
        batches.get(plant % batches.size()).setVisible(plant / batches.size(), visible);
    }

    /** A low plant is sheared to lie on its slope and still grow upwards. */
    private void place(int plant, long dice) {
        float x = stand.x(plant);
        float y = stand.y(plant);
        float z = stand.z(plant);
        float scale = stand.scale(plant);
        double turn = 2 * Math.PI * Noise.share(dice);
        float sine = scale * (float) StrictMath.sin(turn);
        float cosine = scale * (float) StrictMath.cos(turn);
        Soil soil = stand.bed().soil();
        float riseX = followsSlope ? (float) ((soil.height(x + STRIDE, z) - y) / STRIDE) : 0;
        float riseZ = followsSlope ? (float) ((soil.height(x, z + STRIDE) - y) / STRIDE) : 0;
        world.m00(cosine).m01(cosine * riseX - sine * riseZ).m02(-sine);
        world.m11(scale);
        world.m20(sine).m21(sine * riseX + cosine * riseZ).m22(cosine);
        world.setTranslation(x, y, z);
    }

    /** Each plant differs a little, and whole drifts of them lean to yellow or to blue. */
    private void tint(int plant, float chance) {
        Species species = stand.species();
        if (isGrass) {
            stand.bed().soil().color(stand.x(plant), stand.z(plant), tint);
        } else if (species.model() != null && species.color() != null) {
            tint.set(species.color().r(), species.color().g(), species.color().b());
        } else {
            tint.set(1);
        }
        float drift = species.seasons() == BiomeProp.Seasons.FIXED
                ? 0
                : Noise.at(0, stand.x(plant) / 23, stand.z(plant) / 23);
        float warmth = isGrass ? 0.12f * drift : 0.25f * drift;
        tint.mul(1 + warmth, 1 + 0.3f * warmth, 1 - 0.4f * warmth)
                .mul(isGrass ? 0.95f + 0.1f * chance : 0.85f + 0.3f * chance);
    }
}
