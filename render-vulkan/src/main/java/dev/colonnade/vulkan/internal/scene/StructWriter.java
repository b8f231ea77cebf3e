package dev.colonnade.vulkan.internal.scene;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Color;
import java.lang.foreign.MemorySegment;
import org.joml.Vector3fc;

/** Writes the fields of GLSL structs one after another. The caller keeps to GLSL's alignment rules. */
final class StructWriter {
    private MemorySegment target = MemorySegment.NULL;
    private long offset;

    StructWriter start(MemorySegment newTarget) {
        target = newTarget;
        offset = 0;
        return this;
    }

    StructWriter putInt(int value) {
        target.set(JAVA_INT, offset, value);
        offset += Integer.BYTES;
        return this;
    }

    StructWriter putFloat(float value) {
        return putInt(Float.floatToRawIntBits(value));
    }

    StructWriter putVec3(Vector3fc value) {
        return putFloat(value.x()).putFloat(value.y()).putFloat(value.z());
    }

    StructWriter putColor(Color color, float scale) {
        return putFloat(color.r() * scale).putFloat(color.g() * scale).putFloat(color.b() * scale);
    }

    /** Skips to where a vector or a struct may start. */
    StructWriter align() {
        offset = Math.ceilDiv(offset, 16) * 16;
        return this;
    }
}
