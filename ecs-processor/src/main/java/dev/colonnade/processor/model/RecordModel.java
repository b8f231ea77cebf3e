package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.TypeElement;

/**
 * A component or resource.
 *
 * @param name its declared name
 */
public record RecordModel(TypeElement element, String name, boolean resource, Member.Branch root) {
    public ClassName className() {
        return ClassName.get(element);
    }

    public ClassName generated(Generated type) {
        return type.nameFor(element);
    }
}
