package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Colors;

/** Colours and clouds that go together. */
@SuppressWarnings("ImmutableEnumChecker") // Both are records of numbers.
public enum SkyPreset {
    TEMPERATE(
            tones(0x3577d4, 0xb9d9f2, 0x5c5442, 0xfff4e0, 0x9db0cf, 0xffffff),
            tones(0x2c4d94, 0xa8889a, 0xffb418, 0xff9850, 0x8a84a8, 0xf59c80),
            tones(0x0a132e, 0x22365c, 0x2c3a56, 0xa3c0ff, 0x445785, 0x5a6d99),
            0x7d8060,
            Clouds.DEFAULTS),
    DESERT(
            tones(0x3b7fc4, 0xe6dcc6, 0x66583c, 0xfff0d2, 0xaeafbd, 0xfffaf0),
            tones(0x40427e, 0xcf9078, 0xff8418, 0xff8840, 0x937f98, 0xff9868),
            tones(0x0b1028, 0x2a3054, 0x30384f, 0xb0c2ff, 0x4a547e, 0x5c668f),
            0xbf9c6c,
            new Clouds(0.04f, 0.35f, 0.8f, 1)),
    TROPICAL(
            tones(0x1585e0, 0xaee8f5, 0x585844, 0xfff8e6, 0x98b8d4, 0xffffff),
            tones(0x3c3f96, 0xd884a4, 0xff8c30, 0xff8e5c, 0x8e7cb0, 0xff9690),
            tones(0x061632, 0x1a4064, 0x284058, 0x9cc8ff, 0x3e5c86, 0x54729c),
            0x74905c,
            new Clouds(0.36f, 0.15f, 1.3f, 1)),
    ARCTIC(
            tones(0x4a7cba, 0xd2e2f0, 0x505054, 0xf6f6ff, 0xa4b6d2, 0xf8fbff),
            tones(0x40588f, 0xbca8c4, 0xe89868, 0xffb490, 0x8890b8, 0xffc0b4),
            tones(0x08182e, 0x1e4258, 0x2a4054, 0xaad0ff, 0x446086, 0x58769a),
            0xc4ccd8,
            new Clouds(0.2f, 0.7f, 1, 1)),
    ALIEN(
            tones(0x6a48b8, 0xb8ecd0, 0x605838, 0xfff0d8, 0xaca4cc, 0xfff0fa),
            tones(0x38246e, 0x9c68a8, 0x40e8b8, 0x9cffd0, 0x8070a8, 0x90f0d8),
            tones(0x140a2c, 0x3c2458, 0x3c3058, 0xd0b0ff, 0x584c86, 0x705c9a),
            0x846c8c,
            new Clouds(0.25f, 0.6f, 0.7f, 2));

    private final SkyColors colors;
    private final Clouds clouds;

    SkyPreset(SkyColors.Tones day, SkyColors.Tones dusk, SkyColors.Tones night, int ground, Clouds clouds) {
        this.colors = new SkyColors(day, dusk, night, Colors.srgb(ground));
        this.clouds = clouds;
    }

    public SkyColors colors() {
        return colors;
    }

    public Clouds clouds() {
        return clouds;
    }

    private static SkyColors.Tones tones(int zenith, int horizon, int glow, int light, int ambient, int cloud) {
        return new SkyColors.Tones(
                Colors.srgb(zenith),
                Colors.srgb(horizon),
                Colors.srgb(glow),
                Colors.srgb(light),
                Colors.srgb(ambient),
                Colors.srgb(cloud));
    }
}
