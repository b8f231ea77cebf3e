package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.internal.model.Member.Branch;
import dev.colonnade.processor.internal.model.Member.Leaf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Flattens a record into columns, and refuses names that its generated types could not have. */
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
            "notifyAll",
            "withId",
            "withParent",
            "withTags");

    private static final Set<String> RESERVED_IN_EVENTS = Set.of(
            "get",
            "eventCount",
            "eventType",
            "eventTick",
            "senderEntity",
            "senderId",
            "targetEntity",
            "targetId",
            "payload",
            "hashCode",
            "toString",
            "notifyAll");

    /** The keys of the bag that the engine keeps itself, and the way to each. */
    private static final Map<String, String> ENGINE_KEYS =
            Map.of("tags", "Self's hasTag, addTag and removeTag", "parentID", "Self's parent and setParent");

    private final TypeElement top;
    private final Marker kind;
    private final Map<String, Member> byAccessor = new HashMap<>();

    private RecordReader(TypeElement top, Marker kind) {
        this.top = top;
        this.kind = kind;
    }

    public static RecordModel read(TypeElement element) {
        List<Marker> kinds = Marker.on(element, Marker.RECORDS);
        if (element.getKind() != ElementKind.RECORD) {
            throw new DeclarationException(
                    element, "%s is marked %s. Declare it as a record.", element.getSimpleName(), kinds.getFirst());
        }
        if (kinds.size() > 1) {
            throw new DeclarationException(
                    element,
                    "%s is both a %s and a %s. Keep one.",
                    element.getSimpleName(),
                    kinds.get(0),
                    kinds.get(1));
        }
        return new RecordReader(element, kinds.getFirst()).read();
    }

    /** Refuses an event that has the name of an earlier one in its package. Other packages may be other games. */
    public static void checkUnique(RecordModel record, Map<List<String>, String> eventsByName) {
        if (record.kind() == Marker.EVENT) {
            String simpleName = record.className().simpleName();
            String namesake =
                    eventsByName.putIfAbsent(List.of(record.className().packageName(), record.name()), simpleName);
            if (namesake != null && !namesake.equals(simpleName)) {
                throw new DeclarationException(
                        record.element(),
                        "%s and %s are both the event '%s'. Rename one.",
                        namesake,
                        simpleName,
                        record.name());
            }
        }
    }

    static String declaredName(TypeElement record, Marker kind) {
        return kind.attribute(record, "value", String.class)
                .filter(declared -> !declared.isEmpty() || kind == Marker.EVENT)
                .orElse(decapitalized(record));
    }

    static String decapitalized(TypeElement type) {
        String name = type.getSimpleName().toString();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    private RecordModel read() {
        Visibility.requireReachable(top, top);
        if (!top.getTypeParameters().isEmpty()) {
            throw ShapeReader.genericOrRecursive(top, top);
        }
        if (kind == Marker.STATE && top.getRecordComponents().isEmpty()) {
            throw new DeclarationException(
                    top,
                    "%s has no fields, so every entity would have it. To mark entities, use a @Component or a tag.",
                    top.getSimpleName());
        }
        String name = declaredName(top, kind);
        checkName(name);
        List<Shape.Field> fields = top.getRecordComponents().stream()
                .map(field -> new ShapeReader(top, sourceOf(field.getSimpleName()), kind == Marker.EVENT)
                        .field(field, top.getSimpleName().toString(), false))
                .toList();
        var shape = new Shape.Struct(top, ShapeReader.hasDefaults(top, top), fields);
        var root = (Branch) Member.of(List.of(), ClassName.get(top), shape, 0);
        for (Member member : root.descendants()) {
            Element blame = sourceOf(member.path().getFirst());
            if (member instanceof Leaf leaf && leaf.index() == MAX_COLUMNS) {
                throw new DeclarationException(
                        blame, "%s has more than %d fields. Split it.", top.getSimpleName(), MAX_COLUMNS);
            }
            if (kind == Marker.STATE && member.path().size() == 1) {
                checkKey(member.name(), blame);
            }
            claimAccessors(member, blame);
        }
        return new RecordModel(top, name, kind, root);
    }

    private void checkName(String name) {
        if (kind == Marker.EVENT && (name.isBlank() || name.contains("*"))) {
            throw new DeclarationException(
                    top,
                    "%s is named '%s'. Give it a name with no '*', such as \"door:opened\".",
                    top.getSimpleName(),
                    name);
        }
        if (kind != Marker.EVENT && name.contains(":")) {
            throw new DeclarationException(
                    top, "%s is named '%s'. Give it a name with no ':'.", top.getSimpleName(), name);
        }
        if (kind == Marker.COMPONENT) {
            checkKey(name, top);
        }
    }

    private static void checkKey(String name, Element blame) {
        String way = ENGINE_KEYS.get(name);
        if (way != null) {
            throw new DeclarationException(
                    blame, "Every entity has '%s' already. Use %s, or choose another name.", name, way);
        }
    }

    private void claimAccessors(Member member, Element blame) {
        if ((kind == Marker.EVENT ? RESERVED_IN_EVENTS : RESERVED).contains(member.name())) {
            throw new DeclarationException(
                    blame,
                    "%s would clash with the generated method '%s'. Rename the field.",
                    describe(member),
                    member.name());
        }
        claim(member.name(), member, blame);
        if (member instanceof Leaf leaf && leaf.content().isNumber()) {
            claim("addTo" + member.capitalizedName(), member, blame);
        }
        if (member.shape() instanceof Shape.ArrayOf && kind == Marker.RESOURCE) {
            claim(member.name() + "Length", member, blame);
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
                    describe(namesake),
                    describe(member),
                    accessor);
        }
    }

    /** The compiler knows the source position of a record's field, but not of its component. */
    private Element sourceOf(CharSequence name) {
        return ElementFilter.fieldsIn(top.getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().contentEquals(name))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(top);
    }

    private String describe(Member member) {
        return top.getSimpleName() + "." + String.join(".", member.path());
    }
}
