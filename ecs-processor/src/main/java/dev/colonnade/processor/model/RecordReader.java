package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Member.Branch;
import dev.colonnade.processor.model.Member.Content;
import dev.colonnade.processor.model.Member.Leaf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Flattens a component or resource record into columns, and refuses what cannot be stored. */
public final class RecordReader {
    private static final int MAX_COLUMNS = 1000;

    /** Methods that generated types have whatever their record. */
    private static final Set<String> RESERVED = Set.of(
            "get",
            "set",
            "has",
            "view",
            "ref",
            "add",
            "remove",
            "columnCount",
            "moveToRow",
            "leaveRows",
            "currentRow",
            "hashCode",
            "toString",
            "notifyAll");

    private final TypeElement top;
    private final List<TypeElement> enclosingRecords = new ArrayList<>();
    private final Map<String, Member> byAccessor = new HashMap<>();
    private int columns;

    private RecordReader(TypeElement top) {
        this.top = top;
    }

    public static RecordModel read(TypeElement element) {
        Marker marker = Marker.COMPONENT.isOn(element) ? Marker.COMPONENT : Marker.RESOURCE;
        if (element.getKind() != ElementKind.RECORD) {
            throw new DeclarationException(
                    element, "%s is marked %s. Declare it as a record.", element.getSimpleName(), marker);
        }
        if (marker == Marker.COMPONENT && Marker.RESOURCE.isOn(element)) {
            throw new DeclarationException(
                    element, "%s is both a @Component and a @Resource. Keep one.", element.getSimpleName());
        }
        String simpleName = element.getSimpleName().toString();
        String name = marker.attribute(element, "value", String.class)
                .filter(declared -> !declared.isEmpty())
                .orElse(Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1));
        Branch root = new RecordReader(element).branch(element, List.of(), element);
        return new RecordModel(element, name, marker == Marker.RESOURCE, root);
    }

    /** {@code blame} is where errors are reported: always in the top record, whose source is at hand. */
    private Branch branch(TypeElement record, List<String> path, Element blame) {
        Visibility.requireReachable(record, blame);
        if (!record.getTypeParameters().isEmpty() || enclosingRecords.contains(record)) {
            throw new DeclarationException(
                    blame,
                    "%s cannot be stored, because it is generic or contains itself. To point at another entity, use an"
                            + " @EntityRef long.",
                    record.getSimpleName());
        }
        enclosingRecords.add(record);
        List<Member> children = new ArrayList<>();
        for (RecordComponentElement field : record.getRecordComponents()) {
            List<String> childPath = Stream.concat(
                            path.stream(), Stream.of(field.getSimpleName().toString()))
                    .toList();
            Element childBlame = path.isEmpty() ? sourceOf(field) : blame;
            Member child = member(field, childPath, childBlame);
            claimAccessor(child, childBlame);
            children.add(child);
        }
        enclosingRecords.removeLast();
        return new Branch(path, ClassName.get(record), children, hasDefaults(record, blame));
    }

    private Member member(RecordComponentElement field, List<String> path, Element blame) {
        TypeMirror type = field.asType();
        if (Marker.ENTITY_REF.isOn(field) || Marker.ENTITY_REF.isOn(field.getAccessor())) {
            if (type.getKind() != TypeKind.LONG) {
                throw new DeclarationException(blame, "%s is an @EntityRef. Declare it as a long.", describe(path));
            }
            return leaf(path, TypeName.LONG, Content.ENTITY, blame);
        }
        if (type.getKind().isPrimitive()) {
            return leaf(path, TypeName.get(type), Content.valueOf(type.getKind().name()), blame);
        }
        if (type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element) {
            if (element.getKind() == ElementKind.RECORD) {
                return branch(element, path, blame);
            }
            if (element.getKind() == ElementKind.ENUM && hasConstants(element)) {
                Visibility.requireReachable(element, blame);
                return leaf(path, ClassName.get(element), Content.ENUM, blame);
            }
        }
        throw new DeclarationException(
                blame,
                "%s is a %s, which cannot be stored in a column. Use a primitive, an enum, an @EntityRef long, or a"
                        + " record of those.",
                describe(path),
                type);
    }

    private Leaf leaf(List<String> path, TypeName type, Content content, Element blame) {
        if (columns == MAX_COLUMNS) {
            throw new DeclarationException(
                    blame, "%s has more than %d fields. Split it.", top.getSimpleName(), MAX_COLUMNS);
        }
        return new Leaf(path, type, content, columns++);
    }

    private void claimAccessor(Member member, Element blame) {
        if (RESERVED.contains(member.name())) {
            throw new DeclarationException(
                    blame,
                    "%s would clash with the generated method '%s'. Rename the field.",
                    describe(member.path()),
                    member.name());
        }
        claim(member.name(), member, blame);
        if (member instanceof Leaf leaf && leaf.content().isNumber()) {
            claim("addTo" + member.capitalizedName(), member, blame);
        }
    }

    private void claim(String accessor, Member member, Element blame) {
        // Other names are made by capitalizing this one, so its first letter's case does not tell it apart.
        Member namesake =
                byAccessor.putIfAbsent(Character.toUpperCase(accessor.charAt(0)) + accessor.substring(1), member);
        if (namesake != null) {
            throw new DeclarationException(
                    blame,
                    "%s and %s would both get the accessor '%s'. Rename one.",
                    describe(namesake.path()),
                    describe(member.path()),
                    accessor);
        }
    }

    private static boolean hasDefaults(TypeElement record, Element blame) {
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

    private static boolean hasConstants(TypeElement enumType) {
        return enumType.getEnclosedElements().stream().anyMatch(e -> e.getKind() == ElementKind.ENUM_CONSTANT);
    }

    /** The compiler knows the source position of a record's field, but not of its component. */
    private Element sourceOf(RecordComponentElement component) {
        return ElementFilter.fieldsIn(top.getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().equals(component.getSimpleName()))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(top);
    }

    private String describe(List<String> path) {
        return top.getSimpleName() + "." + String.join(".", path);
    }
}
