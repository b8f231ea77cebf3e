package dev.colonnade.samples.option;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --entities}. */
public final class EntityCount implements ITypeConverter<Integer> {
    /** As many as fit in the default memory budget. */
    private static final int MAX = 20_000_000;

    public EntityCount() {}

    @Override
    public Integer convert(String text) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) > MAX) {
            throw new TypeConversionException("'" + text + "' is not a whole number from 0 to " + MAX);
        }
        return Integer.valueOf(text);
    }
}
