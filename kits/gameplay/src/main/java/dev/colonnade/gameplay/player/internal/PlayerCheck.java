package dev.colonnade.gameplay.player.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;

/** Declares the players' characters, emotes and camera modes. */
public final class PlayerCheck {
    private PlayerCheck() {}

    public static void check(PlayerConfig config, Checker checker) {
        config.characters().forEach(model -> checker.declare(NameKind.CHARACTER, model.id()));
        config.clips().emotes().forEach(emote -> checker.declare(NameKind.EMOTE, emote.name()));
        config.camera().modes().forEach(mode -> checker.declare(NameKind.CAMERA_MODE, Located.of(Spelling.of(mode))));
        checker.referFromLevels(NameKind.CHARACTER, "avatar", "character");
    }
}
