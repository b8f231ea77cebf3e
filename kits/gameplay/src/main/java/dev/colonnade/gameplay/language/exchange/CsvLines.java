package dev.colonnade.gameplay.language.exchange;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.language.exchange.ImportRefusedException.Reason;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines as a table for spreadsheets. */
final class CsvLines {
    private static final List<String> HEADER = List.of("id", "where", "speaker", "source", "translation", "note");
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
    private static final int MAX_TITLE_ROWS = 20;
    /** The reader takes an unclosed quote for a cell that runs to the end, so a last row is added that must come out. */
    private static final String LAST_ROW = "\u0003";

    /** What a spreadsheet would not keep as text: a formula, a number, a date or a flag. Apostrophes before it count, so that it can be undone. */
    private static final Pattern UNSAFE = Pattern.compile(
            "'*+(?:[\\t\\r\\n].*|[\\s\\h]*+[-=+@＝＋－＠].*|(?=\\D*+\\d)[\\d\\s.,:/%$€£()eE+-]++|(?i:true|false))",
            Pattern.DOTALL);

    private CsvLines() {}

    /** With a byte order mark, without which spreadsheets do not take it for UTF-8. */
    static String write(List<LineRow> rows) {
        StringWriter text = new StringWriter().append('\uFEFF');
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(text)) {
            csv.writeRecord(HEADER);
            for (LineRow row : rows) {
                csv.writeRecord(
                        Stream.of(row.id(), row.where(), row.speaker(), row.source(), row.translation(), row.note())
                                .map(cell -> UNSAFE.matcher(cell).matches() ? "'" + cell : cell)
                                .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static List<Returned> read(String file, String text) {
        for (char separator : SEPARATORS) {
            OptionalInt header = headerRow(text, separator);
            if (header.isPresent()) {
                return read(file, text, separator, header.getAsInt());
            }
        }
        throw new ImportRefusedException(
                Reason.NO_ID_COLUMN, new SourcePosition(file, 1, 1), "none of the first rows has a column named 'id'");
    }

    private static OptionalInt headerRow(String text, char separator) {
        List<CsvRecord> first =
                records(text, separator, true).limit(MAX_TITLE_ROWS + 1).toList();
        return IntStream.range(0, first.size())
                .filter(row -> names(first.get(row)).contains("id"))
                .findFirst();
    }

    private static List<Returned> read(String file, String text, char separator, int headerRow) {
        List<CsvRecord> records = new ArrayList<>();
        try {
            records(text + "\n" + LAST_ROW, separator, false).forEach(records::add);
        } catch (CsvParseException e) {
            // The lenient reader gets through the row at which the strict one stopped.
            CsvRecord broken = records(text, separator, true)
                    .skip(records.size())
                    .findFirst()
                    .orElseThrow(() -> e);
            throw malformed(file, broken, "text follows a cell's closing quote. Double each quote inside a cell");
        }
        CsvRecord last = records.removeLast();
        if (!last.getFields().equals(List.of(LAST_ROW))) {
            throw malformed(file, last, "a quote is opened in this row and never closed");
        }
        CsvRecord header = records.get(headerRow);
        List<String> names = names(header);
        if (!names.contains("translation")) {
            throw new ImportRefusedException(
                    Reason.NO_TRANSLATION_COLUMN, at(file, header), "the header has no column named 'translation'");
        } else if (Collections.frequency(names, "id") + Collections.frequency(names, "translation") > 2) {
            throw malformed(file, header, "the header has 'id' or 'translation' twice");
        }
        List<Returned> rows = new ArrayList<>();
        for (CsvRecord record : records.subList(headerRow + 1, records.size())) {
            String id = cell(record, names.indexOf("id")).replaceAll("^\\h++|\\h++$", "");
            String translation = cell(record, names.indexOf("translation"));
            if (record.getFields().stream().skip(names.size()).anyMatch(extra -> !extra.isBlank())
                    || isShifted(record, names.size())) {
                throw malformed(
                        file, record, "the row has more cells than the header. Quote a text that holds the separator");
            } else if (id.isBlank() && !translation.isBlank()) {
                throw malformed(file, record, "the row has a translation and no ID");
            } else if (!id.isBlank() && !names(record).equals(names)) {
                rows.add(new Returned(id, translation, at(file, record)));
            }
        }
        return rows;
    }

    /** An unquoted separator pushes the end of a text into the last column, and that one's emptiness past it. */
    private static boolean isShifted(CsvRecord record, int columns) {
        return record.getFieldCount() > columns && record.getField(columns - 1).startsWith(" ");
    }

    private static Stream<CsvRecord> records(String text, char separator, boolean lenient) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(!lenient)
                .allowExtraCharsAfterClosingQuote(lenient)
                .maxBufferSize(2 * TranslationExchange.MAX_BYTES)
                .ofCsvRecord(text)
                .stream();
    }

    private static List<String> names(CsvRecord header) {
        return header.getFields().stream()
                .map(name -> name.replaceAll("[\\h\\s_\"]", "").toLowerCase(Locale.ROOT))
                .map(name -> name.equals("lineid") ? "id" : name)
                .toList();
    }

    private static String cell(CsvRecord record, int column) {
        String cell = column < record.getFieldCount() ? record.getField(column) : "";
        return cell.startsWith("'") && UNSAFE.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    private static ImportRefusedException malformed(String file, CsvRecord record, String problem) {
        return new ImportRefusedException(Reason.MALFORMED, at(file, record), problem);
    }

    private static SourcePosition at(String file, CsvRecord record) {
        return new SourcePosition(file, (int) record.getStartingLineNumber(), 1);
    }
}
