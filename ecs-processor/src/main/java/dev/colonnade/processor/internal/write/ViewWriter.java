package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.ABSTRACT;

import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;

/** Writes a record's {@code View} and {@code Ref}. */
final class ViewWriter {
    private final RecordModel record;

    ViewWriter(RecordModel record) {
        this.record = record;
    }

    TypeSpec.Builder view() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(record.generated(Generated.VIEW));
        for (Member member : Specs.accessible(record)) {
            type.addMethod(Specs.getter(member).addModifiers(ABSTRACT).build());
        }
        for (Leaf array : Specs.indexedArrays(record)) {
            type.addMethod(Specs.arrayLength(array).addModifiers(ABSTRACT).build())
                    .addMethod(Specs.elementGetter(array).addModifiers(ABSTRACT).build());
        }
        new FieldAtWriter(record).addGetter(type, false);
        return Specs.forGames(type, record, Generated.VIEW, "Reads one {@link $T} in place.");
    }

    TypeSpec.Builder ref() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(record.generated(Generated.REF))
                .addSuperinterface(record.generated(Generated.VIEW));
        for (Member member : Specs.accessible(record)) {
            type.addMethod(Specs.setter(member).addModifiers(ABSTRACT).build());
        }
        for (Leaf array : Specs.indexedArrays(record)) {
            type.addMethod(Specs.elementSetter(array).addModifiers(ABSTRACT).build());
        }
        new FieldAtWriter(record).addSetter(type, false);
        return Specs.forGames(type, record, Generated.REF, "Reads and writes one {@link $T} in place.");
    }
}
