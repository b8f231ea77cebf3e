package dev.colonnade.simulation;

import dev.colonnade.ecs.SaveException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The versions of a game's saved data, and the way from each to the next. A game starts at version 1. Adding a field or widening
 * a number needs no new version; renaming or removing anything does. Immutable.
 *
 * {@snippet :
 * Migrations migrations = Migrations.NONE
 *         .to(2, save -> save.renameClass("Goblin", "Orc"))
 *         .to(3, save -> save.entities("Orc").rename("hp", "health").drop("mana"));
 * }
 */
public final class Migrations {
    public static final Migrations NONE = new Migrations(List.of());

    /** The first leads to version 2. */
    private final List<Consumer<SaveEditor>> steps;

    private Migrations(List<Consumer<SaveEditor>> steps) {
        this.steps = steps;
    }

    /**
     * Adds the next version. The migration may be run on any thread, and must use nothing but its editor.
     *
     * @throws IllegalArgumentException unless the version is one more than the last
     */
    public Migrations to(int version, Consumer<SaveEditor> migration) {
        if (version != version() + 1) {
            throw new IllegalArgumentException(
                    "The version after %d is %d, not %d".formatted(version(), version() + 1, version));
        }
        return new Migrations(
                Stream.concat(steps.stream(), Stream.of(migration)).toList());
    }

    /** The version that the game writes. */
    public int version() {
        return steps.size() + 1;
    }

    /**
     * The save as the latest version would have written it.
     *
     * @throws SaveException if it is from a newer version, or a migration fails
     */
    public SaveGame apply(SaveGame save) {
        int from = save.header().gameVersion();
        if (from > version()) {
            throw new SaveException(
                    "was saved by version %d of the game, and this is version %d. Open it with a newer one."
                            .formatted(from, version()));
        }
        SaveGame migrated = save;
        for (int next = from + 1; next <= version(); next++) {
            try {
                SaveEditor editor = new SaveEditor(migrated);
                steps.get(next - 2).accept(editor);
                migrated = editor.finish(next);
            } catch (RuntimeException e) {
                throw new SaveException(
                        "the migration to version %d failed: %s"
                                .formatted(next, e instanceof SaveException ? e.getMessage() : e),
                        e);
            }
        }
        return migrated;
    }
}
