package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Argument;
import dev.colonnade.processor.internal.model.FilterModel;
import dev.colonnade.processor.internal.model.Generated;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** The fields of a generated loop or runner, each set once from the engine's {@code context}. */
final class Wiring {
    private final NameAllocator names = new NameAllocator();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final MethodSpec.Builder constructor;

    /** {@code reserved} are the names of the locals that the fields must not hide. */
    Wiring(ClassName context, String... reserved) {
        constructor = MethodSpec.constructorBuilder().addParameter(context, "context");
        names.newName("context");
        List.of(reserved).forEach(names::newName);
    }

    static CodeBlock filter(FilterModel filter) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.with($L)", Engine.FILTER, classes(filter.required()));
        if (!filter.excluded().isEmpty()) {
            code.add(".without($L)", classes(filter.excluded()));
        }
        if (!filter.watched().isEmpty()) {
            code.add(".changed($L)", classes(filter.watched()));
        }
        if (filter.tag() != null) {
            code.add(".tagged($S)", filter.tag());
        }
        return code.build();
    }

    String newName(String suggestion) {
        return names.newName(suggestion);
    }

    /** Adds a field, and returns the expression that reads it. */
    CodeBlock field(TypeName type, String suggestedName, CodeBlock initializer) {
        String name = names.newName(suggestedName);
        fields.add(FieldSpec.builder(type, name, PRIVATE, FINAL).build());
        constructor.addStatement("$N = $L", name, initializer);
        return CodeBlock.of("$N", name);
    }

    /** A field of a generated type, whose constructor takes {@code source}. */
    CodeBlock wrapper(ClassName type, String name, CodeBlock source) {
        return field(type, name, CodeBlock.of("new $T($L)", type, source));
    }

    /** A field of one of the engine's public types, which a method of the context returns. */
    CodeBlock fromContext(String type, String name, String method) {
        return field(Engine.api(type), name, CodeBlock.of("context.$N()", method));
    }

    CodeBlock service(Argument.Service service, String name) {
        return field(
                service.type(), name, CodeBlock.of("context.service($T.class, $L)", service.type(), service.writes()));
    }

    /** An emitter, a batch of events, or a behavior's operations. */
    CodeBlock tool(Argument.Tool tool, String name) {
        String method = switch (tool.type()) {
            case EMITTER -> "emitter";
            case EVENTS -> "events";
            default -> "operations";
        };
        return wrapper(
                tool.type().nameFor(tool.source()), name, CodeBlock.of("context.$N($T.class)", method, tool.source()));
    }

    CodeBlock byHandle(Argument.Accessor accessor, String name) {
        CodeBlock source = CodeBlock.of(
                "context.byHandle($T.class, $L)",
                accessor.record(),
                accessor.type().writes());
        return wrapper(accessor.type().nameFor(accessor.record()), name, source);
    }

    CodeBlock resource(Argument.Accessor accessor, String name) {
        CodeBlock source = CodeBlock.of(
                "context.resource($T.class, $L)",
                accessor.record(),
                accessor.type().writes());
        return wrapper(InPlaceWriter.nameIn(Generated.TYPE.nameFor(accessor.record())), name, source);
    }

    TypeSpec.Builder addTo(TypeSpec.Builder type) {
        return type.addFields(fields).addMethod(constructor.build());
    }

    private static CodeBlock classes(List<TypeElement> types) {
        return types.stream().map(type -> CodeBlock.of("$T.class", type)).collect(CodeBlock.joining(", "));
    }
}
