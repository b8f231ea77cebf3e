package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * A behavior.
 *
 * @param states the enum of a state machine
 * @param methods its hooks and operations, in source order
 * @param records the components and states that its entity must have
 */
public record BehaviorModel(
        TypeElement element, @Nullable TypeElement states, List<Method> methods, List<TypeElement> records) {
    public static final String TRANSITION = "transitionTo";

    /**
     * A hook or operation.
     *
     * @param arguments one for each parameter
     * @param states those of a state machine's states that it is for; if there are none, it is for all
     * @param pattern the events that it hears, if it takes an {@code EventView}
     */
    public record Method(
            ExecutableElement element, Marker kind, List<Argument> arguments, List<String> states, String pattern) {
        public Operation operation() {
            return Operation.of(
                    element,
                    IntStream.range(0, arguments.size())
                            .filter(index -> arguments.get(index) == Argument.Simple.PASSED)
                            .mapToObj(element.getParameters()::get)
                            .toList());
        }
    }

    public List<Method> methods(Marker kind) {
        return methods.stream().filter(method -> method.kind() == kind).toList();
    }

    /** Those that it declares, and last a state machine's {@code transitionTo}. */
    public List<Operation> operations() {
        Stream<Operation> transition = Stream.ofNullable(states)
                .map(type -> new Operation(
                        TRANSITION,
                        List.of(new Operation.Parameter("next", ClassName.get(type))),
                        TypeName.VOID,
                        false));
        return Stream.concat(methods(Marker.OP).stream().map(Method::operation), transition)
                .toList();
    }

    /** The interfaces of the operations that it calls on its own entity. */
    public List<Argument.Required> required() {
        return arguments(Argument.Required.class).distinct().toList();
    }

    public <T extends Argument> Stream<T> arguments(Class<T> kind) {
        return methods.stream()
                .flatMap(method -> method.arguments().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
