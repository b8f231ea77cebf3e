package dev.colonnade.asset.cache;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A glTF file, or as {@code file.glb#name} one of its nodes. The first {@code #} that follows a model's extension starts the
 * node's name, so files and nodes may both have that sign in theirs.
 *
 * @param node empty for the whole file
 */
public record ModelPath(String file, Optional<String> node) {
    private static final Pattern SYNTAX = Pattern.compile("(?is)(.+?\\.(?:glb|gltf|babylon))(?:#(.+))?");

    /** Empty if the path is not that of a model. */
    public static Optional<ModelPath> parse(String path) {
        Matcher parts = SYNTAX.matcher(path);
        return parts.matches()
                ? Optional.of(new ModelPath(parts.group(1), Optional.ofNullable(parts.group(2))))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return node.map(name -> file + "#" + name).orElse(file);
    }
}
