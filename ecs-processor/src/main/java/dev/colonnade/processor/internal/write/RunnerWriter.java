package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.internal.model.Argument;
import dev.colonnade.processor.internal.model.BehaviorModel;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.Operation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Writes a behavior's {@code Runner}: the code that calls it, and the constants through which the engine finds that. */
final class RunnerWriter {
    private static final Map<Marker, String> PLAIN_HOOKS = new EnumMap<>(Map.of(
            Marker.ON_STATE_READY,
            "ready",
            Marker.ON_CREATE,
            "create",
            Marker.ON_MESH_LOADED,
            "start",
            Marker.ON_UPDATE,
            "update",
            Marker.ON_DESTROY,
            "destroy"));

    private final BehaviorModel behavior;
    private final ClassName name;
    private final Wiring wiring = new Wiring(Engine.BEHAVIOR_CONTEXT, "event", "handler", "state", "other");
    private final HookCalls calls;

    RunnerWriter(BehaviorModel behavior) {
        this.behavior = behavior;
        name = Generated.RUNNER.nameFor(behavior.element());
        calls = new HookCalls(behavior, wiring);
    }

    /** What the behavior's {@code Ops} offers: its operations, and a state machine's state. */
    static List<Operation> callable(BehaviorModel behavior) {
        Stream<Operation> state = Stream.ofNullable(behavior.states())
                .map(states -> new Operation("currentState", List.of(), ClassName.get(states), false));
        return Stream.concat(behavior.operations().stream(), state).toList();
    }

    /** The runner's method that carries out an operation. */
    static String methodFor(Operation operation) {
        return operation.name() + "Operation";
    }

    TypeSpec.Builder runner() {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addJavadoc("Calls {@link $T}. For the engine and generated code.\n", behavior.element())
                .addModifiers(FINAL)
                .superclass(Engine.BEHAVIOR_RUNNER);
        addConstants(type);
        ClassName source = ClassName.get(behavior.element());
        wiring.field(source, "behavior", CodeBlock.of("new $T()", source));
        wiring.field(Engine.FRAME, "frame", CodeBlock.of("context.frame()"));
        TypeElement states = behavior.states();
        if (states != null) {
            wiring.field(
                    ParameterizedTypeName.get(Engine.STATE_MACHINE, ClassName.get(states)),
                    "machine",
                    CodeBlock.of("context.machine(this, $T.class)", states));
            type.addMethod(transition("exit", Marker.ON_EXIT)).addMethod(transition("enter", Marker.ON_ENTER));
        }
        PLAIN_HOOKS.forEach((kind, method) -> {
            if (!behavior.methods(kind).isEmpty()) {
                type.addMethod(hooks(Specs.override(method), kind));
            }
        });
        if (!behavior.methods(Marker.ON_EVENT).isEmpty()) {
            type.addMethod(handle());
        }
        addOperations(type);
        behavior.required()
                .forEach(required -> type.addType(RequiredWriter.calls(calls.implementationOf(required), required)));
        return wiring.addTo(type);
    }

    private void addConstants(TypeSpec.Builder type) {
        CodeBlock hooks = PLAIN_HOOKS.entrySet().stream()
                .filter(hook -> !behavior.methods(hook.getKey()).isEmpty())
                .map(hook -> CodeBlock.of(
                        "$T.Hook.$L", Engine.BEHAVIOR_TYPE, hook.getValue().toUpperCase(Locale.ROOT)))
                .collect(CodeBlock.joining(", "));
        Stream<TypeElement> events =
                behavior.arguments(Argument.Event.class).flatMap(event -> Stream.ofNullable(event.record()));
        Stream<Operation> required = behavior.required().stream().flatMap(needs -> needs.operations().stream());
        TypeName classList = ParameterizedTypeName.get(
                ClassName.get(List.class),
                ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class)));
        type.addField(FieldSpec.builder(classList, "RECORDS", PUBLIC, STATIC, FINAL)
                        .initializer(classes(behavior.records().stream()))
                        .build())
                .addField(FieldSpec.builder(Engine.BEHAVIOR_TYPE, "TYPE", PUBLIC, STATIC, FINAL)
                        .initializer(
                                "new $T($>$>\n$S,\n$T.of($L),\n$L,\n$L,\n$L,\n$L,\n$T::new)$<$<",
                                Engine.BEHAVIOR_TYPE,
                                behavior.element().getSimpleName(),
                                Set.class,
                                hooks,
                                Specs.list(behavior.methods(Marker.ON_EVENT).stream()
                                        .map(RunnerWriter::pattern)),
                                classes(events),
                                Specs.strings(behavior.operations().stream()
                                        .map(Operation::signature)
                                        .toList()),
                                Specs.strings(required.map(Operation::signature).toList()),
                                name)
                        .build());
    }

    /** An event's name is read when the game runs, since its jar may have renamed it. */
    private static CodeBlock pattern(BehaviorModel.Method handler) {
        return handler.arguments().stream()
                .flatMap(argument ->
                        argument instanceof Argument.Event event ? Stream.ofNullable(event.record()) : Stream.empty())
                .map(record -> CodeBlock.of("$T.TYPE.name()", Generated.TYPE.nameFor(record)))
                .findFirst()
                .orElseGet(() -> CodeBlock.of("$S", handler.pattern()));
    }

    private MethodSpec transition(String method, Marker kind) {
        TypeName anyEnum =
                ParameterizedTypeName.get(ClassName.get(Enum.class), WildcardTypeName.subtypeOf(Object.class));
        return hooks(Specs.override(method).addParameter(anyEnum, "state").addParameter(anyEnum, "other"), kind);
    }

    /** Calls the hooks of one kind in order, as long as the entity lives. The state is read once, before the first. */
    private MethodSpec hooks(MethodSpec.Builder method, Marker kind) {
        List<BehaviorModel.Method> hooks = behavior.methods(kind);
        if (kind == Marker.ON_UPDATE
                && hooks.stream().anyMatch(hook -> !hook.states().isEmpty())) {
            method.addStatement("var state = machine.currentState()");
        }
        for (int i = 0; i < hooks.size(); i++) {
            List<CodeBlock> conditions = new ArrayList<>();
            if (i > 0) {
                conditions.add(CodeBlock.of("!frame.isGone()"));
            }
            if (!hooks.get(i).states().isEmpty()) {
                conditions.add(hooks.get(i).states().stream()
                        .map(state -> CodeBlock.of("state == $T.$N", Objects.requireNonNull(behavior.states()), state))
                        .collect(CodeBlock.joining(" || ", "(", ")")));
            }
            if (conditions.isEmpty()) {
                method.addStatement(calls.call(hooks.get(i)));
            } else {
                method.beginControlFlow("if ($L)", CodeBlock.join(conditions, " && "))
                        .addStatement(calls.call(hooks.get(i)))
                        .endControlFlow();
            }
        }
        return method.build();
    }

    private MethodSpec handle() {
        MethodSpec.Builder method = Specs.override("handle")
                .addParameter(int.class, "handler")
                .addParameter(Engine.EVENT_VIEW, "event")
                .returns(boolean.class)
                .beginControlFlow("switch (handler)");
        List<BehaviorModel.Method> handlers = behavior.methods(Marker.ON_EVENT);
        for (int i = 0; i < handlers.size(); i++) {
            boolean answers = handlers.get(i).element().getReturnType().getKind() == TypeKind.BOOLEAN;
            method.beginControlFlow("case $L ->", i)
                    .addStatement("$L$L", answers ? "return " : "", calls.call(handlers.get(i)))
                    .addCode(answers ? "" : "return false;\n")
                    .endControlFlow();
        }
        return method.addStatement("default -> throw new $T(handler)", IndexOutOfBoundsException.class)
                .endControlFlow()
                .build();
    }

    private void addOperations(TypeSpec.Builder type) {
        List<BehaviorModel.Method> declared = behavior.methods(Marker.OP);
        List<Operation> operations = callable(behavior);
        for (int i = 0; i < operations.size(); i++) {
            Operation operation = operations.get(i);
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder(methodFor(operation)).returns(operation.result());
            for (int p = 0; p < operation.parameters().size(); p++) {
                method.addParameter(operation.parameters().get(p).type(), "argument" + p);
            }
            CodeBlock call = i < declared.size()
                    ? calls.call(declared.get(i))
                    : CodeBlock.of(
                            "machine.$N($L)",
                            operation.name(),
                            operation.parameters().isEmpty() ? "" : "argument0");
            type.addMethod(method.addStatement("$L$L", operation.result().equals(TypeName.VOID) ? "" : "return ", call)
                    .build());
        }
        if (!operations.isEmpty()) {
            type.addMethod(RequiredWriter.invoke(behavior.operations()));
        }
    }

    private static CodeBlock classes(Stream<TypeElement> types) {
        return Specs.list(types.distinct().map(type -> CodeBlock.of("$T.class", type)));
    }
}
