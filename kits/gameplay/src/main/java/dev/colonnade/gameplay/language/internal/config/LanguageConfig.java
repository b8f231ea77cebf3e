package dev.colonnade.gameplay.language.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages that a game has.
 *
 * @param source the one that it is written in
 * @param start the code of the one that a new player gets, or null for that of the player's system
 * @param texts those that the game's code shows through {@code Ui.translate}, so that they are exported too
 */
public record LanguageConfig(
        Language source,
        List<Translation> translations,
        @Nullable Located start,
        List<TextLine> texts) implements GameSection {
    public static final LanguageConfig ENGLISH = new LanguageConfig(Language.ENGLISH, List.of(), null, List.of());

    public LanguageConfig {
        translations = List.copyOf(translations);
        texts = List.copyOf(texts);
    }

    /** The source first. */
    public List<Language> list() {
        return Stream.concat(Stream.of(source), translations.stream().map(Translation::language))
                .toList();
    }

    /** The language of that code, however it is spelled. */
    public Optional<Language> find(String code) {
        String tidy = Language.codeOf(code);
        return list().stream().filter(language -> language.code().equals(tidy)).findFirst();
    }

    /** Empty for the source, and for a language that the game lacks. */
    public Optional<Translation> translation(String code) {
        String tidy = Language.codeOf(code);
        return translations.stream()
                .filter(translation -> translation.language().code().equals(tidy))
                .findFirst();
    }

    /** What a player who has not chosen gets: the start, else the nearest to the system's, else the source. */
    public Language firstFor(Locale system) {
        List<String> codes = list().stream().map(Language::code).toList();
        return Optional.ofNullable(start)
                .map(Located::value)
                .or(() -> Optional.ofNullable(
                        Locale.lookupTag(List.of(new Locale.LanguageRange(system.toLanguageTag())), codes)))
                .or(() -> codes.stream()
                        .filter(code -> code.startsWith(system.getLanguage() + "-"))
                        .findFirst())
                .flatMap(this::find)
                .orElse(source);
    }
}
