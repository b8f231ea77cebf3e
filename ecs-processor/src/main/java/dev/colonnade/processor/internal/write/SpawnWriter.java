package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.EntityClassModel;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Leaf;
import java.util.List;

/** Writes an entity class's {@code Spawn}, which has a setter for each field and component. */
final class SpawnWriter {
    private SpawnWriter() {}

    static TypeSpec.Builder spawn(EntityClassModel entityClass) {
        ClassName name = Generated.SPAWN.nameFor(entityClass.element());
        List<EntityClassModel.Field> fields = entityClass.fields();
        CodeBlock described = fields.stream()
                .map(field -> CodeBlock.of(
                        ",\n$T.field($S, $L)",
                        Engine.COMPONENT_TYPE,
                        field.name(),
                        new ShapeWriter(false).of(field.member().shape())))
                .collect(CodeBlock.joining(""));
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(FINAL)
                .superclass(ParameterizedTypeName.get(Engine.PARTIAL_STATE.nestedClass("Setters"), name))
                .addField(FieldSpec.builder(Engine.SPAWN_TYPE, "TYPE", PRIVATE, STATIC, FINAL)
                        .initializer("new $T($T.class$>$>$L$<$<)", Engine.SPAWN_TYPE, entityClass.element(), described)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PUBLIC)
                        .addStatement("super(TYPE)")
                        .build());
        Encoding.addConstants(
                type,
                fields.stream()
                        .flatMap(field -> field.member().leaves().stream())
                        .filter(Leaf::isBoxed)
                        .toList());
        for (int index = 0; index < fields.size(); index++) {
            Member member = fields.get(index).member();
            MethodSpec.Builder setter =
                    Specs.setter(member).returns(name).addStatement("$T target = partial.values()", Engine.ENCODED);
            type.addMethod(Encoding.encode(setter, name, member)
                    .addStatement("partial.give($L)", index)
                    .addStatement("return this")
                    .build());
        }
        return Specs.forGames(
                type, entityClass.element(), Generated.SPAWN, "Gives a new {@link $T} some of its state.");
    }
}
