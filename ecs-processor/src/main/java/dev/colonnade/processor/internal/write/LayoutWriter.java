package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Writes a record's layout, in which the loops over fields that spawning and despawning need are unrolled. */
final class LayoutWriter {
    private final RecordModel record;

    LayoutWriter(RecordModel record) {
        this.record = record;
    }

    ClassName name() {
        return record.generated(Generated.TYPE).nestedClass("UnrolledLayout");
    }

    TypeSpec layout() {
        MethodSpec.Builder write = Specs.publicMethod("writeRow")
                .addAnnotation(Override.class)
                .addParameter(MemorySegment.class, "block")
                .addParameter(int.class, "row")
                .addParameter(long[].class, "words")
                .addParameter(int.class, "from");
        MethodSpec.Builder copy = Specs.publicMethod("copyRow")
                .addAnnotation(Override.class)
                .addParameter(MemorySegment.class, "source")
                .addParameter(int.class, "sourceRow")
                .addParameter(MemorySegment.class, "target")
                .addParameter(int.class, "targetRow");
        for (Leaf leaf : record.root().leaves()) {
            String bits = Encoding.bitsType(leaf);
            String cast = bits.equals("long") ? "" : "(" + bits + ") ";
            write.addStatement(
                    "block.set($L, $Lwords[from + $L])", Encoding.address(leaf, bits, "row"), cast, leaf.index());
            copy.addStatement(
                    "target.set($L,$Wsource.get($L))",
                    Encoding.address(leaf, bits, "targetRow"),
                    Encoding.address(leaf, bits, "sourceRow"));
        }
        return TypeSpec.classBuilder(name())
                .addModifiers(PRIVATE, STATIC, FINAL)
                .superclass(Engine.LAYOUT)
                .addMethods(List.of(constructor(), write.build(), copy.build()))
                .build();
    }

    private MethodSpec constructor() {
        CodeBlock fields = record.root().leaves().stream()
                .map(leaf -> CodeBlock.of(
                        "\nnew $T.Field($S, $T.$L)",
                        Engine.LAYOUT,
                        String.join(".", leaf.path()),
                        Engine.PRIMITIVE,
                        Encoding.primitive(leaf)))
                .collect(CodeBlock.joining(","));
        return MethodSpec.constructorBuilder()
                .addStatement("super($S, $T.of($L))", record.name(), List.class, fields)
                .build();
    }
}
