package dev.colonnade.ecs.internal.value;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * Hashes a sequence of words. Each round is one-to-one in both the hash so far and the new word, so two sequences that
 * differ in a single word always differ in their hash.
 */
public final class Hasher {
    private static final long START = 0x243F6A8885A308D3L;

    private long hash = START;

    public void reset() {
        hash = START;
    }

    /** Goes on from an earlier {@link #value}. */
    public void resume(long value) {
        hash = value;
    }

    public long value() {
        return hash;
    }

    public void add(long word) {
        long product = (hash ^ word) * 0x9E3779B97F4A7C15L;
        product = (product ^ (product >>> 32)) * 0xD6E8FEB86659FD93L;
        hash = product ^ (product >>> 32);
    }

    public void add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
    }

    public void add(MemorySegment memory, long offset, long count) {
        add(count);
        long at = offset;
        for (; at + Long.BYTES <= offset + count; at += Long.BYTES) {
            add(memory.get(JAVA_LONG_UNALIGNED, at));
        }
        for (; at < offset + count; at++) {
            add(memory.get(JAVA_BYTE, at));
        }
    }
}
