package dev.colonnade.processor.internal.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a behavior, from source or from another jar, and refuses one that would keep state of its own. */
public final class BehaviorReader {
    /** What every generated {@code Ops} has already. */
    private static final Set<String> RESERVED = Set.of("has", "wait", "equals");

    private final TypeElement type;
    private final @Nullable TypeElement states;

    private BehaviorReader(TypeElement type) {
        this.type = type;
        states = Marker.BEHAVIOR.type(type, "states").orElse(null);
    }

    public static boolean isBehavior(Element element) {
        return Marker.BEHAVIOR.isOn(element);
    }

    static boolean isHook(Element element) {
        return !Marker.on(element, Marker.HOOKS).isEmpty();
    }

    /** Refuses a hook that would never run. */
    public static void checkIsInBehavior(Element method) {
        if (!isBehavior(Visibility.parentOf(method))) {
            throw new DeclarationException(
                    method,
                    "%s is marked %s, but %s is not a behavior. Mark it @Behavior.",
                    method.getSimpleName(),
                    Marker.on(method, Marker.HOOKS).getFirst(),
                    Visibility.parentOf(method).getSimpleName());
        }
    }

    public static BehaviorModel read(TypeElement type) {
        return new BehaviorReader(type).read();
    }

    private BehaviorModel read() {
        checkClass();
        checkFields(type);
        List<BehaviorModel.Method> methods = ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(BehaviorReader::isHook)
                .map(method -> new HookReader(method, states).read())
                .toList();
        checkOperationNames(methods);
        Stream<TypeElement> used = methods.stream()
                .flatMap(method -> method.arguments().stream())
                .filter(argument -> argument instanceof Argument.Accessor a && a.followsRows() && !a.optional())
                .map(argument -> ((Argument.Accessor) argument).record());
        List<TypeElement> records = Stream.concat(StartingValues.of(type).keySet().stream(), used)
                .distinct()
                .toList();
        return new BehaviorModel(type, states, methods, records);
    }

    private void checkClass() {
        Visibility.requireNotPrivate(type, type);
        boolean inner = type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
        if (type.getKind() != ElementKind.CLASS
                || inner
                || type.getModifiers().contains(Modifier.ABSTRACT)
                || !type.getTypeParameters().isEmpty()) {
            throw refusal(
                    "is marked @Behavior. Declare it as a class that is not abstract or generic, and static if nested.");
        }
        // A class file need not show a constructor that is not public, but it passed this check when it was compiled.
        List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
        if (!constructors.isEmpty() && constructors.stream().noneMatch(BehaviorReader::isPlain)) {
            throw refusal("is made by the engine. Give it a constructor that is not private and has no parameters.");
        }
        if (states != null) {
            Visibility.requireReachable(states, type);
            if (states.getKind() != ElementKind.ENUM
                    || ShapeReader.constantsOf(states).isEmpty()) {
                throw refusal("has states that are not constants. Name an enum that has some.");
            }
        }
    }

    private static boolean isPlain(ExecutableElement constructor) {
        return constructor.getParameters().isEmpty()
                && constructor.getThrownTypes().isEmpty()
                && !constructor.getModifiers().contains(Modifier.PRIVATE);
    }

    private void checkFields(TypeElement owner) {
        for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            if (field.getModifiers().contains(Modifier.STATIC)
                    && !field.getModifiers().contains(Modifier.FINAL)) {
                throw new DeclarationException(
                        owner.equals(type) ? field : type,
                        "%s.%s is a mutable static field, which simulations would share and snapshots would miss. Make it final,"
                                + " or move it to a @Resource.",
                        owner.getSimpleName(),
                        field.getSimpleName());
            }
            if (!field.getModifiers().contains(Modifier.STATIC) && !isConstant(field)) {
                throw new DeclarationException(
                        owner.equals(type) ? field : type,
                        "%s.%s is a mutable instance field, which its entities would share and snapshots would miss. Move it"
                                + " to a @State record, as @Transient if it is not to be saved.",
                        owner.getSimpleName(),
                        field.getSimpleName());
            }
        }
        if (owner.getSuperclass() instanceof DeclaredType parent) {
            if (isBehavior(parent.asElement())) {
                throw refusal("extends a behavior, whose hooks it would not get. List both in the entity class.");
            }
            checkFields((TypeElement) parent.asElement());
        }
    }

    private static boolean isConstant(VariableElement field) {
        TypeMirror type = field.asType();
        return field.getModifiers().contains(Modifier.FINAL)
                && (type.getKind().isPrimitive()
                        || ShapeReader.nameOf(type).equals("java.lang.String")
                        || (type instanceof DeclaredType declared
                                && declared.asElement().getKind() == ElementKind.ENUM));
    }

    private void checkOperationNames(List<BehaviorModel.Method> methods) {
        Set<String> names = new HashSet<>(states == null ? Set.of() : Set.of(BehaviorModel.TRANSITION));
        for (BehaviorModel.Method method : methods) {
            String name = method.element().getSimpleName().toString();
            if (method.kind() != Marker.OP) {
                continue;
            }
            if (RESERVED.contains(name) || (states != null && name.equals("currentState"))) {
                throw new DeclarationException(
                        method.element(),
                        "%sOps has a method '%s' already. Rename the operation.",
                        type.getSimpleName(),
                        name);
            }
            if (!names.add(name)) {
                throw new DeclarationException(
                        method.element(), "%s has two operations named '%s'. Rename one.", type.getSimpleName(), name);
            }
        }
    }

    private DeclarationException refusal(String problem) {
        return new DeclarationException(type, "%s %s", type.getSimpleName(), problem);
    }
}
