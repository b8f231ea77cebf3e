package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueChoice;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueVersion;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The key {@code dialogueTrees}. */
final class DialogueReader {
    private final Asset file;
    private final String place;
    private final String usualSpeaker;
    private final @Nullable Located usualPortrait;

    private DialogueReader(Asset file, Located id, YamlMap tree) {
        this.file = file;
        place = "dialogue." + id.value();
        usualSpeaker = tree.get("speaker").text("");
        usualPortrait = portrait(tree.get("portrait"));
    }

    static DialogueConfig read(YamlValue section, Asset file) {
        return new DialogueConfig(Values.named(section, (id, value) -> tree(id, value.map(), file)));
    }

    private static DialogueTree tree(Located id, YamlMap keys, Asset file) {
        YamlValue section = keys.get("nodes");
        List<DialogueNode> nodes = Values.named(section, new DialogueReader(file, id, keys)::node);
        if (nodes.isEmpty()) {
            section.error("needs at least one line, under its ID");
        }
        Located first = nodes.isEmpty() ? id : nodes.getFirst().id();
        return new DialogueTree(
                id,
                keys.get("start").isPresent() ? Located.read(keys.get("start")) : first,
                keys.get("canLeave").flag(true),
                nodes);
    }

    private DialogueNode node(Located id, YamlValue value) {
        YamlMap keys = value.map();
        String at = place + "." + id.value();
        String speaker = keys.has("speaker") ? keys.get("speaker").text("") : usualSpeaker;
        Located portrait = keys.has("portrait")
                ? portrait(keys.get("portrait"))
                : speaker.equals(usualSpeaker) ? usualPortrait : null;
        Located next = next(keys, null);
        List<DialogueVersion> wordings = wordings(value, at, speaker);
        // The place of the line's box in an editor's graph.
        keys.has("pos");
        if (keys.get("else").isPresent() && !keys.get("if").isPresent()) {
            keys.get("else").error("needs an 'if'");
        }
        return new DialogueNode(
                id,
                ConditionReader.read(keys.get("if")),
                speaker,
                portrait,
                wordings,
                ScriptReader.script(keys.get("actions")),
                replies(keys.get("choices"), at, next, !wordings.isEmpty()),
                next,
                keys.get("else").isPresent() ? Located.read(keys.get("else")) : next,
                keys.get("end").flag(false));
    }

    private static List<DialogueVersion> wordings(YamlValue node, String place, String speaker) {
        List<DialogueVersion> wordings = new ArrayList<>();
        for (YamlValue version : node.map().get("versions").list()) {
            Condition when = ConditionReader.read(version.map().get("if"));
            wordings.add(wording(requireText(version), when, place + ".version" + (wordings.size() + 1), speaker));
        }
        DialogueVersion own = wording(node, Condition.always(), place, speaker);
        if (!own.line().source().isBlank()) {
            wordings.add(own);
        } else if (own.voice() != null || !own.voices().isEmpty()) {
            node.error("has a voice, and needs the 'text' that it speaks");
        }
        return wordings;
    }

    private static DialogueVersion wording(YamlValue holder, Condition when, String place, String speaker) {
        YamlMap keys = holder.map();
        Map<String, Located> voices = new HashMap<>();
        for (YamlEntry voice : keys.get("voices").entries()) {
            voices.put(LanguageReader.code(voice.key(), voice.value()), Located.read(voice.value()));
        }
        return new DialogueVersion(
                when,
                LineReader.read(holder, "text", place, speaker),
                Values.optional(keys.get("voice"), Located::read),
                voices);
    }

    private static List<DialogueChoice> replies(
            YamlValue choices, String place, @Nullable Located usualNext, boolean isSaid) {
        List<DialogueChoice> replies = new ArrayList<>();
        for (YamlValue choice : choices.list()) {
            YamlMap keys = choice.map();
            replies.add(new DialogueChoice(
                    ConditionReader.read(keys.get("if")),
                    LineReader.read(
                            requireText(choice), "text", place + ".choice" + (replies.size() + 1), "The player"),
                    ScriptReader.script(keys.get("actions")),
                    next(keys, usualNext)));
        }
        if (replies.size() > DialogueNode.MAX_REPLIES) {
            choices.error("has " + replies.size() + " items, over the limit of " + DialogueNode.MAX_REPLIES);
            return List.of();
        } else if (!isSaid && !replies.isEmpty()) {
            choices.error("needs a 'text' to answer");
        }
        return replies;
    }

    private static @Nullable Located next(YamlMap keys, @Nullable Located usual) {
        YamlValue next = keys.get("next");
        boolean ends = keys.get("end").flag(false);
        if (ends && next.isPresent()) {
            next.error("cannot stand beside 'end: true'");
        }
        return next.isPresent() ? Located.read(next) : ends ? null : usual;
    }

    private static YamlValue requireText(YamlValue holder) {
        YamlValue text = holder.map().get("text");
        if (text.text().isBlank()) {
            text.error("must not be blank");
        }
        return holder;
    }

    private @Nullable Located portrait(YamlValue path) {
        return path.isPresent() ? new Located(Values.path(path, file), path.position()) : null;
    }
}
