package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.vulkan.internal.crowd.Reach;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the device needs to pose rigged instances. While no listed mesh has a rig, it copies and holds nothing. */
public final class RigTable {
    private static final int PLAY_BYTES = 16;

    /** For each mesh, where its {@link Reach} starts, or 0; and then those. */
    final StreamBuffer rigStream;

    final StreamBuffer paletteStream;

    private final GpuBuffer plays;
    private final StructWriter writer = new StructWriter();
    private long meshRevision = -1;
    private int paletteFloats;
    private float farMetres;

    RigTable(Scope scope, Gpu gpu) {
        rigStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        paletteStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        plays = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
    }

    public GpuBuffer palettes() {
        return paletteStream.buffer();
    }

    /** How each rigged instance is posed in this frame, which the device computes ({@code play.glsl}). */
    public GpuBuffer plays() {
        return plays;
    }

    /** Beyond this, baked characters are simplified. */
    public float farMetres() {
        return farMetres;
    }

    int paletteFloats() {
        return paletteFloats;
    }

    void update(Frame frame, MeshTable meshes, BlockSlots slots) {
        if (!meshes.hasRigs()) {
            // A frame that was refused may have left something staged.
            rigStream.edit(0);
            paletteStream.edit(0);
            return;
        }
        farMetres = Math.min(frame.graphics().characterDetail().farMetres(), Float.MAX_VALUE);
        plays.reserve((long) slots.columnRows() * PLAY_BYTES);
        if (meshRevision != meshes.revision()) {
            writeRigs(meshes.levels().subList(0, meshes.meshCount()));
            meshRevision = meshes.revision();
        }
        Palettes palettes = frame.palettes();
        paletteFloats = Math.clamp(palettes.size(), 0, palettes.floats().length);
        MemorySegment target = paletteStream.rewrite((long) paletteFloats * Float.BYTES);
        MemorySegment.copy(palettes.floats(), 0, target, ValueLayout.JAVA_FLOAT, 0, paletteFloats);
    }

    private void writeRigs(List<DetailLevel> nearest) {
        Map<Reach, Integer> starts = new LinkedHashMap<>();
        int words = nearest.size();
        for (DetailLevel level : nearest) {
            if (level.reach() != null && starts.putIfAbsent(level.reach(), words) == null) {
                words += level.reach().words();
            }
        }
        writer.start(rigStream.rewrite((long) words * Integer.BYTES));
        nearest.forEach(level -> writer.putInt(starts.getOrDefault(level.reach(), 0)));
        starts.keySet().forEach(reach -> reach.write(writer));
    }
}
