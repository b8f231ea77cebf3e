package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.dialogue.TalkRef;
import dev.colonnade.gameplay.interaction.InteractableRef;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.interaction.UsableView;
import dev.colonnade.gameplay.internal.Texts;
import org.jspecify.annotations.Nullable;

/** The behavior of a {@link Talker}. */
@Behavior
public final class TalkBehavior {
    @OnCreate
    void start(TalkRef talk, InteractableRef interactable, @Nullable UsableView usable, Self self) {
        if (!talk.tree().isEmpty()) {
            say(talk, interactable, usable, self, talk.tree());
        }
    }

    /** Gives it another tree, and the prompt "Talk" unless it has a label. An empty one takes both away. */
    @Op
    void say(TalkRef talk, InteractableRef interactable, @Nullable UsableView usable, Self self, String tree) {
        talk.tree(tree);
        if (interactable.label().isEmpty() || interactable.label().equals(Texts.TALK)) {
            interactable.label(tree.isEmpty() ? "" : Texts.TALK);
        }
        if (!tree.isEmpty() && usable == null) {
            self.add(new Usable(0));
        } else if (interactable.label().isEmpty() && interactable.script().isEmpty()) {
            self.remove(Usable.class);
        }
    }
}
