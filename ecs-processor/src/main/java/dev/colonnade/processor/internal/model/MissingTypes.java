package dev.colonnade.processor.internal.model;

import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Systems and hooks whose parameters name types that do not exist, or not yet. */
public final class MissingTypes {
    /** By the end of a generated type's name: what it is generated for, with %s for the rest of the name. */
    private static final Map<String, String> REMEDIES = Map.of(
            "Emitter", "%s is not a declared event. Declare it: @Event(\"name\") record %1$s(...).",
            "Events", "%s is not a declared event. Declare it: @Event(\"name\") record %1$s(...).",
            "Ops", "%s is not a behavior. Mark it @Behavior.",
            "Spawn", "%s is not an entity class. Mark it @EntityClass.",
            "View", "%s is not a declared event, state, component or resource. Mark its record as one.",
            "Lookup", "%s is not a declared state or component. Mark its record as one.",
            "Ref", "%s is not a declared state, component or resource. Mark its record as one.");

    private MissingTypes() {}

    public static boolean isResolved(TypeElement owner) {
        return unresolved(owner).findAny().isEmpty();
    }

    /** Whether one is in what an operation returns or is passed. A parameter of such a type itself is supplied instead. */
    public static boolean isInOperationsOf(TypeElement owner) {
        return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(Marker.OP::isOn)
                .flatMap(method -> Stream.concat(
                        Stream.of(method.getReturnType()),
                        method.getParameters().stream()
                                .map(VariableElement::asType)
                                .filter(type -> !isMissing(type))))
                .flatMap(Visibility::partsOf)
                .anyMatch(MissingTypes::isMissing);
    }

    /**
     * Whether a type does not exist, or not yet. If a class file names a type before it is generated again, as when an IDE has
     * deleted it and compiles only some sources, javac goes on telling processors that it is an error and has no members. It
     * does give its annotations.
     */
    static boolean isMissing(TypeMirror type) {
        return type.getKind() == TypeKind.ERROR && !Marker.ROLE.isOn(((DeclaredType) type).asElement());
    }

    /** Throws for a type that looks as if it should have been generated. The compiler reports any other. */
    public static void explain(TypeElement owner) {
        unresolved(owner).forEach(parameter -> {
            String name = ((DeclaredType) parameter.asType())
                    .asElement()
                    .getSimpleName()
                    .toString();
            REMEDIES.forEach((suffix, remedy) -> {
                if (name.endsWith(suffix)) {
                    throw new DeclarationException(
                            parameter,
                            "There is no %s. Unless it only lacks an import, %s",
                            name,
                            remedy.formatted(name.substring(0, name.length() - suffix.length())));
                }
            });
        });
    }

    private static Stream<? extends VariableElement> unresolved(TypeElement owner) {
        return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(method -> SystemReader.isSystem(method) || BehaviorReader.isHook(method))
                .flatMap(method -> method.getParameters().stream())
                .filter(parameter -> isMissing(parameter.asType()));
    }
}
