package dev.colonnade.processor.model;

import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;

/** Whether generated code, which lies in the package of its source, can name an element. */
public final class Visibility {
    private Visibility() {}

    public static boolean isPublic(Element element) {
        return element instanceof PackageElement
                || (element.getModifiers().contains(Modifier.PUBLIC) && isPublic(parentOf(element)));
    }

    /** Whether code in the package of {@code use} can name an element that is not private. */
    static boolean isReachable(Element element, Element use) {
        return isPublic(element) || packageOf(element).equals(packageOf(use));
    }

    /** The parent of anything that lies in a package. */
    static Element parentOf(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }

    /** Refuses an element that is private or lies in something private. The error is reported at {@code use}. */
    static void requireNotPrivate(Element element, Element use) {
        for (Element e = element; !(e instanceof PackageElement); e = parentOf(e)) {
            if (e.getModifiers().contains(Modifier.PRIVATE)) {
                throw new DeclarationException(
                        use, "Generated code cannot reach %s. Remove its 'private'.", e.getSimpleName());
            }
        }
    }

    /** Does {@link #requireNotPrivate}, and also refuses what another package keeps to itself. */
    static void requireReachable(Element element, Element use) {
        requireNotPrivate(element, use);
        if (!isReachable(element, use)) {
            throw new DeclarationException(
                    use,
                    "Generated code in the package '%s' cannot reach %s. Make it public.",
                    packageOf(use).getQualifiedName(),
                    element.getSimpleName());
        }
    }

    private static PackageElement packageOf(Element element) {
        return element instanceof PackageElement found ? found : packageOf(parentOf(element));
    }
}
