package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.util.List;
import org.joml.Vector3f;

/** The frame's lights, as {@code lights.glsl} declares them: a count, then the lights. */
public final class LightTable {
    private static final int HEADER_BYTES = 16;
    private static final int LIGHT_BYTES = 64;
    private static final int DIRECTIONAL = 0;
    private static final int POINT = 1;
    private static final int HEMISPHERIC = 2;

    final StreamBuffer stream;

    private final Gpu gpu;
    private final StructWriter writer = new StructWriter();
    private final Vector3f unit = new Vector3f();

    LightTable(Scope scope, Gpu gpu) {
        this.gpu = gpu;
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    void update(List<Light> lights) {
        gpu.checkLimit(lights.size(), (gpu.limits().storageBufferBytes() - HEADER_BYTES) / LIGHT_BYTES, "lights");
        writer.start(stream.rewrite(HEADER_BYTES + (long) lights.size() * LIGHT_BYTES));
        writer.putInt(lights.size()).align();
        for (int i = 0; i < lights.size(); i++) {
            put(lights.get(i));
        }
    }

    private void put(Light light) {
        switch (light) {
            case Light.Directional sun -> {
                writer.putVec3(sun.direction().normalize(unit).negate()).putInt(DIRECTIONAL);
                putColors(sun.color(), Color.BLACK, sun.specular(), sun.intensity(), 0);
            }
            case Light.Point lamp -> {
                writer.putVec3(lamp.position()).putInt(POINT);
                putColors(lamp.color(), Color.BLACK, lamp.specular(), lamp.intensity(), 1 / lamp.range());
            }
            case Light.Hemispheric sky -> {
                writer.putVec3(sky.direction().normalize(unit)).putInt(HEMISPHERIC);
                putColors(sky.color(), sky.groundColor(), sky.specular(), sky.intensity(), 0);
            }
        }
    }

    private void putColors(Color color, Color ground, Color specular, float intensity, float inverseRange) {
        writer.putColor(color, intensity).putFloat(inverseRange);
        writer.putColor(ground, intensity).align();
        writer.putColor(specular, 1).align();
    }
}
