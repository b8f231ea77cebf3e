package dev.colonnade.gameplay.dialogue.internal.widget;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.dialogue.internal.Speech;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueVersion;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.hud.internal.DeclaredHud;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Anchor;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Image;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.ScrollList;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.UiCommand;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.Source;
import dev.colonnade.level.config.Located;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The widget type {@code dialogue}: a portrait, a name, the line and its choices. It is open while the player is in a conversation. */
public final class DialogueBox extends Panel {
    public static final WidgetPack PACK = WidgetPack.named("dialogue").with("dialogue", DialogueBox::read);

    private static final Modal MENU = Modal.MENU.withClosesOnCancel(false).withDims(false);
    private static final float LETTERS_PER_SECOND = 60;

    private final HudContext context;
    private final Languages languages;
    private final LocalConversation conversation;
    private final Image portrait = new Image(null);
    private final Label speaker = new Label("").fontStyle(FontStyle.PLAIN.withBold(true));
    private final TypedText text;
    private final Panel choices = Panel.column().gap(6);
    private Supplier<String> name = () -> "";
    private @Nullable Speech speech;
    private int turn;
    private long offered;

    private DialogueBox(HudContext context, float lettersPerSecond, UiColor accent) {
        super(true);
        this.context = context;
        languages = context.service(Languages.class);
        conversation = new LocalConversation(context.engine(), context.hud());
        text = new TypedText(lettersPerSecond);
        Panel words = Panel.column(
                speaker.color(accent).id("dialogue.speaker"), new ScrollList(text.id("dialogue.text")), choices);
        card().gap(20)
                .align(Align.START)
                .add(portrait.size(128, 128), words.gap(10).grow())
                .anchor(Anchor.BOTTOM, 0, 32)
                .width(Size.of(820))
                .onUpdate(this::type);
        context.engine().onEveryFrame(_ -> follow());
    }

    /** Gives a HUD the standard box, unless the game has declared its own. */
    public static void addTo(Hud hud) {
        if (hud.ui().widgets().noneMatch(DialogueBox.class::isInstance)) {
            hud.ui().add(new DialogueBox(hud.context(), LETTERS_PER_SECOND, UiColor.Role.ACCENT).hide(), MENU);
        }
    }

    /** All of the line that it shows, in the language in play. */
    public String text() {
        return text.text();
    }

    /** Whether the line is still appearing. Accepting then shows the rest, and takes no choice. */
    public boolean isTyping() {
        return text.isTyping();
    }

    @Override
    protected boolean handle(UiCommand command) {
        if (command == UiCommand.CANCEL && speech != null && speech.tree().canLeave()) {
            conversation.answer(turn, DialogueEvents.LEAVE);
            return true;
        }
        return super.handle(command);
    }

    @Override
    protected boolean handlePress(Source source) {
        if (!context.ui().isBound(Controls.INTERACT, source)) {
            return context.service(DeclaredHud.class).pauseBy(source);
        }
        choices.children().stream().filter(Widget::hasFocus).findFirst().ifPresent(Widget::click);
        return true;
    }

    private static WidgetRecipe read(WidgetKeys keys) {
        keys.openItself(MENU);
        float rate = keys.get("lettersPerSecond").number(LETTERS_PER_SECOND);
        if (rate < 0) {
            keys.get("lettersPerSecond").error("must not be negative");
        }
        UiColor accent = keys.color("accentColor", UiColor.Role.ACCENT);
        return context -> new DialogueBox(context, rate, accent);
    }

    @SuppressWarnings("ReferenceEquality") // A game has one object for each line.
    private void follow() {
        Speech now = conversation.speech();
        if (now == null) {
            if (speech != null) {
                context.engine().audio().ifPresent(AudioManager::stopVoice);
            }
        } else if (now != speech || conversation.turn() != turn) {
            begin(now);
        } else if (conversation.offered() != offered) {
            offer(now.node());
        }
        speech = now;
        setShown(now != null);
    }

    private void begin(Speech line) {
        turn = conversation.turn();
        Located picture = line.node().portrait();
        portrait.set(picture == null ? null : context.texture(picture));
        portrait.setShown(picture != null);
        name = context.ui().translated(line.node().speaker());
        speaker.setShown(!line.node().speaker().isEmpty());
        text.set(languages.text(line.wording().line()));
        text.restart();
        offer(line.node());
        context.engine().audio().ifPresent(audio -> speak(line.wording(), audio));
        speech = line;
        setShown(true);
        type();
    }

    private void speak(DialogueVersion wording, AudioManager audio) {
        SoundConfig voice = context.engine()
                .simulation()
                .service(AudioConfig.class)
                .find(wording.voiceIn(languages.current().code()));
        if (voice == null) {
            audio.stopVoice();
        } else {
            audio.playVoice(voice.withChannel(AudioManager.VOICE));
        }
    }

    private void offer(DialogueNode node) {
        offered = conversation.offered();
        choices.clear();
        for (int i = 0; i < node.replies().size(); i++) {
            TextLine line = node.replies().get(i).line();
            if ((offered >>> i & 1) != 0) {
                choices.add(button(i, () -> languages.text(line)).id("dialogue.choice." + (i + 1)));
            }
        }
        if (offered == 0) {
            choices.add(button(DialogueEvents.CONTINUE, context.ui().translated("Continue"))
                    .id("dialogue.continue"));
        }
        choices.align(offered == 0 ? Align.END : Align.STRETCH);
        context.ui().focus(choices.children().getFirst());
    }

    private Widget button(int choice, Supplier<String> words) {
        Runnable take = () -> {
            if (text.isTyping()) {
                text.finish();
            } else {
                conversation.answer(turn, choice);
            }
        };
        return new Button(words.get(), take).bindText(words);
    }

    private void type() {
        if (speech != null) {
            speaker.setText(name.get());
            text.set(languages.text(speech.wording().line()));
            text.advance(context.ui().frameSeconds());
            choices.setOpacity(text.isTyping() ? 0.3f : 1);
        }
    }
}
