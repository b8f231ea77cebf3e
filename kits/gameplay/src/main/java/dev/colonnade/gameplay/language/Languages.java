package dev.colonnade.gameplay.language;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.settings.Setting;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.text.Texts;
import dev.colonnade.gameplay.ui.Ui;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The language in play, and every text in it. A widget type gets it with {@code context.service(Languages.class)}. It belongs to the
 * engine's thread.
 */
public final class Languages {
    private static final String SETTING = "language";
    private static final String PAGE = "Language";

    private final Engine engine;
    private final Ui ui;
    private final Settings settings;
    private final LanguageConfig plan;
    private Language current;
    private @Nullable Translation translation;

    /** Starts in the language that the player last chose, if any, and adds the row to the settings if there is a choice. */
    public Languages(Engine engine, Ui ui, Settings settings, LanguageConfig plan) {
        this.engine = engine;
        this.ui = ui;
        this.settings = settings;
        this.plan = plan;
        current = plan.source();
        if (!plan.translations().isEmpty()) {
            use(plan.firstFor(Locale.getDefault(Locale.Category.DISPLAY)));
            settings.add(
                    PAGE,
                    Setting.choice(
                            SETTING, PAGE, plan.list(), Language::code, Language::name, this::current, this::change));
        }
    }

    public Language current() {
        return current;
    }

    /** The game's languages, the source first. */
    public List<Language> list() {
        return plan.list();
    }

    /** Makes a language the player's choice, which is kept between runs. Returns false, and does nothing, if the game lacks it. */
    public boolean set(String code) {
        Optional<Language> found = plan.find(code);
        if (found.isPresent() && !plan.translations().isEmpty()) {
            change(found.get());
            settings.remember(SETTING);
        }
        return found.isPresent();
    }

    /** A line in the language in play, or in the source if it has no translation. It makes no garbage, so a widget may ask in each frame. */
    public String text(TextLine line) {
        return text(line.id(), line.source());
    }

    /** The same for a line that is known only by its ID and its source text. */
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
