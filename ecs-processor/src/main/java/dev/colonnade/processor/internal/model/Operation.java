package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** An operation as its caller sees it. */
public record Operation(String name, List<Parameter> parameters, TypeName result, boolean varargs) {
    public record Parameter(String name, TypeName type) {}

    static Operation of(ExecutableElement method, List<? extends VariableElement> passed) {
        return new Operation(
                method.getSimpleName().toString(),
                passed.stream()
                        .map(parameter -> new Parameter(
                                parameter.getSimpleName().toString(), typeOf(parameter, parameter.asType())))
                        .toList(),
                typeOf(method, method.getReturnType()),
                method.isVarArgs());
    }

    /** Keeps {@code @Nullable}, which a game's null checker reads from the generated {@code Ops}. */
    private static TypeName typeOf(Element declaration, TypeMirror type) {
        boolean object = !type.getKind().isPrimitive() && type.getKind() != TypeKind.VOID;
        return object && Marker.isNullable(declaration, type) ? Member.orNull(TypeName.get(type)) : TypeName.get(type);
    }

    /** Such as {@code heal(int)}, which an overriding method has in common with the one that it overrides. */
    String nameAndTypes() {
        return parameters.stream()
                .map(parameter -> parameter.type().withoutAnnotations().toString())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    /** Such as {@code void heal(int)}. A required operation is provided by one with the same signature. */
    public String signature() {
        return result.withoutAnnotations() + " " + nameAndTypes();
    }
}
