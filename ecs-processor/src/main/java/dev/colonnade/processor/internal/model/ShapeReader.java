package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.internal.model.Member.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Works out the shape of one field of a record, and refuses a type that cannot be stored. */
final class ShapeReader {
    private static final Map<String, Content> WRAPPERS = Map.of(
            "java.lang.Boolean", Content.BOOLEAN,
            "java.lang.Character", Content.CHAR,
            "java.lang.Byte", Content.BYTE,
            "java.lang.Short", Content.SHORT,
            "java.lang.Integer", Content.INT,
            "java.lang.Long", Content.LONG,
            "java.lang.Float", Content.FLOAT,
            "java.lang.Double", Content.DOUBLE);

    private final Element blame;
    private final boolean inEvent;
    private final List<TypeElement> enclosingRecords = new ArrayList<>();

    /** {@code blame} is where errors are reported: always in the top record, whose source is at hand. */
    ShapeReader(TypeElement top, Element blame, boolean inEvent) {
        this.blame = blame;
        this.inEvent = inEvent;
        enclosingRecords.add(top);
    }

    /** {@code boxed} says that it lies in a value that is stored whole, such as a list. */
    Shape.Field field(RecordComponentElement field, String owner, boolean boxed) {
        String name = field.getSimpleName().toString();
        String place = owner + "." + name;
        TypeMirror type = field.asType();
        if (isMarked(field, Marker.TRANSIENT)) {
            checkTransient(type, place, boxed);
            return new Shape.Field(
                    name,
                    TypeName.get(type),
                    new Shape.Transient(Visibility.classesIn(type).toList()));
        }
        boolean nullable =
                Marker.isNullable(field.getAccessor(), type) && !type.getKind().isPrimitive();
        boolean reference = isMarked(field, Marker.ENTITY_REF);
        Shape shape = shapeOf(type, place, boxed || nullable, reference);
        return new Shape.Field(name, TypeName.get(type), nullable ? new Shape.OrNull(shape) : shape);
    }

    static boolean hasDefaults(TypeElement record, Element blame) {
        for (VariableElement field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
            if (field.getSimpleName().contentEquals("DEFAULTS")) {
                Visibility.requireReachable(field, blame);
                if (!field.getModifiers().contains(Modifier.FINAL)
                        || !TypeName.get(field.asType()).equals(ClassName.get(record))) {
                    throw new DeclarationException(
                            blame, "Declare %s.DEFAULTS as a static final %1$s.", record.getSimpleName());
                }
                return true;
            }
        }
        return false;
    }

    static DeclarationException genericOrRecursive(TypeElement record, Element blame) {
        return new DeclarationException(
                blame,
                "%s cannot be stored, because it is generic or contains itself. To point at another entity, use an"
                        + " @EntityRef long.",
                record.getSimpleName());
    }

    private Shape shapeOf(TypeMirror type, String place, boolean boxed, boolean reference) {
        Content content = type.getKind().isPrimitive()
                ? Content.valueOf(type.getKind().name())
                : boxed ? WRAPPERS.get(nameOf(type)) : null;
        if (reference || Marker.ENTITY_REF.isOn(type)) {
            if (content != Content.LONG) {
                throw new DeclarationException(
                        blame, "%s is an @EntityRef. Declare it as a long, or as a List<@EntityRef Long>.", place);
            }
            return new Shape.Scalar(Content.ENTITY);
        }
        if (content != null) {
            return new Shape.Scalar(content);
        }
        if (type instanceof ArrayType array
                && array.getComponentType().getKind().isPrimitive()) {
            return new Shape.ArrayOf(
                    Content.valueOf(array.getComponentType().getKind().name()));
        }
        Shape shape = type instanceof DeclaredType declared ? shapeOfClass(declared, place, boxed) : null;
        if (shape == null) {
            throw new DeclarationException(
                    blame,
                    "%s is a %s, which cannot be stored. Use a primitive, an enum, an @EntityRef long, a String, Json, a"
                            + " primitive array, a List, a Map with String keys or a record of those; or mark it @Transient.",
                    place,
                    type);
        }
        return shape;
    }

    private @Nullable Shape shapeOfClass(DeclaredType type, String place, boolean boxed) {
        TypeElement element = (TypeElement) type.asElement();
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        if (element.getKind() == ElementKind.RECORD) {
            return struct(element, place, boxed);
        }
        if (element.getKind() == ElementKind.ENUM && !constantsOf(element).isEmpty()) {
            Visibility.requireReachable(element, blame);
            return new Shape.Choice(element);
        }
        return switch (nameOf(type)) {
            case "java.lang.String" -> Shape.Simple.STRING;
            case "dev.colonnade.ecs.Json" -> Shape.Simple.JSON;
            case "java.util.List" ->
                arguments.isEmpty() ? null : new Shape.ListOf(element(arguments.getFirst(), place));
            case "java.util.Map" ->
                arguments.isEmpty() || !nameOf(arguments.getFirst()).equals("java.lang.String")
                        ? null
                        : new Shape.MapOf(element(arguments.getLast(), place));
            default -> null;
        };
    }

    private Shape element(TypeMirror type, String owner) {
        Shape shape = shapeOf(type, owner + "[]", true, false);
        return Marker.isNullable(null, type) ? new Shape.OrNull(shape) : shape;
    }

    private Shape struct(TypeElement record, String place, boolean boxed) {
        Visibility.requireReachable(record, blame);
        if (!record.getTypeParameters().isEmpty() || enclosingRecords.contains(record)) {
            throw genericOrRecursive(record, blame);
        }
        enclosingRecords.add(record);
        List<Shape.Field> fields = record.getRecordComponents().stream()
                .map(field -> field(field, place, boxed))
                .toList();
        enclosingRecords.removeLast();
        return new Shape.Struct(record, hasDefaults(record, blame), fields);
    }

    private void checkTransient(TypeMirror type, String place, boolean boxed) {
        if (boxed || inEvent || type.getKind().isPrimitive()) {
            throw new DeclarationException(
                    blame,
                    "%s cannot be @Transient. That is for an object in a state, component or resource, outside any list or map.",
                    place);
        }
        Visibility.requireReachable(type, blame);
    }

    static List<String> constantsOf(TypeElement enumType) {
        return enumType.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> constant.getSimpleName().toString())
                .toList();
    }

    /** The qualified name of a class type, and empty for any other. */
    static String nameOf(TypeMirror type) {
        return type instanceof DeclaredType declared
                ? ((TypeElement) declared.asElement()).getQualifiedName().toString()
                : "";
    }

    /** In a class file the annotation is found only on the accessor. */
    private static boolean isMarked(RecordComponentElement field, Marker marker) {
        return marker.isOn(field) || marker.isOn(field.getAccessor());
    }
}
