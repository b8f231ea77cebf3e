package dev.colonnade.gameplay.internal.story;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.Located;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kit's own story events. */
public enum KitEvent {
    /** The first step of a level, unless it is the backdrop of a menu. */
    SCENE_STARTED("scene.started", "scene", NameKind.LEVEL),
    SLOT_ENTERED("slot.entered", "slot", NameKind.SLOT),
    /** Its subject is the beat whose time has come. */
    TIMER("timer", "beat", null),
    AREA_ENTER("area.enter", "area", NameKind.OBJECT),
    AREA_LEAVE("area.leave", "area", NameKind.OBJECT),
    USE("use", "model", NameKind.OBJECT),
    CLICK("click", "model", NameKind.OBJECT),
    /** A dialogue with an object has started. */
    TALK("talk", "model", NameKind.OBJECT),
    DIALOGUE_START("dialogue.start", "dialogue", NameKind.DIALOGUE),
    DIALOGUE_END("dialogue.end", "dialogue", NameKind.DIALOGUE),
    /** Its actor dealt the blow, and its amount is the health that was lost. */
    HIT("hit", "model", NameKind.OBJECT),
    /** Its actor is the killer. */
    DEATH("death", "model", NameKind.OBJECT),
    RESPAWN("respawn", "model", NameKind.OBJECT),
    /** Its actor is the player. */
    PLAYER_DEATH("player.death", "model", NameKind.OBJECT),
    /** An object was shown, hidden, turned on or off, or removed. */
    MODEL_CHANGED("model.changed", "model", NameKind.OBJECT),
    GROUP_CLEARED("group.cleared", "group", NameKind.OBJECT),
    ITEM_ADDED("item.added", "item", NameKind.ITEM),
    ITEM_REMOVED("item.removed", "item", NameKind.ITEM),
    ITEM_EQUIPPED("item.equipped", "item", NameKind.ITEM),
    ITEM_UNEQUIPPED("item.unequipped", "item", NameKind.ITEM),
    ITEM_USED("item.used", "item", NameKind.ITEM),
    RESOURCE_ADDED("resource.added", "resource", NameKind.RESOURCE),
    RESOURCE_REMOVED("resource.removed", "resource", NameKind.RESOURCE),
    VARIABLE_CHANGED("variable.changed", "variable", NameKind.VARIABLE),
    QUEST_STARTED("quest.started", "quest", NameKind.QUEST),
    /** A quest's stage or status has changed. Its amount is the stage. */
    QUEST_CHANGED("quest.changed", "quest", NameKind.QUEST),
    QUEST_COMPLETED("quest.completed", "quest", NameKind.QUEST),
    QUEST_FAILED("quest.failed", "quest", NameKind.QUEST),
    OBJECTIVE_COMPLETED("objective.completed", "objective", NameKind.OBJECTIVE),
    OBJECTIVE_FAILED("objective.failed", "objective", NameKind.OBJECTIVE),
    OBJECTIVES_COMPLETED("objectives.completed", "scene", NameKind.LEVEL),
    CINEMATIC_START("cinematic.start", "cinematic", null),
    CINEMATIC_END("cinematic.end", "cinematic", null),
    /** A clip has reached an event of the kind {@code story}. Its actor and its object are the entity that plays it. */
    ANIM_EVENT("anim.event", "name", null),
    /** The verb of that name. Its amount is the action's value, if that is a number. */
    SIGNAL("signal", "signal", null);

    private final String event;
    private final String subjectKey;
    private final @Nullable NameKind subjects;

    KitEvent(String event, String subjectKey, @Nullable NameKind subjects) {
        this.event = event;
        this.subjectKey = subjectKey;
        this.subjects = subjects;
    }

    /** Empty for an event of the game's own. */
    public static Optional<KitEvent> named(String event) {
        return Stream.of(values()).filter(each -> each.event.equals(event)).findFirst();
    }

    /** Refers to the name of an event, and to its subject unless that is null. */
    public static void check(Located event, @Nullable Located subject, Checker checker) {
        checker.refer(NameKind.EVENT, event);
        named(event.value()).map(known -> known.subjects).ifPresent(kind -> checker.refer(kind, subject));
    }

    /** The name of its story event. */
    public String event() {
        return event;
    }

    /** The key by which a file names its subject. */
    public String subjectKey() {
        return subjectKey;
    }
}
