package dev.colonnade.asset;

import java.io.IOException;
import java.util.Base64;

/** Content embedded as {@code data:[media type];base64,...}. */
record DataUri(String uri) {
    private static final String SCHEME = "data:";
    private static final String MARKER = ";base64,";

    static boolean matches(String reference) {
        return reference.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
    }

    byte[] decode(int limitBytes) throws IOException {
        int marker = uri.indexOf(MARKER);
        if (marker < 0) {
            throw new IOException("only base64 data URIs are supported");
        }
        int start = marker + MARKER.length();
        int padding = uri.endsWith("==") ? 2 : uri.endsWith("=") ? 1 : 0;
        Root.requireWithin((uri.length() - start - padding) * 3L / 4, limitBytes);
        try {
            return Base64.getDecoder().decode(uri.substring(start));
        } catch (IllegalArgumentException e) {
            throw new IOException("is not valid base64: " + e.getMessage(), e);
        }
    }
}
