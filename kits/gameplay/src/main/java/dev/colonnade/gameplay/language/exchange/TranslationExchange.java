package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.exchange.ImportRefusedException.Reason;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlEditor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A game's lines on their way to the translator of one language, and back.
 *
 * {@snippet :
 * TranslationExchange french = new TranslationExchange(data.lines(), data.translation("fr").orElseThrow());
 * french.importFrom(Path.of("french.csv"), TranslationExchange.Format.CSV);
 * }
 */
public final class TranslationExchange {
    static final int MAX_BYTES = 16 << 20;

    /** A kind of file. */
    public enum Format {
        CSV,
        PO
    }

    /**
     * What an import finds.
     *
     * @param changed the new translations, by line ID
     * @param unknown the file's IDs that no line has, which are left out
     * @param missing the IDs of the lines that still have no translation
     */
    public record Result(Map<String, String> changed, List<String> unknown, List<String> missing) {}

    private final Map<String, TextLine> lines = new LinkedHashMap<>();
    private final Translation translation;

    /** Of lines that have one ID, the first stands for all. */
    public TranslationExchange(List<TextLine> lines, Translation translation) {
        lines.forEach(line -> this.lines.putIfAbsent(line.id(), line));
        this.translation = translation;
    }

    /** How many rows an export has. */
    public int size() {
        return lines.size();
    }

    /** The text of a translator's file, to be saved as UTF-8. */
    public String export(Format format) {
        List<LineRow> rows = lines.values().stream()
                .map(line -> new LineRow(
                        line.id(),
                        line.place(),
                        line.speaker(),
                        line.source(),
                        translation.text(line.id()),
                        line.note()))
                .toList();
        return format == Format.CSV ? CsvLines.write(rows) : PoWriter.write(rows, translation.language());
    }

    /**
     * What an import of a file would do. It writes nothing.
     *
     * @throws ImportRefusedException if the file cannot be used
     */
    public Result preview(Path file, Format format) throws IOException {
        Map<String, Returned> returned = byId(rows(file, format));
        Map<String, String> changed = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (String id : lines.keySet()) {
            Returned row = returned.remove(id);
            String before = translation.text(id);
            String text = row == null ? "" : withPlainLineEnds(row.text());
            if (!text.isBlank() && !text.equals(withPlainLineEnds(before))) {
                changed.put(id, text);
            } else if (before.isBlank()) {
                missing.add(id);
            }
        }
        return new Result(Collections.unmodifiableMap(changed), List.copyOf(returned.keySet()), List.copyOf(missing));
    }

    /**
     * Writes a file's translations into the language's own, which is the old one or the new one whatever happens. The game's data must
     * be read again to have them.
     *
     * @throws ImportRefusedException if the file cannot be used
     * @throws AssetException if the language names no file, or that cannot be edited or is of a newer format
     */
    public Result importFrom(Path file, Format format) throws IOException {
        String own = translation.file();
        if (own == null) {
            throw new AssetException("The language '%1$s' has nowhere to keep an import. Give it 'file: %1$s.yaml'."
                    .formatted(translation.language().code()));
        }
        Result result = preview(file, format);
        if (!result.changed().isEmpty()) {
            write(result.changed(), Path.of(own));
        }
        return result;
    }

    private static void write(Map<String, String> texts, Path own) throws IOException {
        boolean isNew = Files.notExists(own);
        if (!isNew && Yaml.read(UserFiles.asset(own), FileVersions::isNewer)) {
            throw new AssetException(own + ": is of a newer format, so nothing was imported");
        }
        YamlEditor editor = YamlEditor.of(own);
        texts.forEach(editor::put);
        UserFiles.write(own, (isNew ? FileVersions.HEADER : "") + editor.text());
    }

    private List<Returned> rows(Path file, Format format) throws IOException {
        String name = file.toString();
        String text = decode(name, UserFiles.asset(file).read(MAX_BYTES));
        List<Returned> rows = text.isBlank()
                ? List.of()
                : format == Format.CSV ? CsvLines.read(name, text) : PoReader.read(name, text, translation.language());
        if (rows.isEmpty()) {
            throw new ImportRefusedException(Reason.NO_ROWS, new SourcePosition(name, 1, 1), "the file has no lines");
        }
        return rows;
    }

    private static String decode(String file, byte[] content) {
        boolean isWide = content.length > 0 && (content[0] & 0xFF) >= 0xFE;
        String text = new String(content, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        int wrong = Math.max(text.indexOf('\uFFFD'), text.indexOf('\0'));
        if (wrong >= 0) {
            int line = (int) text.substring(0, wrong + 1).lines().count();
            throw new ImportRefusedException(
                    Reason.MALFORMED,
                    new SourcePosition(file, line, 1),
                    "this is not UTF-8 text. Save the file as UTF-8");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static Map<String, Returned> byId(List<Returned> rows) {
        Map<String, Returned> byId = new LinkedHashMap<>();
        for (Returned row : rows) {
            Returned first = byId.get(row.id());
            if (first == null || first.text().isBlank()) {
                byId.put(row.id(), row);
            } else if (!row.text().isBlank() && !row.text().equals(first.text())) {
                throw new ImportRefusedException(
                        Reason.MALFORMED,
                        row.position(),
                        "'%s' has another translation in line %d"
                                .formatted(row.id(), first.position().line()));
            }
        }
        return byId;
    }

    private static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }
}
