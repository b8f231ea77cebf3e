package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What a system, hook or operation asks for with one of its parameters. */
public sealed interface Argument {
    /** The parameters that need nothing more said. */
    enum Simple implements Argument {
        ENTITY,
        ROWS,
        STEP,
        ENTITIES,
        COMMANDS,
        RANDOM,
        SELF,
        SIMULATION,
        MACHINE,
        /** In a transition, the state that was left or is next. */
        OTHER_STATE,
        /** What an operation's caller gives. */
        PASSED,
        /** A type that has not been generated yet. */
        UNRESOLVED
    }

    /** One of the types generated for a component, state or resource. */
    record Accessor(TypeElement record, Generated type, boolean resource, boolean optional, FieldUse fields)
            implements Argument {
        /** Whether it shows the entity or the chunk that the call is for. */
        public boolean followsRows() {
            return !resource
                    && switch (type) {
                        case VIEW, REF, COLUMNS_VIEW, COLUMNS -> true;
                        default -> false;
                    };
        }
    }

    /** The emitter or the batch of an event, the operations of a behavior, or the spawn of an entity class. */
    record Tool(TypeElement source, Generated type) implements Argument {}

    /** The event that is being heard, with its record unless it may be of any type. */
    record Event(@Nullable TypeElement record) implements Argument {}

    /** An interface of operations that the behavior calls on its own entity. */
    record Required(TypeElement type, List<Operation> operations) implements Argument {}

    /** With a {@code reaction}, it lists the entities that got that component, or lost it. */
    record Query(FilterModel filter, @Nullable TypeElement reaction, boolean added) implements Argument {}

    record Service(TypeName type, boolean writes) implements Argument {}
}
