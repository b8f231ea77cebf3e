package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowExit;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;

/** Checks that a game's slots fit together. */
public final class FlowCheck {
    private FlowCheck() {}

    public static void check(FlowConfig config, Checker checker) {
        config.slots().forEach(slot -> check(slot, checker));
        for (FlowSlot slot : config.slots()) {
            if (!slot.label().isBlank()) {
                checker.allow(NameKind.SLOT, new Located(slot.label(), slot.id().source()));
            }
            if (slot.next().stream().allMatch(name -> config.find(name.value()).isEmpty())) {
                slot.next().forEach(name -> checker.refer(NameKind.SLOT, name));
            }
        }
        if (!config.slots().isEmpty()
                && config.slots().getLast().sequence() != null
                && config.slots().getLast().next().isEmpty()
                && config.slots().getLast().exits().isEmpty()) {
            checker.error(
                    "badSlot",
                    config.slots().getLast().id().source(),
                    "nothing follows the cinematic slot '"
                            + config.slots().getLast().name() + "'");
        }
        checker.refer(NameKind.SLOT, config.start());
        checker.refer(NameKind.WIDGET, config.loadingScreen());
    }

    private static void check(FlowSlot slot, Checker checker) {
        checker.declare(NameKind.SLOT, slot.id());
        checker.refer(NameKind.LEVEL, slot.level());
        checker.refer(NameKind.SOUND, slot.bgm());
        checker.refer(NameKind.SHOT, slot.backdrop());
        checker.refer(NameKind.SEQUENCE, slot.sequence());
        slot.widgets().forEach(widget -> checker.refer(NameKind.WIDGET, widget));
        checker.check(slot.onEnter());
        for (FlowExit exit : slot.exits()) {
            checker.check(exit.condition());
            checker.refer(NameKind.SLOT, exit.to());
        }
        for (LevelConfig known : checker.levels()) {
            if (slot.arriveAt() != null && known.name().equals(Slots.levelOf(slot))) {
                ArrivalCheck.check(slot.arriveAt(), known, checker);
            }
        }
        if (slot.level() != null) {
            checker.check(
                    Texts.line(slot.label(), "the loading screen", slot.id().source()));
        }
        String subject = "the " + Spelling.of(slot.screenType()) + " slot '" + slot.name() + "' ";
        if (slot.level() == null
                && (!slot.screenType().isMenu() || slot.arriveAt() != null || slot.backdrop() != null)) {
            checker.error("badSlot", slot.id().source(), subject + "needs a 'level'");
        }
        if ((slot.screenType() == ScreenType.CINEMATIC) == (slot.sequence() == null)) {
            checker.error(
                    "badSlot",
                    slot.id().source(),
                    subject + (slot.sequence() == null ? "needs" : "cannot have") + " a 'cinematic' with a 'sequence'");
        }
    }
}
