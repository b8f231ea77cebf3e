package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.util.List;

/** Writes the types whose changes wait for the system's end: a component's {@code Commands}, a resource's {@code Reduction}. */
final class DeferredWriter {
    private final RecordModel record;

    DeferredWriter(RecordModel record) {
        this.record = record;
    }

    TypeSpec.Builder commands() {
        TypeSpec.Builder type = start(Generated.COMMANDS);
        Specs.wrapping(type, Engine.COMPONENT_COMMANDS, "commands", PUBLIC)
                .addMethod(wholeValue("set", "Overwrites all the fields, if the entity has them."));
        if (!record.isState()) {
            type.addMethod(wholeValue("add", "Adds the component, or overwrites it if the entity has it."))
                    .addMethod(Specs.byHandle("remove")
                            .addJavadoc("Removes the component, if the entity has it.\n")
                            .addStatement("commands.remove(entity)")
                            .build());
        }
        for (Member member : record.root().descendants()) {
            MethodSpec.Builder setter = Specs.byHandle(member.name()).addParameter(member.type(), "value");
            for (Leaf leaf : member.leaves()) {
                CodeBlock value = Encoding.select(member, CodeBlock.of("value"), leaf);
                if (leaf.isBoxed()) {
                    CodeBlock packed = Encoding.pack(record.generated(Generated.TYPE), leaf, value);
                    setter.addStatement("commands.setPacked(entity, $L, $L)", leaf.index(), packed);
                } else {
                    setter.addStatement(
                            "commands.setField(entity, $L, $L)", leaf.index(), Encoding.toWord(leaf.content(), value));
                }
            }
            type.addMethod(setter.build());
        }
        for (Leaf leaf : numbers()) {
            type.addMethod(Specs.byHandle("addTo" + leaf.capitalizedName())
                    .addParameter(leaf.type(), "amount")
                    .addStatement("commands.addTo$L(entity, $L, amount)", numberKind(leaf), leaf.index())
                    .build());
        }
        return Specs.forGames(
                type,
                record,
                Generated.COMMANDS,
                "Changes the {@link $T} of any entity once the system has finished. A command for an entity that\n"
                        + "is dead by then, or for a field that it lacks, does nothing.");
    }

    TypeSpec.Builder reduction() {
        TypeSpec.Builder type = Specs.wrapping(start(Generated.REDUCTION), Engine.REDUCTION, "reduction", PUBLIC);
        for (Leaf leaf : numbers()) {
            type.addMethod(reduce(leaf, "addTo", "add", "Adds to the field."))
                    .addMethod(reduce(leaf, "min", "min", "Lowers the field to this value, unless it is lower."))
                    .addMethod(reduce(leaf, "max", "max", "Raises the field to this value, unless it is higher."));
        }
        return Specs.forGames(
                type,
                record,
                Generated.REDUCTION,
                "Combines values into {@link $T} once the system has finished, in chunk order.");
    }

    private TypeSpec.Builder start(Generated role) {
        return TypeSpec.classBuilder(record.generated(role)).addModifiers(FINAL);
    }

    private MethodSpec wholeValue(String name, String summary) {
        return Specs.byHandle(name)
                .addJavadoc(summary + "\n")
                .addParameter(record.className(), "value")
                .addStatement("$T.TYPE.encode(value, commands.value())", record.generated(Generated.TYPE))
                .addStatement("commands.$N(entity)", name)
                .build();
    }

    private static MethodSpec reduce(Leaf leaf, String prefix, String operation, String summary) {
        return Specs.publicMethod(prefix + leaf.capitalizedName())
                .addJavadoc(summary + "\n")
                .addParameter(leaf.type(), "value")
                .addStatement("reduction.$L$L($L, value)", operation, numberKind(leaf), leaf.index())
                .build();
    }

    private List<Leaf> numbers() {
        return record.root().leaves().stream()
                .filter(leaf -> leaf.content().isNumber())
                .toList();
    }

    private static String numberKind(Leaf leaf) {
        return leaf.content().isWhole() ? "Whole" : "Real";
    }
}
