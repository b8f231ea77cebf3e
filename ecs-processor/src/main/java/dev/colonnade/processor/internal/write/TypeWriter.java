package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Branch;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes a record's {@code Type}: its shape, its conversion to words, and the static methods that read and write its
 * fields in a block. Every other generated type reaches memory through those.
 */
final class TypeWriter {
    private final RecordModel record;
    private final Branch root;
    private final ClassName name;

    TypeWriter(RecordModel record) {
        this.record = record;
        root = record.root();
        name = record.generated(Generated.TYPE);
    }

    /** The call that reads a member from a block. One with boxed leaves needs {@code values} too. */
    static CodeBlock read(RecordModel record, Member member, CodeBlock blockAndRow, String values) {
        return CodeBlock.of(
                "$T.read$L($L$L)",
                record.generated(Generated.TYPE),
                member.capitalizedName(),
                blockAndRow,
                orNothing(member, values));
    }

    /** The call that writes a setter's argument to a member. */
    static CodeBlock write(RecordModel record, Member member, CodeBlock blockAndRow, String values) {
        return CodeBlock.of(
                "$T.write$L($L$L, value)",
                record.generated(Generated.TYPE),
                member.capitalizedName(),
                blockAndRow,
                orNothing(member, values));
    }

    TypeSpec.Builder type() {
        TypeSpec.Builder type = Specs.singleton(name, ParameterizedTypeName.get(Engine.RECORD_TYPE, record.className()))
                .addJavadoc("How {@link $T} is stored. For the engine and generated code.\n", record.className());
        for (Leaf leaf : root.leaves()) {
            type.addField(FieldSpec.builder(long.class, Encoding.offset(leaf), PRIVATE, STATIC, FINAL)
                    .initializer("TYPE.offsetOf($L)", leaf.index())
                    .build());
        }
        Encoding.addConstants(type, root.leaves());
        VersionCheckWriter.addTo(type, record);
        type.addMethods(List.of(constructor(), encode(), decode()));
        if (!record.isState() && !root.hasBoxed()) {
            type.addMethod(store());
        }
        for (Member member : Specs.accessible(record)) {
            if (!record.spansParts(member)) {
                type.addMethod(reader(member)).addMethod(writer(member));
            }
        }
        if (!record.isState()) {
            type.addType(new LayoutWriter(record).layout());
        }
        if (record.kind() != Marker.RESOURCE) {
            type.addType(new RowWriter(record).row());
        }
        return type.addType(new InPlaceWriter(record).view());
    }

    private MethodSpec constructor() {
        CodeBlock storage = record.isState()
                ? record.parts().stream()
                        .flatMap(part -> Stream.ofNullable(part.component()))
                        .map(component -> CodeBlock.of(",\n$T.TYPE", Generated.TYPE.nameFor(component)))
                        .collect(CodeBlock.joining(""))
                : CodeBlock.of(",\nnew $T()", new LayoutWriter(record).name());
        return MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addCode(
                        "super($T.class, $L$L);\n", record.className(), new ShapeWriter(true).of(root.shape()), storage)
                .build();
    }

    private MethodSpec store() {
        return Specs.override("store")
                .addParameter(MemorySegment.class, "block")
                .addParameter(int.class, "row")
                .addParameter(Record.class, "value")
                .addStatement("write(block, row, ($T) value)", record.className())
                .build();
    }

    private MethodSpec encode() {
        MethodSpec.Builder method = Specs.override("encode")
                .addParameter(record.className(), "value")
                .addParameter(Engine.ENCODED, "target");
        return Encoding.encode(method, name, root).build();
    }

    private MethodSpec decode() {
        return Specs.override("decode")
                .addParameter(Engine.ENCODED, "source")
                .returns(record.className())
                .addStatement("return $L", Encoding.decode(name, root, "source.words[$L]", "source.packed[$L]"))
                .build();
    }

    private MethodSpec reader(Member member) {
        CodeBlock value = member instanceof Leaf leaf
                ? Encoding.fromStored(name, leaf, load(leaf))
                : Encoding.construct(member, leaf -> read(record, leaf, CodeBlock.of("block, row"), "values"));
        return onBlock("read", member)
                .returns(member.type())
                .addStatement("return $L", value)
                .build();
    }

    private MethodSpec writer(Member member) {
        MethodSpec.Builder method = onBlock("write", member).addParameter(member.type(), "value");
        Encoding.convertValue(method, member);
        for (Leaf leaf : member.leaves()) {
            method.addStatement("block.set($L, $L)", address(leaf), Encoding.replacing(leaf, load(leaf)));
        }
        return method.build();
    }

    private static MethodSpec.Builder onBlock(String verb, Member member) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(verb + member.capitalizedName())
                .addModifiers(STATIC)
                .addParameter(MemorySegment.class, "block")
                .addParameter(int.class, "row");
        return member.hasBoxed() ? method.addParameter(Engine.VALUES, "values") : method;
    }

    private static String orNothing(Member member, String values) {
        return member.hasBoxed() ? ", " + values : "";
    }

    static CodeBlock load(Leaf leaf) {
        return CodeBlock.of("block.get($L)", address(leaf));
    }

    private static CodeBlock address(Leaf leaf) {
        return Encoding.address(leaf, Encoding.primitive(leaf), "row");
    }
}
