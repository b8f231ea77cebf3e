package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.Shape;
import java.lang.foreign.MemorySegment;

/** Writes the view of a row where it lies: a resource, or the entity that a behavior is running for. */
final class InPlaceWriter {
    private final RecordModel record;

    InPlaceWriter(RecordModel record) {
        this.record = record;
    }

    static ClassName nameIn(ClassName recordType) {
        return recordType.nestedClass("InPlace");
    }

    TypeSpec view() {
        TypeSpec.Builder type = TypeSpec.classBuilder(nameIn(record.generated(Generated.TYPE)))
                .addJavadoc("The view of whatever row a place is at.\n")
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addSuperinterface(record.generated(Generated.REF))
                .addField(Engine.PLACE, "place", PRIVATE, FINAL)
                .addField(Engine.VALUES, "values", PRIVATE, FINAL);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(Engine.BINDING, "binding")
                .addStatement("place = binding.place()")
                .addStatement("values = binding.record().values()");
        for (int part = 0; part < record.parts().size(); part++) {
            type.addField(Engine.COMPONENT_STORE, "part" + part, PRIVATE, FINAL);
            constructor.addStatement("part$1L = binding.store($1L)", part);
        }
        type.addMethod(constructor.build());
        for (Member member : Specs.accessible(record)) {
            addAccessors(type, member);
        }
        for (Leaf array : Specs.indexedArrays(record)) {
            addIndexed(type, array, ((Shape.ArrayOf) array.shape()).element());
        }
        return type.build();
    }

    private void addAccessors(TypeSpec.Builder type, Member member) {
        MethodSpec.Builder getter = Specs.getter(member).addAnnotation(Override.class);
        MethodSpec.Builder setter = Specs.setter(member).addAnnotation(Override.class);
        if (record.spansParts(member)) {
            Specs.getByParts(getter, record, "");
            Specs.setByParts(setter, record, "");
        } else {
            getter.addStatement("return $L", TypeWriter.read(record, member, row("read", member), "values"));
            // A transient field is no part of the state, so writing it leaves no mark.
            String verb = member.shape() instanceof Shape.Transient ? "read" : "write";
            setter.addStatement(TypeWriter.write(record, member, row(verb, member), "values"));
        }
        type.addMethod(getter.build()).addMethod(setter.build());
    }

    private void addIndexed(TypeSpec.Builder type, Leaf array, Content element) {
        int size = Encoding.sizeBytes(element);
        CodeBlock layout = Encoding.layout(element.name(), size);
        // Packed values hold all NaNs as one.
        CodeBlock canonical = switch (element) {
            case FLOAT -> CodeBlock.of("$1T.isNaN(value) ? $1T.NaN : value", Float.class);
            case DOUBLE -> CodeBlock.of("$1T.isNaN(value) ? $1T.NaN : value", Double.class);
            default -> CodeBlock.of("value");
        };
        type.addMethod(withHandle(Specs.arrayLength(array), "read", array)
                        .addStatement("return values.length(handle)")
                        .build())
                .addMethod(withHandle(Specs.elementGetter(array), "read", array)
                        .addStatement("long offset = values.offset(handle, index, $L)", size)
                        .addStatement("return values.page(handle).get($L, offset)", layout)
                        .build())
                .addMethod(withHandle(Specs.elementSetter(array), "write", array)
                        .addStatement("long offset = values.offset(handle, index, $L)", size)
                        .addStatement("values.page(handle).set($L, offset, $L)", layout, canonical)
                        .build());
    }

    private static MethodSpec.Builder withHandle(MethodSpec.Builder method, String verb, Leaf array) {
        return method.addAnnotation(Override.class)
                .addStatement("$T block = place.$L(part0)", MemorySegment.class, verb)
                .addStatement("int row = place.row()")
                .addStatement("long handle = $L", TypeWriter.load(array));
    }

    private CodeBlock row(String verb, Member member) {
        return CodeBlock.of("place.$L(part$L), place.row()", verb, record.partOf(member));
    }
}
