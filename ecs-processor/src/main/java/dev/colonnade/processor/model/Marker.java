package dev.colonnade.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** The engine's annotations. They are known by name, so that the processor does not depend on the engine. */
public enum Marker {
    COMPONENT("Component"),
    RESOURCE("Resource"),
    ENTITY_REF("EntityRef"),
    ENTITY_CLASS("EntityClass"),
    EACH_ENTITY("EachEntity"),
    EACH_CHUNK("EachChunk"),
    EACH_STEP("EachStep"),
    SCHEDULE("Schedule"),
    WITH("With"),
    WITHOUT("Without"),
    CHANGED("Changed"),
    READS("Reads"),
    WRITES("Writes"),
    ROLE("internal.world.Role");

    public static final List<Marker> SYSTEMS = List.of(EACH_ENTITY, EACH_CHUNK, EACH_STEP);
    public static final List<Marker> SYSTEM_DETAILS = List.of(SCHEDULE, WITH, WITHOUT, CHANGED, READS, WRITES);

    private final String name;

    Marker(String name) {
        this.name = name;
    }

    public String qualifiedName() {
        return "dev.colonnade.ecs." + name;
    }

    boolean isOn(Element element) {
        return find(element).isPresent();
    }

    /** An attribute that the element's annotation gives explicitly. */
    <T> Optional<T> attribute(Element element, String attribute, Class<T> type) {
        return find(element).stream()
                .flatMap(annotation -> annotation.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(attribute))
                .map(entry -> entry.getValue().getValue())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** The elements of an array attribute. Those that do not resolve are left out, since the compiler reports them. */
    <T> List<T> values(Element element, String attribute, Class<T> type) {
        List<?> values = attribute(element, attribute, List.class).orElse(List.of());
        return values.stream()
                .map(value -> ((AnnotationValue) value).getValue())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    List<TypeElement> classes(Element element, String attribute) {
        return values(element, attribute, DeclaredType.class).stream()
                .filter(type -> type.getKind() == TypeKind.DECLARED)
                .map(type -> (TypeElement) type.asElement())
                .toList();
    }

    private Optional<? extends AnnotationMirror> find(Element element) {
        return element.getAnnotationMirrors().stream()
                .filter(annotation -> ((TypeElement)
                                annotation.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(qualifiedName()))
                .findFirst();
    }

    @Override
    public String toString() {
        return "@" + name;
    }
}
