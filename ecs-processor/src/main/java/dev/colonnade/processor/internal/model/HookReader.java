package dev.colonnade.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Reads one hook or operation of a behavior. */
final class HookReader {
    private final ExecutableElement method;
    private final @Nullable TypeElement states;
    private final String name;

    HookReader(ExecutableElement method, @Nullable TypeElement states) {
        this.method = method;
        this.states = states;
        name = Visibility.parentOf(method).getSimpleName() + "." + method.getSimpleName();
    }

    BehaviorModel.Method read() {
        List<Marker> kinds = Marker.on(
                method,
                Stream.concat(Marker.HOOKS.stream(), Marker.SYSTEMS.stream()).toList());
        if (kinds.size() > 1) {
            throw refusal("is marked " + kinds + ". Keep one.");
        }
        Marker kind = kinds.getFirst();
        checkSignature(kind);
        List<Argument> arguments = method.getParameters().stream()
                .map(parameter -> new HookArgumentReader(parameter, name, kind, states).read())
                .toList();
        return new BehaviorModel.Method(
                method, kind, arguments, statesOf(kind), kind == Marker.ON_EVENT ? pattern(arguments) : "");
    }

    private void checkSignature(Marker kind) {
        Visibility.requireNotPrivate(method, method);
        if (!method.getThrownTypes().isEmpty() || !method.getTypeParameters().isEmpty()) {
            throw refusal("is called by generated code. Give it no 'throws' and no type parameters.");
        }
        Visibility.requireReachable(method.getReturnType(), method);
        TypeKind result = method.getReturnType().getKind();
        if (kind == Marker.ON_EVENT && result != TypeKind.VOID && result != TypeKind.BOOLEAN) {
            throw refusal(
                    "has no caller to take its result. Make it void, or boolean to keep the event from later hooks.");
        }
        if (kind != Marker.ON_EVENT && kind != Marker.OP && result != TypeKind.VOID) {
            throw refusal("has no caller to take its result. Make it void.");
        }
    }

    private List<String> statesOf(Marker kind) {
        boolean transition = kind == Marker.ON_ENTER || kind == Marker.ON_EXIT;
        List<String> named = kind.values(method, transition ? "value" : "in", String.class);
        if (named.isEmpty() && !transition) {
            return named;
        }
        if (states == null) {
            throw refusal("is for certain states, but its behavior has none. Name an enum in @Behavior(states = ...).");
        }
        List<String> constants = ShapeReader.constantsOf(states);
        if (named.isEmpty() || !constants.containsAll(named)) {
            throw refusal("names the states %s. Name some of %s.".formatted(named, constants));
        }
        return named;
    }

    private String pattern(List<Argument> arguments) {
        String pattern =
                Marker.ON_EVENT.attribute(method, "value", String.class).orElse("");
        List<Argument.Event> events = arguments.stream()
                .filter(Argument.Event.class::isInstance)
                .map(Argument.Event.class::cast)
                .toList();
        if (events.isEmpty() && arguments.contains(Argument.Simple.UNRESOLVED)) {
            return pattern;
        }
        if (events.size() != 1) {
            throw refusal(
                    "must take exactly one event: the generated View of a record marked @Event, or an EventView.");
        }
        TypeElement record = events.getFirst().record();
        if (record != null && !pattern.isEmpty()) {
            throw refusal("hears the event whose View it takes. Remove the pattern, or take an EventView.");
        }
        if (record == null && !pattern.matches("([^*]+:)?\\*")) {
            throw refusal(
                    "takes any event, so it needs a pattern such as @OnEvent(\"action:*\"). To hear one type, take the"
                            + " generated View of its @Event record.");
        }
        return pattern;
    }

    private DeclarationException refusal(String problem) {
        return new DeclarationException(method, "%s %s", name, problem);
    }
}
