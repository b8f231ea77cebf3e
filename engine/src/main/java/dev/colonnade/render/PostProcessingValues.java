package dev.colonnade.render;

import dev.colonnade.render.PostProcessing.Bloom;
import dev.colonnade.render.PostProcessing.ChromaticAberration;
import dev.colonnade.render.PostProcessing.Grain;
import dev.colonnade.render.PostProcessing.Sharpen;
import dev.colonnade.render.PostProcessing.Ssao;
import dev.colonnade.render.PostProcessing.ToneMapping;
import dev.colonnade.render.PostProcessing.Vignette;
import dev.colonnade.render.PostProcessing.Volumetric;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Out of sight, so that {@link PostProcessing} can gain values. */
record PostProcessingValues(
        float exposure,
        ToneMapping toneMapping,
        Optional<Bloom> bloom,
        Optional<Ssao> ssao,
        Optional<ChromaticAberration> chromaticAberration,
        Optional<Grain> grain,
        Optional<Vignette> vignette,
        Optional<Sharpen> sharpen,
        Optional<Volumetric> volumetric,
        List<ScreenPass> passes)
        implements PostProcessing {
    PostProcessingValues {
        Ranges.notNegative("exposure", exposure);
        passes = List.copyOf(passes);
    }

    @Override
    public PostProcessing withExposure(float factor) {
        return with(draft -> draft.exposure = factor);
    }

    @Override
    public PostProcessing withToneMapping(ToneMapping curve) {
        return with(draft -> draft.toneMapping = curve);
    }

    @Override
    public PostProcessing withBloom(@Nullable Bloom effect) {
        return with(draft -> draft.bloom = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withSsao(@Nullable Ssao effect) {
        return with(draft -> draft.ssao = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withChromaticAberration(@Nullable ChromaticAberration effect) {
        return with(draft -> draft.chromaticAberration = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withGrain(@Nullable Grain effect) {
        return with(draft -> draft.grain = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withVignette(@Nullable Vignette effect) {
        return with(draft -> draft.vignette = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withSharpen(@Nullable Sharpen effect) {
        return with(draft -> draft.sharpen = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withVolumetric(@Nullable Volumetric effect) {
        return with(draft -> draft.volumetric = Optional.ofNullable(effect));
    }

    @Override
    public PostProcessing withPasses(ScreenPass... own) {
        return with(draft -> draft.passes = List.of(own));
    }

    private PostProcessing with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.build();
    }

    private final class Draft {
        float exposure = exposure();
        ToneMapping toneMapping = toneMapping();
        Optional<Bloom> bloom = bloom();
        Optional<Ssao> ssao = ssao();
        Optional<ChromaticAberration> chromaticAberration = chromaticAberration();
        Optional<Grain> grain = grain();
        Optional<Vignette> vignette = vignette();
        Optional<Sharpen> sharpen = sharpen();
        Optional<Volumetric> volumetric = volumetric();
        List<ScreenPass> passes = passes();

        PostProcessing build() {
            return new PostProcessingValues(
                    exposure,
                    toneMapping,
                    bloom,
                    ssao,
                    chromaticAberration,
                    grain,
                    vignette,
                    sharpen,
                    volumetric,
                    passes);
        }
    }
}
