package dev.colonnade.storage.column;

/** The columns of a component whose fields are all floats, read-only. Only {@link FloatColumns} implements it. */
public interface FloatColumnsView {
    int columnCount();

    /** A column by its field's place in the component. */
    FloatColumnView column(int index);
}
