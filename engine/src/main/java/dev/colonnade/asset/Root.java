package dev.colonnade.asset;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** One source of files, addressed by resolved paths. Its exceptions give the cause only; the caller names the file. */
interface Root {
    /** Whether it has the path in exactly this letter case, whatever its file system makes of case. */
    boolean holds(String path);

    /** A path that it holds, and that differs from this one in letter case alone. It is slow, and meant for messages. */
    Optional<String> respell(String path);

    /** What differs whenever the content of a file that it holds may. */
    Object stamp(String path);

    byte[] read(String path, int limitBytes) throws IOException;

    /** What messages call the file at {@code path}. */
    String describe(String path);

    static void requireWithin(long sizeBytes, int limitBytes) throws IOException {
        if (sizeBytes > limitBytes) {
            throw new IOException("its %d bytes are over the limit of %d".formatted(sizeBytes, limitBytes));
        }
    }

    /** Reads a stream to its end. The stated size may be unknown (-1), or false in a damaged jar. */
    static byte[] readAll(InputStream in, long statedBytes, int limitBytes) throws IOException {
        requireWithin(statedBytes, limitBytes);
        byte[] content = in.readNBytes(statedBytes < 0 ? limitBytes : (int) statedBytes);
        if (in.read() >= 0) {
            throw new IOException("it goes on past the " + content.length + " bytes that it may have");
        }
        return content;
    }
}
