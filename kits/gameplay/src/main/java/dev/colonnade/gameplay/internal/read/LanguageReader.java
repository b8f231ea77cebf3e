package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The key {@code languages}, and the files of translations that it names. */
final class LanguageReader {
    private LanguageReader() {}

    static LanguageConfig read(YamlValue section, Asset file) {
        YamlMap keys = section.map();
        Language source = keys.get("source").isPresent() ? language(keys.get("source")) : Language.ENGLISH;
        Map<String, YamlValue> inline = new LinkedHashMap<>();
        keys.get("strings").entries().forEach(entry -> inline.put(code(entry.key(), entry.value()), entry.value()));
        Set<String> codes = new HashSet<>(Set.of(source.code()));
        List<Translation> translations = new ArrayList<>();
        for (YamlValue item : keys.get("list").list()) {
            Language language = language(item);
            if (!codes.add(language.code())) {
                item.error("has '" + language.code() + "' again. The source is not listed, and no other twice.");
            }
            translations.add(translation(
                    language, inline.remove(language.code()), item.map().get("file"), file));
        }
        inline.values().forEach(strings -> strings.error("is not among the languages of 'list'"));
        YamlValue start = keys.get("start");
        return new LanguageConfig(
                source,
                translations,
                start.text("").isEmpty() ? null : new Located(code(start.text(), start), start.position()),
                Values.list(keys.get("texts"), text -> Texts.line(text.text(), "the game's code", text.position())));
    }

    /** A language's code as it is kept, or a stand-in after an error at that value. */
    static String code(String text, YamlValue where) {
        String code = Language.codeOf(text);
        if (code.isEmpty()) {
            where.error("needs a language code, such as fr or pt-BR, not '" + text + "'");
        }
        return code.isEmpty() ? "und" : code;
    }

    private static Language language(YamlValue value) {
        YamlMap keys = value.map();
        String code = code(keys.get("code").text(), keys.get("code"));
        Locale locale = Locale.forLanguageTag(code);
        return new Language(code, keys.get("name").text(locale.getDisplayName(locale)));
    }

    private static Translation translation(Language language, @Nullable YamlValue inline, YamlValue path, Asset game) {
        Map<String, Translation.Entry> strings = inline == null ? new LinkedHashMap<>() : strings(inline);
        if (!path.isPresent()) {
            return new Translation(language, strings, null);
        }
        try {
            Asset file = game.resolve(Located.read(path).value());
            if (file.exists()) {
                strings.putAll(Yaml.read(file, LanguageReader::stringsOfFile));
            } else {
                path.warn("names " + file.name() + ", which does not exist yet. An import makes it.");
            }
            return new Translation(language, strings, file.name());
        } catch (AssetException e) {
            path.error("names translations that cannot be read:\n" + e.getMessage());
            return new Translation(language, strings, null);
        }
    }

    private static Map<String, Translation.Entry> stringsOfFile(YamlValue root) {
        if (FileVersions.isNewer(root)) {
            root.error("is of a newer format than version " + FileVersions.CURRENT
                    + ", which is all that this game reads");
            return Map.of();
        }
        Map<String, Translation.Entry> strings = strings(root);
        strings.remove(FileVersions.KEY);
        return strings;
    }

    private static Map<String, Translation.Entry> strings(YamlValue texts) {
        Map<String, Translation.Entry> strings = new LinkedHashMap<>();
        for (YamlEntry entry : texts.entries()) {
            strings.put(entry.key(), new Translation.Entry(entry.value().text(""), entry.position()));
        }
        return strings;
    }
}
