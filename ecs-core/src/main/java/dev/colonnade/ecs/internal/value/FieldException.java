package dev.colonnade.ecs.internal.value;

/** A value that its field cannot hold. The path grows as the exception passes the values around it. */
final class FieldException extends IllegalArgumentException {
    private final String path;
    private final String problem;

    FieldException(String problem) {
        this("", problem);
    }

    private FieldException(String path, String problem) {
        super("'" + path + "' " + problem);
        this.path = path;
        this.problem = problem;
    }

    FieldException within(String step) {
        return new FieldException(step + (path.isEmpty() || path.startsWith("[") ? "" : ".") + path, problem);
    }

    FieldException within(int index) {
        return within("[" + index + "]");
    }
}
