package dev.colonnade.gltf;

import dev.colonnade.asset.AssetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A file's JSON and, for a {@code .glb}, its binary chunk. JglTF's own reader is not used, because it loops until
 * memory runs out on a negative chunk length.
 *
 * <pre>
 * "glTF" | version | length | chunk length | "JSON" | ... | chunk length | "BIN\0" | ...
 * </pre>
 */
record Container(ByteBuffer json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    static Container of(byte[] content, String file) {
        ByteBuffer data = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        if (content.length < Integer.BYTES || data.getInt() != MAGIC) {
            return new Container(data.rewind(), null);
        }
        if (content.length < HEADER_BYTES) {
            throw new AssetException(file + ": is truncated inside its header");
        }
        int version = data.getInt();
        if (version != 2) {
            throw new AssetException(file + ": is binary glTF of version " + version + "; export it as glTF 2.0");
        }
        long length = Integer.toUnsignedLong(data.getInt());
        if (length > content.length) {
            throw new AssetException("%s: is truncated: its header gives %d bytes, but it has %d"
                    .formatted(file, length, content.length));
        }
        data.limit((int) length);
        ByteBuffer json = nextChunk(data, JSON_CHUNK, file);
        if (json == null) {
            throw new AssetException(file + ": does not start with a JSON chunk");
        }
        return new Container(json, nextChunk(data, BINARY_CHUNK, file));
    }

    private static @Nullable ByteBuffer nextChunk(ByteBuffer data, int type, String file) {
        if (data.remaining() < CHUNK_HEADER_BYTES) {
            return null;
        }
        long length = Integer.toUnsignedLong(data.getInt());
        if (data.getInt() != type) {
            return null;
        }
        if (length > data.remaining()) {
            throw new AssetException("%s: is truncated: a chunk needs %d bytes, but %d are left"
                    .formatted(file, length, data.remaining()));
        }
        ByteBuffer chunk = data.slice(data.position(), (int) length);
        data.position(data.position() + (int) length);
        return chunk;
    }
}
