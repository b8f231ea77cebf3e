package dev.colonnade.samples.gallery;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Scene;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** What stands still: the paving, the columns with their lamps, and the things on show. */
final class Court {
    static final int BAYS = 9;
    static final float BAY_METRES = 3;
    static final float HALF_WIDTH_METRES = 4.5f;
    static final float HEIGHT_METRES = 5.3f;

    private static final Material STONE =
            Material.of(new Color(0.62f, 0.56f, 0.47f)).withRoughness(0.8f);
    private static final Color FLAME = new Color(1, 0.5f, 0.16f);

    private Court() {}

    static float columnZ(float number) {
        return 6 - number * BAY_METRES;
    }

    static void build(Scene scene) {
        pave(scene);
        Mesh column = column(32).beyond(25, column(10));
        Mesh lamp = Mesh.of(
                Shapes.sphere(0.11f),
                Material.of(Color.BLACK).withEmissive(new Color(12, 6, 2)).withCastsShadows(false));
        Mesh beam = Mesh.of(Shapes.box(1.1f, 0.6f, BAYS * BAY_METRES + 1.4f), STONE);
        for (int side = -1; side <= 1; side += 2) {
            float x = side * HALF_WIDTH_METRES;
            scene.place(beam, new Matrix4f().translation(x, HEIGHT_METRES + 0.3f, columnZ(BAYS / 2f)));
            for (int number = 0; number <= BAYS; number++) {
                Vector3f flame = new Vector3f(x - side * 0.75f, 2.4f, columnZ(number));
                scene.place(column, new Matrix4f().translation(x, 0, columnZ(number)));
                scene.place(lamp, new Matrix4f().translation(flame));
                scene.addLight(Light.point(flame, FLAME, 0.35f, 4));
            }
        }
        exhibit(scene);
    }

    private static void pave(Scene scene) {
        Texture tiles =
                Texture.ofPixels("tiles", 2, 2, new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, false));
        tiles.setPixels(0, 0, 2, 2, new int[] {0xFFB5AC9C, 0xFF7E7468, 0xFF7E7468, 0xFFB5AC9C});
        Material paving = Material.of(Color.WHITE)
                .withRoughness(0.4f)
                .withMap(Material.Slot.BASE_COLOR, TextureMap.of(tiles).tiled(6, 20));

        scene.place(Mesh.of(Shapes.ground(12, 40), paving), new Matrix4f().translation(0, 0, -6));
        scene.place(
                Mesh.of(
                        Shapes.ground(2000, 2000),
                        Material.of(new Color(0.13f, 0.12f, 0.06f)).withRoughness(1)),
                new Matrix4f().translation(0, -0.05f, 0));
    }

    private static Mesh column(int sides) {
        Geometry slab = Shapes.box(1, 0.25f, 1);
        Geometry ring = Shapes.torus(0.38f, 0.09f, sides);
        return Mesh.of(List.of(
                raised(slab, 0.125f),
                raised(ring, 0.32f),
                raised(Shapes.cylinder(0.34f, HEIGHT_METRES, sides), HEIGHT_METRES / 2),
                raised(ring, HEIGHT_METRES - 0.32f),
                raised(slab, HEIGHT_METRES - 0.125f)));
    }

    private static Mesh.Part raised(Geometry geometry, float metres) {
        return new Mesh.Part(geometry.transformed(new Matrix4f().translation(0, metres, 0)), STONE);
    }

    private static void exhibit(Scene scene) {
        Material gold = Material.of(new Color(1, 0.71f, 0.29f)).withMetallic(1).withRoughness(0.25f);
        scene.place(Mesh.of(Shapes.cylinder(0.9f, 0.7f), STONE), new Matrix4f().translation(0, 0.35f, 0));
        scene.place(
                Mesh.of(Shapes.torusKnot(0.75f, 0.2f), gold),
                new Matrix4f().translation(0, 2, 0).rotateX((float) Math.PI / 2));

        List<Material> finishes = List.of(
                Material.of(new Color(0.5f, 0.02f, 0.02f)).withRoughness(0.15f),
                Material.of(new Color(0.95f, 0.93f, 0.9f)).withMetallic(1).withRoughness(0.05f),
                Material.of(new Color(0.3f, 0.7f, 0.8f))
                        .withRoughness(0.05f)
                        .withAlpha(Material.AlphaMode.BLEND, 0.35f),
                Material.of(new Color(0.95f, 0.55f, 0.4f)).withMetallic(1).withRoughness(0.45f),
                Material.of(new Color(0.04f, 0.15f, 0.45f)).withRoughness(0.9f));
        Geometry ball = Shapes.sphere(0.5f, 48);
        for (int i = 0; i < finishes.size(); i++) {
            scene.place(Mesh.of(ball, finishes.get(i)), new Matrix4f().translation(1.35f * (i - 2), 0.5f, 3.6f));
        }
    }
}
