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
}
