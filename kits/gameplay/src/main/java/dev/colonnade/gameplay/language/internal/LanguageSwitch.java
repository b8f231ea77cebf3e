package dev.colonnade.gameplay.language.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.LanguageChangedEmitter;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Ui;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the language in play, and the row of the settings that changes it. */
public final class LanguageSwitch implements Languages {
    private static final String SETTING = "language";
    private static final String PAGE = "Language";

    private final Engine engine;
    private final Ui ui;
    private final Settings settings;
    private final LanguageConfig plan;
    private Language current;
    private @Nullable Translation translation;

    /** Starts in the language that the player last chose, if any, and adds the row to the settings if there is a choice. */
    public LanguageSwitch(Engine engine, Ui ui, Settings settings, LanguageConfig plan) {
        this.engine = engine;
        this.ui = ui;
        this.settings = settings;
        this.plan = plan;
        current = plan.source();
        if (!plan.translations().isEmpty()) {
            use(plan.firstFor(Locale.getDefault(Locale.Category.DISPLAY)));
            settings.addChoice(
                    PAGE, SETTING, PAGE, plan.list(), Language::code, Language::name, this::current, this::change);
        }
    }

    @Override
    public Language current() {
        return current;
    }

    @Override
    public List<Language> list() {
        return plan.list();
    }

    @Override
    public boolean set(String code) {
        Optional<Language> found = plan.find(code);
        if (found.isPresent() && !plan.translations().isEmpty()) {
            change(found.get());
            settings.remember(SETTING);
        }
        return found.isPresent();
    }

    @Override
    public String text(TextLine line) {
        return text(line.id(), line.source());
    }

    @Override
    public String text(String lineId, String source) {
        String translated = translation == null ? "" : translation.text(lineId);
        return translated.isBlank() || source.isEmpty() ? source : translated;
    }

    private void change(Language language) {
        if (!language.equals(current)) {
            use(language);
            engine.bus().emitter(LanguageChangedEmitter.class).emit(language.code());
        }
    }

    private void use(Language language) {
        current = language;
        translation = plan.translation(language.code()).orElse(null);
        ui.setTranslation(source -> text(Texts.idOf(source), source));
    }
}
