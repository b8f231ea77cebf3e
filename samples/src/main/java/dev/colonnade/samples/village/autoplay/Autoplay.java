package dev.colonnade.samples.village.autoplay;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.quest.GoalProgress;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.samples.bot.Pad;
import java.lang.System.Logger.Level;
import java.util.Optional;

/** Works at the first goal that the quest log has open, and presses Quit on the end screen. When it is stuck, it warns and quits. */
public final class Autoplay {
    private static final System.Logger LOG = System.getLogger(Autoplay.class.getName());

    /** How long it leaves a menu before each press, so that a viewer can follow. */
    private static final double GLANCE_SECONDS = 0.6;

    /** Long enough for any line to be typed out, so that the game takes the same steps in every language. */
    private static final double READING_SECONDS = 1.4;

    private static final double PATIENCE_SECONDS = 25;

    /** A slow frame counts for no more than this, since the game falls behind too. */
    private static final double LONGEST_FRAME_SECONDS = 0.05;

    /** The name tells how far it has come, so one that stays the same means that the bot is stuck. */
    private record Task(String name, Runnable attempt) {}

    private final Engine engine;
    private final Gameplay game;
    private final Pilot pilot;
    private String aim = "";
    private double secondsOnAim;
    private double secondsInMenu;

    private Autoplay(Engine engine, Gameplay game, Pad pad) {
        this.engine = engine;
        this.game = game;
        pilot = new Pilot(engine, game.hud(), pad);
    }

    public static void play(Engine engine, Gameplay game) {
        Pad pad = new Pad(engine.input().devices());
        Autoplay bot = new Autoplay(engine, game, pad);
        engine.onEveryFrame(seconds -> {
            if (!game.flow().isChanging()) {
                bot.act(Math.min(seconds, LONGEST_FRAME_SECONDS));
            }
            pad.send();
        });
    }

    private void act(double seconds) {
        Task task = task();
        secondsOnAim = task.name().equals(aim) ? secondsOnAim + seconds : 0;
        aim = task.name();
        Optional<Widget> menu = game.hud().ui().menu();
        boolean inMenu = menu.isPresent();
        secondsInMenu = inMenu ? secondsInMenu + seconds : 0;
        if (secondsOnAim > PATIENCE_SECONDS) {
            LOG.log(Level.WARNING, "The bot gives up at: " + aim);
            engine.quit();
        } else if (!inMenu || secondsInMenu > (isTalking() ? READING_SECONDS : GLANCE_SECONDS)) {
            secondsInMenu = 0;
            if (!pilot.attendToMenu()) {
                task.attempt().run();
            }
        }
    }

    private boolean isTalking() {
        return game.hud().ui().find("dialogue.text").filter(Widget::isVisible).isPresent();
    }

    private Task task() {
        return switch (game.flow().current().orElse("")) {
            case "title" -> new Task("Press Play", () -> pilot.choose("play"));
            case "end" -> new Task("Press Quit", () -> pilot.choose("finish"));
            default ->
                engine.simulation().isAlive(game.hud().player()) ? nextGoal() : new Task("Wait for the hero", () -> {});
        };
    }

    private Task nextGoal() {
        for (JournalEntry quest : game.quests().log(game.hud().player()).active()) {
            for (GoalProgress goal : quest.goals()) {
                if (!goal.isDone()) {
                    String name = "%s (%d of %d)".formatted(goal.label().source(), goal.have(), goal.need());
                    return new Task(name, wayTo(quest.quest(), goal));
                }
            }
        }
        boolean begun = !game.quests().journal(game.hud().player()).isEmpty();
        return begun ? new Task("Wait for a quest", () -> {}) : new Task("Ask Maud for work", () -> pilot.use("maud"));
    }

    private Runnable wayTo(String quest, GoalProgress goal) {
        boolean isRemedy = quest.equals("remedy");
        return switch (goal.kind()) {
            case COLLECT -> isRemedy ? () -> pilot.gather("herb") : () -> pilot.use("chest");
            case VALUE -> isRemedy ? () -> pilot.use("tom") : () -> pilot.equip("cloak");
            case DEFEAT -> pilot::fight;
            case HERD -> pilot::herd;
            case TALK -> () -> pilot.use("maud");
            case REACH -> () -> pilot.goTo("road");
        };
    }
}
