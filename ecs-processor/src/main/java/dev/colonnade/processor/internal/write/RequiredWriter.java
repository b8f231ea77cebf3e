package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Argument;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Operation;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes both ends of a call to a required operation, whose two behaviors know nothing of one another. */
final class RequiredWriter {
    private RequiredWriter() {}

    /** The class that implements an interface of required operations. */
    static TypeSpec calls(ClassName name, Argument.Required required) {
        Wiring wiring = new Wiring(Engine.BEHAVIOR_CONTEXT, "arguments");
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(ClassName.get(required.type()));
        for (Operation operation : required.operations()) {
            CodeBlock target = wiring.field(
                    Engine.REQUIRED_OPERATION,
                    operation.name() + "Operation",
                    CodeBlock.of("context.required($S)", operation.signature()));
            MethodSpec.Builder method = Specs.override(operation.name())
                    .returns(operation.result())
                    .varargs(operation.varargs())
                    .addStatement("$T arguments = $L.arguments()", Engine.ARGUMENTS, target);
            for (int i = 0; i < operation.parameters().size(); i++) {
                TypeName parameter = operation.parameters().get(i).type();
                method.addParameter(parameter, "argument" + i)
                        .addStatement(put(parameter, i, CodeBlock.of("argument$L", i)));
            }
            method.addStatement("$L.call()", target);
            if (!operation.result().equals(TypeName.VOID)) {
                method.addStatement("return $L", take(operation.result(), 0));
            }
            type.addMethod(method.build());
        }
        return wiring.addTo(type).build();
    }

    /** The runner's method that takes such calls. */
    static MethodSpec invoke(List<Operation> operations) {
        MethodSpec.Builder method = Specs.override("invoke")
                .addParameter(int.class, "operation")
                .addParameter(Engine.ARGUMENTS, "arguments")
                .beginControlFlow("switch (operation)");
        for (int index = 0; index < operations.size(); index++) {
            Operation operation = operations.get(index);
            CodeBlock call = CodeBlock.of(
                    "$N($L)",
                    RunnerWriter.methodFor(operation),
                    IntStream.range(0, operation.parameters().size())
                            .mapToObj(i -> take(operation.parameters().get(i).type(), i))
                            .collect(CodeBlock.joining(",$W")));
            method.addStatement(
                    "case $L -> $L",
                    index,
                    operation.result().equals(TypeName.VOID) ? call : put(operation.result(), 0, call));
        }
        return method.addStatement("default -> throw new $T(operation)", IndexOutOfBoundsException.class)
                .endControlFlow()
                .build();
    }

    private static CodeBlock put(TypeName type, int index, CodeBlock value) {
        return type.isPrimitive()
                ? CodeBlock.of("arguments.words[$L] = $L", index, Encoding.toWord(contentOf(type), value))
                : CodeBlock.of("arguments.objects[$L] = $L", index, value);
    }

    private static CodeBlock take(TypeName type, int index) {
        if (type.isPrimitive()) {
            return Encoding.fromWord(contentOf(type), CodeBlock.of("arguments.words[$L]", index));
        }
        return type.equals(ClassName.OBJECT)
                ? CodeBlock.of("arguments.objects[$L]", index)
                : CodeBlock.of("($T) arguments.objects[$L]", type, index);
    }

    private static Content contentOf(TypeName primitive) {
        return Content.valueOf(primitive.toString().toUpperCase(Locale.ROOT));
    }
}
