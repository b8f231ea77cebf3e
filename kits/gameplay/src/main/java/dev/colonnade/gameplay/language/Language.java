package dev.colonnade.gameplay.language;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One of a game's languages.
 *
 * @param code a language tag, such as {@code fr} or {@code pt-BR}
 * @param name what its speakers call it
 */
public record Language(String code, String name) {
    private static final Pattern CODE = Pattern.compile("[a-zA-Z]{2,3}([-_][a-zA-Z\\d]{2,8}){0,4}");

    public static final Language ENGLISH = new Language("en", "English");

    /** @throws IllegalArgumentException if the code is no language tag */
    public Language {
        String tidy = codeOf(code);
        if (tidy.isEmpty()) {
            throw new IllegalArgumentException("'" + code + "' is no language code, such as fr or pt-BR");
        }
        code = tidy;
    }

    /** A code as it is kept, so {@code pt-BR} for {@code PT_br}; or empty if the text is none. */
    public static String codeOf(String text) {
        String code = text.strip();
        return CODE.matcher(code).matches()
                ? Locale.forLanguageTag(code.replace('_', '-')).toLanguageTag()
                : "";
    }
}
