package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Json;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.UserProfile;
import dev.colonnade.gameplay.internal.FileVersions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A profile on the disk. What is wrong with it is logged and told, and it is never written over unless a copy is kept. */
final class ProfileFile {
    static final int MAX_BYTES = 4 << 20;

    private static final System.Logger LOG = System.getLogger(Achievements.class.getName());

    private enum State {
        SOUND,
        DAMAGED,
        NEWER
    }

    private final Path file;
    private final Path previous;
    private final Consumer<String> player;
    private State state = State.SOUND;

    /** The {@code player} is told in a few words what went wrong. */
    ProfileFile(Path folder, Consumer<String> player) {
        file = folder.resolve("profile.json");
        previous = folder.resolve("profile.previous.json");
        this.player = player;
    }

    /** In place of a damaged one it gives the one before, and in place of a newer one an empty one. */
    UserProfile read() {
        if (Files.notExists(file)) {
            return UserProfile.EMPTY;
        }
        try {
            Json json = parse(file);
            if (json.get(FileVersions.KEY).value() instanceof Number format
                    && format.doubleValue() > FileVersions.CURRENT) {
                state = State.NEWER;
                warn(file + ": is of the newer format " + format + ", so it is left as it is and nothing is saved");
                player.accept("The profile is from a newer version, so nothing is saved to it");
                return UserProfile.EMPTY;
            }
            return ProfileJson.read(json);
        } catch (IOException | AssetException | IllegalArgumentException e) {
            state = State.DAMAGED;
            warn(file + ": cannot be read: " + e.getMessage());
            player.accept("The profile could not be read");
            return readPrevious();
        }
    }

    /** Returns whether the file now holds the profile. */
    boolean write(UserProfile profile) {
        if (state == State.NEWER) {
            return false;
        }
        try {
            String text = textOf(profile);
            if (state == State.DAMAGED && Files.exists(file)) {
                warn("The damaged " + file + " is kept as " + UserFiles.backUp(file));
                UserFiles.write(file, text);
            } else {
                UserFiles.write(file, text, previous);
            }
            state = State.SOUND;
            return true;
        } catch (IOException | IllegalArgumentException e) {
            warn(file + ": cannot be written: " + e);
            player.accept("The profile could not be saved");
            return false;
        }
    }

    /** Throws {@link IllegalArgumentException} for one that could not be read again. */
    static String textOf(UserProfile profile) {
        String text = ProfileJson.write(profile) + "\n";
        int size = text.getBytes(StandardCharsets.UTF_8).length;
        if (size > MAX_BYTES) {
            throw new IllegalArgumentException("A profile may take " + MAX_BYTES + " bytes, not " + size);
        }
        return text;
    }

    private UserProfile readPrevious() {
        try {
            UserProfile before = ProfileJson.read(parse(previous));
            warn(previous + " is used in its place");
            return before;
        } catch (IOException | AssetException | IllegalArgumentException e) {
            warn("An empty profile is used in its place, since the one before cannot be: " + e.getMessage());
            return UserProfile.EMPTY;
        }
    }

    private static Json parse(Path path) throws IOException {
        return Json.parse(UserFiles.asset(path).read(MAX_BYTES));
    }

    private static void warn(String message) {
        LOG.log(System.Logger.Level.WARNING, message);
    }
}
