package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The instances' other columns, as {@code attributes.glsl} reads them: first the mesh indices, and then the tints, layers,
 * outline marks and poses if any block has them, and the components that feed the meshes' shaders.
 */
public final class AttributeTable {
    /** The column of what is not there. */
    public static final int ABSENT = -1;

    /** Its feed, and where that is in this frame. */
    private static final class Entry {
        final Class<? extends Record> type;
        final Feed feed;
        int column = ABSENT;

        Entry(ShaderStruct struct) {
            type = struct.type();
            feed = Feed.of(struct);
        }
    }

    final StreamBuffer stream;

    /** Spare rows name no mesh, which is all that keeps them from being drawn. */
    private final Feed meshIndices =
            new Feed(0, 1, InstanceBlock::meshIndices, InstanceBlock::meshIndicesRevision, new int[] {-1});

    private final List<Entry> entries = new ArrayList<>();
    private List<ShaderStruct> fed = List.of();

    AttributeTable(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        Stream.of(Tint.class, Layers.class, OutlineMark.class, Palettes.Slot.class, BakedPlay.class)
                .forEach(type -> entries.add(new Entry(ShaderStruct.of(type))));
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    /** The first column of a record in this frame, or {@link #ABSENT}. */
    public int columnOf(Class<? extends Record> type) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).type == type) {
                return entries.get(i).column;
            }
        }
        return ABSENT;
    }

    /** {@code shaderFeeds} is the same list for as long as it has the same content. */
    void update(BlockSlots slots, List<ShaderStruct> shaderFeeds, boolean outlines, boolean rigs) {
        if (!shaderFeeds.equals(fed)) {
            fed = shaderFeeds;
            fed.stream()
                    .filter(struct -> entries.stream().noneMatch(entry -> entry.type == struct.type()))
                    .forEach(struct -> entries.add(new Entry(struct)));
        }
        boolean rearranged = false;
        int columns = 1;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            boolean standard = entry.type == Tint.class
                    || entry.type == Layers.class
                    || (outlines && entry.type == OutlineMark.class)
                    || (rigs && (entry.type == Palettes.Slot.class || entry.type == BakedPlay.class));
            int column = feedsShader(entry) || (standard && entry.feed.isInAny(slots)) ? columns : ABSENT;
            rearranged |= column != entry.column;
            entry.column = column;
            columns += column == ABSENT ? 0 : entry.feed.columns();
        }
        MemorySegment table = stream.edit((long) columns * slots.columnRows() * Integer.BYTES);
        meshIndices.copy(slots, rearranged, table, 0, stream);
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).column != ABSENT) {
                entries.get(i).feed.copy(slots, rearranged, table, entries.get(i).column, stream);
            }
        }
    }

    private boolean feedsShader(Entry entry) {
        for (int i = 0; i < fed.size(); i++) {
            if (fed.get(i).type() == entry.type) {
                return true;
            }
        }
        return false;
    }
}
