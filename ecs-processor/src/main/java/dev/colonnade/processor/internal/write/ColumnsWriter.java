package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.util.List;
import java.util.Locale;

/** Writes a component's {@code ColumnsView} and {@code Columns}. One of floats only gets whole-component operations. */
final class ColumnsWriter {
    private final RecordModel record;
    private final List<Leaf> leaves;
    private final boolean allFloats;

    ColumnsWriter(RecordModel record) {
        this.record = record;
        leaves = record.root().leaves();
        allFloats = !record.isState()
                && !leaves.isEmpty()
                && leaves.stream().allMatch(leaf -> leaf.content() == Content.FLOAT);
    }

    TypeSpec.Builder view() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(record.generated(Generated.COLUMNS_VIEW));
        if (allFloats) {
            type.addSuperinterface(Engine.column("FloatColumnsView"));
        }
        for (Leaf leaf : leaves) {
            type.addMethod(Specs.publicMethod(leaf.name())
                    .addModifiers(ABSTRACT)
                    .returns(columnType(leaf, "ColumnView"))
                    .build());
        }
        return Specs.forGames(type, record, Generated.COLUMNS_VIEW, "Reads the columns of {@link $T} in one chunk.");
    }

    TypeSpec.Builder columns() {
        TypeSpec.Builder type = TypeSpec.classBuilder(record.generated(Generated.COLUMNS))
                .addModifiers(FINAL)
                .addSuperinterface(record.generated(Generated.COLUMNS_VIEW));
        MethodSpec.Builder constructor =
                MethodSpec.constructorBuilder().addModifiers(PUBLIC).addParameter(Engine.CURSOR_SET, "cursors");
        if (allFloats) {
            type.superclass(Engine.column("FloatColumns"));
            constructor.addStatement("super(cursors.cursor(0))");
        }
        for (Leaf leaf : leaves) {
            TypeName column = columnType(leaf, "Column");
            String field = leaf.name() + "Column";
            type.addField(column, field, PRIVATE, FINAL);
            CodeBlock more = switch (leaf.content()) {
                case ENUM -> CodeBlock.of(", $T.class", leaf.type());
                case BOXED ->
                    CodeBlock.of(", $T.$N, cursors.values()", record.generated(Generated.TYPE), Encoding.packer(leaf));
                default -> CodeBlock.of("");
            };
            constructor.addStatement(
                    "$N = new $T(cursors.cursor($L), $L$L)",
                    field,
                    column,
                    record.partOf(leaf),
                    record.columnOf(leaf),
                    more);
            type.addMethod(Specs.publicMethod(leaf.name())
                    .addAnnotation(Override.class)
                    .returns(column)
                    .addStatement("return $N", field)
                    .build());
        }
        type.addMethod(constructor.build());
        return Specs.forGames(
                type, record, Generated.COLUMNS, "Reads and writes the columns of {@link $T} in one chunk.");
    }

    private static TypeName columnType(Leaf leaf, String suffix) {
        if (leaf.content() == Content.ENUM) {
            return ParameterizedTypeName.get(Engine.column("Enum" + suffix), leaf.type());
        }
        if (leaf.isBoxed()) {
            return ParameterizedTypeName.get(Engine.entityColumn("Value" + suffix), leaf.type());
        }
        if (leaf.content() == Content.ENTITY) {
            return Engine.entityColumn("Entity" + suffix);
        }
        String primitive = Encoding.primitive(leaf);
        return Engine.column(primitive.charAt(0) + primitive.substring(1).toLowerCase(Locale.ROOT) + suffix);
    }
}
