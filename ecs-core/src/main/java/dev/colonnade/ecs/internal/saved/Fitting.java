package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches saved columns with the game's leaves by name, and gathers all that does not fit into one error. */
public final class Fitting {
    private static final int MAX_SHOWN = 20;

    private final References references;
    private final Set<String> problems = new LinkedHashSet<>();

    public Fitting(References references) {
        this.references = references;
    }

    public void refuse(String subject, String problem) {
        problems.add(subject + ": " + problem);
    }

    /** For each leaf, a column of exactly its form, or null if the save has none and it takes its default. */
    public List<@Nullable Column> fit(String subject, SavedRows rows, List<Leaf> leaves) {
        Map<String, Column> unused = new LinkedHashMap<>();
        rows.columns().forEach(column -> unused.put(column.path(), column));
        List<@Nullable Column> fitted = new ArrayList<>();
        for (Leaf leaf : leaves) {
            Column saved = leaf.isTransient() ? null : take(leaf, unused, rows.count());
            fitted.add(saved == null ? null : convert(subject, saved, rows, leaf));
        }
        unused.values().stream()
                .filter(column -> !isDerived(column, rows))
                .forEach(column -> refuse(subject, Evolution.unknown(column.path())));
        return fitted;
    }

    public boolean isClean() {
        return problems.isEmpty();
    }

    /** Throws if anything was refused. */
    public void finish() {
        if (!problems.isEmpty()) {
            String more = problems.size() > MAX_SHOWN ? "\nand " + (problems.size() - MAX_SHOWN) + " more" : "";
            throw new SaveException(problems.stream().limit(MAX_SHOWN).collect(Collectors.joining("\n", "", more)));
        }
    }

    /** A record has a column for each field, until it is made nullable and so becomes one leaf. */
    private static @Nullable Column take(Leaf leaf, Map<String, Column> unused, int rows) {
        Column saved = unused.remove(leaf.path());
        if (saved != null || !(leaf.shape() instanceof Shape.OrNull)) {
            return saved;
        }
        List<Column> inside = unused.values().stream()
                .filter(column -> column.isUnder(leaf.path()))
                .toList();
        inside.forEach(column -> unused.remove(column.path()));
        return inside.isEmpty() ? null : Column.gathering(leaf.path(), inside, rows);
    }

    private @Nullable Column convert(String subject, Column saved, SavedRows rows, Leaf leaf) {
        Form wanted = Form.of(leaf.shape());
        if (wanted.equals(saved.form())) {
            return saved;
        }
        List<String> found = new ArrayList<>();
        Evolution.check(leaf.path(), saved.form(), wanted, found::add);
        if (found.isEmpty()) {
            ValueReader in = saved.reader(References.HANDLES);
            try {
                return Column.of(
                        leaf.path(),
                        wanted,
                        rows.count(),
                        references,
                        _ -> Evolution.complete(in.tree(saved.form()), leaf.shape()));
            } catch (SaveException e) {
                found.add("a value of '%s' %s. Change it in a migration.".formatted(leaf.path(), e.getMessage()));
            }
        }
        if (!isDerived(saved, rows)) {
            found.forEach(problem -> refuse(subject, problem));
        }
        return null;
    }

    /** What is derived can be computed again, so nothing is lost with it. */
    private static boolean isDerived(Column column, SavedRows rows) {
        return rows.parts().stream().anyMatch(part -> part.derived() && column.isUnder(part.name()));
    }
}
