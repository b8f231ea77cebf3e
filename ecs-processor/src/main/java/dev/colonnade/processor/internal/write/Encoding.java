package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Member.Leaf;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The expressions that turn a field's value into what its column holds, or into a 64-bit word, and back. */
final class Encoding {
    private Encoding() {}

    /** The Java type that the column holds. */
    static TypeName storedType(Leaf leaf) {
        return switch (leaf.content()) {
            case ENUM -> TypeName.SHORT;
            case BOXED -> TypeName.LONG;
            default -> leaf.type();
        };
    }

    /** The name of the column's {@code Primitive}. */
    static String primitive(Leaf leaf) {
        return switch (leaf.content()) {
            case ENUM -> "SHORT";
            case ENTITY, BOXED -> "LONG";
            default -> leaf.content().name();
        };
    }

    static int sizeBytes(Content content) {
        return switch (content) {
            case BOOLEAN, BYTE -> 1;
            case CHAR, SHORT, ENUM -> 2;
            case INT, FLOAT -> 4;
            case LONG, DOUBLE, ENTITY, BOXED -> 8;
        };
    }

    /** The name of the constant in the record's {@code Type} that holds an enum field's constants. */
    static String constants(Leaf leaf) {
        return "CONSTANTS_" + leaf.index();
    }

    /** The name of the constant that packs and unpacks a boxed leaf's values. */
    static String packer(Leaf leaf) {
        return "LEAF_" + leaf.index();
    }

    /** Declares those constants, and each enum's, in a class whose constant {@code TYPE} has the leaves. */
    static void addConstants(TypeSpec.Builder type, List<Leaf> leaves) {
        for (Leaf leaf : leaves) {
            if (leaf.content() == Content.ENUM) {
                type.addField(FieldSpec.builder(ArrayTypeName.of(leaf.type()), constants(leaf), STATIC, FINAL)
                        .initializer("$T.values()", leaf.type())
                        .build());
            } else if (leaf.isBoxed()) {
                type.addField(FieldSpec.builder(Engine.LEAF, packer(leaf), STATIC, FINAL)
                        .initializer("TYPE.leaves().get($L)", leaf.index())
                        .build());
            }
        }
    }

    static CodeBlock pack(ClassName owner, Leaf leaf, CodeBlock value) {
        return CodeBlock.of("$T.$N.pack($L)", owner, packer(leaf), value);
    }

    static CodeBlock unpack(ClassName owner, Leaf leaf, CodeBlock packed) {
        CodeBlock value = CodeBlock.of("$T.$N.unpack($L)", owner, packer(leaf), packed);
        TypeName type = leaf.type().withoutAnnotations();
        return type.equals(ClassName.OBJECT) ? value : CodeBlock.of("($T) $L", type, value);
    }

    /** Adds the statements that put a member's {@code value} into the {@code Encoded} named {@code target}. */
    static MethodSpec.Builder encode(MethodSpec.Builder method, ClassName owner, Member member) {
        for (Leaf leaf : member.leaves()) {
            CodeBlock value = select(member, CodeBlock.of("value"), leaf);
            if (leaf.isBoxed()) {
                method.addStatement("target.packed[$L] = $L", leaf.index(), pack(owner, leaf, value));
            } else {
                method.addStatement("target.words[$L] = $L", leaf.index(), toWord(leaf.content(), value));
            }
        }
        return method;
    }

    /** The expression that builds a member from the words and packed values that these give for a leaf's index. */
    static CodeBlock decode(ClassName owner, Member member, String wordFormat, String packedFormat) {
        return construct(member, leaf -> switch (leaf.content()) {
            case BOXED -> unpack(owner, leaf, CodeBlock.of(packedFormat, leaf.index()));
            case ENUM ->
                CodeBlock.of("$T.$N[(int) $L]", owner, constants(leaf), CodeBlock.of(wordFormat, leaf.index()));
            default -> fromWord(leaf.content(), CodeBlock.of(wordFormat, leaf.index()));
        });
    }

    /** The name of the constant in the record's {@code Type} that says where a field's column starts. */
    static String offset(Leaf leaf) {
        return "OFFSET_" + leaf.index();
    }

    /** The integer type of the same size as the column's values. */
    static String bitsType(Leaf leaf) {
        return switch (sizeBytes(leaf.content())) {
            case 1 -> "byte";
            case 2 -> "short";
            case 4 -> "int";
            default -> "long";
        };
    }

    /** The layout and offset of a value. Unaligned layouts spare a check that the columns could not fail. */
    static CodeBlock address(Leaf leaf, String asPrimitive, String row) {
        int size = sizeBytes(leaf.content());
        return CodeBlock.of("$L, $N + $LL * $N", layout(asPrimitive, size), offset(leaf), size, row);
    }

    static CodeBlock layout(String primitive, int sizeBytes) {
        return CodeBlock.of(
                "$T.JAVA_$L$L",
                ValueLayout.class,
                primitive.toUpperCase(Locale.ROOT),
                sizeBytes == 1 ? "" : "_UNALIGNED");
    }

    /** Converts a setter's {@code value} into a local for each leaf, so that a bad one throws before any is stored. */
    static MethodSpec.Builder convertValue(MethodSpec.Builder setter, Member member) {
        for (Leaf leaf : member.leaves()) {
            CodeBlock stored = toStored(leaf, select(member, CodeBlock.of("value"), leaf));
            setter.addStatement(
                    "$T field$L = $L", leaf.isBoxed() ? ClassName.OBJECT : storedType(leaf), leaf.index(), stored);
        }
        return setter;
    }

    private static CodeBlock toStored(Leaf leaf, CodeBlock value) {
        return switch (leaf.content()) {
            case ENUM -> CodeBlock.of("(short) $L.ordinal()", value);
            case ENTITY -> CodeBlock.of("$T.storable($L)", Engine.HANDLES, value);
            case BOXED -> CodeBlock.of("$N.pack($L)", packer(leaf), value);
            default -> value;
        };
    }

    /** What to put in a column in place of {@code old}, after {@link #convertValue}. A boxed leaf needs {@code values}. */
    static CodeBlock replacing(Leaf leaf, CodeBlock old) {
        return leaf.isBoxed()
                ? CodeBlock.of("values.replace($L, field$L)", old, leaf.index())
                : CodeBlock.of("field$L", leaf.index());
    }

    /** A boxed leaf needs {@code values}. */
    static CodeBlock fromStored(ClassName owner, Leaf leaf, CodeBlock stored) {
        return switch (leaf.content()) {
            case ENUM -> CodeBlock.of("$N[$L]", constants(leaf), stored);
            case BOXED -> unpack(owner, leaf, CodeBlock.of("values.get($L)", stored));
            default -> stored;
        };
    }

    static CodeBlock toWord(Content content, CodeBlock value) {
        return switch (content) {
            case BOOLEAN -> CodeBlock.of("$L ? 1 : 0", value);
            case FLOAT -> CodeBlock.of("$T.floatToRawIntBits($L)", Float.class, value);
            case DOUBLE -> CodeBlock.of("$T.doubleToRawLongBits($L)", Double.class, value);
            case ENUM -> CodeBlock.of("$L.ordinal()", value);
            default -> value;
        };
    }

    /** Like {@link #toWord}, with all NaNs as one, for words that are hashed as they are. */
    static CodeBlock toCanonicalWord(Content content, CodeBlock value) {
        return switch (content) {
            case FLOAT -> CodeBlock.of("$T.floatToIntBits($L)", Float.class, value);
            case DOUBLE -> CodeBlock.of("$T.doubleToLongBits($L)", Double.class, value);
            default -> toWord(content, value);
        };
    }

    /** For a primitive or an entity. */
    static CodeBlock fromWord(Content content, CodeBlock word) {
        return switch (content) {
            case BOOLEAN -> CodeBlock.of("$L != 0", word);
            case FLOAT -> CodeBlock.of("$T.intBitsToFloat((int) $L)", Float.class, word);
            case DOUBLE -> CodeBlock.of("$T.longBitsToDouble($L)", Double.class, word);
            case CHAR, BYTE, SHORT, INT ->
                CodeBlock.of("($L) $L", content.name().toLowerCase(Locale.ROOT), word);
            default -> word;
        };
    }

    /** The expression for a leaf within {@code value}, which is the value of {@code owner}. */
    static CodeBlock select(Member owner, CodeBlock value, Leaf leaf) {
        CodeBlock.Builder code = value.toBuilder();
        leaf.path().subList(owner.path().size(), leaf.path().size()).forEach(part -> code.add(".$N()", part));
        return code.build();
    }

    /** The expression that builds a member from the values of its leaves. */
    static CodeBlock construct(Member member, Function<Leaf, CodeBlock> valueOf) {
        return switch (member) {
            case Leaf leaf -> valueOf.apply(leaf);
            case Member.Branch branch ->
                CodeBlock.of(
                        "new $T($L)",
                        branch.type(),
                        branch.children().stream()
                                .map(child -> construct(child, valueOf))
                                .collect(CodeBlock.joining(",$W")));
        };
    }
}
