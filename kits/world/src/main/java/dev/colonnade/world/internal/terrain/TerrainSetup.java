package dev.colonnade.world.internal.terrain;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Puts the terrain into a game and its levels. */
public final class TerrainSetup {
    private TerrainSetup() {}

    public static void install(Land land, Simulation simulation, Picture picture) {
        simulation.service(Contents.class).put(Land.class, land);
        picture.add(Layer.GROUND, first -> {
            Grid grid = land.grid();
            int count = grid.columns() * grid.rows();
            float[] positions = new float[3 * count];
            float[] normals = new float[3 * count];
            IntStream.Builder indices = IntStream.builder();
            for (int at = 0; at < count; at++) {
                int column = at % grid.columns();
                int row = at / grid.columns();
                positions[3 * at] = (float) grid.x(column);
                positions[3 * at + 1] = land.sample(column, row);
                positions[3 * at + 2] = (float) grid.z(row);
                Vector3f normal = land.normal(grid.x(column), grid.z(row), new Vector3f());
                normals[3 * at] = normal.x;
                normals[3 * at + 1] = normal.y;
                normals[3 * at + 2] = normal.z;
                if (column < grid.columns() - 1 && row < grid.rows() - 1) {
                    int below = at + grid.columns();
                    indices.add(at)
                            .add(below)
                            .add(below + 1)
                            .add(at)
                            .add(below + 1)
                            .add(at + 1);
                }
            }
            Geometry geometry = new Geometry(
                    positions, normals, new float[2 * count], indices.build().toArray());
            Color color = land.regions().getFirst().biome().ground().color();
            first.scene().place(Mesh.of(geometry, Material.of(color).withRoughness(1)), new Matrix4f());
            return _ -> {};
        });
    }
}
