package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Generated;
import dev.colonnade.processor.model.Member;
import dev.colonnade.processor.model.RecordModel;

/** Writes a record's {@code View} and {@code Ref}, and the row cursor that implements them in a system's loop. */
final class ViewWriter {
    /** With the row number, these fill a cache line. The engine's {@code PaddedCursor} says why. */
    private static final int PADDING_INTS = 15;

    private final RecordModel record;

    ViewWriter(RecordModel record) {
        this.record = record;
    }

    static ClassName rowName(ClassName type) {
        return type.nestedClass("RowCursor");
    }

    TypeSpec.Builder view() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(record.generated(Generated.VIEW));
        for (Member member : Specs.accessible(record)) {
            type.addMethod(Specs.getter(member).addModifiers(ABSTRACT).build());
        }
        return Specs.forGames(type, record, Generated.VIEW, "Reads one {@link $T} in place.");
    }

    TypeSpec.Builder ref() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(record.generated(Generated.REF))
                .addSuperinterface(record.generated(Generated.VIEW));
        for (Member member : Specs.accessible(record)) {
            type.addMethod(Specs.setter(member).addModifiers(ABSTRACT).build());
        }
        return Specs.forGames(type, record, Generated.REF, "Reads and writes one {@link $T} in place.");
    }

    TypeSpec row() {
        TypeSpec.Builder type = TypeSpec.classBuilder(rowName(record.generated(Generated.TYPE)))
                .addJavadoc("The view that a system's loop moves from row to row.\n")
                .addModifiers(PUBLIC, STATIC, FINAL)
                .superclass(Engine.PADDED_CURSOR)
                .addSuperinterface(record.generated(Generated.REF));
        Specs.wrapping(type, Engine.BLOCK_CURSOR, "cursor", PUBLIC).addField(int.class, "row", PRIVATE);
        for (int i = 0; i < PADDING_INTS; i++) {
            type.addField(int.class, "padding" + i, PRIVATE);
        }
        type.addMethod(Specs.publicMethod("moveToRow")
                .addParameter(int.class, "row")
                .addStatement("this.row = row")
                .build());
        for (Member member : Specs.accessible(record)) {
            type.addMethod(Specs.getter(member)
                    .addAnnotation(Override.class)
                    .addStatement(
                            "return $T.$N(cursor.read(), row)",
                            record.generated(Generated.TYPE),
                            TypeWriter.readerName(member))
                    .build());
            type.addMethod(Specs.setter(member)
                    .addAnnotation(Override.class)
                    .addStatement(
                            "$T.$N(cursor.write(), row, value)",
                            record.generated(Generated.TYPE),
                            TypeWriter.writerName(member))
                    .build());
        }
        return type.build();
    }
}
