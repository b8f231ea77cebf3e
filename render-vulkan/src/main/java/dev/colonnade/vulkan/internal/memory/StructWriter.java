package dev.colonnade.vulkan.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Color;
import java.lang.foreign.MemorySegment;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Writes the fields of GLSL structs one after another. The caller keeps to GLSL's alignment rules. */
public final class StructWriter {
    /**
     * What every uniform block leaves unused at its start. Where a shader branches on a uniform, Mesa 22's software driver builds
     * the block's first word into it. If that changes anything, it compiles the shader anew for each draw, and leaks every copy.
     */
    public static final int UNIFORM_GAP_BYTES = 16;

    private MemorySegment target = MemorySegment.NULL;
    private long offset;

    public StructWriter start(MemorySegment newTarget) {
        target = newTarget;
        offset = 0;
        return this;
    }

    public StructWriter putInt(int value) {
        target.set(JAVA_INT, offset, value);
        offset += Integer.BYTES;
        return this;
    }

    public StructWriter putFloat(float value) {
        return putInt(Float.floatToRawIntBits(value));
    }

    public StructWriter putVec3(Vector3fc value) {
        return putFloat(value.x()).putFloat(value.y()).putFloat(value.z());
    }

    public StructWriter putColor(Color color, float scale) {
        return putFloat(color.r() * scale).putFloat(color.g() * scale).putFloat(color.b() * scale);
    }

    public StructWriter putMat4(Matrix4fc matrix) {
        for (int element = 0; element < 16; element++) {
            putFloat(matrix.get(element / 4, element % 4));
        }
        return this;
    }

    public StructWriter skip(int countBytes) {
        return seek(offset + countBytes);
    }

    /** Goes on at an offset from the start. */
    public StructWriter seek(long offsetBytes) {
        offset = offsetBytes;
        return this;
    }

    /** Skips to where a vector or a struct may start. */
    public StructWriter align() {
        offset = Math.ceilDiv(offset, 16) * 16;
        return this;
    }
}
