package dev.colonnade.ecs.internal.saved;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** One column of records, from the columns of their fields, which all lie inside the path. */
    static Column gathering(String path, List<Column> inside, int rows) {
        Map<String, List<Column>> byField = new LinkedHashMap<>();
        for (Column column : inside) {
            String field = column.path.substring(path.length() + 1).split("\\.", 2)[0];
            byField.computeIfAbsent(field, _ -> new ArrayList<>()).add(column);
        }
        List<Form.Field> fields = new ArrayList<>();
        List<ValueReader> readers = new ArrayList<>();
        byField.forEach((field, columns) -> {
            String inner = path + "." + field;
            Column whole = columns.getFirst().path.equals(inner) ? columns.getFirst() : gathering(inner, columns, rows);
            fields.add(new Form.Field(field, whole.form));
            readers.add(whole.reader(References.HANDLES));
        });
        return of(path, new Form.Struct(fields), rows, References.HANDLES, _ -> {
            Map<String, @Nullable Object> tree = new HashMap<>();
            for (int i = 0; i < fields.size(); i++) {
                tree.put(fields.get(i).name(), readers.get(i).tree(fields.get(i).form()));
            }
            return tree;
        });
    }

    public ValueReader reader(References references) {
        return new ValueReader(values, references);
    }

    /** Whether it is the field at a path, or lies inside that. */
    boolean isUnder(String other) {
        return path.equals(other) || path.startsWith(other + ".");
    }
}
