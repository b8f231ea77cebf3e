package dev.colonnade.ecs.internal.event;

/** What a subscription matches: one type, those that start with {@code prefix:}, or with {@code *} alone, all. */
public record EventPattern(String text) {
    public EventPattern {
        int star = text.indexOf('*');
        boolean wellPlaced = star < 0 || (star == text.length() - 1 && (star == 0 || text.endsWith(":*")));
        if (text.isBlank() || !wellPlaced) {
            throw new IllegalArgumentException("'" + text + "' is not an event type or a pattern such as \"level:*\"");
        }
    }

    public boolean matches(EventType type) {
        return text.endsWith("*")
                ? type.name().regionMatches(0, text, 0, text.length() - 1)
                : type.name().equals(text);
    }
}
