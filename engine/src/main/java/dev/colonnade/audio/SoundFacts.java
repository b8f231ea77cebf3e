package dev.colonnade.audio;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;

/**
 * What the engine finds in a sound file.
 *
 * @param rate in hertz
 * @param streamed whether it is long enough to be decoded as it plays
 */
public record SoundFacts(int channels, int rate, double seconds, boolean streamed) {
    /**
     * Reads a file as a game would, with no sound device.
     *
     * @throws dev.colonnade.asset.AssetException if it cannot be played
     */
    public static SoundFacts of(AssetScope assets, String path) {
        Clip clip = AudioBackend.installed().decode(assets.asset(path).name(), assets.bytes(path));
        return new SoundFacts(clip.channels(), clip.rate(), clip.seconds(), clip.isStreamed());
    }
}
