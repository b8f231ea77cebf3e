package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.internal.model.Argument;
import dev.colonnade.processor.internal.model.BehaviorModel;
import dev.colonnade.processor.internal.model.Generated;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.TypeElement;

/** Sets up the arguments of a behavior's hooks and operations in its runner, and writes the calls to them. */
final class HookCalls {
    private final BehaviorModel behavior;
    private final Wiring wiring;
    private final Map<TypeElement, CodeBlock> ownViews = new HashMap<>();

    HookCalls(BehaviorModel behavior, Wiring wiring) {
        this.behavior = behavior;
        this.wiring = wiring;
    }

    /** The name of the class in the runner that implements an interface of required operations. */
    ClassName implementationOf(Argument.Required required) {
        String name = String.join("_", ClassName.get(required.type()).simpleNames());
        return Generated.RUNNER
                .nameFor(behavior.element())
                .nestedClass(name + "Calls" + behavior.required().indexOf(required));
    }

    /** The call. What an operation's caller passes is in the locals {@code argument0} and so on. */
    CodeBlock call(BehaviorModel.Method method) {
        List<CodeBlock> arguments = new ArrayList<>();
        int passed = 0;
        for (int i = 0; i < method.arguments().size(); i++) {
            Argument argument = method.arguments().get(i);
            String name = method.element().getSimpleName()
                    + Specs.capitalized(method.element().getParameters().get(i).getSimpleName());
            arguments.add(
                    argument == Argument.Simple.PASSED ? CodeBlock.of("argument$L", passed++) : bind(argument, name));
        }
        // Static hooks too, since a field of the runner can hide the name of the class.
        return CodeBlock.of(
                "behavior.$N($L)", method.element().getSimpleName().toString(), CodeBlock.join(arguments, ",$W"));
    }

    private CodeBlock bind(Argument argument, String name) {
        return switch (argument) {
            case Argument.Simple simple -> bindSimple(simple, name);
            case Argument.Accessor accessor -> bindAccessor(accessor, name);
            case Argument.Service service -> wiring.service(service, name);
            case Argument.Required required ->
                wiring.wrapper(implementationOf(required), name, CodeBlock.of("context"));
            case Argument.Event event ->
                event.record() == null
                        ? CodeBlock.of("event")
                        : CodeBlock.of("($T) event", Generated.EVENT_VIEW.nameFor(event.record()));
            case Argument.Query query ->
                CodeBlock.of(
                        "$L.refreshWhenUsed()",
                        wiring.field(
                                Engine.ENTITY_LIST,
                                name,
                                CodeBlock.of("context.query($L)", Wiring.filter(query.filter()))));
            case Argument.Tool tool ->
                tool.type() == Generated.SPAWN
                        ? CodeBlock.of(
                                "$T.cleared($L)",
                                Engine.PARTIAL_STATE,
                                wiring.wrapper(tool.type().nameFor(tool.source()), name, CodeBlock.of("")))
                        : wiring.tool(tool, name);
        };
    }

    private CodeBlock bindSimple(Argument.Simple simple, String name) {
        return switch (simple) {
            case SELF -> CodeBlock.of("frame");
            case MACHINE -> CodeBlock.of("machine");
            case OTHER_STATE -> CodeBlock.of("($T) other", Objects.requireNonNull(behavior.states()));
            case STEP -> wiring.fromContext("Step", name, "step");
            case ENTITIES -> wiring.fromContext("Entities", name, "entities");
            case RANDOM -> wiring.fromContext("GameRandom", name, "random");
            case SIMULATION -> wiring.fromContext("SimulationView", name, "simulation");
            default -> throw new IllegalArgumentException("A behavior cannot take " + simple);
        };
    }

    private CodeBlock bindAccessor(Argument.Accessor accessor, String name) {
        if (accessor.resource()) {
            return wiring.resource(accessor, name);
        }
        if (!accessor.followsRows()) {
            return wiring.byHandle(accessor, name);
        }
        TypeElement record = accessor.record();
        CodeBlock binding = CodeBlock.of("context.own($T.class)", record);
        CodeBlock view = ownViews.computeIfAbsent(
                record,
                _ -> wiring.wrapper(
                        InPlaceWriter.nameIn(Generated.TYPE.nameFor(record)), "own" + record.getSimpleName(), binding));
        return accessor.optional()
                ? CodeBlock.of(
                        "$L.isPresent() ? $L : null", wiring.field(Engine.BINDING, name + "Binding", binding), view)
                : view;
    }
}
