package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.exchange.ImportRefusedException.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the translations of a gettext PO file, whose contexts are line IDs. */
final class PoReader {
    private static final Pattern LINE = Pattern.compile("(msgctxt|msgid|msgstr)?+\\s*+(\".*)", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-7]{1,3})|x(\\p{XDigit}{1,2})|(.))");
    private static final Pattern LANGUAGE = Pattern.compile("^Language:(.*)$", Pattern.MULTILINE);

    private final Language language;
    private final List<Returned> rows = new ArrayList<>();
    private final Map<String, StringBuilder> entry = new HashMap<>();
    private @Nullable StringBuilder open;
    private @Nullable SourcePosition withoutId;
    private SourcePosition start;
    private SourcePosition here;
    private boolean isFuzzy;

    private PoReader(String file, Language language) {
        this.language = language;
        here = new SourcePosition(file, 0, 1);
        start = here;
    }

    static List<Returned> read(String file, String text, Language language) {
        PoReader reader = new PoReader(file, language);
        text.lines().map(String::strip).forEach(reader::take);
        reader.finishEntry();
        if (reader.withoutId != null) {
            throw new ImportRefusedException(
                    Reason.NO_ID_COLUMN, reader.withoutId, "the entry has no 'msgctxt' with its line's ID");
        }
        return reader.rows;
    }

    private void take(String line) {
        here = new SourcePosition(here.file(), here.line() + 1, 1);
        Matcher parts = LINE.matcher(line);
        if (line.startsWith("#")) {
            finishEntry();
            // The flags before an obsolete entry are its own.
            isFuzzy = !line.startsWith("#~") && (isFuzzy || line.matches("#,.*\\bfuzzy\\b.*"));
        } else if (parts.matches()) {
            if (parts.group(1) != null) {
                begin(parts.group(1));
            }
            if (open == null) {
                throw malformed(here, "a text has no 'msgctxt', 'msgid' or 'msgstr' before it");
            }
            open.append(unquoted(parts.group(2)));
        } else if (!line.isEmpty()) {
            throw malformed(here, "expected 'msgctxt', 'msgid' or 'msgstr' and a text in quotes");
        }
    }

    private void begin(String keyword) {
        if (keyword.equals("msgstr")) {
            if (!entry.containsKey("msgid") || entry.containsKey("msgstr")) {
                throw malformed(here, "a 'msgstr' has no 'msgid' of its own");
            }
        } else if (keyword.equals("msgctxt") || entry.containsKey("msgid")) {
            finishEntry();
        }
        start = entry.isEmpty() ? here : start;
        open = new StringBuilder();
        entry.put(keyword, open);
    }

    private void finishEntry() {
        if (entry.isEmpty()) {
            return;
        }
        StringBuilder id = entry.get("msgctxt");
        StringBuilder translation = entry.get("msgstr");
        if (translation == null) {
            throw new ImportRefusedException(Reason.NO_TRANSLATION_COLUMN, start, "the entry has no 'msgstr'");
        } else if (id != null) {
            rows.add(new Returned(id.toString(), isFuzzy ? "" : translation.toString(), start));
        } else if (String.valueOf(entry.get("msgid")).isEmpty()) {
            checkHeader(translation);
        } else if (withoutId == null) {
            withoutId = start;
        }
        entry.clear();
        open = null;
        isFuzzy = false;
    }

    /** Editors add and drop regions, so only the language itself is compared. */
    private void checkHeader(CharSequence header) {
        Matcher field = LANGUAGE.matcher(header);
        String code = field.find() ? Language.codeOf(field.group(1)) : "";
        if (!code.isEmpty() && !baseOf(code).equals(baseOf(language.code()))) {
            throw new ImportRefusedException(
                    Reason.WRONG_LANGUAGE, start, "the file is in '" + code + "', not '" + language.code() + "'");
        }
    }

    private String unquoted(String quoted) {
        String bare = ESCAPE.matcher(quoted).replaceAll("_");
        if (bare.length() < 2 || bare.indexOf('"', 1) != bare.length() - 1) {
            throw malformed(here, "a text must end with its closing quote. Write \\\" for a quote inside it");
        }
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(unescaped(escape))));
    }

    private char unescaped(MatchResult escape) {
        int letter = escape.group(3) == null ? -1 : PoWriter.LETTERS.indexOf(escape.group(3));
        int code = escape.group(1) != null
                ? Integer.parseInt(escape.group(1), 8)
                : escape.group(2) != null ? Integer.parseInt(escape.group(2), 16) : -1;
        if (letter < 0 && (code < 0 || code > 0x7F)) {
            throw malformed(
                    here, "'" + escape.group() + "' is no escape. Type the letter itself, or \\\\ for a backslash");
        }
        return letter < 0 ? (char) code : PoWriter.ESCAPED.charAt(letter);
    }

    private static String baseOf(String code) {
        return Locale.forLanguageTag(code).getLanguage();
    }

    private static ImportRefusedException malformed(SourcePosition where, String problem) {
        return new ImportRefusedException(Reason.MALFORMED, where, problem);
    }
}
