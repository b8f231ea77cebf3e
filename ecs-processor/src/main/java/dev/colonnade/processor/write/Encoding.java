package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Member;
import dev.colonnade.processor.model.Member.Leaf;
import java.lang.foreign.ValueLayout;
import java.util.Locale;
import java.util.function.Function;

/** The expressions that turn a field's value into what its column holds, or into a 64-bit word, and back. */
final class Encoding {
    private Encoding() {}

    /** The Java type that the column holds. */
    static TypeName storedType(Leaf leaf) {
        return leaf.content() == Member.Content.ENUM ? TypeName.SHORT : leaf.type();
    }

    /** The name of the column's {@code Primitive}. */
    static String primitive(Leaf leaf) {
        return switch (leaf.content()) {
            case ENUM -> "SHORT";
            case ENTITY -> "LONG";
            default -> leaf.content().name();
        };
    }

    static int sizeBytes(Leaf leaf) {
        return switch (leaf.content()) {
            case BOOLEAN, BYTE -> 1;
            case CHAR, SHORT, ENUM -> 2;
            case INT, FLOAT -> 4;
            case LONG, DOUBLE, ENTITY -> 8;
        };
    }

    /** The name of the constant in the record's {@code Type} that holds an enum field's constants. */
    static String constants(Leaf leaf) {
        return "CONSTANTS_" + leaf.index();
    }

    /** The name of the constant in the record's {@code Type} that says where a field's column starts. */
    static String offset(Leaf leaf) {
        return "OFFSET_" + leaf.index();
    }

    /** The integer type of the same size as the column's values. */
    static String bitsType(Leaf leaf) {
        return switch (sizeBytes(leaf)) {
            case 1 -> "byte";
            case 2 -> "short";
            case 4 -> "int";
            default -> "long";
        };
    }

    /** The layout and offset of a value. Unaligned layouts spare a check that the columns could not fail. */
    static CodeBlock address(Leaf leaf, String asPrimitive, String row) {
        int size = sizeBytes(leaf);
        String layout = "JAVA_" + asPrimitive.toUpperCase(Locale.ROOT) + (size == 1 ? "" : "_UNALIGNED");
        return CodeBlock.of("$T.$N, $N + $LL * $N", ValueLayout.class, layout, offset(leaf), size, row);
    }

    /** Converts a setter's {@code value} into a local for each leaf, so that a bad one throws before any is stored. */
    static MethodSpec.Builder convertValue(MethodSpec.Builder setter, Member member) {
        for (Leaf leaf : member.leaves()) {
            CodeBlock stored = toStored(leaf, select(member, CodeBlock.of("value"), leaf));
            setter.addStatement("$T field$L = $L", storedType(leaf), leaf.index(), stored);
        }
        return setter;
    }

    private static CodeBlock toStored(Leaf leaf, CodeBlock value) {
        return switch (leaf.content()) {
            case ENUM -> CodeBlock.of("(short) $L.ordinal()", value);
            case ENTITY -> CodeBlock.of("$T.storable($L)", Engine.HANDLES, value);
            default -> value;
        };
    }

    static CodeBlock fromStored(Leaf leaf, CodeBlock stored) {
        return leaf.content() == Member.Content.ENUM ? CodeBlock.of("$N[$L]", constants(leaf), stored) : stored;
    }

    static CodeBlock toWord(Leaf leaf, CodeBlock value) {
        return switch (leaf.content()) {
            case BOOLEAN -> CodeBlock.of("$L ? 1 : 0", value);
            case FLOAT -> CodeBlock.of("$T.floatToRawIntBits($L)", Float.class, value);
            case DOUBLE -> CodeBlock.of("$T.doubleToRawLongBits($L)", Double.class, value);
            case ENUM -> CodeBlock.of("$L.ordinal()", value);
            case CHAR, BYTE, SHORT, INT, LONG, ENTITY -> value;
        };
    }

    static CodeBlock fromWord(Leaf leaf, CodeBlock word) {
        return switch (leaf.content()) {
            case BOOLEAN -> CodeBlock.of("$L != 0", word);
            case FLOAT -> CodeBlock.of("$T.intBitsToFloat((int) $L)", Float.class, word);
            case DOUBLE -> CodeBlock.of("$T.longBitsToDouble($L)", Double.class, word);
            case ENUM -> CodeBlock.of("$N[(int) $L]", constants(leaf), word);
            case CHAR, BYTE, SHORT, INT -> CodeBlock.of("($T) $L", leaf.type(), word);
            case LONG, ENTITY -> word;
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
