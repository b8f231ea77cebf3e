package dev.colonnade.vulkan.internal.graph;

import java.util.Locale;

/** The name that a pass has unless it gives its own. */
final class PassNames extends ClassValue<String> {
    static final PassNames OF_CLASS = new PassNames();

    @Override
    protected String computeValue(Class<?> type) {
        String name = (type.isAnonymousClass() ? type.getEnclosingClass() : type).getSimpleName();
        return name.replaceFirst("(?<=.)Pass$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
    }
}
