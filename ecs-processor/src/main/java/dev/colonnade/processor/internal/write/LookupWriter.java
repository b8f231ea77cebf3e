package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.Shape;

/** Writes a component's or state's {@code Lookup} and {@code Editor}, which reach any entity by its handle. */
final class LookupWriter {
    private static final String VALUES = "part0.values()";

    private final RecordModel record;

    private final ClassName lookup;
    private final ClassName editor;

    LookupWriter(RecordModel record) {
        this.record = record;

        lookup = record.generated(Generated.LOOKUP);
        editor = record.generated(Generated.EDITOR);
    }

    TypeSpec.Builder lookup() {
        TypeSpec.Builder type = TypeSpec.classBuilder(lookup)
                .addModifiers(SEALED)
                .addPermittedSubclass(editor)
                .addSuperinterface(Engine.ACCESSOR)
                .addMethod(Specs.byHandle("has")
                        .addAnnotation(Override.class)
                        .addModifiers(FINAL)
                        .returns(boolean.class)
                        .addStatement("return part0.has(entity)")
                        .build());
        MethodSpec.Builder constructor = constructor();
        for (int part = 0; part < record.parts().size(); part++) {
            type.addField(Engine.HANDLE_ACCESS, "part" + part, FINAL);
            constructor.addStatement("part$1L = parts[$1L]", part);
        }
        type.addMethod(constructor.build());
        for (Member member : Specs.accessible(record)) {
            MethodSpec.Builder getter =
                    Specs.byHandle(Specs.getterName(member)).addModifiers(FINAL).returns(member.type());
            if (record.spansParts(member)) {
                Specs.getByParts(getter, record, "entity");
            } else {
                locate(getter).addStatement("return $L", TypeWriter.read(record, member, row("read", member), VALUES));
            }
            type.addMethod(getter.build());
        }
        new FieldAtWriter(record).addGetter(type, true);
        addBound(type, lookup, "view", Generated.VIEW);
        return Specs.forGames(type, record, Generated.LOOKUP, "Reads the {@link $T} of any entity, by handle.");
    }

    TypeSpec.Builder editor() {
        TypeSpec.Builder type = TypeSpec.classBuilder(editor)
                .addModifiers(FINAL)
                .superclass(lookup)
                .addMethod(constructor().addStatement("super(parts)").build());
        for (Member member : Specs.accessible(record)) {
            MethodSpec.Builder setter = Specs.byHandle(Specs.setterName(member)).addParameter(member.type(), "value");
            if (member.path().isEmpty() && member.hasBoxed()) {
                setter.addStatement("part0.set(entity, value)");
            } else if (record.spansParts(member)) {
                Specs.setByParts(setter.addStatement("part0.require(entity)"), record, "entity, ");
            } else {
                locate(setter)
                        .addStatement(TypeWriter.write(
                                record,
                                member,
                                row(member.shape() instanceof Shape.Transient ? "writeTransient" : "write", member),
                                VALUES));
            }
            type.addMethod(setter.build());
        }
        new FieldAtWriter(record).addSetter(type, true);
        addBound(type, editor, "ref", Generated.REF);
        return Specs.forGames(
                type, record, Generated.EDITOR, "Reads and writes the {@link $T} of any entity, by handle.");
    }

    /** Adds a view that is bound to one entity, and the method that makes it. */
    private void addBound(TypeSpec.Builder type, ClassName owner, String methodName, Generated view) {
        ClassName name = owner.nestedClass("BoundToEntity");
        TypeSpec.Builder bound =
                TypeSpec.classBuilder(name).addModifiers(PRIVATE, FINAL).addSuperinterface(record.generated(view));
        Specs.wrapping(bound, TypeName.LONG, "entity");
        for (Member member : Specs.accessible(record)) {
            bound.addMethod(Specs.getter(member)
                    .addAnnotation(Override.class)
                    .addStatement("return $T.this.$N(entity)", owner, Specs.getterName(member))
                    .build());
            if (view.writes()) {
                bound.addMethod(Specs.setter(member)
                        .addAnnotation(Override.class)
                        .addStatement("$T.this.$N(entity, value)", owner, Specs.setterName(member))
                        .build());
            }
        }
        type.addType(bound.build())
                .addMethod(Specs.byHandle(methodName)
                        .addJavadoc("A new object that follows this entity wherever its row moves, and throws once"
                                + " it is gone.\n")
                        .addModifiers(FINAL)
                        .returns(record.generated(view))
                        .addStatement("part0.require(entity)")
                        .addStatement("return new $T(entity)", name)
                        .build());
    }

    private static MethodSpec.Builder constructor() {
        return MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(ArrayTypeName.of(Engine.HANDLE_ACCESS), "parts");
    }

    private CodeBlock row(String verb, Member member) {
        return CodeBlock.of(
                "part$L.$L(entity, location), $T.rowOf(location)", record.partOf(member), verb, Engine.CHUNK);
    }

    private static MethodSpec.Builder locate(MethodSpec.Builder method) {
        return method.addStatement("int location = part0.locate(entity)");
    }
}
