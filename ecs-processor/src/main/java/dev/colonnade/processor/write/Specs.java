package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Generated;
import dev.colonnade.processor.model.Member;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Visibility;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The shapes that the types of a record have in common. */
final class Specs {
    private Specs() {}

    /** Starts a type that games name. {@code summary} has a {@code $T} for the record. */
    static TypeSpec.Builder forGames(TypeSpec.Builder type, RecordModel record, Generated role, String summary) {
        if (Visibility.isPublic(record.element())) {
            type.addModifiers(Modifier.PUBLIC);
        }
        return type.addJavadoc(summary + "\n", record.className())
                .addAnnotation(AnnotationSpec.builder(Engine.ROLE)
                        .addMember("of", "$T.class", record.className())
                        .addMember("as", "$S", role.name())
                        .build());
    }

    /** Adds a final field, and the constructor that sets it. */
    static TypeSpec.Builder wrapping(TypeSpec.Builder type, TypeName fieldType, String field, Modifier... access) {
        return type.addField(fieldType, field, Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(access)
                        .addParameter(fieldType, field)
                        .addStatement("this.$1N = $1N", field)
                        .build());
    }

    /** Everything that has a getter and a setter: each field at any depth, and the record as a whole. */
    static List<Member> accessible(RecordModel record) {
        return Stream.concat(record.root().descendants().stream(), Stream.of(record.root()))
                .toList();
    }

    static String getterName(Member member) {
        return member.path().isEmpty() ? "get" : member.name();
    }

    static String setterName(Member member) {
        return member.path().isEmpty() ? "set" : member.name();
    }

    static MethodSpec.Builder getter(Member member) {
        return publicMethod(getterName(member)).returns(member.type());
    }

    static MethodSpec.Builder setter(Member member) {
        return publicMethod(setterName(member)).addParameter(member.type(), "value");
    }

    static MethodSpec.Builder publicMethod(String name) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC);
    }

    /** Starts a method whose first parameter is an entity's handle. */
    static MethodSpec.Builder byHandle(String name) {
        return publicMethod(name).addParameter(long.class, "entity");
    }
}
