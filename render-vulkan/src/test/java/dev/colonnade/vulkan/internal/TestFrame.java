package dev.colonnade.vulkan.internal;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.LineBuffer;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.render.internal.frame.ParticleBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A frame to fill in. At first a camera at z = 5 looks down -Z and sees from -5 to 5 of the plane z = 0, where an even
 * white light shows each surface in exactly its base colour, on black.
 */
final class TestFrame implements Frame {
    static final float RIGHT_ANGLE = (float) (Math.PI / 2);

    final List<Mesh> meshes = new ArrayList<>();
    final List<InstanceBlock> blocks = new ArrayList<>();
    final List<ParticleBatch> particles = new ArrayList<>();
    final LineBuffer lines = new LineBuffer();
    Camera camera = new Camera(new Vector3f(0, 0, 5), new Quaternionf(), RIGHT_ANGLE, 0.1f, Float.POSITIVE_INFINITY);
    List<Light> lights = List.of(Light.hemispheric(new Vector3f(0, 1, 0), Color.WHITE, Color.WHITE, 1)
            .withSpecular(Color.BLACK));
    Color background = Color.BLACK;
    float interpolation = 1;
    double seconds;
    final Graphics graphics = new Graphics();
    final List<View> views = new ArrayList<>();
    final List<Outline> outlines = new ArrayList<>();

    private float[] paletteFloats = {};
    private final Palettes palettes = new Palettes() {
        @Override
        public float[] floats() {
            return paletteFloats;
        }

        @Override
        public int size() {
            return paletteFloats.length;
        }
    };

    /** With one sample in each pixel, so that a pixel is of one surface, and with every triangle of each mesh. */
    TestFrame() {
        graphics.setSamples(1);
        graphics.setGeneratesDetail(false);
    }

    static Matrix4x3f at(float x, float y, float z) {
        return new Matrix4x3f().translation(x, y, z);
    }

    /** Lists a mesh and places one instance of it. */
    TestFrame add(Mesh mesh, Matrix4x3fc transform) {
        meshes.add(mesh);
        return add(meshes.size() - 1, transform, transform);
    }

    TestFrame add(int mesh, Matrix4x3fc from, Matrix4x3fc to) {
        if (blocks.isEmpty() || blocks.getLast().count() == InstanceBlock.ROWS) {
            blocks.add(new TestBlock());
        }
        ((TestBlock) blocks.getLast()).add(mesh, from, to);
        return this;
    }

    /** Gives the instance that was added last a value for a record's columns. */
    TestFrame with(Record value) {
        ((TestBlock) blocks.getLast()).with(value);
        return this;
    }

    /** Gives the instance that was added last a palette. */
    TestFrame posed(float[] palette) {
        int start = paletteFloats.length;
        paletteFloats = Arrays.copyOf(paletteFloats, start + palette.length);
        System.arraycopy(palette, 0, paletteFloats, start, palette.length);
        return with(new Palettes.Slot(start + 1));
    }

    @Override
    public Palettes palettes() {
        return palettes;
    }

    TestFrame litBy(Light... newLights) {
        lights = List.of(newLights);
        return this;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public List<Light> lights() {
        return lights;
    }

    @Override
    public Color background() {
        return background;
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public List<View> views() {
        return views;
    }

    @Override
    public List<Outline> outlines() {
        return outlines;
    }

    @Override
    public double seconds() {
        return seconds;
    }

    @Override
    public List<Mesh> meshes() {
        return meshes;
    }

    @Override
    public List<InstanceBlock> instances() {
        return blocks;
    }

    @Override
    public List<ParticleBatch> particles() {
        return particles;
    }

    @Override
    public LineBuffer lines() {
        return lines;
    }

    @Override
    public float interpolation() {
        return interpolation;
    }
}
