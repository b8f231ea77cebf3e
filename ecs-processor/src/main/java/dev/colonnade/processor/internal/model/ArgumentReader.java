package dev.colonnade.processor.internal.model;

import dev.colonnade.processor.internal.model.Argument.Accessor;
import dev.colonnade.processor.internal.model.Argument.Simple;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Works out what one parameter of a system asks for, and whether its kind of system may have that. */
final class ArgumentReader {
    private final VariableElement parameter;
    private final Parameters parameters;
    private final Marker kind;
    private final MethodBodies bodies;

    ArgumentReader(VariableElement parameter, String systemName, Marker kind, MethodBodies bodies) {
        this.bodies = bodies;
        this.parameter = parameter;
        this.kind = kind;
        parameters = new Parameters(parameter, systemName);
    }

    Argument read() {
        Argument argument = parameters.classify();
        if (argument == null) {
            if (parameter.asType().getKind() != TypeKind.LONG) {
                throw parameters.recordItself().orElseGet(this::unknown);
            }
            argument = Simple.ENTITY;
        }
        switch (argument) {
            case Simple simple -> checkSimple(simple);
            case Accessor accessor -> {
                checkAccessor(accessor);
                return withFieldUse(accessor);
            }
            case Argument.Tool tool -> checkTool(tool);
            case Argument.Event _ ->
                throw parameters.refusal("is one event, which only a behavior's hook hears. Take the event's Events.");
            case Argument.Required _ -> throw onlyForBehaviors("Take a behavior's Ops in an @EachStep system.");
            case Argument.Query _ -> only(Marker.EACH_STEP, "Put the filter on the method, or use a Lookup.");
            case Argument.Service service -> {
                if (service.writes()) {
                    only(Marker.EACH_STEP, "Several threads would change it at once: mark it @Reads.");
                }
            }
        }
        return argument;
    }

    private Accessor withFieldUse(Accessor accessor) {
        if (!accessor.followsRows() || kind != Marker.EACH_ENTITY) {
            return accessor;
        }
        return new Accessor(
                accessor.record(),
                accessor.type(),
                false,
                accessor.optional(),
                bodies.useOf(parameter, accessor.record()));
    }

    private void checkSimple(Simple simple) {
        switch (simple) {
            case ENTITY -> only(Marker.EACH_ENTITY, "Handles come from Rows in a chunk, or from a Query.");
            case ROWS -> only(Marker.EACH_CHUNK, "Take the entity as a long, or use a Query.");
            case RANDOM -> {
                if (kind == Marker.EACH_CHUNK) {
                    throw parameters.refusal(
                            "is one generator, but a chunk has one for each entity. Use Rows.random(row).");
                }
            }
            case SELF, SIMULATION, MACHINE -> throw onlyForBehaviors("Take Entities and Commands.");
            default -> {}
        }
    }

    private void checkTool(Argument.Tool tool) {
        if (tool.type() == Generated.OPS) {
            only(Marker.EACH_STEP, "An operation can change anything, so a parallel system sends an event instead.");
        }
        if (tool.type() == Generated.SPAWN) {
            throw onlyForBehaviors("Spawn through Commands, and set the fields through their Commands.");
        }
    }

    private void checkAccessor(Accessor accessor) {
        CharSequence name = accessor.record().getSimpleName();
        if (accessor.resource()) {
            if (accessor.type().writes()) {
                only(Marker.EACH_STEP, "A parallel system changes a resource through a %sReduction.".formatted(name));
            }
            return;
        }
        String byHandle = "Use a Query with a %sLookup or %1$sEditor.".formatted(name);
        switch (accessor.type()) {
            case VIEW, REF ->
                only(
                        Marker.EACH_ENTITY,
                        kind == Marker.EACH_STEP ? byHandle : "Use %sColumnsView or %1$sColumns.".formatted(name));
            case COLUMNS_VIEW, COLUMNS ->
                only(Marker.EACH_CHUNK, kind == Marker.EACH_STEP ? byHandle : "Use %sView or %1$sRef.".formatted(name));
            case EDITOR ->
                only(Marker.EACH_STEP, "A parallel system changes other entities through %sCommands.".formatted(name));
            default -> {}
        }
    }

    private void only(Marker allowed, String remedy) {
        if (kind != allowed) {
            throw parameters.refusal("is only for %s systems. %s".formatted(allowed, remedy));
        }
    }

    private DeclarationException onlyForBehaviors(String remedy) {
        return parameters.refusal("is only for behaviors. " + remedy);
    }

    private DeclarationException unknown() {
        return parameters.refusal(
                "is of a type that a system cannot be given. If it is a service, mark it @Reads or @Writes;"
                        + " if it is a setting, put it in a @Resource.");
    }
}
