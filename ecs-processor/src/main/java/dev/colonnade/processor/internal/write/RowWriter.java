package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;

/** Writes the view of staged rows that a row system's loop passes. */
final class RowWriter {
    /** With the row number, these fill a cache line. The engine's {@code PaddedRow} says why. */
    private static final int PADDING_INTS = 15;

    private final RecordModel record;
    private final ClassName recordType;

    RowWriter(RecordModel record) {
        this.record = record;
        recordType = record.generated(Generated.TYPE);
    }

    static ClassName nameIn(ClassName recordType) {
        return recordType.nestedClass("RowCursor");
    }

    TypeSpec row() {
        TypeSpec.Builder type = TypeSpec.classBuilder(nameIn(recordType))
                .addJavadoc("The view that a system's loop passes to the system.\n")
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addSuperinterface(record.generated(Generated.REF));
        return staged(type).build();
    }

    private TypeSpec.Builder staged(TypeSpec.Builder type) {
        type.superclass(Engine.PADDED_ROW)
                .addField(Engine.STAGED_RECORD, "staging", PRIVATE, FINAL)
                .addField(Engine.VALUES, "values", PRIVATE, FINAL);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(Engine.STAGED_RECORD, "staging")
                .addStatement("this.staging = staging")
                .addStatement("values = staging.values()")
                .addStatement("row = -1");
        for (Leaf leaf : record.root().leaves()) {
            TypeName array = ArrayTypeName.of(isBoolean(leaf) ? TypeName.BYTE : Encoding.storedType(leaf));
            type.addField(array, "column" + leaf.index(), PRIVATE, FINAL);
            constructor.addStatement("column$1L = ($2T) staging.array($1L)", leaf.index(), array);
        }
        type.addField(int.class, "row", PRIVATE).addField(int.class, "written", PRIVATE);
        for (int i = 0; i < PADDING_INTS; i++) {
            type.addField(int.class, "padding" + i, PRIVATE);
        }
        type.addMethod(constructor.build());
        addMovement(type);
        for (Member member : Specs.accessible(record)) {
            type.addMethod(getter(member)).addMethod(setter(member));
        }
        return type;
    }

    private static void addMovement(TypeSpec.Builder type) {
        type.addMethod(Specs.publicMethod("moveToRow")
                        .addParameter(int.class, "row")
                        .addStatement("this.row = row")
                        .build())
                .addMethod(Specs.publicMethod("leaveRows")
                        .addStatement("row = -1")
                        .beginControlFlow("if (written != 0)")
                        .addStatement("written = 0")
                        .addStatement("staging.store()")
                        .endControlFlow()
                        .build())
                .addMethod(MethodSpec.methodBuilder("currentRow")
                        .addModifiers(PRIVATE)
                        .returns(int.class)
                        .beginControlFlow("if (row < 0)")
                        .addStatement("throw staging.outsideCall()")
                        .endControlFlow()
                        .addStatement("return row")
                        .build());
    }

    private MethodSpec getter(Member member) {
        CodeBlock value = Encoding.construct(member, leaf -> {
            CodeBlock element = CodeBlock.of("column$L[currentRow()]", leaf.index());
            return isBoolean(leaf) ? CodeBlock.of("$L != 0", element) : Encoding.fromStored(recordType, leaf, element);
        });
        return Specs.getter(member)
                .addAnnotation(Override.class)
                .addStatement("return $L", value)
                .build();
    }

    private static MethodSpec setter(Member member) {
        MethodSpec.Builder method = Encoding.convertValue(Specs.setter(member).addAnnotation(Override.class), member);
        // First, since an old value that was freed must not stay in its column if a later one does not fit.
        method.addStatement("written = 1");
        for (Leaf leaf : member.leaves()) {
            CodeBlock element = CodeBlock.of("column$L[currentRow()]", leaf.index());
            CodeBlock stored = isBoolean(leaf)
                    ? CodeBlock.of("(byte) (field$L ? 1 : 0)", leaf.index())
                    : Encoding.replacing(leaf, element);
            method.addStatement("$L = $L", element, stored);
        }
        return method.build();
    }

    private static boolean isBoolean(Leaf leaf) {
        return leaf.content() == Member.Content.BOOLEAN;
    }
}
