package dev.colonnade.samples.arena.autoplay;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.samples.bot.Pad;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the {@link Walkthrough} from the title to the end screen, where it presses Quit. When it is stuck, it quits too. */
public final class Autoplay {
    /** How long it looks at a menu before each press, so that a viewer can follow. */
    private static final double GLANCE_SECONDS = 1;

    private static final double PATIENCE_SECONDS = 20;
    private static final int LIVES = 3;

    /** A slow frame counts for no more than this, since the game falls behind too. */
    private static final double LONGEST_FRAME_SECONDS = 0.05;

    private String slot = "";
    private int task;
    private int deaths;
    private boolean wasDead;
    private double secondsOnTask;
    private @Nullable String failure;

    public Autoplay() {}

    public void play(Engine engine, Gameplay game) {
        Pad pad = new Pad(engine.input().devices());
        Pilot pilot = new Pilot(engine, game.hud(), pad);
        engine.onEveryFrame(seconds -> {
            if (!game.flow().isChanging()) {
                secondsOnTask += Math.min(seconds, LONGEST_FRAME_SECONDS);
                keepUp(game.flow().current().orElse(""), pilot.isDead());
                act(engine, pilot, game.hud().ui().menu().isPresent());
            }
            pad.send();
        });
    }

    /** Why it gave up, if it did. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** A new slot starts its tasks, and so does a death, since the hero comes back at the level's start. */
    private void keepUp(String current, boolean dead) {
        if (dead && !wasDead) {
            deaths++;
        }
        if (dead != wasDead || !current.equals(slot)) {
            begin(0);
        }
        slot = current;
        wasDead = dead;
    }

    private void act(Engine engine, Pilot pilot, boolean inMenu) {
        List<Walkthrough.Task> tasks = Walkthrough.of(slot);
        boolean waits = task == tasks.size();
        if (secondsOnTask > PATIENCE_SECONDS || deaths == LIVES) {
            String aim = waits ? "reach the next slot" : tasks.get(task).name();
            failure = "The bot gives up in '" + slot + "': it cannot " + (deaths == LIVES ? "stay alive" : aim) + ".";
            engine.quit();
        } else if (!waits
                && !wasDead
                && (!inMenu || secondsOnTask > GLANCE_SECONDS)
                && tasks.get(task).attempt().test(pilot)) {
            begin(task + 1);
        }
    }

    private void begin(int next) {
        task = next;
        secondsOnTask = 0;
    }
}
