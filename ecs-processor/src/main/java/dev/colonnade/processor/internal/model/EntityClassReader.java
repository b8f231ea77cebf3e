package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.internal.model.Member.Content;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Proves an entity class's composition: its fields agree, and its operations are unique and all provided. */
public final class EntityClassReader {
    /** A key of the bag, and the record or behavior through which the class first got it. */
    private record Claim(RecordModel.Part part, TypeElement declarer) {
        boolean agreesWith(RecordModel.Part other) {
            return part.member().type().equals(other.member().type())
                    && part.member().shape().equals(other.member().shape());
        }
    }

    private final TypeElement type;
    private final Set<TypeElement> lineage = new LinkedHashSet<>();
    private final Map<String, Claim> claims = new LinkedHashMap<>();

    private EntityClassReader(TypeElement type) {
        this.type = type;
    }

    public static EntityClassModel read(TypeElement type) {
        if (type.getKind() != ElementKind.INTERFACE) {
            throw new DeclarationException(
                    type, "%s is marked @EntityClass. Declare it as an interface.", type.getSimpleName());
        }
        if (!type.getTypeParameters().isEmpty()) {
            throw new DeclarationException(
                    type, "%s is marked @EntityClass. Remove its type parameters.", type.getSimpleName());
        }
        Visibility.requireNotPrivate(type, type);
        return new EntityClassReader(type).read();
    }

    private EntityClassModel read() {
        addAncestorsFirst(type);
        for (TypeElement record : listed("components")) {
            if (!StartingValues.isOnEntities(record)) {
                throw refusal(
                        record,
                        "lists %s, which is not a component. Mark it @Component.".formatted(record.getSimpleName()));
            }
            claim(record, record);
        }
        List<BehaviorModel> behaviors =
                listed("behaviors").stream().map(this::behavior).toList();
        for (BehaviorModel behavior : behaviors) {
            behavior.records().forEach(record -> claim(record, behavior.element()));
            TypeElement states = behavior.states();
            if (states != null) {
                Member field = Member.of(List.of("currentState"), ClassName.get(states), new Shape.Choice(states), 0);
                claim(new RecordModel.Part(field.name(), field, null), behavior.element(), behavior.element());
            }
        }
        checkOperations(behaviors);
        StartingValues.of(type).forEach(this::checkStartingValue);
        return new EntityClassModel(type, fields());
    }

    private BehaviorModel behavior(TypeElement listed) {
        if (!BehaviorReader.isBehavior(listed)) {
            throw refusal(
                    listed, "lists %s, which is not a behavior. Mark it @Behavior.".formatted(listed.getSimpleName()));
        }
        return BehaviorReader.read(listed);
    }

    private void claim(TypeElement record, TypeElement listed) {
        RecordReader.read(record).parts().forEach(part -> claim(part, record, listed));
    }

    private void claim(RecordModel.Part part, TypeElement declarer, TypeElement listed) {
        Claim earlier = claims.putIfAbsent(part.name(), new Claim(part, declarer));
        if (earlier != null && !earlier.agreesWith(part)) {
            throw refusal(
                    listed,
                    "has the field '%s' with two types: %s in %s, and %s in %s. Give it one type, or rename one."
                            .formatted(
                                    part.name(),
                                    describe(earlier.part().member()),
                                    earlier.declarer().getSimpleName(),
                                    describe(part.member()),
                                    declarer.getSimpleName()));
        }
    }

    private void checkOperations(List<BehaviorModel> behaviors) {
        Map<String, BehaviorModel> providers = new HashMap<>();
        Map<String, Operation> provided = new HashMap<>();
        for (BehaviorModel behavior : behaviors) {
            for (Operation operation : behavior.operations()) {
                BehaviorModel other = providers.putIfAbsent(operation.name(), behavior);
                if (other != null) {
                    throw refusal(
                            behavior.element(),
                            "has two operations named '%s', from %s and %s. Rename one, or leave one behavior out."
                                    .formatted(
                                            operation.name(),
                                            other.element().getSimpleName(),
                                            behavior.element().getSimpleName()));
                }
                provided.put(operation.name(), operation);
            }
        }
        for (BehaviorModel behavior : behaviors) {
            behavior.required().stream()
                    .flatMap(required -> required.operations().stream())
                    .forEach(needed -> checkProvided(behavior, needed, provided.get(needed.name()), behaviors));
        }
    }

    private void checkProvided(
            BehaviorModel needy, Operation needed, @Nullable Operation found, List<BehaviorModel> all) {
        if (found != null && found.signature().equals(needed.signature())) {
            return;
        }
        String problem = found == null
                ? "'%s', which none of %s provides. Add a behavior that declares it."
                        .formatted(
                                needed.name(),
                                all.stream()
                                        .map(one -> one.element().getSimpleName())
                                        .toList())
                : "'%s', but it is provided as '%s'. Give both the same types."
                        .formatted(needed.signature(), found.signature());
        throw new DeclarationException(
                        type,
                        "%s: %s requires the operation %s",
                        type.getSimpleName(),
                        needy.element().getSimpleName(),
                        problem)
                .at(Marker.ENTITY_CLASS, needy.element());
    }

    private void checkStartingValue(TypeElement record, VariableElement constant) {
        for (RecordModel.Part part : RecordReader.read(record).parts()) {
            Claim claim = claims.get(part.name());
            if (claim == null || !claim.agreesWith(part)) {
                throw new DeclarationException(
                        constant,
                        "%s gives a starting %s, but has no such %s. Add %2$s.class to its components.",
                        type.getSimpleName(),
                        record.getSimpleName(),
                        part.component() == null ? "field as '" + part.name() + "'" : "component");
            }
        }
    }

    /** A field whose type another package keeps to itself gets no setter. */
    private List<EntityClassModel.Field> fields() {
        List<EntityClassModel.Field> fields = new ArrayList<>();
        int leaves = 0;
        for (Claim claim : claims.values()) {
            RecordModel.Part part = claim.part();
            Member member = part.member();
            TypeElement component = part.component();
            boolean usable = SourceVersion.isIdentifier(part.name()) && !SourceVersion.isKeyword(part.name());
            String setter = usable || component == null ? part.name() : "the" + component.getSimpleName();
            if (member.shape().mentions().allMatch(mentioned -> Visibility.isReachable(mentioned, type))) {
                Member numbered =
                        Member.of(List.of(setter), member.type().withoutAnnotations(), member.shape(), leaves);
                fields.add(new EntityClassModel.Field(part.name(), numbered));
                leaves += numbered.leaves().size();
            }
        }
        return fields;
    }

    private List<TypeElement> listed(String attribute) {
        return lineage.stream()
                .flatMap(ancestor -> Marker.ENTITY_CLASS.classes(ancestor, attribute).stream())
                .distinct()
                .toList();
    }

    private void addAncestorsFirst(TypeElement descendant) {
        for (TypeMirror parent : descendant.getInterfaces()) {
            addAncestorsFirst((TypeElement) ((DeclaredType) parent).asElement());
        }
        lineage.add(descendant);
    }

    private static String describe(Member member) {
        return describe(member.type().withoutAnnotations(), member.shape());
    }

    /** A type with the annotations that make it another to the engine. */
    private static String describe(TypeName type, Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar when scalar.content() == Content.ENTITY -> "@EntityRef " + type;
            case Shape.Transient _ -> "@Transient " + type;
            case Shape.OrNull nullable -> "@Nullable " + describe(type, nullable.present());
            case Shape.ListOf list -> "List<%s>".formatted(describe(lastArgumentOf(type), list.element()));
            case Shape.MapOf map -> "Map<String, %s>".formatted(describe(lastArgumentOf(type), map.value()));
            default -> type.toString();
        };
    }

    private static TypeName lastArgumentOf(TypeName generic) {
        return ((ParameterizedTypeName) generic).typeArguments().getLast();
    }

    private DeclarationException refusal(TypeElement listed, String problem) {
        return new DeclarationException(type, "%s %s", type.getSimpleName(), problem).at(Marker.ENTITY_CLASS, listed);
    }
}
