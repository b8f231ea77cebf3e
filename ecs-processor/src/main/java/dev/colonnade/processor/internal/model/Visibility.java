package dev.colonnade.processor.internal.model;

import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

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

    /** Requires that of every class that a type names. */
    static void requireReachable(TypeMirror type, Element use) {
        classesIn(type).forEach(named -> requireReachable(named, use));
    }

    /** The classes that a type names, such as both in {@code List<Sprite[]>}, leaving out those that do not exist yet. */
    static Stream<Element> classesIn(TypeMirror type) {
        return partsOf(type)
                .filter(part -> part.getKind() == TypeKind.DECLARED)
                .map(part -> ((DeclaredType) part).asElement());
    }

    /** A type, and its elements, arguments and bounds at any depth. */
    static Stream<TypeMirror> partsOf(TypeMirror type) {
        Stream<? extends TypeMirror> inner = switch (type.getKind()) {
            case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
            case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
            case WILDCARD ->
                Stream.concat(
                        Stream.ofNullable(((WildcardType) type).getExtendsBound()),
                        Stream.ofNullable(((WildcardType) type).getSuperBound()));
            default -> Stream.empty();
        };
        return Stream.concat(Stream.of(type), inner.flatMap(Visibility::partsOf));
    }

    private static PackageElement packageOf(Element element) {
        return element instanceof PackageElement found ? found : packageOf(parentOf(element));
    }
}
