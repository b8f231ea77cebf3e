package dev.colonnade.gltf;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import java.nio.ByteBuffer;

/**
 * The limits of one import. References let a small file describe a huge scene, so the geometry that a file may produce
 * is in proportion to its size, and is charged here before it is allocated.
 */
final class Budget {
    static final int MAX_BYTES = 1 << 30;

    private static final long FREE_VALUES = 1L << 24;
    private static final long VALUES_PER_BYTE = 64;
    private static final long MAX_VALUES = 1L << 29;
    private static final long MAX_PLACED_VERTICES = 2_000_000_000L;

    private final String file;
    private int bytes;
    private long values;
    private long placedVertices;

    Budget(String file, int fileBytes) {
        this.file = file;
        this.bytes = fileBytes;
    }

    /** Reads a buffer or an image, out of what is left of {@link #MAX_BYTES}. */
    ByteBuffer read(Asset part) {
        byte[] content = part.read(MAX_BYTES - bytes);
        bytes += content.length;
        return ByteBuffer.wrap(content);
    }

    /** Charges for {@code count} floats or indices that are about to be read or made. */
    void spend(long count, String place) {
        values += count;
        long limit = Math.min(MAX_VALUES, FREE_VALUES + VALUES_PER_BYTE * bytes);
        if (values > limit) {
            throw new AssetException("%s: %s: the geometry is over the limit of %d values for %d bytes of data"
                    .formatted(file, place, limit, bytes));
        }
    }

    /** Charges for one instance of a mesh, whose bounds take a pass over its vertices. */
    void place(long vertices) {
        placedVertices += vertices;
        if (placedVertices > MAX_PLACED_VERTICES) {
            throw new AssetException(
                    file + ": its mesh instances are over the limit of " + MAX_PLACED_VERTICES + " vertices in all");
        }
    }
}
