package dev.colonnade.processor.internal.model;

import dev.colonnade.processor.internal.model.Argument.Accessor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Reads a system method, and refuses one whose result could depend on the order in which threads run. */
public final class SystemReader {
    private final ExecutableElement method;
    private final List<ExecutableElement> siblings;
    private final String name;

    private SystemReader(ExecutableElement method, List<ExecutableElement> siblings) {
        this.method = method;
        this.siblings = siblings;
        name = fullName(method.getSimpleName());
    }

    public static boolean isSystem(Element element) {
        return Marker.SYSTEMS.stream().anyMatch(marker -> marker.isOn(element));
    }

    public static TypeElement ownerOf(Element method) {
        return (TypeElement) Visibility.parentOf(method);
    }

    /** Refuses an annotation that would be silently ignored, because its method is not a system or hook. */
    public static void checkIsInUse(Element annotated) {
        Element method = annotated instanceof ExecutableElement ? annotated : Visibility.parentOf(annotated);
        boolean inHook = BehaviorReader.isHook(method);
        if (inHook && method.equals(annotated)) {
            throw new DeclarationException(
                    method,
                    "%s runs for every entity that has its behavior, so it takes no filter or schedule. Remove it.",
                    method.getSimpleName());
        }
        if (!isSystem(method) && !inHook) {
            throw new DeclarationException(
                    method,
                    "%s has a system's annotations but is not one. Mark it @EachEntity, @EachChunk or @EachStep.",
                    method.getSimpleName());
        }
    }

    /** {@code siblings} are all the systems of the method's class. */
    public static SystemModel read(ExecutableElement method, List<ExecutableElement> siblings, MethodBodies bodies) {
        return new SystemReader(method, siblings).read(bodies);
    }

    private SystemModel read(MethodBodies bodies) {
        Marker kind = kind();
        checkSignature();
        List<Argument> arguments = method.getParameters().stream()
                .map(parameter -> new ArgumentReader(parameter, name, kind, bodies).read())
                .toList();
        checkRowAccess(arguments);
        if (kind == Marker.EACH_STEP && FilterModel.isDeclaredOn(method)) {
            throw refusal("runs once a step, so it has no entities to filter. Put the filter on a Query parameter.");
        }
        List<TypeElement> required = arguments.stream()
                .filter(argument -> argument instanceof Accessor a && a.followsRows() && !a.optional())
                .map(argument -> ((Accessor) argument).record())
                .toList();
        return new SystemModel(method, name, kind, arguments, FilterModel.read(method, required), timing());
    }

    private Marker kind() {
        List<Marker> kinds =
                Marker.SYSTEMS.stream().filter(marker -> marker.isOn(method)).toList();
        if (kinds.size() > 1) {
            throw refusal("is marked " + kinds + ". Keep one.");
        }
        return kinds.getFirst();
    }

    private void checkSignature() {
        Visibility.requireNotPrivate(method, method);
        if (!method.getModifiers().contains(Modifier.STATIC)) {
            throw refusal(
                    "must be static, so that it keeps no state of its own. Keep state in a @Resource or service.");
        }
        if (method.getReturnType().getKind() != TypeKind.VOID
                || !method.getThrownTypes().isEmpty()) {
            throw refusal("has no caller to take a result or a checked exception. Make it void, with no 'throws'.");
        }
        if (siblingsNamed(method.getSimpleName()) > 1) {
            throw refusal("is overloaded, and systems are known by name. Rename one.");
        }
    }

    private void checkRowAccess(List<Argument> arguments) {
        // Records overlap by the names of their fields: a state may share some with another, or with a component.
        Map<String, Accessor> followed = new HashMap<>();
        for (Argument argument : arguments) {
            if (argument instanceof Accessor accessor && accessor.followsRows()) {
                keysOf(accessor).forEach(key -> checkOverlap(key, followed.put(key, accessor), accessor));
            }
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i) instanceof Accessor accessor
                    && accessor.type() == Generated.LOOKUP
                    && keysOf(accessor)
                            .map(followed::get)
                            .anyMatch(other -> other != null && other.type().writes())) {
                throw new DeclarationException(
                        method.getParameters().get(i),
                        "%s looks up %s while other threads write it, so the result would depend on their timing."
                                + " Write through %2$sCommands, or write to another component.",
                        name,
                        accessor.record().getSimpleName());
            }
        }
    }

    private void checkOverlap(String key, @Nullable Accessor earlier, Accessor later) {
        if (earlier != null && earlier.record().equals(later.record())) {
            throw refusal("takes " + later.record().getSimpleName() + " twice. Keep the one that writes.");
        }
        if (earlier != null && (earlier.type().writes() || later.type().writes())) {
            throw refusal("takes '%s' through both %s and %s, and may write it. Take one state that has all the fields."
                    .formatted(
                            key,
                            earlier.record().getSimpleName(),
                            later.record().getSimpleName()));
        }
    }

    private static Stream<String> keysOf(Accessor accessor) {
        return RecordReader.read(accessor.record()).parts().stream().map(RecordModel.Part::name);
    }

    private SystemModel.Timing timing() {
        int every = Marker.SCHEDULE.attribute(method, "every", Integer.class).orElse(1);
        if (every < 1) {
            throw refusal("has an interval of " + every + " steps. Make it at least 1.");
        }
        boolean late = Marker.SCHEDULE.attribute(method, "late", Boolean.class).orElse(false);
        boolean onDemand =
                Marker.SCHEDULE.attribute(method, "onDemand", Boolean.class).orElse(false);
        boolean afterEvents =
                Marker.SCHEDULE.attribute(method, "afterEvents", Boolean.class).orElse(false);
        var timing = new SystemModel.Timing(
                systemsNamed("after"), systemsNamed("before"), late, afterEvents, every, onDemand);
        if (onDemand && !timing.equals(SystemModel.Timing.ON_DEMAND)) {
            throw refusal("runs on demand, so it has no place or interval in a step. Keep onDemand alone.");
        }
        return timing;
    }

    private List<String> systemsNamed(String attribute) {
        return Marker.SCHEDULE.values(method, attribute, String.class).stream()
                .map(other -> {
                    if (other.contains(".")) {
                        return other;
                    }
                    if (siblingsNamed(other) == 0) {
                        throw refusal("is ordered against '" + other + "', which is no system of its class."
                                + " Name one in another class as Class.method.");
                    }
                    return fullName(other);
                })
                .toList();
    }

    private long siblingsNamed(CharSequence simpleName) {
        return siblings.stream()
                .filter(sibling -> sibling.getSimpleName().contentEquals(simpleName))
                .count();
    }

    private String fullName(CharSequence simpleName) {
        return ownerOf(method).getSimpleName() + "." + simpleName;
    }

    private DeclarationException refusal(String problem) {
        return new DeclarationException(method, "%s %s", name, problem);
    }
}
