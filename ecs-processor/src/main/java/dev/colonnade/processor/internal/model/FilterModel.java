package dev.colonnade.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The {@code @With}, {@code @Without}, {@code @Changed} and {@code @Tagged} of a system or query. */
public record FilterModel(
        List<TypeElement> required,
        List<TypeElement> excluded,
        List<TypeElement> watched,
        @Nullable String tag) {
    static boolean isDeclaredOn(Element element) {
        return Stream.of(Marker.WITH, Marker.WITHOUT, Marker.CHANGED, Marker.TAGGED, Marker.ADDED, Marker.REMOVED)
                .anyMatch(marker -> marker.isOn(element));
    }

    /** {@code implied} are the components that a system's parameters require. */
    static FilterModel read(Element element, List<TypeElement> implied) {
        List<TypeElement> required = Stream.concat(implied.stream(), named(Marker.WITH, element).stream())
                .distinct()
                .toList();
        var filter = new FilterModel(
                required,
                named(Marker.WITHOUT, element),
                named(Marker.CHANGED, element),
                Marker.TAGGED.attribute(element, "value", String.class).orElse(null));
        for (TypeElement type : filter.excluded) {
            if (filter.required.contains(type) || filter.watched.contains(type)) {
                throw new DeclarationException(
                        element,
                        "%s both requires and excludes %s, so nothing can match. Remove one.",
                        element.getSimpleName(),
                        type.getSimpleName());
            }
        }
        return filter;
    }

    private static List<TypeElement> named(Marker marker, Element element) {
        List<TypeElement> types = marker.classes(element, "value");
        for (TypeElement type : types) {
            Visibility.requireNotPrivate(type, element);
            if (!StartingValues.isOnEntities(type) && !Marker.ENTITY_CLASS.isOn(type) && !Marker.BEHAVIOR.isOn(type)) {
                throw new DeclarationException(
                        element,
                        "%s names %s, which entities cannot have. Name a @Component%s.",
                        marker,
                        type.getSimpleName(),
                        marker == Marker.CHANGED ? " or @State" : ", @State, @Behavior or @EntityClass");
            }
        }
        return types;
    }
}
