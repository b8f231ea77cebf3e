package dev.colonnade.files.internal;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Turns any text into a file name that every platform and locale takes, and back. */
public final class FileNames {
    private static final int MAX_LENGTH = 200;

    /** What Windows takes for a device, whatever extension follows. */
    private static final Pattern DEVICE = Pattern.compile("(?i)CON|PRN|AUX|NUL|(COM|LPT)\\d");

    private FileNames() {}

    /** Throws {@link IllegalArgumentException} if the text is blank or too long. */
    public static String encode(String text) {
        String name = URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replace(".", "%2E");
        if (text.isBlank() || name.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "'%s' cannot name a file: it is blank, or takes over %d characters there."
                            .formatted(text, MAX_LENGTH));
        }
        return DEVICE.matcher(name).matches() ? "%%%02X%s".formatted((int) name.charAt(0), name.substring(1)) : name;
    }

    /** A name that {@link #encode} did not make stands for itself. */
    public static String decode(String name) {
        try {
            return URLDecoder.decode(name, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException _) {
            return name;
        }
    }
}
