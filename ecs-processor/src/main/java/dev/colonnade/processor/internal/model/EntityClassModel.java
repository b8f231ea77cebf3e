package dev.colonnade.processor.internal.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * An entity class.
 *
 * @param fields what its generated spawn can give. Their leaves are numbered through all of them.
 */
public record EntityClassModel(TypeElement element, List<Field> fields) {
    /** {@code name} is its key in the bag, and the member's name is that of its setter. */
    public record Field(String name, Member member) {}
}
