package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.gameplay.language.Language;
import java.util.List;
import java.util.stream.Stream;

/** Lines in gettext's PO format. */
final class PoWriter {
    /** The characters that a PO string escapes, and the letter that stands for each. */
    static final String ESCAPED = "\\\"\n\r\t\b\f\u0007\u000B";

    static final String LETTERS = "\\\"nrtbfav";

    private PoWriter() {}

    static String write(List<LineRow> rows, Language language) {
        StringBuilder po = new StringBuilder("msgid \"\"\nmsgstr \"\"\n");
        Stream.of(
                        "Language: " + language.code().replace('-', '_'),
                        "Language-Team: " + language.name().replaceAll("\\R", " "),
                        "MIME-Version: 1.0",
                        "Content-Type: text/plain; charset=UTF-8",
                        "Content-Transfer-Encoding: 8bit")
                .forEach(field -> po.append(quoted(field + "\n")));
        for (LineRow row : rows) {
            po.append('\n');
            Stream.of(row.where(), row.speaker().isEmpty() ? "" : "Said by: " + row.speaker(), row.note())
                    .flatMap(String::lines)
                    // gettext joins a line that ends in a backslash to the next, even in a comment.
                    .forEach(comment -> po.append("#. " + comment + (comment.endsWith("\\") ? " \n" : "\n")));
            po.append("msgctxt " + quoted(row.id()))
                    .append("msgid " + quoted(row.source()))
                    .append("msgstr " + quoted(row.translation()));
        }
        return po.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            int escape = ESCAPED.indexOf(letter);
            quoted.append(escape < 0 ? letter : "\\" + LETTERS.charAt(escape));
        }
        return quoted.append("\"\n").toString();
    }
}
