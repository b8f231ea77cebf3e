package dev.colonnade.samples.arena.autoplay;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.samples.bot.Driver;
import dev.colonnade.samples.bot.Pad;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;

/** What the bot can do. Each method presses the pad for one frame, and tells whether its aim is reached. */
final class Pilot extends Driver {
    private static final Filter FOES = Filter.with(Fight.class).tagged("foe");
    private static final Filter CRATES = Filter.with(Position.class).tagged("crate");
    private static final double ARRIVED_METRES = 0.7;
    private static final double STRIKING_METRES = 2.2;
    private static final double STANDING_METRES = 4;
    private static final double RUNNING_METRES = 5;
    private static final double SHOOTING_METRES = 10;

    Pilot(Engine engine, Hud hud, Pad pad) {
        super(engine, hud, pad);
    }

    boolean openMenu() {
        boolean open = hud.ui().menu().isPresent();
        if (!open) {
            pad.tap(GamepadButton.START);
        }
        return open;
    }

    /** Goes straight to a point, and fights whoever hunts it on the way. */
    boolean goTo(double x, double z) {
        long foe = nearestHunter();
        double range = foe == Entities.NONE ? Double.POSITIVE_INFINITY : distanceTo(foe);
        if (range < SHOOTING_METRES) {
            fight(foe, range);
        } else {
            face(x, z);
        }
        if (foe == Entities.NONE && distanceTo(x, z) > RUNNING_METRES) {
            pad.hold(GamepadButton.LEFT_TRIGGER);
        }
        if (range > STANDING_METRES) {
            walk(x, z);
        }
        return range > STANDING_METRES && distanceTo(x, z) < ARRIVED_METRES;
    }

    /** Walks up to an object, and uses it until it has no more use. */
    boolean use(String id) {
        long object = engine.simulation().find(id);
        if (!engine.simulation().isAlive(object)) {
            return false;
        }
        if (own(Focus.class).object() == object) {
            pad.tap(GamepadButton.NORTH);
        } else if (engine.simulation().has(object, Usable.class)) {
            Position at = engine.simulation().get(object, Position.class);
            goTo(at.x(), at.z());
        }
        return !engine.simulation().has(object, Usable.class);
    }

    /** Breaks the crates that are within its reach, unless it has a foe to mind. */
    boolean smash() {
        for (long crate : engine.simulation().query(CRATES).toArray()) {
            if (distanceTo(crate) < STRIKING_METRES && nearestHunter() == Entities.NONE) {
                Position at = engine.simulation().get(crate, Position.class);
                face(at.x(), at.z());
                pad.hold(GamepadButton.WEST);
                return false;
            }
        }
        return true;
    }

    private void fight(long foe, double range) {
        Position at = engine.simulation().get(foe, Position.class);
        face(at.x(), at.z());
        Fight fight = own(Fight.class);
        if (fight.target() != foe) {
            pad.tap(GamepadButton.LEFT_BUMPER);
        } else if (!fight.move().equals(range < STANDING_METRES ? "slash" : "frost")) {
            pad.tap(GamepadButton.RIGHT_BUMPER);
        } else if (range < STRIKING_METRES || range >= STANDING_METRES) {
            pad.hold(GamepadButton.WEST);
        } else {
            walk(at.x(), at.z());
        }
    }

    private long nearestHunter() {
        Simulation world = engine.simulation();
        long nearest = Entities.NONE;
        for (long foe : world.query(FOES).toArray()) {
            boolean hunts = world.get(foe, Fight.class).target() == hud.player()
                    && !world.get(foe, Life.class).dead();
            if (hunts && (nearest == Entities.NONE || distanceTo(foe) < distanceTo(nearest))) {
                nearest = foe;
            }
        }
        return nearest;
    }
}
