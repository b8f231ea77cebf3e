package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** The types generated for a record, a behavior or an entity class. */
public enum Generated {
    TYPE("Type"),
    VIEW("View"),
    REF("Ref"),
    COLUMNS_VIEW("ColumnsView"),
    COLUMNS("Columns"),
    LOOKUP("Lookup"),
    EDITOR("Editor"),
    COMMANDS("Commands"),
    REDUCTION("Reduction"),
    EVENT_VIEW("View"),
    EMITTER("Emitter"),
    EVENTS("Events"),
    OPS("Ops"),
    RUNNER("Runner"),
    SPAWN("Spawn");

    private final String suffix;

    Generated(String suffix) {
        this.suffix = suffix;
    }

    public ClassName nameFor(TypeElement record) {
        return ClassName.get(ClassName.get(record).packageName(), record.getSimpleName() + suffix);
    }

    /** Which generated type this is, if it is one. */
    static Optional<Generated> roleOf(TypeElement type) {
        return Marker.ROLE.attribute(type, "as", String.class).map(Generated::valueOf);
    }

    /** What a generated type was generated for. */
    static TypeElement sourceOf(TypeElement type) {
        return Marker.ROLE.type(type, "of").orElseThrow();
    }

    /** The type that extends this read-only one with setters. */
    Optional<Generated> writable() {
        return switch (this) {
            case VIEW -> Optional.of(REF);
            case COLUMNS_VIEW -> Optional.of(COLUMNS);
            case LOOKUP -> Optional.of(EDITOR);
            default -> Optional.empty();
        };
    }

    /** Whether it writes the record directly. */
    public boolean writes() {
        return this == REF || this == COLUMNS || this == EDITOR;
    }
}
