package dev.colonnade.gameplay.player.internal;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerModel;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.Objects;
import java.util.Set;

/** Declares the players' characters, emotes and camera modes. */
public final class PlayerCheck {
    private PlayerCheck() {}

    /**
     * Loads a character, and gives the clips and roles that it can play.
     *
     * @throws AssetException if it cannot be loaded
     */
    public static Set<String> playable(PlayerModel model, PlayerConfig config, AssetScope assets) {
        Mesh plain = AnimatedModel.of(Objects.requireNonNull(model.source())).load(assets);
        return PlayerMesh.playable(plain, PlayerMesh.given(model, config.clips().anims()));
    }

    public static void check(PlayerConfig config, Checker checker) {
        config.characters().forEach(model -> checker.declare(NameKind.CHARACTER, model.id()));
        config.clips().emotes().forEach(emote -> checker.declare(NameKind.EMOTE, emote.name()));
        config.camera().modes().forEach(mode -> checker.declare(NameKind.CAMERA_MODE, Located.of(Spelling.of(mode))));
        checker.referFromLevels(NameKind.CHARACTER, "avatar", "character");
    }
}
