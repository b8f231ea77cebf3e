package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Argument;
import dev.colonnade.processor.model.FilterModel;
import dev.colonnade.processor.model.Generated;
import dev.colonnade.processor.model.Marker;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.SystemReader;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Writes one system's loop. Its constructor obtains the arguments once, and {@code run} calls the system with them. */
final class LoopWriter {
    private final SystemModel system;
    private final NameAllocator names = new NameAllocator();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final MethodSpec.Builder constructor =
            MethodSpec.constructorBuilder().addParameter(Engine.SYSTEM_CONTEXT, "context");
    private final CodeBlock.Builder beforeRows = CodeBlock.builder();
    private final CodeBlock.Builder eachRow = CodeBlock.builder();
    private final CodeBlock.Builder afterRows = CodeBlock.builder();

    LoopWriter(SystemModel system) {
        this.system = system;
        List.of("context", "row", "rowCount").forEach(names::newName);
    }

    static CodeBlock filter(FilterModel filter) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.with($L)", Engine.FILTER, classes(filter.required()));
        if (!filter.excluded().isEmpty()) {
            code.add(".without($L)", classes(filter.excluded()));
        }
        if (!filter.watched().isEmpty()) {
            code.add(".changed($L)", classes(filter.watched()));
        }
        return code.build();
    }

    static CodeBlock strings(List<String> values) {
        return CodeBlock.of(
                "$T.of($L)",
                List.class,
                values.stream().map(value -> CodeBlock.of("$S", value)).collect(CodeBlock.joining(", ")));
    }

    TypeSpec loop(ClassName name) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (int i = 0; i < system.arguments().size(); i++) {
            String parameter =
                    system.method().getParameters().get(i).getSimpleName().toString();
            arguments.add(bind(system.arguments().get(i), names.newName(parameter)));
        }
        CodeBlock call = CodeBlock.of(
                "$T.$N($L)",
                ClassName.get(SystemReader.ownerOf(system.method())),
                system.method().getSimpleName().toString(),
                CodeBlock.join(arguments, ",$W"));
        MethodSpec.Builder run =
                Specs.publicMethod("run").addAnnotation(Override.class).addParameter(int.class, "rowCount");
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
        return TypeSpec.classBuilder(name)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(Engine.SYSTEM_LOOP)
                .addFields(fields)
                .addMethod(constructor.build())
                .addMethod(run.build())
                .build();
    }

    /** Sets up an argument, and returns the expression that passes it. */
    private CodeBlock bind(Argument argument, String name) {
        return switch (argument) {
            case Argument.Simple simple -> bindSimple(simple, name);
            case Argument.Accessor accessor ->
                system.kind() == Marker.EACH_ENTITY && accessor.followsRows()
                        ? bindRow(accessor, name)
                        : bindAccessor(accessor, name);
            case Argument.Query query ->
                field(Engine.api("Query"), name, CodeBlock.of("context.query($L)", filter(query.filter())));
            case Argument.Service service ->
                field(
                        service.type(),
                        name,
                        CodeBlock.of("context.service($T.class, $L)", service.type(), service.writes()));
        };
    }

    private CodeBlock bindSimple(Argument.Simple simple, String name) {
        return switch (simple) {
            case STEP -> fromContext("Step", name, "step");
            case ENTITIES -> fromContext("Entities", name, "entities");
            case COMMANDS -> fromContext("Commands", name, "commands");
            case ROWS -> fromContext("Rows", name, "rows");
            case ENTITY -> CodeBlock.of("$L.entity(row)", fromContext("Rows", name, "rows"));
            case RANDOM ->
                system.kind() == Marker.EACH_STEP
                        ? fromContext("GameRandom", name, "random")
                        : CodeBlock.of("$L.random(row)", fromContext("Rows", name, "rows"));
        };
    }

    private CodeBlock bindRow(Argument.Accessor accessor, String name) {
        boolean writes = accessor.type().writes();
        CodeBlock staging = field(
                Engine.STAGING,
                names.newName(name + "Staging"),
                CodeBlock.of(
                        "context.staged($T.class, $L, $L, $L)",
                        accessor.record(),
                        writes,
                        strings(accessor.fields().used()),
                        strings(writes ? accessor.fields().written() : List.of())));
        ClassName type = RowWriter.nameIn(Generated.TYPE.nameFor(accessor.record()));
        CodeBlock view = field(type, name, CodeBlock.of("new $T($L)", type, staging));
        beforeRows.addStatement("$L.load()", staging);
        eachRow.addStatement("$L.moveToRow(row)", view);
        afterRows.addStatement("$L.leaveRows()", view);
        if (!accessor.optional()) {
            return view;
        }
        String present = names.newName(name + "IfPresent");
        beforeRows.addStatement("var $N = $L.isPresent() ? $L : null", present, staging, view);
        return CodeBlock.of("$N", present);
    }

    private CodeBlock bindAccessor(Argument.Accessor accessor, String name) {
        TypeElement record = accessor.record();
        boolean writes = accessor.type().writes();
        ClassName type = switch (accessor.type()) {
            case VIEW, REF -> RowWriter.nameIn(Generated.TYPE.nameFor(record));
            case COLUMNS_VIEW -> Generated.COLUMNS.nameFor(record);
            default -> accessor.type().nameFor(record);
        };
        CodeBlock source = switch (accessor.type()) {
            case LOOKUP, EDITOR -> CodeBlock.of("context.byHandle($T.class, $L)", record, writes);
            case COMMANDS -> CodeBlock.of("context.commands($T.class)", record);
            case REDUCTION -> CodeBlock.of("context.reduction($T.class)", record);
            default ->
                CodeBlock.of(
                        "context.$L($T.class, $L)", accessor.resource() ? "resource" : "component", record, writes);
        };
        boolean optional = accessor.optional() && accessor.followsRows();
        if (optional) {
            source = field(Engine.BLOCK_CURSOR, names.newName(name + "Cursor"), source);
        }
        CodeBlock view = field(type, name, CodeBlock.of("new $T($L)", type, source));
        return optional ? CodeBlock.of("$L.isPresent() ? $L : null", source, view) : view;
    }

    private CodeBlock fromContext(String type, String name, String method) {
        return field(Engine.api(type), name, CodeBlock.of("context.$N()", method));
    }

    private CodeBlock field(TypeName type, String name, CodeBlock initializer) {
        fields.add(FieldSpec.builder(type, name, PRIVATE, FINAL).build());
        constructor.addStatement("$N = $L", name, initializer);
        return CodeBlock.of("$N", name);
    }

    private static CodeBlock classes(List<TypeElement> types) {
        return types.stream().map(type -> CodeBlock.of("$T.class", type)).collect(CodeBlock.joining(", "));
    }
}
