package dev.colonnade.gameplay.character.internal;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Random;

/** Synthesises a step on each type of ground, for games that have recorded none. */
final class SyntheticFootsteps {
    private static final int RATE = 22_050;
    private static final float SECONDS = 0.16f;
    private static final float ATTACK_SECONDS = 0.002f;
    private static final float PEAK = 0.5f;
    private static final int HEADER_BYTES = 44;

    /** A burst of noise between two frequencies, over a thud. Each dies away at its own rate a second. */
    private record Recipe(
            float lowHertz, float highHertz, float noiseDecay, float thudHertz, float thud, float thudDecay) {}

    private SyntheticFootsteps() {}

    /** A WAV file in a data URI. */
    static SoundConfig of(GroundType type) {
        float[] samples = synthesise(
                switch (type) {
                    case GRASS -> new Recipe(900, 4500, 28, 70, 0.15f, 45);
                    case STONE -> new Recipe(1200, 7000, 110, 120, 0.3f, 70);
                    case WOOD -> new Recipe(200, 1500, 70, 170, 0.5f, 30);
                    case SAND -> new Recipe(350, 1800, 20, 55, 0.08f, 35);
                });
        return SoundConfig.of("data:audio/wav;base64," + Base64.getEncoder().encodeToString(wav(samples)))
                .withChannel(AudioConfig.EFFECTS);
    }

    private static float[] synthesise(Recipe recipe) {
        Random noise = new Random(1);
        float[] samples = new float[(int) (RATE * SECONDS)];
        double belowHigh = 0;
        double belowLow = 0;
        for (int i = 0; i < samples.length; i++) {
            double time = (double) i / RATE;
            belowHigh += smoothing(recipe.highHertz) * (2 * noise.nextFloat() - 1 - belowHigh);
            belowLow += smoothing(recipe.lowHertz) * (belowHigh - belowLow);
            double hiss = (belowHigh - belowLow) * StrictMath.exp(-recipe.noiseDecay * time);
            double thud = recipe.thud
                    * StrictMath.sin(Math.TAU * recipe.thudHertz * time)
                    * StrictMath.exp(-recipe.thudDecay * time);
            samples[i] = (float) ((hiss + thud) * Math.min(1, time / ATTACK_SECONDS) * (1 - time / SECONDS));
        }
        return samples;
    }

    /** Of a low-pass filter with one pole. */
    private static double smoothing(float hertz) {
        return 1 - StrictMath.exp(-Math.TAU * hertz / RATE);
    }

    private static byte[] wav(float[] samples) {
        float loudest = 0;
        for (float sample : samples) {
            loudest = Math.max(loudest, Math.abs(sample));
        }
        byte[] file = new byte[HEADER_BYTES + Short.BYTES * samples.length];
        ByteBuffer out = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        out.put(ascii("RIFF")).putInt(file.length - 8).put(ascii("WAVEfmt ")).putInt(16);
        // PCM, one channel, frames and bytes a second, and the bytes and bits of a frame.
        out.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(Short.BYTES * RATE);
        out.putShort((short) Short.BYTES).putShort((short) Short.SIZE);
        out.put(ascii("data")).putInt(file.length - HEADER_BYTES);
        for (float sample : samples) {
            out.putShort((short) (Short.MAX_VALUE * PEAK * sample / loudest));
        }
        return file;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
