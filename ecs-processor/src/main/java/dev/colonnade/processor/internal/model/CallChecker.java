package dev.colonnade.processor.internal.model;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Finds the calls in a system or hook that its generated parameters do not have. The compiler would refuse them too, but
 * only as a missing symbol; here they get the cause and the remedy. It also refuses to cast a read-only parameter to its writable
 * type, which the compiler would accept.
 */
final class CallChecker extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final ProcessingEnvironment environment;
    private final Trees trees;
    private final ExecutableElement method;
    private final boolean inBehavior;

    CallChecker(ProcessingEnvironment environment, Trees trees, ExecutableElement method, boolean inBehavior) {
        this.environment = environment;
        this.trees = trees;
        this.method = method;
        this.inBehavior = inBehavior;
    }

    /** An inner class may have variables with the parameters' names. */
    @Override
    public @Nullable Void visitClass(ClassTree inner, @Nullable Void unused) {
        return null;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        if (call.getMethodSelect() instanceof MemberSelectTree select
                && typeOf(select.getExpression()) instanceof DeclaredType receiver) {
            String problem = problemWith((TypeElement) receiver.asElement(), select, call.getArguments());
            if (problem != null) {
                report(problem, call);
            }
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitTypeCast(TypeCastTree cast, @Nullable Void unused) {
        checkNarrowing(cast.getExpression(), cast.getType());
        return super.visitTypeCast(cast, null);
    }

    @Override
    public @Nullable Void visitInstanceOf(InstanceOfTree test, @Nullable Void unused) {
        checkNarrowing(test.getExpression(), test.getType());
        return super.visitInstanceOf(test, null);
    }

    /** The scheduler goes by the declared type, so a write through the narrowed one would race with other readers. */
    private void checkNarrowing(ExpressionTree value, @Nullable Tree target) {
        if (target == null || !(typeOf(value) instanceof DeclaredType declared)) {
            return;
        }
        TypeElement type = (TypeElement) declared.asElement();
        Generated.roleOf(type)
                .flatMap(Generated::writable)
                .map(role -> role.nameFor(Generated.sourceOf(type)).simpleName())
                .filter(writable -> ("." + target).endsWith("." + writable))
                .ifPresent(writable -> report(
                        "A %s is read-only, and cannot be cast to write it. Take a %s instead."
                                .formatted(type.getSimpleName(), writable),
                        value));
    }

    private void report(String problem, Tree place) {
        trees.printMessage(
                Diagnostic.Kind.ERROR, problem, place, getCurrentPath().getCompilationUnit());
    }

    private @Nullable String problemWith(
            TypeElement receiver, MemberSelectTree select, List<? extends ExpressionTree> arguments) {
        // The members of a type that is generated again may be hidden; see MissingTypes.isMissing.
        if (receiver.asType().getKind() == TypeKind.ERROR
                || (!Marker.ROLE.isOn(receiver) && !Marker.REQUIRES.isOn(receiver))) {
            return null;
        }
        String name = select.getIdentifier().toString();
        List<ExecutableElement> namesakes =
                ElementFilter.methodsIn(environment.getElementUtils().getAllMembers(receiver)).stream()
                        .filter(member -> member.getSimpleName().contentEquals(name))
                        .toList();
        if (namesakes.stream().anyMatch(member -> mayTake(member, arguments))) {
            return null;
        }
        if (Marker.REQUIRES.isOn(receiver)) {
            return namesakes.isEmpty()
                    ? "'%s' is not among the operations that %s requires. Declare it there."
                            .formatted(name, receiver.getSimpleName())
                    : null;
        }
        Name source = Generated.sourceOf(receiver).getSimpleName();
        boolean writes = namesakes.isEmpty()
                ? name.equals("set") || name.equals("ref")
                : arguments.size() == namesakes.getFirst().getParameters().size() + 1;
        return switch (Generated.roleOf(receiver).orElseThrow()) {
            case OPS ->
                namesakes.isEmpty()
                        ? "%s has no operation '%s'. Call one that it has, or mark a method of that name @Op."
                                .formatted(source, name)
                        : "The operation '%s' is called as %s. Pass those."
                                .formatted(name, describe(namesakes.getFirst()));
            case EMITTER ->
                namesakes.isEmpty()
                        ? null
                        : "That is not the payload of %s. Call %s.".formatted(source, describe(namesakes.getFirst()));
            case EVENT_VIEW ->
                namesakes.isEmpty()
                        ? "The payload of %s has no '%s'. Add it to that record, or read another."
                                .formatted(source, name)
                        : null;
            case VIEW -> {
                String own = "A %sView is read-only. Take a %1$sRef to write it.".formatted(source);
                String problem = viewedLookup(select.getExpression()) == null ? own : foreignWrite(source);
                yield writes ? problem : null;
            }
            case LOOKUP -> writes ? foreignWrite(source) : null;
            default -> null;
        };
    }

    private String foreignWrite(Name record) {
        return "That would write another entity's state. "
                + (inBehavior
                        ? "Call one of its operations, or send it an event."
                        : "Take a %sCommands, or in an @EachStep system a %1$sEditor.".formatted(record));
    }

    /** The record that an expression such as {@code lookup.view(entity)} shows, and null for any other expression. */
    private @Nullable TypeElement viewedLookup(ExpressionTree expression) {
        return expression instanceof MethodInvocationTree call
                        && call.getMethodSelect() instanceof MemberSelectTree select
                        && select.getIdentifier().contentEquals("view")
                        && typeOf(select.getExpression()) instanceof DeclaredType receiver
                        && receiver.asElement() instanceof TypeElement lookup
                        && Generated.roleOf(lookup).orElse(null) == Generated.LOOKUP
                ? Generated.sourceOf(lookup)
                : null;
    }

    /** Expressions have no types yet, so only literals and the method's own parameters are known not to fit. */
    private boolean mayTake(ExecutableElement callee, List<? extends ExpressionTree> arguments) {
        if (callee.isVarArgs() || !callee.getTypeParameters().isEmpty()) {
            return true;
        }
        Types types = environment.getTypeUtils();
        return callee.getParameters().size() == arguments.size()
                && IntStream.range(0, arguments.size()).allMatch(index -> {
                    TypeMirror given = typeOf(arguments.get(index));
                    return given == null
                            || types.isAssignable(
                                    given,
                                    types.erasure(
                                            callee.getParameters().get(index).asType()));
                });
    }

    private @Nullable TypeMirror typeOf(ExpressionTree expression) {
        Types types = environment.getTypeUtils();
        if (expression instanceof LiteralTree literal && literal.getValue() != null) {
            TypeMirror type = environment
                    .getElementUtils()
                    .getTypeElement(literal.getValue().getClass().getName())
                    .asType();
            return literal.getValue() instanceof String ? type : types.unboxedType(type);
        }
        TypeElement viewed = viewedLookup(expression);
        if (viewed != null) {
            TypeElement view = environment
                    .getElementUtils()
                    .getTypeElement(Generated.VIEW.nameFor(viewed).canonicalName());
            return view == null ? null : view.asType();
        }
        return method.getParameters().stream()
                .filter(parameter -> expression instanceof IdentifierTree name
                        && parameter.getSimpleName().equals(name.getName()))
                .map(VariableElement::asType)
                .findFirst()
                .orElse(null);
    }

    private static String describe(ExecutableElement callee) {
        return callee.getParameters().stream()
                .map(parameter -> parameter.asType() + " " + parameter.getSimpleName())
                .collect(Collectors.joining(", ", callee.getSimpleName() + "(", ")"));
    }
}
