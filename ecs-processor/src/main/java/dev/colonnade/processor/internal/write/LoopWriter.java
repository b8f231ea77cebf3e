package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Argument;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.SystemModel;
import dev.colonnade.processor.internal.model.SystemReader;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Writes one system's loop. Its constructor obtains the arguments once, and {@code run} calls the system with them. */
final class LoopWriter {
    private final SystemModel system;
    private final Wiring wiring = new Wiring(Engine.SYSTEM_CONTEXT, "row", "rowCount");
    private final CodeBlock.Builder beforeRows = CodeBlock.builder();
    private final CodeBlock.Builder eachRow = CodeBlock.builder();
    private final CodeBlock.Builder afterRows = CodeBlock.builder();

    LoopWriter(SystemModel system) {
        this.system = system;
    }

    TypeSpec loop(ClassName name) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (int i = 0; i < system.arguments().size(); i++) {
            arguments.add(bind(
                    system.arguments().get(i),
                    system.method().getParameters().get(i).getSimpleName().toString()));
        }
        CodeBlock call = CodeBlock.of(
                "$T.$N($L)",
                ClassName.get(SystemReader.ownerOf(system.method())),
                system.method().getSimpleName().toString(),
                CodeBlock.join(arguments, ",$W"));
        MethodSpec.Builder run = Specs.override("run").addParameter(int.class, "rowCount");
        if (system.kind() == Marker.EACH_ENTITY) {
            run.addCode(beforeRows.build())
                    .beginControlFlow("try")
                    .beginControlFlow("for (int row = 0; row < rowCount; row++)")
                    .addCode(eachRow.build())
                    .addStatement(call)
                    .endControlFlow()
                    .nextControlFlow("finally")
                    .addCode(afterRows.build())
                    .endControlFlow();
        } else {
            run.addStatement(call);
        }
        return wiring.addTo(TypeSpec.classBuilder(name))
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(Engine.SYSTEM_LOOP)
                .addMethod(run.build())
                .build();
    }

    /** Sets up an argument, and returns the expression that passes it. */
    private CodeBlock bind(Argument argument, String name) {
        return switch (argument) {
            case Argument.Simple simple -> bindSimple(simple, name);
            case Argument.Accessor accessor -> bindAccessor(accessor, name);
            case Argument.Tool tool -> wiring.tool(tool, name);
            case Argument.Service service -> wiring.service(service, name);
            case Argument.Query query -> {
                CodeBlock reaction = query.reaction() == null
                        ? CodeBlock.of("")
                        : CodeBlock.of(", $T.class, $L", query.reaction(), query.added());
                yield wiring.field(
                        Engine.api("Query"),
                        name,
                        CodeBlock.of("context.query($L$L)", Wiring.filter(query.filter()), reaction));
            }
            case Argument.Event _, Argument.Required _ ->
                throw new IllegalArgumentException("A system cannot take " + argument);
        };
    }

    private CodeBlock bindSimple(Argument.Simple simple, String name) {
        return switch (simple) {
            case STEP -> wiring.fromContext("Step", name, "step");
            case ENTITIES -> wiring.fromContext("Entities", name, "entities");
            case COMMANDS -> wiring.fromContext("Commands", name, "commands");
            case ROWS -> wiring.fromContext("Rows", name, "rows");
            case ENTITY -> CodeBlock.of("$L.entity(row)", wiring.fromContext("Rows", name, "rows"));
            case RANDOM ->
                system.kind() == Marker.EACH_STEP
                        ? wiring.fromContext("GameRandom", name, "random")
                        : CodeBlock.of("$L.random(row)", wiring.fromContext("Rows", name, "rows"));
            default -> throw new IllegalArgumentException("A system cannot take " + simple);
        };
    }

    private CodeBlock bindAccessor(Argument.Accessor accessor, String name) {
        TypeElement record = accessor.record();
        ClassName type = accessor.type().nameFor(record);
        return switch (accessor.type()) {
            case LOOKUP, EDITOR -> wiring.byHandle(accessor, name);
            case COMMANDS -> wiring.wrapper(type, name, CodeBlock.of("context.commands($T.class)", record));
            case REDUCTION -> wiring.wrapper(type, name, CodeBlock.of("context.reduction($T.class)", record));
            case COLUMNS, COLUMNS_VIEW -> bindColumns(accessor, name);
            default -> accessor.resource() ? wiring.resource(accessor, name) : bindRow(accessor, name);
        };
    }

    private CodeBlock bindColumns(Argument.Accessor accessor, String name) {
        CodeBlock cursors = CodeBlock.of(
                "context.columns($T.class, $L)",
                accessor.record(),
                accessor.type().writes());
        if (accessor.optional()) {
            cursors = wiring.field(Engine.CURSOR_SET, name + "Cursors", cursors);
        }
        CodeBlock view = wiring.wrapper(Generated.COLUMNS.nameFor(accessor.record()), name, cursors);
        return accessor.optional() ? CodeBlock.of("$L.isPresent() ? $L : null", cursors, view) : view;
    }

    private CodeBlock bindRow(Argument.Accessor accessor, String name) {
        boolean writes = accessor.type().writes();
        CodeBlock staging = wiring.field(
                Engine.STAGED_RECORD,
                name + "Staging",
                CodeBlock.of(
                        "context.staged($T.class, $L, $L, $L)",
                        accessor.record(),
                        writes,
                        Specs.strings(accessor.fields().used()),
                        Specs.strings(writes ? accessor.fields().written() : List.of())));
        CodeBlock view = wiring.wrapper(RowWriter.nameIn(Generated.TYPE.nameFor(accessor.record())), name, staging);
        beforeRows.addStatement("$L.load()", staging);
        eachRow.addStatement("$L.moveToRow(row)", view);
        afterRows.addStatement("$L.leaveRows()", view);
        if (!accessor.optional()) {
            return view;
        }
        String present = wiring.newName(name + "IfPresent");
        beforeRows.addStatement("var $N = $L.isPresent() ? $L : null", present, staging, view);
        return CodeBlock.of("$N", present);
    }
}
