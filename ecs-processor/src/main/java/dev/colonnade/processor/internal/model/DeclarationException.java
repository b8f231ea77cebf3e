package dev.colonnade.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A mistake in a game's code, which becomes a compile error at the element. The message ends with the remedy. */
public final class DeclarationException extends RuntimeException {
    private final transient Element element;
    private transient @Nullable AnnotationMirror annotation;
    private transient @Nullable AnnotationValue value;

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of every game's build.
    public DeclarationException(Element element, String format, Object... arguments) {
        super(format.formatted(arguments));
        this.element = element;
    }

    public Element element() {
        return element;
    }

    public void printTo(Messager messager) {
        messager.printMessage(Diagnostic.Kind.ERROR, getMessage(), element, annotation, value);
    }

    /** Points the error at a class in one of the element's annotations, if it is listed there. */
    DeclarationException at(Marker marker, TypeElement listed) {
        marker.find(element)
                .ifPresent(found -> found.getElementValues().values().stream()
                        .flatMap(attribute ->
                                attribute.getValue() instanceof List<?> list ? list.stream() : Stream.empty())
                        .map(AnnotationValue.class::cast)
                        .filter(entry -> entry.getValue() instanceof DeclaredType type
                                && type.asElement().equals(listed))
                        .findFirst()
                        .ifPresent(entry -> {
                            annotation = found;
                            value = entry;
                        }));
        return this;
    }
}
