package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Argument.Accessor;
import dev.colonnade.processor.model.Argument.Simple;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Works out what one parameter of a system asks for, and whether its kind of system may have that. */
final class ArgumentReader {
    private static final String QUERY = "dev.colonnade.ecs.Query";
    private static final Map<String, Simple> SIMPLE = Map.of(
            "dev.colonnade.ecs.Rows", Simple.ROWS,
            "dev.colonnade.ecs.Step", Simple.STEP,
            "dev.colonnade.ecs.Entities", Simple.ENTITIES,
            "dev.colonnade.ecs.Commands", Simple.COMMANDS,
            "dev.colonnade.ecs.GameRandom", Simple.RANDOM);

    private final VariableElement parameter;
    private final String systemName;
    private final Marker kind;
    private final MethodBodies bodies;

    ArgumentReader(VariableElement parameter, String systemName, Marker kind, MethodBodies bodies) {
        this.bodies = bodies;
        this.parameter = parameter;
        this.systemName = systemName;
        this.kind = kind;
    }

    Argument read() {
        Argument argument = classify();
        if (FilterModel.isDeclaredOn(parameter) && !(argument instanceof Argument.Query)) {
            throw refusal("has a filter but is not a Query. Put the filter on the method.");
        }
        switch (argument) {
            case Simple simple -> checkSimple(simple);
            case Accessor accessor -> checkAccessor(accessor);
            case Argument.Query _ -> only(Marker.EACH_STEP, "Put the filter on the method, or use a Lookup.");
            case Argument.Service service -> {
                if (service.writes()) {
                    only(Marker.EACH_STEP, "Several threads would change it at once: mark it @Reads.");
                }
            }
        }
        return argument;
    }

    private Argument classify() {
        if (parameter.asType().getKind() == TypeKind.LONG) {
            return Simple.ENTITY;
        }
        if (!(parameter.asType() instanceof DeclaredType declared)) {
            throw unknown();
        }
        TypeElement type = (TypeElement) declared.asElement();
        String typeName = type.getQualifiedName().toString();
        if (Marker.READS.isOn(parameter) || Marker.WRITES.isOn(parameter)) {
            return service(type);
        }
        if (Marker.ROLE.isOn(type)) {
            return accessor(type);
        }
        if (typeName.equals(QUERY)) {
            return new Argument.Query(FilterModel.read(parameter, List.of()));
        }
        if (Marker.COMPONENT.isOn(type) || Marker.RESOURCE.isOn(type)) {
            throw refusal("is the record itself. Take a %sView to read it, or a %1$sRef to write it."
                    .formatted(type.getSimpleName()));
        }
        Simple simple = SIMPLE.get(typeName);
        if (simple == null) {
            throw unknown();
        }
        return simple;
    }

    private Argument service(TypeElement type) {
        String typeName = type.getQualifiedName().toString();
        if (Marker.ROLE.isOn(type) || SIMPLE.containsKey(typeName) || typeName.equals(QUERY)) {
            throw refusal("is not a service: its type already says what it may do. Remove the annotation.");
        }
        if (!type.getTypeParameters().isEmpty()) {
            throw refusal("is a service of a generic type, and services are found by class. Wrap it in a class.");
        }
        Visibility.requireNotPrivate(type, parameter);
        return new Argument.Service(ClassName.get(type), Marker.WRITES.isOn(parameter));
    }

    private Accessor accessor(TypeElement type) {
        var record = (TypeElement) Marker.ROLE
                .attribute(type, "of", DeclaredType.class)
                .orElseThrow(this::unknown)
                .asElement();
        Generated role = Generated.valueOf(
                Marker.ROLE.attribute(type, "as", String.class).orElseThrow(this::unknown));
        boolean optional = Stream.concat(
                        parameter.getAnnotationMirrors().stream(), parameter.asType().getAnnotationMirrors().stream())
                .anyMatch(annotation -> annotation
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .contentEquals("Nullable"));
        boolean rowView = role == Generated.VIEW || role == Generated.REF;
        FieldUse fields = rowView ? bodies.useOf(parameter, record) : FieldUse.EVERYTHING;
        return new Accessor(record, role, Marker.RESOURCE.isOn(record), optional, fields);
    }

    private void checkSimple(Simple simple) {
        switch (simple) {
            case ENTITY -> only(Marker.EACH_ENTITY, "Handles come from Rows in a chunk, or from a Query.");
            case ROWS -> only(Marker.EACH_CHUNK, "Take the entity as a long, or use a Query.");
            case RANDOM -> {
                if (kind == Marker.EACH_CHUNK) {
                    throw refusal("is one generator, but a chunk has one for each entity. Use Rows.random(row).");
                }
            }
            case STEP, ENTITIES, COMMANDS -> {}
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
            throw refusal("is only for %s systems. %s".formatted(allowed, remedy));
        }
    }

    private DeclarationException unknown() {
        return refusal("is of a type that a system cannot be given. If it is a service, mark it @Reads or @Writes;"
                + " if it is a setting, put it in a @Resource.");
    }

    private DeclarationException refusal(String problem) {
        return new DeclarationException(parameter, "%s: '%s' %s", systemName, parameter.getSimpleName(), problem);
    }
}
