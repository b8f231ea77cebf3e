package dev.colonnade.replay;

import dev.colonnade.ecs.SaveException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a journal's entries in turn. It does not map the file, so one that shrinks meanwhile cannot crash the JVM. */
final class JournalReader implements AutoCloseable {
    private final FileChannel channel;
    private final long size;
    private DataInputStream in = new DataInputStream(InputStream.nullInputStream());
    private long position;

    JournalReader(Path file) throws IOException {
        channel = FileChannel.open(file);
        size = channel.size();
    }

    /** Checks the file's header, and moves to the first entry. */
    void start() throws IOException {
        seek(0);
        if (size < Entry.FILE_HEADER_BYTES
                || !Entry.MAGIC.equals(new String(in.readNBytes(Entry.MAGIC.length()), StandardCharsets.US_ASCII))) {
            throw new SaveException("is not a recording");
        }
        int version = readInt();
        if (version != Entry.FORMAT_VERSION) {
            throw new SaveException("is of recording format %d, and this engine reads only %d"
                    .formatted(version, Entry.FORMAT_VERSION));
        }
        position = Entry.FILE_HEADER_BYTES;
    }

    long position() {
        return position;
    }

    void seek(long offset) throws IOException {
        position = offset;
        in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel.position(offset))));
    }

    /** The next entry, or null if no whole and sound one follows. */
    @Nullable
    Entry next() throws IOException {
        if (size - position <= Entry.HEADER_BYTES) {
            return null;
        }
        int length = readInt();
        int checksum = readInt();
        byte code = in.readByte();
        Entry.Kind kind = Stream.of(Entry.Kind.values())
                .filter(known -> known.code == code)
                .findFirst()
                .orElse(null);
        if (length < 1 || Entry.sizeInFile(length) > size - position || kind == null) {
            return null;
        }
        Entry entry = new Entry(kind, in.readNBytes(length - 1));
        if (entry.checksum() != checksum) {
            return null;
        }
        in.skipNBytes(Entry.sizeInFile(length) - Entry.HEADER_BYTES - length);
        position += Entry.sizeInFile(length);
        return entry;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private int readInt() throws IOException {
        return Integer.reverseBytes(in.readInt());
    }
}
