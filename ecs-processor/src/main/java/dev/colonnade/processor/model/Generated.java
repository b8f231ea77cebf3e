package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.TypeElement;

/** The types generated for a record. */
public enum Generated {
    TYPE("Type"),
    VIEW("View"),
    REF("Ref"),
    COLUMNS_VIEW("ColumnsView"),
    COLUMNS("Columns"),
    LOOKUP("Lookup"),
    EDITOR("Editor"),
    COMMANDS("Commands"),
    REDUCTION("Reduction");

    private final String suffix;

    Generated(String suffix) {
        this.suffix = suffix;
    }

    public ClassName nameFor(TypeElement record) {
        return ClassName.get(ClassName.get(record).packageName(), record.getSimpleName() + suffix);
    }

    /** Whether it writes the record directly. */
    public boolean writes() {
        return this == REF || this == COLUMNS || this == EDITOR;
    }
}
