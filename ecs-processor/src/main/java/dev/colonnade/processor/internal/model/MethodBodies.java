package dev.colonnade.processor.internal.model;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Looks into the bodies of systems and hooks. Only javac shows them; with another compiler, loops copy whole components,
 * and a wrong call gets only that compiler's message.
 */
public final class MethodBodies {
    private final ProcessingEnvironment environment;
    private final @Nullable Trees trees;

    public MethodBodies(ProcessingEnvironment environment) {
        this.environment = environment;
        trees = treesOf(environment);
    }

    /** Reports the calls that the method's generated parameters do not have. */
    public void checkCalls(ExecutableElement method, boolean inBehavior) {
        TreePath source = trees == null ? null : trees.getPath(method);
        if (trees != null && source != null) {
            new CallChecker(environment, trees, method, inBehavior).scan(source, null);
        }
    }

    FieldUse useOf(VariableElement view, TypeElement record) {
        var method = (ExecutableElement) Visibility.parentOf(view);
        TreePath source = trees == null ? null : trees.getPath(method);
        return source == null
                ? FieldUse.EVERYTHING
                : FieldUse.of(
                        source, view.getSimpleName(), RecordReader.read(record).root());
    }

    private static @Nullable Trees treesOf(ProcessingEnvironment environment) {
        try {
            return Trees.instance(environment);
        } catch (IllegalArgumentException notJavac) {
            return null;
        }
    }
}
