package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A migration's changes to fields. A path goes through records, and through lists and maps without naming an element. */
public final class RowEdits {
    private RowEdits() {}

    public static SavedRows rename(SavedRows rows, String from, String to) {
        List<Column> columns = new ArrayList<>();
        for (Column column : rows.columns()) {
            if (column.isUnder(from)) {
                columns.add(new Column(to + column.path().substring(from.length()), column.form(), column.values()));
            } else if (holds(column, from)) {
                int name = from.lastIndexOf('.') + 1;
                if (to.lastIndexOf('.') + 1 != name || !to.startsWith(from.substring(0, name))) {
                    throw new SaveException(
                            "'%s' lies in a list, map or nullable, so it cannot move to '%s'. Compute the whole value."
                                    .formatted(from, to));
                }
                columns.add(new Column(
                        column.path(),
                        edit(column, from, field -> List.of(new Form.Field(to.substring(name), field.form()))),
                        column.values()));
            } else {
                columns.add(column);
            }
        }
        List<SavedRows.Part> parts = rows.parts().stream()
                .filter(part -> !part.name().equals(from) || !to.contains("."))
                .map(part -> part.name().equals(from) ? new SavedRows.Part(to, part.derived(), part.marks()) : part)
                .toList();
        return checked(new SavedRows(rows.count(), parts, columns));
    }

    public static SavedRows drop(SavedRows rows, String path) {
        List<Column> columns = new ArrayList<>();
        for (Column column : rows.columns()) {
            if (holds(column, path)) {
                Form unnamed = edit(column, path, field -> List.of(new Form.Field("", field.form())));
                ValueReader in = column.reader(References.HANDLES);
                columns.add(Column.of(
                        column.path(),
                        edit(column, path, _ -> List.of()),
                        rows.count(),
                        References.HANDLES,
                        _ -> in.tree(unnamed)));
            } else if (!column.isUnder(path)) {
                columns.add(column);
            }
        }
        return new SavedRows(
                rows.count(),
                rows.parts().stream().filter(part -> !part.name().equals(path)).toList(),
                columns);
    }

    public static SavedRows renameConstant(SavedRows rows, String path, String from, String to) {
        Function<Form.Choice, Stream<String>> renamed =
                choice -> choice.constants().stream().map(name -> name.equals(from) ? to : name);
        List<Column> columns = new ArrayList<>();
        for (Column column : rows.columns()) {
            Form read = editConstants(column, path, renamed);
            Form merged = editConstants(column, path, renamed.andThen(Stream::distinct));
            ValueReader in = column.reader(References.HANDLES);
            columns.add(
                    merged.equals(read)
                            ? new Column(column.path(), read, column.values())
                            : Column.of(column.path(), merged, rows.count(), References.HANDLES, _ -> in.tree(read)));
        }
        return new SavedRows(rows.count(), rows.parts(), columns);
    }

    /** The new column is JSON until it meets the game's field. */
    public static SavedRows compute(
            SavedRows rows, String path, References ids, Function<Json, ? extends @Nullable Object> function) {
        Supplier<Map<String, @Nullable Object>> bags = rows.bags(ids);
        Column computed =
                Column.of(path, Form.Simple.JSON, rows.count(), ids, _ -> function.apply(Json.of(bags.get())));
        List<Column> columns = Stream.concat(
                        rows.columns().stream().filter(column -> !column.isUnder(path)), Stream.of(computed))
                .toList();
        List<SavedRows.Part> parts = rows.parts().stream()
                .map(part -> computed.isUnder(part.name())
                        ? new SavedRows.Part(part.name(), part.derived(), new long[0])
                        : part)
                .toList();
        return checked(new SavedRows(rows.count(), parts, columns));
    }

    private static SavedRows checked(SavedRows rows) {
        rows.check();
        return rows;
    }

    /** Whether the field at a path lies inside the column's values. */
    private static boolean holds(Column column, String path) {
        return path.startsWith(column.path() + ".");
    }

    private static Form editConstants(Column column, String path, Function<Form.Choice, Stream<String>> constants) {
        UnaryOperator<Form> change = form -> form.withContent(content -> content instanceof Form.Choice choice
                ? new Form.Choice(constants.apply(choice).toList())
                : content);
        if (holds(column, path)) {
            return edit(column, path, field -> List.of(new Form.Field(field.name(), change.apply(field.form()))));
        }
        return column.path().equals(path) ? change.apply(column.form()) : column.form();
    }

    private static Form edit(Column column, String path, Function<Form.Field, List<Form.Field>> change) {
        return edit(
                column.form(),
                List.of(path.substring(column.path().length() + 1).split("\\.", -1)),
                change);
    }

    private static Form edit(Form form, List<String> steps, Function<Form.Field, List<Form.Field>> change) {
        return form.withContent(content -> {
            if (!(content instanceof Form.Struct struct)) {
                return content;
            }
            List<Form.Field> fields = new ArrayList<>();
            for (Form.Field field : struct.fields()) {
                if (!field.name().equals(steps.getFirst())) {
                    fields.add(field);
                } else if (steps.size() == 1) {
                    fields.addAll(change.apply(field));
                } else {
                    fields.add(
                            new Form.Field(field.name(), edit(field.form(), steps.subList(1, steps.size()), change)));
                }
            }
            if (fields.stream().map(Form.Field::name).distinct().count() < fields.size()) {
                throw new SaveException("the record " + struct.text() + " would have two fields of one name");
            }
            return new Form.Struct(fields);
        });
    }
}
