package dev.colonnade.samples.gallery;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Cloth that a shader of the game's own moves and dyes, from each entity's columns. */
final class Banners {
    private static final int STRIPS = 24;
    private static final float LENGTH_METRES = 2.4f;

    @Component
    record Cloth(Color dye, float phase) {}

    record Wind(float strength) {}

    @EntityClass(components = Cloth.class)
    interface Banner extends SceneEntity {}

    private Banners() {}

    static void hang(Simulation simulation) {
        Uniforms wind = Uniforms.of(new Wind(0.12f));
        MaterialShader cloth = MaterialShader.named("cloth")
                .withInstances(Cloth.class)
                .withUniforms(wind)
                .withVertex("""
                        void vertex(inout Vertex v) {
                            float wave = 7.0 * v.uv.y - 2.0 * v.time + instance.phase;
                            v.position.z += parameters.strength * v.uv.y * sin(wave);
                            v.normal.y = 3.0 * parameters.strength * v.uv.y * cos(wave);
                        }""", 0.2f)
                .withSurface("""
                        void surface(inout Fragment f) {
                            bool hem = abs(f.uv.x - 0.5) > 0.42 || f.uv.y > 0.95;
                            f.baseColor = hem ? vec3(0.8, 0.55, 0.15) : instance.dye;
                        }""");
        Material material = Material.of(Color.WHITE).withDoubleSided(true).withShader(cloth);

        Scene.of(simulation).draw(Banner.class, Mesh.of(strips(), material));
        for (int bay = 1; bay < Court.BAYS; bay += 2) {
            for (int side = -1; side <= 1; side += 2) {
                simulation.spawn(
                        Banner.class,
                        new Position(side * Court.HALF_WIDTH_METRES, Court.HEIGHT_METRES, Court.columnZ(bay + 0.5f)),
                        Rotation.around(0, 1, 0, (float) Math.PI / 2),
                        new Cloth(side < 0 ? new Color(0.45f, 0.03f, 0.03f) : new Color(0.03f, 0.1f, 0.4f), bay));
            }
        }
    }

    /** A metre wide, hanging from its origin. */
    private static Geometry strips() {
        FloatBuffer positions = FloatBuffer.allocate(6 * (STRIPS + 1));
        FloatBuffer normals = FloatBuffer.allocate(6 * (STRIPS + 1));
        FloatBuffer texCoords = FloatBuffer.allocate(4 * (STRIPS + 1));
        IntBuffer indices = IntBuffer.allocate(6 * STRIPS);
        for (int edge = 0; edge <= STRIPS; edge++) {
            float down = (float) edge / STRIPS;
            positions.put(new float[] {-0.5f, -LENGTH_METRES * down, 0, 0.5f, -LENGTH_METRES * down, 0});
            normals.put(new float[] {0, 0, 1, 0, 0, 1});
            texCoords.put(new float[] {0, down, 1, down});
            if (edge < STRIPS) {
                int left = 2 * edge;
                indices.put(new int[] {left, left + 2, left + 3, left, left + 3, left + 1});
            }
        }
        return new Geometry(positions.array(), normals.array(), texCoords.array(), indices.array());
    }
}
