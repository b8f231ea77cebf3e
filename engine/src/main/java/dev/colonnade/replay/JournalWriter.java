package dev.colonnade.replay;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import net.openhft.chronicle.bytes.MappedBytes;
import net.openhft.chronicle.core.io.BackgroundResourceReleaser;

/** Appends entries to a memory-mapped file, where they outlive the process at once. Use it on one thread. */
final class JournalWriter implements AutoCloseable {
    private static final int CHUNK_BYTES = 4 << 20;

    private final Path file;
    private final MappedBytes bytes;

    /** There must be no such file yet. */
    JournalWriter(Path file) throws IOException {
        this.file = file;
        bytes = MappedBytes.mappedBytes(Files.createFile(file).toFile(), CHUNK_BYTES);
        bytes.write(Entry.MAGIC.getBytes(StandardCharsets.US_ASCII));
        bytes.writeInt(Entry.FORMAT_VERSION);
    }

    void append(Entry entry) {
        long start = bytes.writePosition();
        int length = 1 + entry.content().length;
        bytes.writeInt(0);
        bytes.writeInt(entry.checksum());
        bytes.writeByte(entry.kind().code);
        bytes.write(entry.content());
        bytes.write(new byte[(int) (start + Entry.sizeInFile(length) - bytes.writePosition())]);
        bytes.writeOrderedInt(start, length);
    }

    /** Cuts off the unused end of the last chunk. */
    @Override
    public void close() throws IOException {
        long size = bytes.writePosition();
        bytes.releaseLast();
        BackgroundResourceReleaser.releasePendingResources();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate(size).force(true);
        }
    }
}
