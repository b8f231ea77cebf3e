package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.AssetException;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.exchange.ImportRefusedException;
import dev.colonnade.gameplay.language.exchange.LineIds;
import dev.colonnade.gameplay.language.exchange.TranslationExchange;
import dev.colonnade.yaml.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Gives a game's lines their IDs, and exchanges them with translators. */
@Command(
        name = "lines",
        description = "Gives a game's lines their IDs, exports them for a translator, or imports the translations.")
public final class LinesCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "GAME", description = "The game's file.")
    @SuppressWarnings("NullAway.Init") // picocli requires it.
    Path game;

    @Parameters(index = "1", paramLabel = "ids|export|import", description = "What to do.")
    String task = "";

    @Parameters(index = "2", arity = "0..1", paramLabel = "LANGUAGE", description = "The code of one, such as fr.")
    String code = "";

    @Parameters(index = "3", arity = "0..1", paramLabel = "FILE", description = "The translator's: .csv or .po.")
    @Nullable
    Path file;

    @Option(names = "--assets", paramLabel = "DIR", description = "The asset root. The default is the game's folder.")
    @Nullable
    Path assets;

    @Option(names = "--overwrite", description = "Let an export replace a file.")
    boolean overwrite;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** Creates the command. The launcher gives it its arguments. */
    public LinesCommand() {}

    @Override
    public void run() {
        ObjectNode json = new ObjectMapper().createObjectNode();
        try {
            if (task.equals("ids") && code.isEmpty()) {
                json.put("given", LineIds.give(read().lines()));
            } else if (task.equals("export") && file != null) {
                export(formatOf(file), file, json);
            } else if (task.equals("import") && file != null) {
                take(formatOf(file), file, json);
            } else {
                throw new ParameterException(
                        spec.commandLine(), "expected 'ids', 'export LANGUAGE FILE' or 'import LANGUAGE FILE'");
            }
        } catch (ImportRefusedException e) {
            throw new AssetException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new AssetException("a file cannot be read or written: " + e.getMessage(), e);
        }
        spec.commandLine().getOut().println(json.toPrettyString());
    }

    private void export(TranslationExchange.Format format, Path to, ObjectNode json) throws IOException {
        if (Files.exists(to) && !overwrite) {
            throw new AssetException(to + ": exists, and may hold a translator's work. --overwrite replaces it.");
        }
        TranslationExchange exchange = exchange();
        UserFiles.write(to, exchange.export(format));
        json.put("lines", exchange.size());
    }

    private void take(TranslationExchange.Format format, Path from, ObjectNode json) throws IOException {
        TranslationExchange.Result result = exchange().importFrom(from, format);
        json.put("changed", result.changed().size());
        result.unknown().forEach(json.putArray("unknown")::add);
        result.missing().forEach(json.putArray("missing")::add);
    }

    private TranslationExchange exchange() {
        GameData data = read();
        List<String> codes =
                data.languages().stream().skip(1).map(Language::code).toList();
        return new TranslationExchange(
                data.lines(),
                data.translation(code)
                        .orElseThrow(() -> new AssetException("%s: the 'list' of its 'languages' has no '%s'. %s"
                                .formatted(game, code, Spelling.advice(code, codes)))));
    }

    private GameData read() {
        FileOptions options = new FileOptions();
        options.file = game;
        options.assets = assets;
        return GameData.read(options.find());
    }

    private TranslationExchange.Format formatOf(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(csv|tsv|txt|po)")) {
            throw new ParameterException(spec.commandLine(), "the name of " + path + " must end in .csv or .po");
        }
        return name.endsWith(".po") ? TranslationExchange.Format.PO : TranslationExchange.Format.CSV;
    }
}
