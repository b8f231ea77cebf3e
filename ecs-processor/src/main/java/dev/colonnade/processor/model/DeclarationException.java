package dev.colonnade.processor.model;

import javax.lang.model.element.Element;

/** A mistake in a game's code, which becomes a compile error at the element. The message ends with the remedy. */
public final class DeclarationException extends RuntimeException {
    private final transient Element element;

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of every game's build.
    public DeclarationException(Element element, String format, Object... arguments) {
        super(format.formatted(arguments));
        this.element = element;
    }

    public Element element() {
        return element;
    }
}
