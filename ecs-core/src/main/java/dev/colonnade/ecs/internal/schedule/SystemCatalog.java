package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.type.GeneratedClasses;
import java.util.List;

/** The systems of one class, in source order. The annotation processor generates it as a constant. */
public record SystemCatalog(List<SystemDeclaration> systems) {
    public static SystemCatalog of(Class<?> systemsClass) {
        return (SystemCatalog) GeneratedClasses.constant(
                systemsClass,
                flatName(systemsClass) + "Loops",
                "CATALOG",
                "it has a method marked @EachEntity, @EachChunk or @EachStep");
    }

    private static String flatName(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type.getSimpleName() : flatName(outer) + "_" + type.getSimpleName();
    }
}
