package dev.colonnade.yaml;

import dev.colonnade.asset.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns a file's bytes into SnakeYAML's node graph, within limits, and its exceptions into ours. */
final class Syntax {
    private static final int MAX_WORD = 65_536;
    private static final Pattern NO_BREAK_SEPARATOR = Pattern.compile("^(?:[ -]*+|[^#'\":]*+:)\u00A0");

    private Syntax() {}

    /** The file's one document, or null if it has none. */
    static @Nullable Node compose(byte[] content, Report report) {
        String text = decode(content, report);
        // Our own limits take over from these, because they can give a position.
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setNestingDepthLimit(Integer.MAX_VALUE);
        StreamReader reader = new LimitedReader(text, report);
        try {
            return new Composer(new LimitedParser(reader, options, report), new Resolver(), options).getSingleNode();
        } catch (MarkedYAMLException e) {
            String context = e.getContext() == null ? "" : e.getContext();
            if (!context.isEmpty() && e.getContextMark() != null) {
                context += " from line " + (e.getContextMark().getLine() + 1);
            }
            String problem = context.isEmpty() ? e.getProblem() : context + ", " + e.getProblem();
            throw new AssetException(
                    report.position(e.getProblemMark()), "not valid YAML: " + problem + noBreakAdvice(text));
        } catch (ReaderException e) {
            String before = text.substring(0, text.indexOf(e.getCodePoint()) + 1);
            List<String> lines = before.lines().toList();
            throw new AssetException(
                    report.position(lines.size(), lines.getLast().length()),
                    "YAML does not allow the character U+%04X; save the file as UTF-8 text"
                            .formatted(e.getCodePoint()));
        } catch (YAMLException | IllegalArgumentException e) {
            throw new AssetException(report.position(reader.getMark()), "not valid YAML: " + e.getMessage());
        }
    }

    /** Text that was copied from a web page has spaces that look right, and that YAML takes for letters. */
    private static String noBreakAdvice(String text) {
        long clean = text.lines()
                .takeWhile(NO_BREAK_SEPARATOR.asPredicate().negate())
                .count();
        return clean == text.lines().count()
                ? ""
                : ". Line " + (clean + 1) + " has a no-break space; type a plain one.";
    }

    static String decode(byte[] content, Report report) {
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(content))) {
            return reader.readAllAsString();
        } catch (IOException e) {
            throw new AssetException(report.file() + ": is not UTF-8 or UTF-16 text; save it as UTF-8", e);
        }
    }

    /** SnakeYAML takes quadratic time to look ahead over one word or comment. */
    private static final class LimitedReader extends StreamReader {
        private final Report report;

        LimitedReader(String text, Report report) {
            super(text);
            this.report = report;
        }

        @Override
        public int peek(int index) {
            if (index > MAX_WORD) {
                throw new AssetException(
                        report.position(getMark()),
                        "a word or comment is over the limit of " + MAX_WORD + " characters");
            }
            return super.peek(index);
        }
    }

    /** Stops an oversized graph while it is being built. */
    private static final class LimitedParser extends ParserImpl {
        private final Report report;
        private int values;
        private int depth;

        LimitedParser(StreamReader reader, LoaderOptions options, Report report) {
            super(reader, options);
            this.report = report;
        }

        @Override
        public Event getEvent() {
            Event event = super.getEvent();
            if (event instanceof NodeEvent) {
                GraphCheck.requireWithinLimits(++values, depth, event.getStartMark(), report);
            }
            if (event instanceof CollectionStartEvent) {
                depth++;
            } else if (event instanceof CollectionEndEvent) {
                depth--;
            }
            return event;
        }
    }
}
