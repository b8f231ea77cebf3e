package dev.colonnade.processor.internal.model;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a row system can reach through one of its views, so that its loop copies no other column. They are
 * given as dotted paths, and the empty path is the whole record.
 */
public record FieldUse(List<String> used, List<String> written) {
    static final FieldUse EVERYTHING = new FieldUse(List.of(""), List.of(""));

    /** Reads the calls on a parameter. If it is used in any other way, as by being passed on, everything counts. */
    static FieldUse of(TreePath method, Name parameter, Member.Branch record) {
        Scanner scanner = new Scanner(parameter, record);
        scanner.scan(method, null);
        return scanner.escapes ? EVERYTHING : new FieldUse(List.copyOf(scanner.used), List.copyOf(scanner.written));
    }

    /** Names are not resolved yet, so a namesake in an inner class counts too, which can only add fields. */
    private static final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
        private final Name parameter;
        private final Member.Branch record;
        private final SortedSet<String> used = new TreeSet<>();
        private final SortedSet<String> written = new TreeSet<>();
        private boolean escapes;

        Scanner(Name parameter, Member.Branch record) {
            this.parameter = parameter;
            this.record = record;
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
            if (call.getMethodSelect() instanceof MemberSelectTree select && isParameter(select.getExpression())) {
                String path = pathOf(select.getIdentifier());
                used.add(path);
                if (!call.getArguments().isEmpty()) {
                    written.add(path);
                }
                return scan(call.getArguments(), null);
            }
            return super.visitMethodInvocation(call, null);
        }

        @Override
        public @Nullable Void visitBinary(BinaryTree comparison, @Nullable Void unused) {
            boolean nullCheck = isParameter(comparison.getLeftOperand())
                    && comparison.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL;
            return nullCheck ? null : super.visitBinary(comparison, null);
        }

        @Override
        public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
            escapes |= isParameter(identifier);
            return null;
        }

        private boolean isParameter(Tree tree) {
            return tree instanceof IdentifierTree identifier
                    && identifier.getName().contentEquals(parameter);
        }

        private String pathOf(Name accessor) {
            return record.descendants().stream()
                    .filter(member -> accessor.contentEquals(member.name()))
                    .map(member -> String.join(".", member.path()))
                    .findFirst()
                    .orElse("");
        }
    }
}
