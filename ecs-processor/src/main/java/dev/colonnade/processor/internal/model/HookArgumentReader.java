package dev.colonnade.processor.internal.model;

import dev.colonnade.processor.internal.model.Argument.Accessor;
import dev.colonnade.processor.internal.model.Argument.Simple;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out what one parameter of a behavior's hook or operation asks for, and whether it may have that. */
final class HookArgumentReader {
    private final VariableElement parameter;
    private final Parameters parameters;
    private final Marker kind;
    private final @Nullable TypeElement states;

    HookArgumentReader(VariableElement parameter, String hookName, Marker kind, @Nullable TypeElement states) {
        this.parameter = parameter;
        this.kind = kind;
        this.states = states;
        parameters = new Parameters(parameter, hookName);
    }

    Argument read() {
        Argument argument = parameters.classify();
        if (kind == Marker.OP && (argument == null || argument instanceof Argument.Event)) {
            Visibility.requireReachable(parameter.asType(), parameter);
            return Simple.PASSED;
        }
        if (argument == null) {
            if ((kind == Marker.ON_ENTER || kind == Marker.ON_EXIT) && isStates(parameter.asType())) {
                return Simple.OTHER_STATE;
            }
            throw parameters.recordItself().orElseGet(this::unknown);
        }
        switch (argument) {
            case Simple simple -> checkSimple(simple);
            case Accessor accessor -> checkAccessor(accessor);
            case Argument.Tool tool -> checkTool(tool);
            case Argument.Event _ ->
                require(kind == Marker.ON_EVENT, "is an event, but the hook hears none. Mark it @OnEvent.");
            case Argument.Query query ->
                require(
                        query.reaction() == null && query.filter().watched().isEmpty(),
                        "counts from a system's last run, which a behavior does not have. Use it in an @EachStep system.");
            case Argument.Required _, Argument.Service _ -> {}
        }
        return argument;
    }

    private void checkSimple(Simple simple) {
        switch (simple) {
            case ROWS, COMMANDS -> throw onlyForSystems("Take Self, or a SimulationView to spawn and despawn.");
            case RANDOM -> notOnRestore();
            case MACHINE -> {
                notOnRestore();
                List<? extends TypeMirror> arguments = ((DeclaredType) parameter.asType()).getTypeArguments();
                require(
                        arguments.size() == 1 && isStates(arguments.getFirst()),
                        "is not this behavior's state machine. Name its enum in @Behavior(states = ...).");
            }
            default -> {}
        }
    }

    private void checkAccessor(Accessor accessor) {
        CharSequence name = accessor.record().getSimpleName();
        switch (accessor.type()) {
            case EDITOR, COMMANDS ->
                throw parameters.refusal(
                        "could write another entity's state. Take a %sRef for the behavior's own entity;"
                                        .formatted(name)
                                + " for another, call one of its operations or send it an event.");
            case COLUMNS, COLUMNS_VIEW, REDUCTION -> throw onlyForSystems("Take a %sView or %1$sRef.".formatted(name));
            case REF -> {
                if (accessor.resource()) {
                    notOnRestore();
                }
            }
            default -> {}
        }
    }

    private void checkTool(Argument.Tool tool) {
        if (tool.type() == Generated.EVENTS) {
            throw onlyForSystems(
                    "Take a %sView in an @OnEvent hook.".formatted(tool.source().getSimpleName()));
        }
        notOnRestore();
    }

    private void notOnRestore() {
        require(
                kind != Marker.ON_STATE_READY,
                "would change the game on every restore, which runs @OnStateReady again. Do that in @OnCreate.");
    }

    private boolean isStates(TypeMirror type) {
        return type instanceof DeclaredType declared && declared.asElement().equals(states);
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw parameters.refusal(problem);
        }
    }

    private DeclarationException onlyForSystems(String remedy) {
        return parameters.refusal("is only for systems. " + remedy);
    }

    private DeclarationException unknown() {
        if (parameter.asType().getKind() == TypeKind.FLOAT || parameter.asType().getKind() == TypeKind.DOUBLE) {
            return parameters.refusal(
                    "is a number, which a hook is not given. For the time, take Step and call its dt().");
        }
        if (ShapeReader.nameOf(parameter.asType()).equals("dev.colonnade.simulation.Simulation")) {
            return parameters.refusal("could write any entity's state. Take a SimulationView.");
        }
        if (kind == Marker.ON_EVENT
                && parameter.asType() instanceof DeclaredType type
                && type.asElement().getKind() == ElementKind.RECORD) {
            return parameters.refusal(
                    "is a %s, which is not a declared event. Mark it @Event(\"name\"), and take a %1$sView."
                            .formatted(type.asElement().getSimpleName()));
        }
        return parameters.refusal(
                "is of a type that a hook cannot be given. For the entity, take Self; if it is a service,"
                        + " mark it @Reads or @Writes.");
    }
}
