package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of some entities, of the resources, which are one row, or the payloads of some events. */
public record SavedRows(int count, List<Part> parts, List<Column> columns) {
    /**
     * A component, a flat field or a resource, which may have no columns.
     *
     * @param marks for each chunk, when it last changed
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
    public record Part(String name, boolean derived, long[] marks) {}

    /** The names of the parts, and of any that a migration has brought in through their columns. */
    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>();
        parts.forEach(part -> names.add(part.name()));
        columns.stream()
                .filter(column -> parts.stream().noneMatch(part -> column.isUnder(part.name())))
                .forEach(column -> names.add(column.path().split("\\.", 2)[0]));
        return names;
    }

    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.name().equals(name)).findFirst();
    }

    /** Gives each row in turn, as nested maps. */
    Supplier<Map<String, @Nullable Object>> bags(References references) {
        List<ValueReader> readers =
                columns.stream().map(column -> column.reader(references)).toList();
        return () -> {
            Map<String, @Nullable Object> bag = new LinkedHashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                put(
                        bag,
                        columns.get(i).path(),
                        readers.get(i).tree(columns.get(i).form()));
            }
            return bag;
        };
    }

    /** Throws unless each column holds a value for each row, and has a place in the bag to itself. */
    void check() {
        NavigableSet<String> paths = new TreeSet<>();
        for (Column column : columns) {
            try {
                if (!paths.add(column.path() + ".")) {
                    throw new SaveException("there are two such fields");
                } else if (column.path().split("\\.", -1).length > FormParser.MAX_DEPTH) {
                    throw new SaveException("it is nested more than " + FormParser.MAX_DEPTH + " deep");
                }
                column.reader(References.HANDLES).check(column.form(), count);
            } catch (SaveException e) {
                throw e.in("'" + column.path() + "'");
            }
        }
        for (String path : paths) {
            String next = paths.higher(path);
            if (next != null && next.startsWith(path)) {
                throw new SaveException(
                        "'%s' is both a value and a record".formatted(path.substring(0, path.length() - 1)));
            }
        }
    }

    @SuppressWarnings("unchecked") // No column lies inside another, so only this method made the inner maps.
    private static void put(Map<String, @Nullable Object> bag, String path, @Nullable Object value) {
        int dot = path.indexOf('.');
        if (dot < 0) {
            bag.put(path, value);
        } else {
            Object inner = bag.computeIfAbsent(path.substring(0, dot), _ -> new LinkedHashMap<>());
            put((Map<String, @Nullable Object>) Objects.requireNonNull(inner), path.substring(dot + 1), value);
        }
    }
}
