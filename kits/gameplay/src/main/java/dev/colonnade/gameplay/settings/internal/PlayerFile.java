package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.asset.AssetException;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.yaml.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of the player's. What is wrong with it is logged and shown, and it is copied before anything is written over it. */
final class PlayerFile {
    /** Reads or writes the file. */
    interface Work {
        void on(Path file) throws IOException;
    }

    private static final System.Logger LOG = System.getLogger(Settings.class.getName());

    private final Path file;
    private final Ui ui;
    private boolean damaged;
    private boolean newer;

    PlayerFile(Path file, Ui ui) {
        this.file = file;
        this.ui = ui;
    }

    /** Does nothing if there is no file, or it is of a newer format. */
    void read(Work reading) {
        try {
            if (Files.exists(file) && !isNewer()) {
                reading.on(file);
            }
        } catch (AssetException | IOException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Defaults stand in for what cannot be read of " + file + ":\n" + e.getMessage());
            if (!damaged) {
                ui.notify(Notice.of(ui.translate("Some saved settings could not be read"))
                        .withType(Notice.Type.WARNING)
                        .withSeconds(5));
            }
            damaged = true;
        }
    }

    /** Does nothing to a file of a newer format. */
    void write(Work writing) {
        if (newer) {
            return;
        }
        try {
            if (damaged && Files.exists(file)) {
                LOG.log(System.Logger.Level.INFO, "The damaged " + file + " is kept as " + UserFiles.backUp(file));
            }
            damaged = false;
            writing.on(file);
        } catch (IOException | UncheckedIOException e) {
            LOG.log(System.Logger.Level.WARNING, file + ": cannot be written: " + e);
            ui.notify(Notice.of(ui.translate("The settings could not be saved")).withType(Notice.Type.ERROR));
        }
    }

    private boolean isNewer() throws IOException {
        if (!newer && Yaml.read(UserFiles.asset(file), FileVersions::isNewer)) {
            newer = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    file + ": is of a newer format, so it is left as it is and nothing is saved to it");
            ui.notify(Notice.of(ui.translate("Some settings are from a newer version, so changes are not saved"))
                    .withType(Notice.Type.WARNING)
                    .withSeconds(5));
        }
        return newer;
    }
}
