package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Generated;
import dev.colonnade.processor.model.Member;
import dev.colonnade.processor.model.RecordModel;

/** Writes a component's {@code Lookup} and {@code Editor}, which reach any entity by its handle. */
final class LookupWriter {
    private final RecordModel record;
    private final ClassName recordType;
    private final ClassName lookup;
    private final ClassName editor;

    LookupWriter(RecordModel record) {
        this.record = record;
        recordType = record.generated(Generated.TYPE);
        lookup = record.generated(Generated.LOOKUP);
        editor = record.generated(Generated.EDITOR);
    }

    TypeSpec.Builder lookup() {
        TypeSpec.Builder type = TypeSpec.classBuilder(lookup)
                .addModifiers(SEALED)
                .addPermittedSubclass(editor)
                .addSuperinterface(Engine.ACCESSOR)
                .addField(Engine.HANDLE_ACCESS, "access", FINAL)
                .addMethod(constructor().addStatement("this.access = access").build())
                .addMethod(Specs.byHandle("has")
                        .addAnnotation(Override.class)
                        .addModifiers(FINAL)
                        .returns(boolean.class)
                        .addStatement("return access.has(entity)")
                        .build());
        for (Member member : Specs.accessible(record)) {
            type.addMethod(located(Specs.getterName(member))
                    .addModifiers(FINAL)
                    .returns(member.type())
                    .addStatement(
                            "return $T.$N(access.read(entity, location), $T.rowOf(location))",
                            recordType,
                            TypeWriter.readerName(member),
                            Engine.CHUNK)
                    .build());
        }
        addBound(type, lookup, "view", Generated.VIEW);
        return Specs.forGames(type, record, Generated.LOOKUP, "Reads the {@link $T} of any entity, by handle.");
    }

    TypeSpec.Builder editor() {
        TypeSpec.Builder type = TypeSpec.classBuilder(editor)
                .addModifiers(FINAL)
                .superclass(lookup)
                .addMethod(constructor().addStatement("super(access)").build());
        for (Member member : Specs.accessible(record)) {
            type.addMethod(located(Specs.setterName(member))
                    .addParameter(member.type(), "value")
                    .addStatement(
                            "$T.$N(access.write(entity, location), $T.rowOf(location), value)",
                            recordType,
                            TypeWriter.writerName(member),
                            Engine.CHUNK)
                    .build());
        }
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
                        .addStatement("access.read(entity, access.locate(entity))")
                        .addStatement("return new $T(entity)", name)
                        .build());
    }

    private static MethodSpec.Builder constructor() {
        return MethodSpec.constructorBuilder().addModifiers(PUBLIC).addParameter(Engine.HANDLE_ACCESS, "access");
    }

    private static MethodSpec.Builder located(String name) {
        return Specs.byHandle(name).addStatement("int location = access.locate(entity)");
    }
}
