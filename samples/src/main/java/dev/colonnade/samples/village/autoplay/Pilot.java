package dev.colonnade.samples.village.autoplay;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.samples.bot.Driver;
import dev.colonnade.samples.bot.Pad;
import dev.colonnade.scene.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;

/** What the bot can do. Each method presses the pad for one frame. */
final class Pilot extends Driver {
    private static final Filter PICKUPS = Filter.with(Pickup.class);
    private static final Filter WOLVES = Filter.with(Life.class).tagged("wolf");
    private static final Filter STRAYS = Filter.with(Position.class).tagged("stray");
    private static final double STRIKING_METRES = 2.2;
    private static final double RUNNING_METRES = 4;

    /** The lane that runs from the meadow to the pasture is clear, and from it all else is reached in a straight line. */
    private static final double LANE_Z = 3.5;

    private static final double LANE_METRES = 11;

    /** Where the first choice is not the shortest way to the quest. */
    private static final Map<String, String> ANSWERS = Map.of("greet", "dialogue.choice.2");

    Pilot(Engine engine, Hud hud, Pad pad) {
        super(engine, hud, pad);
    }

    /** Answers in a dialogue, empties a container, and closes a bag that it is done with. Tells whether there was any of that to do. */
    boolean attendToMenu() {
        switch (hud.ui().menu().map(Widget::id).orElse("")) {
            case "talk" -> answer();
            case "loot" -> choose(own(Inventory.class).slotOf("cloak") < 0 ? "loot.takeAll" : "loot.close");
            case "bag" -> {
                if (own(Inventory.class).slotOf("cloak") >= 0) {
                    return false;
                }
                pad.tap(GamepadButton.EAST);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    void equip(String item) {
        int slot = own(Inventory.class).slotOf(item);
        if (hud.ui().find("item.equip").isPresent()) {
            choose("item.equip");
        } else if (hud.ui().menu().isEmpty()) {
            pad.tap(GamepadButton.BACK);
        } else if (slot >= 0) {
            choose("bag." + slot);
        }
    }

    void use(String id) {
        if (own(Focus.class).object() == engine.simulation().find(id)) {
            pad.tap(GamepadButton.NORTH);
        } else {
            goTo(id);
        }
    }

    void goTo(String id) {
        long object = engine.simulation().find(id);
        if (engine.simulation().isAlive(object)) {
            approach(object);
        }
    }

    void gather(String item) {
        nearest(
                        PICKUPS,
                        pickup ->
                                engine.simulation().get(pickup, Inventory.class).slotOf(item) >= 0)
                .ifPresent(this::approach);
    }

    /** Goes for the nearest wolf. */
    void fight() {
        nearest(WOLVES, wolf -> !engine.simulation().get(wolf, Life.class).dead())
                .ifPresent(wolf -> {
                    if (distanceTo(wolf) > STRIKING_METRES) {
                        approach(wolf);
                    } else {
                        face(placeOf(wolf).x(), placeOf(wolf).z());
                        pad.hold(GamepadButton.WEST);
                    }
                });
    }

    /** Picks up what the wolves have left, and then drives the stray that is nearest to the pen. */
    void herd() {
        Optional<Long> spoils = nearest(PICKUPS, pickup -> distanceTo(pickup) < RUNNING_METRES);
        if (spoils.isPresent()) {
            approach(spoils.get());
            return;
        }
        Position pen = placeOf(engine.simulation().find("pen"));
        Arrays.stream(engine.simulation().query(STRAYS).toArray())
                .mapToObj(this::placeOf)
                .min(Comparator.comparingDouble(sheep -> StrictMath.hypot(sheep.x() - pen.x(), sheep.z() - pen.z())))
                .ifPresent(sheep -> {
                    Drove.Step step = Drove.towards(pen, sheep, own(Position.class));
                    face(sheep.x(), sheep.z());
                    walk(step.x(), step.z());
                    if (step.runs()) {
                        pad.hold(GamepadButton.LEFT_TRIGGER);
                    }
                });
    }

    private void answer() {
        String choice = ANSWERS.get(own(Conversation.class).node());
        if (choice != null && hud.ui().find(choice).isPresent()) {
            choose(choice);
        } else {
            pad.tap(GamepadButton.SOUTH);
        }
    }

    private void approach(long entity) {
        Position from = own(Position.class);
        Position to = placeOf(entity);
        double x = to.x();
        double z = to.z();
        if (Math.abs(x - from.x()) > LANE_METRES) {
            x = from.x() + Math.copySign(2, x - from.x());
            z = LANE_Z;
        }
        face(x, z);
        walk(x, z);
        if (distanceTo(entity) > RUNNING_METRES) {
            pad.hold(GamepadButton.LEFT_TRIGGER);
        }
    }

    private Optional<Long> nearest(Filter kind, LongPredicate suits) {
        return Arrays.stream(engine.simulation().query(kind).toArray())
                .filter(suits)
                .boxed()
                .min(Comparator.comparingDouble(this::distanceTo));
    }

    private Position placeOf(long entity) {
        return engine.simulation().get(entity, Position.class);
    }
}
