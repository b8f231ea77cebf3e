package dev.colonnade.processor.model;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Proves that an entity class's components are components, and that its starting values belong to them. */
public final class EntityClassChecker {
    private EntityClassChecker() {}

    public static void check(TypeElement entityClass) {
        if (entityClass.getKind() != ElementKind.INTERFACE) {
            throw new DeclarationException(
                    entityClass, "%s is marked @EntityClass. Declare it as an interface.", entityClass.getSimpleName());
        }
        for (TypeElement component : Marker.ENTITY_CLASS.classes(entityClass, "components")) {
            if (!Marker.COMPONENT.isOn(component)) {
                throw new DeclarationException(
                        entityClass,
                        "%s lists %s, which is not a component. Mark it @Component.",
                        entityClass.getSimpleName(),
                        component.getSimpleName());
            }
        }
        Set<Element> components = new HashSet<>();
        collectComponents(entityClass, components);
        Set<Element> given = new HashSet<>();
        for (VariableElement constant : ElementFilter.fieldsIn(entityClass.getEnclosedElements())) {
            if (constant.asType() instanceof DeclaredType type && Marker.COMPONENT.isOn(type.asElement())) {
                checkStartingValue(constant, type.asElement(), components, given);
            }
        }
    }

    private static void checkStartingValue(
            VariableElement constant, Element component, Set<Element> components, Set<Element> given) {
        Element owner = Visibility.parentOf(constant);
        if (!components.contains(component)) {
            throw new DeclarationException(
                    constant,
                    "%s gives a starting %s, but has no such component. Add %2$s.class to its components.",
                    owner.getSimpleName(),
                    component.getSimpleName());
        }
        if (!given.add(component)) {
            throw new DeclarationException(
                    constant,
                    "%s gives two starting values for %s. Keep one.",
                    owner.getSimpleName(),
                    component.getSimpleName());
        }
    }

    private static void collectComponents(TypeElement type, Set<Element> components) {
        components.addAll(Marker.ENTITY_CLASS.classes(type, "components"));
        for (TypeMirror parent : type.getInterfaces()) {
            collectComponents((TypeElement) ((DeclaredType) parent).asElement(), components);
        }
    }
}
