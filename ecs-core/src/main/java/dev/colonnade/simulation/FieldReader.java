package dev.colonnade.simulation;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.ecs.internal.value.FieldTypes;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.ecs.internal.world.Archetype;
import dev.colonnade.ecs.internal.world.Bags;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.World;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads one value of an entity's {@linkplain Simulation#state bag}, or of a resource, by a path that is known only at run time. While
 * the value stays the same it returns the same object and makes no garbage, so a display can ask in every frame. It belongs to its
 * simulation's thread.
 */
public final class FieldReader {
    /** A step of the path that names no field, and the names that would do in its place. */
    public record Mistake(String name, List<String> valid) {}

    private static final MemorySegment EMPTY = MemorySegment.ofArray(new byte[0]);

    private final World world;
    private final Runnable checkReading;
    private final List<String> path;
    private @Nullable Object searched;
    private @Nullable StoredComponent component;
    private @Nullable Mistake mistake;
    private int[] columns = {};
    private long[] words = {};
    private MemorySegment[] contents = {};
    private @Nullable Json value;

    FieldReader(World world, Runnable checkReading, List<String> path) {
        if (path.isEmpty()) {
            throw new IllegalArgumentException("A path needs at least one name");
        }
        this.world = world;
        this.checkReading = checkReading;
        this.path = List.copyOf(path);
    }

    /** The value in an entity's bag; {@link Json#NULL} if it is not alive or has no such value. */
    public Json read(long entity) {
        checkReading.run();
        int location = world.locateIfAlive(entity);
        if (location < 0) {
            return Json.NULL;
        }
        Archetype archetype = world.archetypes().at(location);
        if (searched != archetype) {
            searched = archetype;
            select(archetype.components());
        }
        return at(location);
    }

    /** The value in the resource that the path's first step names; {@link Json#NULL} if there is none. */
    public Json readResource() {
        checkReading.run();
        List<Resources.Entry> resources = world.resources().all();
        if (!resources.equals(searched)) {
            searched = resources;
            select(resources.stream().map(entry -> entry.stored().part(0)).toList());
        }
        for (int i = 0; i < resources.size(); i++) {
            if (resources.get(i).stored().part(0) == component) {
                return at(resources.get(i).location());
            }
        }
        return Json.NULL;
    }

    /** What the last read found wrong with the path, if anything. A component that may yet be added is no mistake. */
    public Optional<Mistake> mistake() {
        return Optional.ofNullable(mistake);
    }

    private void select(List<StoredComponent> candidates) {
        Map<String, StoredComponent> named = new TreeMap<>();
        candidates.stream()
                .filter(Bags::isInBag)
                .forEach(one -> named.put(one.type().name(), one));
        StoredComponent found = named.get(path.getFirst());
        mistake = found == null
                ? new Mistake(path.getFirst(), List.copyOf(named.keySet()))
                : mistakeIn(FieldTypes.of(found.type().shape()), 1);
        component = mistake == null ? found : null;
        if (found == null
                && searched instanceof Archetype
                && world.records().addable().containsKey(path.getFirst())) {
            mistake = null;
        }
        value = null;
        if (component != null) {
            List<Leaf> leaves = component.type().leaves();
            String wanted = String.join(".", path) + ".";
            columns = Leaf.indices(
                    leaves,
                    leaf -> !leaf.isTransient()
                            && (wanted.startsWith(leaf.path() + ".")
                                    || leaf.path().startsWith(wanted)));
            words = new long[leaves.size()];
            contents = new MemorySegment[leaves.size()];
            Arrays.fill(contents, EMPTY);
        }
    }

    private @Nullable Mistake mistakeIn(FieldType type, int step) {
        if (step == path.size() || type == FieldType.Plain.ANY) {
            return null;
        }
        String name = path.get(step);
        return switch (type) {
            case FieldType.OrNull nullable -> mistakeIn(nullable.present(), step);
            case FieldType.MapOf map -> mistakeIn(map.value(), step + 1);
            case FieldType.ListOf list ->
                isIndex(name) ? mistakeIn(list.element(), step + 1) : new Mistake(name, List.of("0", "1", "2"));
            case FieldType.Struct struct -> {
                FieldType field = struct.fields().get(name);
                yield field == null
                        ? new Mistake(name, List.copyOf(struct.fields().keySet()))
                        : mistakeIn(field, step + 1);
            }
            default -> new Mistake(name, List.of());
        };
    }

    private Json at(int location) {
        if (component == null) {
            return Json.NULL;
        }
        boolean changed = false;
        for (int column : columns) {
            long word = component.readField(location, column);
            changed |=
                    component.type().leaves().get(column).isBoxed() ? keepContent(column, word) : word != words[column];
            words[column] = word;
        }
        if (changed || value == null) {
            value = Json.of(component.toJson(location, world));
            for (String name : path.subList(1, path.size())) {
                value = value.value() instanceof List && isIndex(name)
                        ? value.get(Integer.parseInt(name))
                        : value.get(name);
            }
        }
        return value;
    }

    /** Returns whether it differs from what was kept. A value of the same length is overwritten in place, so its handle cannot tell. */
    private boolean keepContent(int column, long handle) {
        Values values = world.values();
        if (values.holds(handle, contents[column])) {
            return false;
        }
        contents[column] = values.get(handle) instanceof byte[] bytes ? MemorySegment.ofArray(bytes) : EMPTY;
        return true;
    }

    private static boolean isIndex(String name) {
        return name.matches("\\d{1,9}");
    }
}
