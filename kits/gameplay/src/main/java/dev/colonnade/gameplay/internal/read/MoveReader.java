package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.combat.internal.config.Projectile;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;

/** The keys {@code moves} and {@code combat}. */
final class MoveReader {
    /** The ways in which a move can hit. */
    private enum Mode {
        MELEE,
        RANGED
    }

    private static final float LEAST = 0.001f;
    private static final float DAMAGE = 10;

    private MoveReader() {}

    static CombatConfig read(YamlMap game, Asset file) {
        YamlMap combat = game.get("combat").map();
        return new CombatConfig(
                Values.named(game.get("moves"), (id, value) -> move(id, value.map(), file)),
                Values.list(combat.get("playerMoves"), Located::read),
                Values.positive(combat.get("targetRange"), CombatConfig.EMPTY.targetRange()));
    }

    private static Move move(Located id, YamlMap keys, Asset file) {
        YamlValue projectile = keys.get("projectile");
        boolean ranged =
                Values.choice(keys.get("mode"), projectile.isPresent() ? Mode.RANGED : Mode.MELEE) == Mode.RANGED;
        YamlValue foreign = ranged ? keys.get("arc") : projectile;
        if (foreign.isPresent()) {
            foreign.error("is only for a " + (ranged ? "melee" : "ranged") + " move");
        }
        Move usual = ranged ? Move.ranged(id.value(), DAMAGE, Projectile.DEFAULTS) : Move.melee(id.value(), DAMAGE);
        return new Move(
                id,
                keys.get("label").text(usual.label()),
                Values.notNegative(keys.get("damage"), usual.damage()),
                Values.between(keys.get("range"), LEAST, Move.MAX_RANGE, usual.range()),
                Values.between(keys.get("arc"), 0, 6.3f, usual.arc()),
                Values.notNegative(keys.get("windUp"), usual.windUp()),
                Values.notNegative(keys.get("cooldown"), usual.cooldown()),
                Values.notNegative(keys.get("stamina"), usual.stamina()),
                Values.between(keys.get("knockBack"), 0, Move.MAX_KNOCK_BACK, usual.knockBack()),
                keys.get("animation").text(""),
                Values.optional(keys.get("sound"), Located::read),
                ranged ? projectile(projectile.map(), file) : null);
    }

    private static Projectile projectile(YamlMap keys, Asset file) {
        Projectile usual = Projectile.DEFAULTS;
        return new Projectile(
                Values.between(keys.get("speed"), LEAST, Move.MAX_RANGE, usual.speed()),
                Values.positive(keys.get("size"), usual.size()),
                Values.notNegative(keys.get("gravity"), usual.gravity()),
                keys.get("mesh").isPresent() ? mesh(keys.get("mesh"), file) : usual.mesh(),
                keys.get("color").isPresent() ? color(keys.get("color").map()) : usual.color(),
                keys.get("trail").text(""),
                keys.get("impact").text(""));
    }

    private static Color color(YamlMap rgb) {
        return new Color(
                Values.between(rgb.get("r"), 0, 1, 0),
                Values.between(rgb.get("g"), 0, 1, 0),
                Values.between(rgb.get("b"), 0, 1, 0));
    }

    /** A primitive, or a file that must exist with or without a node. */
    private static String mesh(YamlValue value, Asset file) {
        String source = value.text();
        try {
            if (MeshConfig.of(source).path().isEmpty()) {
                return source;
            }
            int end = source.contains("#") ? source.indexOf('#') : source.length();
            Asset model = file.resolve(source.substring(0, end));
            if (model.exists()) {
                return model.path() + source.substring(end);
            }
            value.error("names the file " + model.name() + ", which does not exist");
        } catch (IllegalArgumentException | AssetException e) {
            value.error("is refused: " + e.getMessage());
        }
        return Projectile.DEFAULTS.mesh();
    }
}
