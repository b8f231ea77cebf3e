package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.TypeElement;

/**
 * A component or resource.
 *
 * @param name its declared name
 */
public record RecordModel(TypeElement element, String name, Kind kind, Member.Branch root) {
    /** Mirrors the engine's {@code RecordType.Kind}. */
    public enum Kind {
        COMPONENT,
        DERIVED_COMPONENT,
        RESOURCE
    }

    public ClassName className() {
        return ClassName.get(element);
    }

    public ClassName generated(Generated type) {
        return type.nameFor(element);
    }
}
