package dev.colonnade.simulation;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.RowEdits;
import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.saved.SavedTable;
import dev.colonnade.ecs.internal.saved.WorldEdits;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a {@linkplain Migrations migration} changes a save with. A change applies to all of the save's levels, and does nothing
 * where the save has no such thing.
 */
public final class SaveEditor {
    /** The fields of some entities, of the resources, or of some waiting events. */
    public static final class Fields {
        private final Consumer<BiFunction<SavedRows, References, SavedRows>> editor;

        private Fields(Consumer<BiFunction<SavedRows, References, SavedRows>> editor) {
            this.editor = editor;
        }

        /**
         * Renames or moves a field, a record or a component, such as {@code hp} to {@code vitals.health}. A path passes through a list
         * or map without naming an element, as in {@code bag.count}; a field in there can be renamed but not moved.
         */
        public Fields rename(String from, String to) {
            editor.accept((rows, _) -> RowEdits.rename(rows, from, to));
            return this;
        }

        /** Lets a field, a record or a component go. */
        public Fields drop(String path) {
            editor.accept((rows, _) -> RowEdits.drop(rows, path));
            return this;
        }

        /** Renames a constant of the enum that a field holds. Two can become one. */
        public Fields renameConstant(String path, String from, String to) {
            editor.accept((rows, _) -> RowEdits.renameConstant(rows, path, from, to));
            return this;
        }

        /**
         * Sets a field, old or new, of each row. The function gets the row's state, in which a live entity is its ID, and gives what
         * {@link Json#of} takes. The path names one value: a number, string, list or map, and not a record of fields.
         */
        public Fields compute(String path, Function<Json, ? extends @Nullable Object> function) {
            editor.accept((rows, ids) -> RowEdits.compute(rows, path, ids, function));
            return this;
        }
    }

    private final Instant savedAt;
    private final List<String> levels;
    private final List<WorldEdits> worlds;
    private @Nullable String currentLevel;
    private Json custom;

    SaveEditor(SaveGame save) {
        savedAt = save.header().savedAt();
        levels = new ArrayList<>(save.header().levels());
        worlds = new ArrayList<>(save.simulations().stream()
                .map(saved -> new WorldEdits(saved.world()))
                .toList());
        currentLevel = save.header().currentLevel().orElse(null);
        custom = save.header().custom();
    }

    /** Those of one class. */
    public Fields entities(String className) {
        return entities(table -> table.className().equals(className));
    }

    /** Those of every entity that has a component or field. */
    public Fields entitiesWith(String name) {
        return entities(table -> table.rows().names().contains(name));
    }

    /** Their paths start with a resource's name. */
    public Fields resources() {
        return new Fields(edit -> worlds.forEach(world ->
                world.editResources(rows -> edit.apply(rows, world.world().ids()))));
    }

    /** The payloads of one type. */
    public Fields events(String type) {
        return new Fields(edit -> worlds.forEach(world ->
                world.editEvents(type, rows -> edit.apply(rows, world.world().ids()))));
    }

    /** It may join a class that the save has too. */
    public void renameClass(String from, String to) {
        worlds.forEach(world -> world.editTables(
                table -> table.className().equals(from) ? new SavedTable(to, table.slots(), table.rows()) : table));
    }

    /** Lets the entities of a class go. References to them are dead, and their children have no parent. */
    public void dropClass(String className) {
        worlds.forEach(world -> world.dropClass(className));
    }

    public void renameEvent(String from, String to) {
        worlds.forEach(world -> world.renameEvent(from, to));
    }

    public void dropEvent(String type) {
        worlds.forEach(world -> world.renameEvent(type, null));
    }

    /** The names are those of {@link Snapshotted#savedName}. */
    public void renameService(String from, String to) {
        worlds.forEach(world -> world.renameService(from, to));
    }

    public void dropService(String name) {
        worlds.forEach(world -> world.renameService(name, null));
    }

    /** Renames a level, or the simulation of a game that has none. Its entities keep their IDs. */
    public void renameLevel(String from, String to) {
        worlds.stream().filter(world -> world.world().name().equals(from)).forEach(world -> world.rename(to));
        levels.replaceAll(name -> name.equals(from) ? to : name);
        currentLevel = from.equals(currentLevel) ? to : currentLevel;
    }

    /** Lets a level go that was kept alive. A save in which it is the current one is refused. */
    public void dropLevel(String name) {
        if (name.equals(currentLevel)) {
            throw new SaveException("the player is in the level '" + name + "', which is to be dropped");
        } else if (levels.contains(name)) {
            worlds.remove(levels.indexOf(name));
            levels.remove(name);
        }
    }

    /** The game's own data. */
    public Json custom() {
        return custom;
    }

    public void setCustom(Map<String, ?> data) {
        custom = Json.of(data);
    }

    SaveGame finish(int version) {
        return new SaveGame(
                new SaveGame.Header(version, savedAt, levels, Optional.ofNullable(currentLevel), custom),
                worlds.stream().map(world -> new SavedSimulation(world.world())).toList());
    }

    private Fields entities(Predicate<SavedTable> chosen) {
        // The tables are chosen now, so that a chain of edits goes on after it has renamed what they were chosen by.
        Set<int[]> tables = Collections.newSetFromMap(new IdentityHashMap<>());
        worlds.forEach(world -> world.world().population().tables().stream()
                .filter(chosen)
                .forEach(table -> tables.add(table.slots())));
        return new Fields(edit -> worlds.forEach(world -> {
            References ids = world.world().ids();
            world.editTables(table -> tables.contains(table.slots())
                    ? new SavedTable(table.className(), table.slots(), edit.apply(table.rows(), ids))
                    : table);
        }));
    }
}
