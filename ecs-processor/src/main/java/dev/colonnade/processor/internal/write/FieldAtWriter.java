package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code fieldAt}, which reaches the fields of a component of floats only, or of ints only, by their index. */
final class FieldAtWriter {
    private final List<Leaf> leaves;
    private final boolean uniform;

    FieldAtWriter(RecordModel record) {
        leaves = record.root().leaves();
        uniform = record.kind() == Marker.COMPONENT
                && leaves.size() > 1
                && Stream.of(Content.FLOAT, Content.INT)
                        .anyMatch(content -> leaves.stream().allMatch(leaf -> leaf.content() == content));
    }

    void addGetter(TypeSpec.Builder type, boolean byHandle) {
        if (uniform) {
            MethodSpec.Builder method =
                    start(byHandle).returns(leaves.getFirst().type());
            type.addMethod(cases(method, byHandle ? "{ return $N(entity); }" : "{ return $N(); }"));
        }
    }

    void addSetter(TypeSpec.Builder type, boolean byHandle) {
        if (uniform) {
            MethodSpec.Builder method =
                    start(byHandle).addParameter(leaves.getFirst().type(), "value");
            type.addMethod(cases(method, byHandle ? "$N(entity, value);" : "$N(value);"));
        }
    }

    private static MethodSpec.Builder start(boolean byHandle) {
        return (byHandle
                        ? Specs.byHandle("fieldAt")
                        : Specs.publicMethod("fieldAt").addModifiers(Modifier.DEFAULT))
                .addParameter(int.class, "index");
    }

    private MethodSpec cases(MethodSpec.Builder method, String body) {
        method.beginControlFlow("switch (index)");
        for (Leaf leaf : leaves) {
            method.addCode("case $L -> " + body + "\n", leaf.index(), leaf.name());
        }
        return method.addStatement("default -> throw new $T(index)", IndexOutOfBoundsException.class)
                .endControlFlow()
                .build();
    }
}
