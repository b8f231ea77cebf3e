package dev.colonnade.processor.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The engine's annotations. They are known by name, so that the processor does not depend on the engine. */
public enum Marker {
    COMPONENT("Component"),
    RESOURCE("Resource"),
    STATE("State"),
    EVENT("event.Event"),
    TRANSIENT("Transient"),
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
    TAGGED("Tagged"),
    ADDED("Added"),
    REMOVED("Removed"),
    BEHAVIOR("behavior.Behavior"),
    ON_STATE_READY("behavior.OnStateReady"),
    ON_CREATE("behavior.OnCreate"),
    /** The scene's name for a hook that runs in an entity's first step. */
    ON_MESH_LOADED("dev.colonnade.scene.", "OnMeshLoaded"),
    ON_UPDATE("behavior.OnUpdate"),
    ON_EVENT("behavior.OnEvent"),
    ON_DESTROY("behavior.OnDestroy"),
    ON_ENTER("behavior.OnEnter"),
    ON_EXIT("behavior.OnExit"),
    OP("behavior.Op"),
    REQUIRES("behavior.Requires"),
    ROLE("internal.type.Role");

    public static final List<Marker> RECORDS = List.of(COMPONENT, RESOURCE, STATE, EVENT);

    /** The methods of a behavior, operations included. */
    public static final List<Marker> HOOKS =
            List.of(ON_STATE_READY, ON_CREATE, ON_MESH_LOADED, ON_UPDATE, ON_EVENT, ON_DESTROY, ON_ENTER, ON_EXIT, OP);

    public static final List<Marker> SYSTEMS = List.of(EACH_ENTITY, EACH_CHUNK, EACH_STEP);
    /** Those that mean something only on a system or hook, or on its parameter. */
    public static final List<Marker> DETAILS =
            List.of(SCHEDULE, WITH, WITHOUT, CHANGED, READS, WRITES, TAGGED, ADDED, REMOVED);

    private final String name;

    Marker(String name) {
        this("dev.colonnade.ecs.", name);
    }

    Marker(String prefix, String name) {
        this.name = prefix + name;
    }

    public String qualifiedName() {
        return name;
    }

    boolean isOn(Element element) {
        return find(element).isPresent();
    }

    boolean isOn(TypeMirror type) {
        return type.getAnnotationMirrors().stream().anyMatch(this::is);
    }

    /** Those of some markers that are on an element. */
    static List<Marker> on(Element element, List<Marker> markers) {
        return markers.stream().filter(marker -> marker.isOn(element)).toList();
    }

    /** Whether a declaration or its type is marked {@code @Nullable}, whoever's annotation that is. */
    static boolean isNullable(@Nullable Element declaration, TypeMirror type) {
        return Stream.concat(
                        declaration == null ? Stream.empty() : declaration.getAnnotationMirrors().stream(),
                        type.getAnnotationMirrors().stream())
                .anyMatch(annotation -> annotation
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .contentEquals("Nullable"));
    }

    /** An attribute that names one class. */
    Optional<TypeElement> type(Element element, String attribute) {
        return attribute(element, attribute, DeclaredType.class).map(type -> (TypeElement) type.asElement());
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

    Optional<? extends AnnotationMirror> find(Element element) {
        return element.getAnnotationMirrors().stream().filter(this::is).findFirst();
    }

    private boolean is(AnnotationMirror annotation) {
        return ((TypeElement) annotation.getAnnotationType().asElement())
                .getQualifiedName()
                .contentEquals(qualifiedName());
    }

    @Override
    public String toString() {
        return "@" + name.substring(name.lastIndexOf('.') + 1);
    }
}
