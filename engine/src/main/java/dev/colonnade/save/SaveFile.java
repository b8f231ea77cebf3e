package dev.colonnade.save;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.files.internal.SafeFiles;
import dev.colonnade.simulation.SaveGame;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads and writes saves on the disk, on any thread. A name that ends in {@code .json} means JSON, and any other the binary format. */
public final class SaveFile {
    private static final System.Logger LOG = System.getLogger(SaveFile.class.getName());

    private interface Reader<T> {
        T read(InputStream in) throws IOException;
    }

    private SaveFile() {}

    /**
     * Reads and checks a save, and changes no file.
     *
     * @throws SaveException if it is missing, unreadable, damaged or of a newer format
     */
    public static SaveGame read(Path file) {
        return read(file, readerOf(file));
    }

    /**
     * Writes a save so that, whatever happens, the file is the old one or the new one. The old one becomes the
     * {@linkplain #previous previous save}. If it is no save that can be read, it is kept as {@code <name>.unreadable} instead.
     * If it is of another version of the game, it is also kept as {@code quick.version-1.sav} or the like.
     *
     * @throws UncheckedIOException if it cannot be written
     * @throws SaveException if it is beyond a limit of the format, so that it could not be read again
     */
    public static void write(SaveGame save, Path file) {
        write(save, file, new SafeFiles());
    }

    /** Where the save that a file last replaced is kept: {@code quick.sav} has {@code quick.previous.sav}. */
    public static Path previous(Path file) {
        return sibling(file, "previous");
    }

    /**
     * Reads only what a list of saves shows.
     *
     * @throws SaveException as {@link #read} does
     */
    public static SaveGame.Header readHeader(Path file) {
        return isJson(file) ? read(file).header() : read(file, SaveGame.Header::read);
    }

    static void write(SaveGame save, Path file, SafeFiles files) {
        try {
            files.replace(SafeFiles.target(file), isJson(file) ? save::writeJson : save::write, draft -> {
                checkReadable(draft, readerOf(file));
                keepOld(file, save.header().gameVersion(), files);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": the game cannot be saved: " + e, e);
        } catch (SaveException e) {
            throw e.in(file + ": the game cannot be saved");
        }
    }

    private static void checkReadable(Path draft, Reader<SaveGame> reader) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(draft))) {
            reader.read(in);
        } catch (SaveException e) {
            throw e.in("it would not load");
        }
    }

    private static void keepOld(Path file, int newVersion, SafeFiles files) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        int oldVersion;
        try {
            oldVersion = read(file).header().gameVersion();
        } catch (SaveException _) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    file + ": could not be read, and is kept as " + files.keep(file, ".unreadable"));
            return;
        }
        if (oldVersion != newVersion) {
            // Two more saves would otherwise end the last one that a faulty migration or an older game has not touched.
            files.copy(file, sibling(file, "version-" + oldVersion));
        }
        files.copy(file, previous(file));
    }

    private static Path sibling(Path file, String label) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", "." + label + "$1"));
    }

    private static Reader<SaveGame> readerOf(Path file) {
        return isJson(file) ? SaveGame::readJson : SaveGame::read;
    }

    private static <T> T read(Path file, Reader<T> reader) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return reader.read(in);
        } catch (NoSuchFileException e) {
            throw new SaveException(file + ": no such file", e);
        } catch (IOException e) {
            throw new SaveException(file + ": cannot be read: " + e, e);
        } catch (SaveException e) {
            String hint = Files.exists(previous(file)) ? ". The save before it is " + previous(file) : "";
            throw new SaveException(e.getMessage() + hint, e).in(file);
        }
    }

    private static boolean isJson(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
    }
}
