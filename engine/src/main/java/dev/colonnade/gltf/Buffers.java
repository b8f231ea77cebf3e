package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import dev.colonnade.asset.AssetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's binary data. Each buffer is read once, through the asset roots, when it is first needed. */
final class Buffers {
    /**
     * The bytes of a buffer view, little-endian.
     *
     * @param stride the distance between elements, or 0 if they are packed
     */
    record View(ByteBuffer bytes, int stride) {}

    private final Document document;
    private final Map<Integer, ByteBuffer> loaded = new HashMap<>();

    Buffers(Document document) {
        this.document = document;
    }

    /** The view that the index at {@code referrer} names. */
    View view(@Nullable Integer index, String referrer) {
        BufferView view = document.get(document.root.getBufferViews(), index, referrer);
        String place = "bufferViews[" + index + "]";
        Buffer buffer = document.get(document.root.getBuffers(), view.getBuffer(), place + ".buffer");
        ByteBuffer bytes = loaded.computeIfAbsent(view.getBuffer(), at -> load(buffer, at));
        int offset = requireNonNullElse(view.getByteOffset(), 0);
        int length = document.required(view.getByteLength(), place + ".byteLength");
        if (offset < 0 || length < 0 || (long) offset + length > bytes.limit()) {
            throw document.error(
                    place,
                    "%d bytes at offset %d do not fit in its buffer of %d bytes"
                            .formatted(length, offset, bytes.limit()));
        }
        return new View(
                bytes.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN),
                requireNonNullElse(view.getByteStride(), 0));
    }

    private ByteBuffer load(Buffer buffer, int index) {
        String place = "buffers[" + index + "]";
        ByteBuffer bytes = buffer.getUri() == null ? document.binaryChunk : read(buffer.getUri(), place);
        if (bytes == null || (buffer.getUri() == null && index > 0)) {
            throw document.error(place, "has no uri, and there is no binary chunk for it");
        }
        int length = document.required(buffer.getByteLength(), place + ".byteLength");
        if (length > bytes.limit()) {
            throw document.error(
                    place, "is truncated: it should have %d bytes, but has %d".formatted(length, bytes.limit()));
        }
        return bytes;
    }

    private ByteBuffer read(String uri, String place) {
        try {
            return document.budget.read(document.file.resolveUri(uri));
        } catch (AssetException e) {
            throw document.error(place, String.valueOf(e.getMessage()));
        }
    }
}
