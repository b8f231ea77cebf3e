package dev.colonnade.world.space;

import dev.colonnade.mesh.Texture;
import dev.colonnade.yaml.Spelling;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A globe's maps, painted row by row on all cores. */
final class Bake {
    private static final int OPAQUE = 0xFF000000;
    private static final Texture.Sampling AROUND = new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.CLAMP, true);

    private final Globe globe;
    private final int width;
    private final int height;
    private final int[] colors;
    private final int[] glows;
    private final int[] roughness;
    private final int[] clouds;
    private final float[] relief;

    Bake(Globe globe) {
        this.globe = globe;
        width = globe.resolution();
        height = width / 2;
        colors = new int[width * height];
        glows = new int[colors.length];
        roughness = new int[colors.length];
        clouds = new int[colors.length];
        relief = new float[colors.length];
        IntStream.range(0, height).parallel().forEach(this::paintRow);
    }

    Texture colors() {
        return texture("colours", colors);
    }

    Texture glows() {
        return texture("glow", glows);
    }

    Texture roughness() {
        return texture("roughness", roughness);
    }

    Texture clouds() {
        return texture("clouds", clouds);
    }

    Texture normals() {
        int[] normals = new int[colors.length];
        IntStream.range(0, height).parallel().forEach(row -> slopeRow(row, normals));
        return texture("normals", normals);
    }

    private void paintRow(int row) {
        Painter painter = new Painter(globe);
        double ring = StrictMath.sin(downFromPole(row));
        double z = StrictMath.cos(downFromPole(row));
        for (int column = 0, at = row * width; column < width; column++, at++) {
            double longitude = Math.TAU * (column + 0.5) / width;
            painter.paint(ring * StrictMath.cos(longitude), ring * StrictMath.sin(longitude), z);
            colors[at] = OPAQUE | painter.color;
            glows[at] = OPAQUE | painter.glow;
            roughness[at] = OPAQUE | channel(painter.roughness) << 8;
            relief[at] = painter.height / 100;
            clouds[at] = globe.clouds() > 0 ? channel(painter.cloud()) << 24 | 0xFFFFFF : 0;
        }
    }

    private void slopeRow(int row, int[] normals) {
        float twoRows = (float) (Math.TAU / height);
        float twoColumns = twoRows * (float) StrictMath.sin(downFromPole(row));
        int above = Math.max(row - 1, 0) * width;
        int below = Math.min(row + 1, height - 1) * width;
        int start = row * width;
        Vector3f normal = new Vector3f();
        for (int column = 0; column < width; column++) {
            float east = relief[start + (column + 1) % width] - relief[start + (column + width - 1) % width];
            float north = relief[above + column] - relief[below + column];
            normal.set(-east / twoColumns, -north / twoRows, 1)
                    .normalize()
                    .mul(0.5f)
                    .add(0.5f, 0.5f, 0.5f);
            normals[start + column] = OPAQUE | channel(normal.x) << 16 | channel(normal.y) << 8 | channel(normal.z);
        }
    }

    private double downFromPole(int row) {
        return Math.PI * (row + 0.5) / height;
    }

    private Texture texture(String what, int[] pixels) {
        Texture texture = Texture.ofPixels(Spelling.of(globe.style()) + " " + what, width, height, AROUND);
        texture.setPixels(0, 0, width, height, pixels);
        return texture;
    }

    private static int channel(float share) {
        return Math.round(255 * share);
    }
}
