package dev.colonnade.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The syntax of asset paths. A resolved path is names joined by slashes, with no dots, and no slash at either end. */
final class AssetPaths {
    private static final int MAX_LENGTH = 4096;
    private static final Pattern DRIVE = Pattern.compile("[A-Za-z]:");
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private AssetPaths() {}

    /** Resolves {@code reference} against the resolved path of the file that it is written in. */
    static String resolve(String base, String reference) {
        requirePath(reference);
        String slashed = reference.replace('\\', '/');
        String joined = slashed.startsWith("/") ? slashed : base.substring(0, base.lastIndexOf('/') + 1) + slashed;
        List<String> names = new ArrayList<>();
        for (String name : joined.split("/", -1)) {
            if (name.equals("..")) {
                if (names.isEmpty()) {
                    throw new AssetException("the path '" + reference + "' leaves the asset roots");
                }
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    /** Decodes percent escapes. Unlike {@code URI}, it lets through the bare spaces that exporters write. */
    static String unescape(String uri) {
        return ESCAPES.matcher(uri).replaceAll(run -> {
            byte[] bytes = HexFormat.of().withPrefix("%").parseHex(run.group());
            return Matcher.quoteReplacement(new String(bytes, UTF_8));
        });
    }

    private static void requirePath(String reference) {
        if (reference.length() > MAX_LENGTH) {
            throw new AssetException(
                    "a path of %d characters is over the limit of %d".formatted(reference.length(), MAX_LENGTH));
        }
        if (reference.chars().anyMatch(Character::isISOControl)) {
            throw new AssetException("the path '" + reference.replaceAll("\\p{Cc}", "?")
                    + "' holds a control character; write folders with '/'");
        }
        if (DRIVE.matcher(reference).lookingAt()) {
            throw new AssetException("the path '" + reference + "' names a drive; use a path inside the asset roots");
        }
        if (SCHEME.matcher(reference).lookingAt()) {
            throw new AssetException("'" + reference + "' is a URL; use a path inside the asset roots");
        }
    }
}
