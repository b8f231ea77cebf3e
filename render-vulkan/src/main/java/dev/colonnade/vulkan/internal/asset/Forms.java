package dev.colonnade.vulkan.internal.asset;

import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The ways in which one of a mesh's own levels of detail is drawn.
 *
 * @param whole baked, if its rig is, and else still
 * @param skinned for instances with a palette; empty if no rig moves it
 * @param steps like {@code whole}, with ever fewer triangles
 */
public record Forms(List<GpuPart> whole, List<GpuPart> skinned, List<Step> steps) {
    /**
     * Simplified parts.
     *
     * @param pixelSize they are good enough once a pixel is this large, in the mesh's units
     */
    public record Step(List<GpuPart> parts, float pixelSize) {}

    private record Ladder(GpuPart part, List<GpuStep> steps) {
        GpuPart within(float error) {
            return steps.reversed().stream()
                    .filter(step -> step.error() <= error)
                    .findFirst()
                    .map(part::with)
                    .orElse(part);
        }
    }

    /**
     * One for each step of the part with the most triangles, in which the others stray no more than it does, and perhaps a last in
     * which all are as simple as they get. Blended parts stay whole, because the processor lists them.
     *
     * @param pixels how far they may stray in the picture
     */
    static List<Step> steps(List<GpuPart> whole, Function<GpuPart, List<GpuStep>> stepsOf, float pixels) {
        List<Ladder> ladders = whole.stream()
                .map(part ->
                        new Ladder(part, part.isTriangles() && !part.isBlended() ? stepsOf.apply(part) : List.of()))
                .toList();
        TreeSet<Float> errors = new TreeSet<>();
        ladders.stream()
                .filter(ladder -> !ladder.steps.isEmpty())
                .max(Comparator.comparingInt(ladder -> ladder.part.indexCount()))
                .ifPresent(largest -> largest.steps.forEach(step -> errors.add(step.error())));
        ladders.stream()
                .flatMap(ladder -> ladder.steps.stream())
                .map(GpuStep::error)
                .max(Float::compare)
                .ifPresent(errors::add);
        return errors.stream()
                .map(error -> new Step(
                        ladders.stream().map(ladder -> ladder.within(error)).toList(), error / pixels))
                .toList();
    }

    /** The levels that it takes besides that of {@link #whole}. */
    public int variants() {
        return (skinned.isEmpty() ? 0 : 1) + steps.size();
    }

    public Forms withoutSteps() {
        return new Forms(whole, skinned, List.of());
    }
}
