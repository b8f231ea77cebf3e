package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import javax.lang.model.element.TypeElement;

/** What a system asks for with one of its parameters. */
public sealed interface Argument {
    /** The parameters that need nothing more said. */
    enum Simple implements Argument {
        ENTITY,
        ROWS,
        STEP,
        ENTITIES,
        COMMANDS,
        RANDOM
    }

    /** One of the types generated for a component or resource. */
    record Accessor(TypeElement record, Generated type, boolean resource, boolean optional, FieldUse fields)
            implements Argument {
        /** Whether it shows the entity or the chunk that the system is called for. */
        public boolean followsRows() {
            return !resource
                    && switch (type) {
                        case VIEW, REF, COLUMNS_VIEW, COLUMNS -> true;
                        default -> false;
                    };
        }
    }

    record Query(FilterModel filter) implements Argument {}

    record Service(TypeName type, boolean writes) implements Argument {}
}
