package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.world.GeneratedClasses;
import java.util.List;

/** The systems of one class, in source order. The annotation processor generates it as a constant. */
public record SystemCatalog(List<SystemDeclaration> systems) {
    public static SystemCatalog of(Class<?> systemsClass) {
        String nestedName =
                systemsClass.getName().substring(systemsClass.getName().lastIndexOf('.') + 1);
        return (SystemCatalog) GeneratedClasses.constant(
                systemsClass,
                nestedName.replace('$', '_') + "Loops",
                "CATALOG",
                "it has a method marked @EachEntity, @EachChunk or @EachStep");
    }
}
