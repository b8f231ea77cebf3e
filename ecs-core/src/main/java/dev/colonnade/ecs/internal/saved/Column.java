package dev.colonnade.ecs.internal.saved;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One leaf of some rows.
 *
 * @param values each row's packed value, end to end. Nobody changes them.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
public record Column(String path, Form form, byte[] values) {
    /** A column of the trees that a function gives for each row. */
    static Column of(String path, Form form, int rows, References references, IntFunction<@Nullable Object> trees) {
        ValueWriter out = new ValueWriter(references);
        for (int row = 0; row < rows; row++) {
            out.tree(form, trees.apply(row));
        }
        return new Column(path, form, out.toBytes());
    }

    public ValueReader reader(References references) {
        return new ValueReader(values, references);
    }

    /** Whether it is the field at a path, or lies inside that. */
    boolean isUnder(String other) {
        return path.equals(other) || path.startsWith(other + ".");
    }
}
