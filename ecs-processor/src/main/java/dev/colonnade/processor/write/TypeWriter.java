package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Generated;
import dev.colonnade.processor.model.Member;
import dev.colonnade.processor.model.Member.Branch;
import dev.colonnade.processor.model.Member.Leaf;
import dev.colonnade.processor.model.RecordModel;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Writes a record's {@code Type}: its layout, its conversion to words, and the static methods that read and write its
 * fields in a block. Every other generated type reaches memory through those.
 */
final class TypeWriter {
    private static final CodeBlock VALUE = CodeBlock.of("value");

    private final RecordModel record;
    private final Branch root;
    private final ClassName name;

    TypeWriter(RecordModel record) {
        this.record = record;
        root = record.root();
        name = record.generated(Generated.TYPE);
    }

    static String readerName(Member member) {
        return "read" + member.capitalizedName();
    }

    static String writerName(Member member) {
        return "write" + member.capitalizedName();
    }

    TypeSpec.Builder type() {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addJavadoc("How {@link $T} is stored. For the engine and generated code.\n", record.className())
                .addModifiers(PUBLIC, FINAL)
                .superclass(ParameterizedTypeName.get(Engine.RECORD_TYPE, record.className()))
                .addField(FieldSpec.builder(name, "TYPE", PUBLIC, STATIC, FINAL)
                        .initializer("new $T()", name)
                        .build());
        for (Leaf leaf : root.leaves()) {
            type.addField(FieldSpec.builder(long.class, Encoding.offset(leaf), PRIVATE, STATIC, FINAL)
                    .initializer("TYPE.layout().offset($L)", leaf.index())
                    .build());
            if (leaf.content() == Member.Content.ENUM) {
                type.addField(FieldSpec.builder(
                                ArrayTypeName.of(leaf.type()), Encoding.constants(leaf), PRIVATE, STATIC, FINAL)
                        .initializer("$T.values()", leaf.type())
                        .build());
            }
        }
        type.addMethods(List.of(constructor(), store(), encode(), decode(), encodeDefaults()));
        for (Member member : Specs.accessible(record)) {
            type.addMethod(reader(member)).addMethod(writer(member));
        }
        return type.addType(new LayoutWriter(record).layout()).addType(new RowWriter(record).row());
    }

    private MethodSpec constructor() {
        CodeBlock references = root.leaves().stream()
                .filter(leaf -> leaf.content() == Member.Content.ENTITY)
                .map(leaf -> CodeBlock.of(", $L", leaf.index()))
                .collect(CodeBlock.joining(""));
        return MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement(
                        "super($T.class, new $T()$L)", record.className(), new LayoutWriter(record).name(), references)
                .build();
    }

    private MethodSpec store() {
        return Specs.publicMethod("store")
                .addAnnotation(Override.class)
                .addParameter(MemorySegment.class, "block")
                .addParameter(int.class, "row")
                .addParameter(Record.class, "value")
                .addStatement("$N(block, row, ($T) value)", writerName(root), record.className())
                .build();
    }

    private MethodSpec encode() {
        MethodSpec.Builder method = Specs.publicMethod("encode")
                .addAnnotation(Override.class)
                .addParameter(record.className(), "value")
                .addParameter(long[].class, "words")
                .addParameter(int.class, "at");
        for (Leaf leaf : root.leaves()) {
            method.addStatement(
                    "words[at + $L] = $L", leaf.index(), Encoding.toWord(leaf, Encoding.select(root, VALUE, leaf)));
        }
        return method.build();
    }

    private MethodSpec decode() {
        return Specs.publicMethod("decode")
                .addAnnotation(Override.class)
                .addParameter(long[].class, "words")
                .returns(record.className())
                .addStatement(
                        "return $L",
                        Encoding.construct(
                                root, leaf -> Encoding.fromWord(leaf, CodeBlock.of("words[$L]", leaf.index()))))
                .build();
    }

    private MethodSpec encodeDefaults() {
        MethodSpec.Builder method = Specs.publicMethod("encodeDefaults")
                .addAnnotation(Override.class)
                .addParameter(long[].class, "words");
        addDefaults(method, root);
        return method.build();
    }

    /** The outermost record that has defaults supplies all that is below it. */
    private static void addDefaults(MethodSpec.Builder method, Branch branch) {
        if (branch.hasDefaults()) {
            CodeBlock defaults = CodeBlock.of("$T.DEFAULTS", branch.type());
            for (Leaf leaf : branch.leaves()) {
                method.addStatement(
                        "words[$L] = $L", leaf.index(), Encoding.toWord(leaf, Encoding.select(branch, defaults, leaf)));
            }
            return;
        }
        for (Member child : branch.children()) {
            if (child instanceof Branch inner) {
                addDefaults(method, inner);
            }
        }
    }

    private MethodSpec reader(Member member) {
        CodeBlock value = member instanceof Leaf leaf
                ? Encoding.fromStored(leaf, CodeBlock.of("block.get($L)", address(leaf)))
                : Encoding.construct(member, leaf -> CodeBlock.of("$N(block, row)", readerName(leaf)));
        return onBlock(readerName(member))
                .returns(member.type())
                .addStatement("return $L", value)
                .build();
    }

    private MethodSpec writer(Member member) {
        MethodSpec.Builder method = onBlock(writerName(member)).addParameter(member.type(), "value");
        Encoding.convertValue(method, member);
        for (Leaf leaf : member.leaves()) {
            method.addStatement("block.set($L, field$L)", address(leaf), leaf.index());
        }
        return method.build();
    }

    private static MethodSpec.Builder onBlock(String name) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(STATIC)
                .addParameter(MemorySegment.class, "block")
                .addParameter(int.class, "row");
    }

    private static CodeBlock address(Leaf leaf) {
        return Encoding.address(leaf, Encoding.primitive(leaf), "row");
    }
}
