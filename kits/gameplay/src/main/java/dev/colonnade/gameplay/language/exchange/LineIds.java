package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.files.UserFiles;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.yaml.YamlEditor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives lines the IDs that keep their translations when they move. */
public final class LineIds {
    private LineIds() {}

    /**
     * Writes a {@code lineId} beside each of these lines that has none, and changes nothing else in their files. It is the ID that the
     * line has from its place, unless another has taken that, so translations that were made before still hold. Every file is the old one
     * or the new one whatever happens, and none is written unless all can be edited.
     *
     * @param lines of a game that was read from folders
     * @return how many it has written
     * @throws AssetException if a file cannot be edited
     */
    public static int give(List<TextLine> lines) throws IOException {
        Set<String> taken = lines.stream()
                .filter(TextLine::isIdGiven)
                .map(TextLine::id)
                .collect(Collectors.toCollection(HashSet::new));
        Map<SourcePosition, String> ids = new LinkedHashMap<>();
        for (TextLine line : lines) {
            if (!line.isIdGiven() && line.position().line() > 0) {
                ids.computeIfAbsent(line.position(), _ -> take(line.id(), taken));
            }
        }
        Map<Path, YamlEditor> editors = new LinkedHashMap<>();
        for (Map.Entry<SourcePosition, String> id : ids.entrySet()) {
            Path file = Path.of(id.getKey().file());
            YamlEditor editor = editors.containsKey(file) ? editors.get(file) : YamlEditor.of(file);
            editors.put(file, editor);
            editor.put(id.getKey(), "lineId", id.getValue());
        }
        Map<Path, String> texts = new LinkedHashMap<>();
        editors.forEach((file, editor) -> texts.put(file, editor.text()));
        for (Map.Entry<Path, String> text : texts.entrySet()) {
            UserFiles.write(text.getKey(), text.getValue());
        }
        return ids.size();
    }

    private static String take(String wanted, Set<String> taken) {
        String id = wanted;
        for (int n = 2; !taken.add(id); n++) {
            id = wanted + "-" + n;
        }
        return id;
    }
}
