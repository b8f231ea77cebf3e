package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.ComponentStore;
import dev.colonnade.storage.Layout;
import java.lang.foreign.MemorySegment;

/** A component or resource type together with its columns in one world. */
public record StoredRecord(RecordType<?> type, ComponentStore store) {
    public Layout layout() {
        return type.layout();
    }

    /** A small number, unique in the world. */
    public int id() {
        return store.id();
    }

    public boolean isResource() {
        return type.kind() == RecordType.Kind.RESOURCE;
    }

    public boolean isAt(int location) {
        return store.find(Chunk.idOf(location)) != null;
    }

    public long readField(int location, int field) {
        return layout().read(store.segment(Chunk.idOf(location)), field, Chunk.rowOf(location));
    }

    public void writeField(int location, int field, long word) {
        layout().write(store.segment(Chunk.idOf(location)), field, Chunk.rowOf(location), word);
        store.touch(Chunk.idOf(location));
    }

    public void write(int location, long[] words, int from) {
        MemorySegment block = store.segment(Chunk.idOf(location));
        layout().writeRow(block, Chunk.rowOf(location), words, from);
        store.touch(Chunk.idOf(location));
    }

    public Record read(int location) {
        long[] words = new long[layout().fieldCount()];
        for (int field = 0; field < words.length; field++) {
            words[field] = readField(location, field);
        }
        return type.decode(words);
    }

    public long[] encode(Record value) {
        long[] words = new long[layout().fieldCount()];
        type.encodeStorable(value, words, 0);
        return words;
    }

    long[] defaults() {
        long[] words = new long[layout().fieldCount()];
        type.encodeDefaults(words);
        return words;
    }

    @Override
    public String toString() {
        return type.recordClass().getSimpleName();
    }
}
