package dev.colonnade.files;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.files.internal.SafeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes small files of the player's, such as settings, so that neither a failure nor a crash loses what was there. */
public final class UserFiles {
    private static final SafeFiles FILES = new SafeFiles();

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private UserFiles() {}

    /** Like {@link #write(Path, String)}, for bytes. */
    public static void write(Path file, Content content) throws IOException {
        FILES.replace(SafeFiles.target(file), content::writeTo);
    }

    /** The file, or the one that it links to, as an asset for {@code Yaml.read}. */
    public static Asset asset(Path file) throws IOException {
        Path target = SafeFiles.target(file).toAbsolutePath();
        return AssetRoots.folder(target.resolveSibling("")).file(target);
    }

    /** Writes UTF-8, and makes the folder if need be. Whatever happens, the file is the old one or the new one, whole. */
    public static void write(Path file, String text) throws IOException {
        FILES.replace(SafeFiles.target(file), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** The same, and the file that it replaces is first copied to {@code previous}, just as safely. */
    public static void write(Path file, String text, Path previous) throws IOException {
        write(file, text, previous, FILES);
    }

    static void write(Path file, String text, Path previous, SafeFiles files) throws IOException {
        files.replace(SafeFiles.target(file), out -> out.write(text.getBytes(StandardCharsets.UTF_8)), _ -> {
            if (Files.exists(file)) {
                files.copy(file, previous);
            }
        });
    }

    /** Copies a file to the first of {@code <name>.bak}, {@code <name>.bak2} and so on that holds nothing else, and returns that. */
    public static Path backUp(Path file) throws IOException {
        return FILES.keep(SafeFiles.target(file), ".bak");
    }
}
