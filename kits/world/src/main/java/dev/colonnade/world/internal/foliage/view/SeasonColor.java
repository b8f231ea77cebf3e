package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.terrain.BiomeProp;
import java.util.List;

/**
 * What leaves are mixed towards, at their own brightness. Each plant has a colour of its own between the two.
 *
 * @param share from 0, which leaves them as they are, to 1
 */
record SeasonColor(Color color, Color other, float share) {
    static final SeasonColor NONE = new SeasonColor(Color.WHITE, Color.WHITE, 0);

    private static final SeasonColor SPRING = new SeasonColor(Colors.srgb(0x9fd648), Colors.srgb(0x7fd060), 0.6f);
    private static final SeasonColor SUMMER = new SeasonColor(Colors.srgb(0xb5b53c), Colors.srgb(0xa5b53c), 0);
    private static final SeasonColor AUTUMN = new SeasonColor(Colors.srgb(0xe0641e), Colors.srgb(0xe8b028), 0.92f);
    private static final SeasonColor WINTER = new SeasonColor(Colors.srgb(0x9c8468), Colors.srgb(0x968c70), 0.85f);
    private static final SeasonColor FROST = new SeasonColor(Colors.srgb(0x7c8c88), Colors.srgb(0x7c8c88), 0.25f);
    private static final SeasonColor THAWED = new SeasonColor(FROST.color, FROST.other, 0);

    /** Each holds in the middle of its season. */
    static SeasonColor at(BiomeProp.Seasons kind, float yearProgress) {
        List<SeasonColor> year = switch (kind) {
            case CHANGE -> List.of(SPRING, SUMMER, AUTUMN, WINTER);
            case EVERGREEN -> List.of(THAWED, THAWED, THAWED, FROST);
            case FIXED -> List.of(NONE, NONE, NONE, NONE);
        };
        float seasons = 4 * yearProgress + 3.5f;
        SeasonColor from = year.get((int) seasons % 4);
        SeasonColor to = year.get(((int) seasons + 1) % 4);
        float along = Math.clamp(2 * (seasons % 1) - 0.5f, 0, 1);
        return new SeasonColor(
                mix(from.color, to.color, along),
                mix(from.other, to.other, along),
                from.share + (to.share - from.share) * along);
    }

    private static Color mix(Color from, Color to, float share) {
        float rest = 1 - share;
        return new Color(
                from.r() * rest + to.r() * share, from.g() * rest + to.g() * share, from.b() * rest + to.b() * share);
    }
}
