package dev.colonnade.processor.internal.model;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/**
 * The constants of an entity class or behavior that give a component or state its starting value. A behavior has code, which
 * may want constants of its own, so there only those that are named as defaults count.
 */
final class StartingValues {
    private StartingValues() {}

    /** By their records. */
    static Map<TypeElement, VariableElement> of(TypeElement owner) {
        Map<TypeElement, VariableElement> constants = new LinkedHashMap<>();
        for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            if (!(field.asType() instanceof DeclaredType type) || !isOnEntities(type.asElement())) {
                continue;
            }
            if (!owner.getKind().isInterface()
                    && !field.getSimpleName().toString().matches("(.*_)?DEFAULTS")) {
                continue;
            }
            if (!field.getModifiers().contains(Modifier.FINAL)
                    || field.getModifiers().contains(Modifier.PRIVATE)) {
                throw new DeclarationException(
                        field,
                        "%s.%s gives its entities' starting %s. Make it final and not private, or move it to another class.",
                        owner.getSimpleName(),
                        field.getSimpleName(),
                        type.asElement().getSimpleName());
            }
            if (constants.put((TypeElement) type.asElement(), field) != null) {
                throw new DeclarationException(
                        field,
                        "%s gives two starting values for %s. Keep one.",
                        owner.getSimpleName(),
                        type.asElement().getSimpleName());
            }
        }
        return constants;
    }

    static boolean isOnEntities(Element record) {
        return Marker.COMPONENT.isOn(record) || Marker.STATE.isOn(record);
    }
}
