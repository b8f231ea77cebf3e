package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Recognises a parameter by its type, whichever kind of method has it. */
final class Parameters {
    private static final String QUERY = "dev.colonnade.ecs.Query";
    private static final String EVENT_VIEW = "dev.colonnade.ecs.event.EventView";
    private static final Map<String, Argument.Simple> SIMPLE = Map.of(
            "dev.colonnade.ecs.Rows", Argument.Simple.ROWS,
            "dev.colonnade.ecs.Step", Argument.Simple.STEP,
            "dev.colonnade.ecs.Entities", Argument.Simple.ENTITIES,
            "dev.colonnade.ecs.Commands", Argument.Simple.COMMANDS,
            "dev.colonnade.ecs.GameRandom", Argument.Simple.RANDOM,
            "dev.colonnade.ecs.SimulationView", Argument.Simple.SIMULATION,
            "dev.colonnade.ecs.behavior.Self", Argument.Simple.SELF,
            "dev.colonnade.ecs.behavior.StateMachine", Argument.Simple.MACHINE);

    private final VariableElement parameter;
    private final String methodName;

    Parameters(VariableElement parameter, String methodName) {
        this.parameter = parameter;
        this.methodName = methodName;
    }

    /** Null if the engine has nothing of this type to give. */
    @Nullable
    Argument classify() {
        Argument argument = parameter.asType() instanceof DeclaredType declared
                ? classify((TypeElement) declared.asElement())
                : null;
        if (FilterModel.isDeclaredOn(parameter) && !(argument instanceof Argument.Query)) {
            throw refusal("has a filter but is not a Query. Put the filter on the method.");
        }
        return argument;
    }

    /** The error for a parameter that is a record, if its generated type was meant. */
    Optional<DeclarationException> recordItself() {
        if (!(parameter.asType() instanceof DeclaredType declared)
                || Marker.on(declared.asElement(), Marker.RECORDS).isEmpty()) {
            return Optional.empty();
        }
        String remedy = Marker.EVENT.isOn(declared.asElement())
                ? "Take a %sView to hear it, or a %1$sEmitter to emit it."
                : "Take a %sView to read it, or a %1$sRef to write it.";
        return Optional.of(refusal(
                "is the record itself. " + remedy.formatted(declared.asElement().getSimpleName())));
    }

    DeclarationException refusal(String problem) {
        return new DeclarationException(parameter, "%s: '%s' %s", methodName, parameter.getSimpleName(), problem);
    }

    private @Nullable Argument classify(TypeElement type) {
        if (MissingTypes.isMissing(parameter.asType())) {
            return Argument.Simple.UNRESOLVED;
        }
        String typeName = type.getQualifiedName().toString();
        if (Marker.READS.isOn(parameter) || Marker.WRITES.isOn(parameter)) {
            return service(type, typeName);
        }
        if (Marker.REQUIRES.isOn(type)) {
            return required(type);
        }
        return switch (typeName) {
            case QUERY -> query();
            case EVENT_VIEW -> new Argument.Event(null);
            default ->
                Generated.roleOf(type)
                        .map(role -> generated(Generated.sourceOf(type), role))
                        .orElse(SIMPLE.get(typeName));
        };
    }

    private Argument generated(TypeElement source, Generated role) {
        return switch (role) {
            case EVENT_VIEW -> new Argument.Event(source);
            case EMITTER, EVENTS, OPS, SPAWN -> new Argument.Tool(source, role);
            default ->
                new Argument.Accessor(
                        source,
                        role,
                        Marker.RESOURCE.isOn(source),
                        Marker.isNullable(parameter, parameter.asType()),
                        FieldUse.EVERYTHING);
        };
    }

    private Argument query() {
        FilterModel filter = FilterModel.read(parameter, List.of());
        Optional<TypeElement> added = Marker.ADDED.type(parameter, "value");
        Optional<TypeElement> removed = Marker.REMOVED.type(parameter, "value");
        TypeElement reaction = added.or(() -> removed).orElse(null);
        if (reaction == null) {
            return new Argument.Query(filter, null, false);
        }
        if (!Marker.COMPONENT.isOn(reaction)) {
            throw refusal(
                    "watches %s, which does not come and go. Name a @Component.".formatted(reaction.getSimpleName()));
        }
        boolean filtered = !filter.required().isEmpty() || !filter.excluded().isEmpty();
        if (filter.tag() != null
                || !filter.watched().isEmpty()
                || (removed.isPresent() && (filtered || added.isPresent()))) {
            throw refusal(
                    "has filters that do not go together. @Added takes @With and @Without, and @Removed stands alone.");
        }
        Visibility.requireNotPrivate(reaction, parameter);
        return new Argument.Query(filter, reaction, added.isPresent());
    }

    private Argument required(TypeElement type) {
        Visibility.requireNotPrivate(type, parameter);
        if (type.getKind() != ElementKind.INTERFACE
                || type.getModifiers().contains(Modifier.SEALED)
                || !type.getTypeParameters().isEmpty()) {
            throw refusal("is marked @Requires. Declare %s as an interface that is not generic or sealed."
                    .formatted(type.getSimpleName()));
        }
        Map<String, Operation> operations = new LinkedHashMap<>();
        collectAbstractMethods(type, operations);
        return new Argument.Required(type, List.copyOf(operations.values()));
    }

    private void collectAbstractMethods(TypeElement type, Map<String, Operation> operations) {
        for (TypeMirror parent : type.getInterfaces()) {
            collectAbstractMethods((TypeElement) ((DeclaredType) parent).asElement(), operations);
        }
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            Operation operation = Operation.of(method, method.getParameters());
            if (method.getModifiers().contains(Modifier.ABSTRACT)) {
                if (!method.getTypeParameters().isEmpty()
                        || !type.getTypeParameters().isEmpty()) {
                    throw refusal("requires the generic operation '%s'. Give it plain types."
                            .formatted(method.getSimpleName()));
                }
                operations.put(operation.nameAndTypes(), operation);
            } else {
                operations.remove(operation.nameAndTypes());
            }
        }
    }

    private Argument service(TypeElement type, String typeName) {
        if (Marker.ROLE.isOn(type) || SIMPLE.containsKey(typeName) || typeName.equals(QUERY)) {
            throw refusal("is not a service: its type already says what it may do. Remove the annotation.");
        }
        if (!type.getTypeParameters().isEmpty()) {
            throw refusal("is a service of a generic type, and services are found by class. Wrap it in a class.");
        }
        Visibility.requireNotPrivate(type, parameter);
        return new Argument.Service(ClassName.get(type), Marker.WRITES.isOn(parameter));
    }
}
