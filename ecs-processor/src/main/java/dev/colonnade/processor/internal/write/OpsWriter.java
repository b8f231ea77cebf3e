package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.BehaviorModel;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Operation;

/** Writes a behavior's {@code Ops}, which calls its operations on any entity. */
final class OpsWriter {
    private OpsWriter() {}

    static TypeSpec.Builder operations(BehaviorModel behavior) {
        TypeSpec.Builder type = TypeSpec.classBuilder(Generated.OPS.nameFor(behavior.element()))
                .addModifiers(FINAL)
                .addSuperinterface(Engine.ACCESSOR);
        Specs.wrapping(type, Engine.OPERATION_ACCESS, "access", PUBLIC)
                .addMethod(Specs.byHandle("has")
                        .addAnnotation(Override.class)
                        .returns(boolean.class)
                        .addStatement("return access.has(entity)")
                        .build());
        RunnerWriter.callable(behavior).forEach(operation -> type.addMethod(call(behavior, operation)));
        return Specs.forGames(
                type,
                behavior.element(),
                Generated.OPS,
                "Calls the operations of {@link $T} on any entity that has it, by handle.");
    }

    private static MethodSpec call(BehaviorModel behavior, Operation operation) {
        NameAllocator names = new NameAllocator();
        operation.parameters().forEach(parameter -> names.newName(parameter.name()));
        String entity = names.newName("entity");
        String runner = names.newName("runner");
        MethodSpec.Builder method = Specs.publicMethod(operation.name())
                .addParameter(long.class, entity)
                .returns(operation.result())
                .varargs(operation.varargs());
        operation.parameters().forEach(parameter -> method.addParameter(parameter.type(), parameter.name()));
        return method.addStatement(
                        "var $N = ($T) this.access.enter($N)",
                        runner,
                        Generated.RUNNER.nameFor(behavior.element()),
                        entity)
                .beginControlFlow("try")
                .addStatement(
                        "$L$N.$N($L)",
                        operation.result().equals(TypeName.VOID) ? "" : "return ",
                        runner,
                        RunnerWriter.methodFor(operation),
                        operation.parameters().stream()
                                .map(parameter -> CodeBlock.of("$N", parameter.name()))
                                .collect(CodeBlock.joining(", ")))
                .nextControlFlow("finally")
                .addStatement("this.access.leave()")
                .endControlFlow()
                .build();
    }
}
