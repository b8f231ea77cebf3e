package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** An operation as its caller sees it. */
public record Operation(String name, List<Parameter> parameters, TypeName result) {
    public record Parameter(String name, TypeName type) {}

    static Operation of(ExecutableElement method, List<? extends VariableElement> passed) {
        return new Operation(
                method.getSimpleName().toString(),
                passed.stream()
                        .map(parameter ->
                                new Parameter(parameter.getSimpleName().toString(), TypeName.get(parameter.asType())))
                        .toList(),
                TypeName.get(method.getReturnType()));
    }

    /** Such as {@code void heal(int)}. A required operation is provided by one with the same signature. */
    public String signature() {
        return parameters.stream()
                .map(parameter -> parameter.type().toString())
                .collect(Collectors.joining(", ", result + " " + name + "(", ")"));
    }
}
