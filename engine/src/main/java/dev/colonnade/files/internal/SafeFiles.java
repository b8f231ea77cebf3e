package dev.colonnade.files.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files so that neither a failure nor a crash loses what was there. Tests override its three steps to make them fail. */
public class SafeFiles {
    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The file that a link leads to. Replacing the link itself would leave that one behind. */
    public static Path target(Path file) throws IOException {
        return Files.isSymbolicLink(file) ? file.toRealPath() : file;
    }

    /** Makes the folder if need be. Whatever happens, the file is the old one or the new one, whole. */
    public final void replace(Path file, Content content) throws IOException {
        replace(file, content, _ -> {});
    }

    /** Runs when the new content is safely on the disk and the file is still the old one. If it throws, the file stays so. */
    public interface BeforeMove {
        void accept(Path draft) throws IOException;
    }

    /** The same, with something to do before the move. */
    public final void replace(Path file, Content content, BeforeMove beforeMove) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder, a pipe or a device");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            // A move would replace it all the same.
            throw new AccessDeniedException(file.toString(), null, "it is read-only");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path draft = Files.createDirectories(folder).resolve(UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                write(content, Channels.newOutputStream(channel));
                force(channel);
            }
            beforeMove.accept(draft);
            move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public final void copy(Path file, Path target) throws IOException {
        replace(target, out -> Files.copy(file, out));
    }

    /** Copies a file to the first of {@code <name><suffix>}, {@code <name><suffix>2} and so on that holds nothing else. */
    public final Path keep(Path file, String suffix) throws IOException {
        Path kept = file.resolveSibling(file.getFileName() + suffix);
        for (int number = 2; Files.exists(kept) && Files.mismatch(file, kept) >= 0; number++) {
            kept = file.resolveSibling(file.getFileName() + suffix + number);
        }
        copy(file, kept);
        return kept;
    }

    protected void write(Content content, OutputStream out) throws IOException {
        content.writeTo(out);
    }

    protected void force(FileChannel channel) throws IOException {
        channel.force(true);
    }

    protected void move(Path draft, Path file) throws IOException {
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
