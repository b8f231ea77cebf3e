package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.Shape;
import dev.colonnade.processor.internal.model.Visibility;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The shapes that the types of a record have in common. */
final class Specs {
    private Specs() {}

    /** Starts a type that games name. {@code summary} has a {@code $T} for the record. */
    static TypeSpec.Builder forGames(TypeSpec.Builder type, RecordModel record, Generated role, String summary) {
        return forGames(type, record.element(), role, summary);
    }

    static TypeSpec.Builder forGames(TypeSpec.Builder type, TypeElement source, Generated role, String summary) {
        if (Visibility.isPublic(source)) {
            type.addModifiers(Modifier.PUBLIC);
        }
        return type.addJavadoc(summary + "\n", source)
                .addAnnotation(AnnotationSpec.builder(Engine.ROLE)
                        .addMember("of", "$T.class", source)
                        .addMember("as", "$S", role.name())
                        .build());
    }

    /** Starts a class whose one object is its constant {@code TYPE}. */
    static TypeSpec.Builder singleton(ClassName name, TypeName superclass) {
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(superclass)
                .addField(FieldSpec.builder(name, "TYPE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build());
    }

    /** Has a getter build a whole state from its fields' getters, which take {@code arguments}. */
    static void getByParts(MethodSpec.Builder getter, RecordModel record, String arguments) {
        getter.addStatement(
                "return new $T($L)",
                record.className(),
                record.root().children().stream()
                        .map(field -> CodeBlock.of("this.$N($L)", field.name(), arguments))
                        .collect(CodeBlock.joining(",$W")));
    }

    /** Has a setter write a whole state through its fields' setters, which take {@code arguments} first. */
    static void setByParts(MethodSpec.Builder setter, RecordModel record, String arguments) {
        for (Member field : record.root().children()) {
            setter.addStatement("this.$1N($2Lvalue.$1N())", field.name(), arguments);
        }
    }

    /** The arrays whose elements can be reached one by one, which are those of a resource. */
    static List<Leaf> indexedArrays(RecordModel record) {
        return record.root().leaves().stream()
                .filter(leaf -> record.kind() == Marker.RESOURCE && leaf.shape() instanceof Shape.ArrayOf)
                .toList();
    }

    static MethodSpec.Builder arrayLength(Leaf array) {
        return publicMethod(array.name() + "Length").returns(int.class);
    }

    static MethodSpec.Builder elementGetter(Leaf array) {
        return publicMethod(array.name()).addParameter(int.class, "index").returns(elementType(array));
    }

    static MethodSpec.Builder elementSetter(Leaf array) {
        return publicMethod(array.name()).addParameter(int.class, "index").addParameter(elementType(array), "value");
    }

    private static TypeName elementType(Leaf array) {
        return ((ArrayTypeName) array.type()).componentType();
    }

    static MethodSpec.Builder override(String name) {
        return publicMethod(name).addAnnotation(Override.class);
    }

    static CodeBlock strings(List<String> values) {
        return list(values.stream().map(value -> CodeBlock.of("$S", value)));
    }

    static CodeBlock list(Stream<CodeBlock> elements) {
        return CodeBlock.of("$T.of($L)", List.class, elements.collect(CodeBlock.joining(", ")));
    }

    static String capitalized(CharSequence name) {
        return Character.toUpperCase(name.charAt(0)) + name.toString().substring(1);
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
