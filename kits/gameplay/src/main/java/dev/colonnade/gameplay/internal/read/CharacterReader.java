package dev.colonnade.gameplay.internal.read;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.asset.Asset;
import dev.colonnade.gameplay.character.Appearance;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.character.internal.config.CharacterMotionConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.render.Tint;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** The keys {@code characterMotion}, {@code characterEntries} and {@code animEvents}. */
final class CharacterReader {
    private CharacterReader() {}

    static CharacterConfig read(YamlMap game, Asset file) {
        List<CharacterConfig.JointName> joints = new ArrayList<>();
        for (YamlEntry entry : game.get("characterEntries").entries()) {
            String model = Values.path(entry.key(), entry.value(), file);
            YamlMap bones = entry.value().map().get("joints").map();
            for (BodyJoint joint : BodyJoint.values()) {
                YamlValue bone = bones.get(Spelling.of(joint));
                if (bone.isPresent()) {
                    joints.add(new CharacterConfig.JointName(model, joint, Located.read(bone)));
                }
            }
        }
        List<CharacterConfig.Event> events = new ArrayList<>();
        for (YamlEntry entry : game.get("animEvents").entries()) {
            String model = Values.path(entry.key(), entry.value(), file);
            Values.named(entry.value(), (clip, list) -> Values.list(list, value -> event(model, clip, value)))
                    .forEach(events::addAll);
        }
        return new CharacterConfig(motion(game.get("characterMotion").map()), joints, events);
    }

    /** The key {@code appearance} of a player's model. */
    static Appearance appearance(YamlValue value) {
        YamlMap keys = value.map();
        YamlMap sliders = keys.get("physique").map();
        YamlMap tint = keys.get("tint").map();
        Appearance given = new Appearance(
                Physique.by(slider -> sliders.get(Spelling.of(slider)).number(Physique.NEUTRAL)),
                Values.positive(keys.get("height"), 0),
                new Tint(
                        Values.notNegative(tint.get("r"), 1),
                        Values.notNegative(tint.get("g"), 1),
                        Values.notNegative(tint.get("b"), 1)));
        String seed = keys.get("seed").text("");
        return seed.isEmpty() ? given : given.over(Appearance.fromSeed(seed));
    }

    private static CharacterMotionConfig motion(YamlMap keys) {
        CharacterMotionConfig usual = CharacterMotionConfig.DEFAULTS;
        return new CharacterMotionConfig(
                keys.get("feet").flag(usual.feet()),
                keys.get("look").flag(usual.look()),
                keys.get("footsteps").flag(usual.footsteps()),
                keys.get("lookCamera").flag(usual.lookCamera()),
                Values.choice(keys.get("footstepDefault"), usual.footstepDefault()));
    }

    private static CharacterConfig.Event event(String model, Located clip, YamlValue value) {
        YamlMap keys = value.map();
        if (!keys.get("t").isPresent()) {
            value.error("needs a time 't', in seconds");
        }
        return new CharacterConfig.Event(
                model,
                new Located(clip.value(), value.position()),
                Values.notNegative(keys.get("t"), 0),
                keys.get("kind").choice(AnimationEvents.Kind.class),
                keys.get("name").text(""));
    }
}
