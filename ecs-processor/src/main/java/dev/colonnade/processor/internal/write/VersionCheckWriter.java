package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.Shape;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * Makes a record's {@code Type} check, as it loads, the records in it that other files declare. Those can be compiled again
 * without it, and if two of their fields changed places the old code would still link, and swap the values.
 */
final class VersionCheckWriter {
    private VersionCheckWriter() {}

    static void addTo(TypeSpec.Builder type, RecordModel record) {
        List<Shape.Struct> foreign = record.root()
                .shape()
                .structs()
                .filter(struct -> !outermost(struct.type()).equals(outermost(record.element())))
                .distinct()
                .toList();
        if (!foreign.isEmpty()) {
            CodeBlock.Builder checks = CodeBlock.builder();
            foreign.forEach(
                    struct -> checks.addStatement("checkUnchanged($T.class, $S)", struct.type(), describe(struct)));
            type.addStaticBlock(checks.build()).addMethod(checkUnchanged(record));
        }
    }

    private static MethodSpec checkUnchanged(RecordModel record) {
        TypeName anyClass =
                ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));
        return MethodSpec.methodBuilder("checkUnchanged")
                .addModifiers(PRIVATE, STATIC)
                .addParameter(anyClass, "record")
                .addParameter(String.class, "expected")
                .addStatement("var found = new $T($S)", StringJoiner.class, ", ")
                .beginControlFlow("for (var field : record.getRecordComponents())")
                .addStatement(
                        "found.add(field.getGenericType().getTypeName().replace('$$', '.') + ' ' + field.getName())")
                .endControlFlow()
                .beginControlFlow("for (var field : record.getDeclaredFields())")
                .beginControlFlow("if (field.getName().equals($S))", "DEFAULTS")
                .addStatement("found.add(field.getName())")
                .endControlFlow()
                .endControlFlow()
                .beginControlFlow("if (!found.toString().equals(expected))")
                .addStatement(
                        "throw new $T($S$W.formatted(record.getName(), expected, found))",
                        IllegalStateException.class,
                        record.element().getSimpleName()
                                + " was compiled against %s(%s), which is now (%s). Compile it again.")
                .endControlFlow()
                .build();
    }

    private static String describe(Shape.Struct struct) {
        return Stream.concat(
                        struct.fields().stream()
                                .map(field -> field.type().toString().replace('$', '.') + " " + field.name()),
                        struct.hasDefaults() ? Stream.of("DEFAULTS") : Stream.empty())
                .collect(Collectors.joining(", "));
    }

    private static ClassName outermost(TypeElement type) {
        return ClassName.get(type).topLevelClassName();
    }
}
