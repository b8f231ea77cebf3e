package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.internal.model.Shape;
import java.util.ArrayList;
import java.util.List;

/** Writes the expression that describes a field's type to the engine. */
final class ShapeWriter {
    private final boolean withDefaults;

    /** Code outside a record's package may not be able to reach its {@code DEFAULTS}. */
    ShapeWriter(boolean withDefaults) {
        this.withDefaults = withDefaults;
    }

    CodeBlock of(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar -> CodeBlock.of("$T.Scalar.$L", Engine.SHAPE, scalar.content());
            case Shape.Simple simple -> CodeBlock.of("$T.Simple.$L", Engine.SHAPE, simple);
            case Shape.Transient _ -> CodeBlock.of("$T.Simple.TRANSIENT", Engine.SHAPE);
            case Shape.Choice choice -> CodeBlock.of("new $T.Choice($T.class)", Engine.SHAPE, choice.type());
            case Shape.ListOf list -> CodeBlock.of("new $T.ListOf($L)", Engine.SHAPE, of(list.element()));
            case Shape.MapOf map -> CodeBlock.of("new $T.MapOf($L)", Engine.SHAPE, of(map.value()));
            case Shape.ArrayOf array -> CodeBlock.of("new $1T.ArrayOf($1T.Scalar.$2L)", Engine.SHAPE, array.element());
            case Shape.OrNull nullable -> CodeBlock.of("new $T.OrNull($L)", Engine.SHAPE, of(nullable.present()));
            case Shape.Struct struct -> struct(struct);
        };
    }

    private CodeBlock struct(Shape.Struct struct) {
        List<CodeBlock> casts = new ArrayList<>();
        List<CodeBlock> reads = new ArrayList<>();
        List<CodeBlock> fields = new ArrayList<>();
        for (Shape.Field field : struct.fields()) {
            casts.add(CodeBlock.of("($T) fields[$L]", field.type(), casts.size()));
            reads.add(CodeBlock.of("(($T) record).$N()", struct.type(), field.name()));
            fields.add(CodeBlock.of("\nnew $T.Field($S, $L)", Engine.SHAPE, field.name(), of(field.shape())));
        }
        return CodeBlock.of(
                "new $T.Struct($>\nfields -> new $T($L),\nrecord -> new $T[] {$L},\n$L,\n$T.of($>$L$<))$<",
                Engine.SHAPE,
                struct.type(),
                CodeBlock.join(casts, ",$W"),
                Object.class,
                CodeBlock.join(reads, ",$W"),
                withDefaults && struct.hasDefaults()
                        ? CodeBlock.of("() -> $T.DEFAULTS", struct.type())
                        : CodeBlock.of("null"),
                List.class,
                CodeBlock.join(fields, ","));
    }
}
