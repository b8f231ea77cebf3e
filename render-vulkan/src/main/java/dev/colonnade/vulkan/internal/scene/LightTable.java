package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Light;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The frame's lights, as {@code lights.glsl} declares them. First come those that reach everywhere, and then the <em>local</em>
 * ones, which are the point and spot lights.
 */
public final class LightTable {
    private static final int LIGHT_BYTES = 80;
    private static final int DIRECTIONAL = 0;
    private static final int POINT = 1;
    private static final int HEMISPHERIC = 2;
    private static final int SPOT = 3;
    private static final int RECT_AREA = 4;

    final StreamBuffer stream;
    private final Gpu gpu;
    private final StructWriter writer = new StructWriter();
    private final Vector3f unit = new Vector3f();
    private final Vector3f across = new Vector3f();
    private final List<Light> ordered = new ArrayList<>();
    private int firstLocal;
    private float maxRange;
    private boolean hadSpots;
    private boolean hadRectangles;

    LightTable(Scope scope, Gpu gpu) {
        this.gpu = gpu;
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    /** In the table's order. */
    public List<Light> all() {
        return ordered;
    }

    public int firstLocal() {
        return firstLocal;
    }

    /** A light's range, as clustering limits it. */
    public float limited(float range) {
        return Math.min(range, maxRange);
    }

    /** Whether any frame has had one. Shaders leave out what there has never been, but are not rebuilt as lights go and come. */
    public boolean hadSpots() {
        return hadSpots;
    }

    /** The same. */
    public boolean hadRectangles() {
        return hadRectangles;
    }

    void update(List<Light> lights, @Nullable Clustering clustering) {
        gpu.checkLimit(lights.size(), gpu.limits().storageBufferBytes() / LIGHT_BYTES, "lights");
        maxRange = clustering == null ? Float.POSITIVE_INFINITY : clustering.maxRange();
        writer.start(stream.rewrite((long) lights.size() * LIGHT_BYTES));
        ordered.clear();
        putAll(lights, false);
        firstLocal = ordered.size();
        putAll(lights, true);
    }

    private void putAll(List<Light> lights, boolean local) {
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            if (local == (light instanceof Light.Point || light instanceof Light.Spot)) {
                writer.seek((long) ordered.size() * LIGHT_BYTES);
                put(light);
                ordered.add(light);
            }
        }
    }

    private void put(Light light) {
        switch (light) {
            case Light.Directional sun ->
                putCommon(
                        DIRECTIONAL,
                        sun.direction().normalize(unit).negate(),
                        sun.color(),
                        sun.intensity(),
                        sun.specular(),
                        0);
            case Light.Point lamp ->
                putCommon(
                        POINT,
                        lamp.position(),
                        lamp.color(),
                        lamp.intensity(),
                        lamp.specular(),
                        1 / limited(lamp.range()));
            case Light.Hemispheric sky ->
                putCommon(HEMISPHERIC, sky.direction().normalize(unit), sky.color(), sky.intensity(), sky.specular(), 0)
                        .putColor(sky.groundColor(), sky.intensity());
            case Light.Spot spot -> putSpot(spot);
            case Light.RectArea panel -> putRectangle(panel);
        }
    }

    private void putSpot(Light.Spot spot) {
        hadSpots = true;
        float outer = (float) Math.cos(spot.angle() / 2.0);
        float scale = 1 / Math.max(1e-6f, (float) Math.cos(spot.innerAngle() / 2.0) - outer);
        putCommon(SPOT, spot.position(), spot.color(), spot.intensity(), spot.specular(), 1 / limited(spot.range()))
                .putVec3(spot.direction().normalize(unit))
                .align()
                .putFloat(scale)
                .putFloat(-outer * scale)
                .putFloat(spot.exponent());
    }

    private void putRectangle(Light.RectArea panel) {
        hadRectangles = true;
        panel.direction().normalize(unit);
        across.set(unit.z, 0, -unit.x);
        if (across.lengthSquared() < 1e-12f) {
            across.set(1, 0, 0);
        }
        putCommon(RECT_AREA, panel.position(), panel.color(), panel.intensity(), panel.specular(), 0)
                .putVec3(unit)
                .putFloat(panel.height() / 2)
                .putVec3(across.normalize())
                .putFloat(panel.width() / 2);
    }

    private StructWriter putCommon(
            int kind, Vector3fc place, Color color, float intensity, Color specular, float inverseRange) {
        writer.putVec3(place).putInt(kind).putColor(color, intensity).putFloat(inverseRange);
        return writer.putColor(specular, 1).align();
    }
}
