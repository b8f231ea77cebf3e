package dev.colonnade.launcher;

import dev.colonnade.render.Screenshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a run's results, with errors that name the file. */
final class Outputs {
    /** The name that stands for standard output. */
    static final String STANDARD = "-";

    interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private Outputs() {}

    static void checkWritable(String target) {
        if (!target.equals(STANDARD)) {
            checkWritable(Path.of(target));
        }
    }

    static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw failure(file, new IOException("it is a folder"));
        }
        if (!Files.isDirectory(folder)) {
            throw failure(file, new IOException("there is no folder " + folder));
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw failure(file, new IOException("permission denied"));
        }
    }

    static void write(Path file, Screenshot screenshot) {
        try {
            screenshot.writePng(file);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    static void write(String target, Writer standardOutput, Content content) {
        try {
            if (target.equals(STANDARD)) {
                content.writeTo(standardOutput);
                standardOutput.flush();
            } else {
                try (Writer out = Files.newBufferedWriter(Path.of(target))) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw failure(Path.of(target), e);
        }
    }

    static UncheckedIOException failure(Path file, IOException cause) {
        return new UncheckedIOException(file + ": cannot be written: " + cause.getMessage(), cause);
    }
}
