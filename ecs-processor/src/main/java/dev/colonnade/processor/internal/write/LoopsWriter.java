package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Writes the {@code Loops} of a class of systems: a loop for each, and the catalog through which the engine finds them. */
final class LoopsWriter {
    private LoopsWriter() {}

    static TypeSpec.Builder loops(TypeElement owner, List<SystemModel> systems) {
        ClassName source = ClassName.get(owner);
        ClassName name = ClassName.get(source.packageName(), String.join("_", source.simpleNames()) + "Loops");
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addJavadoc("The loops that call the systems of {@link $T}. For the engine.\n", source)
                .addModifiers(FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        NameAllocator names = new NameAllocator();
        List<CodeBlock> declarations = new ArrayList<>();
        for (SystemModel system : systems) {
            String method = system.method().getSimpleName().toString();
            ClassName loop = name.nestedClass(names.newName(Specs.capitalized(method) + "Loop"));
            type.addType(new LoopWriter(system).loop(loop));
            declarations.add(CodeBlock.of(
                    "\nnew $T($S, $L,$W$L,$W$L,$W$T::new)",
                    Engine.SYSTEM_DECLARATION,
                    system.name(),
                    system.kind() != Marker.EACH_STEP,
                    Wiring.filter(system.filter()),
                    timing(system.timing()),
                    loop));
        }
        return type.addField(FieldSpec.builder(Engine.SYSTEM_CATALOG, "CATALOG", PUBLIC, STATIC, FINAL)
                .initializer(
                        "new $T($T.of($>$>$L$<$<))",
                        Engine.SYSTEM_CATALOG,
                        List.class,
                        CodeBlock.join(declarations, ","))
                .build());
    }

    private static CodeBlock timing(SystemModel.Timing timing) {
        ClassName type = Engine.SYSTEM_DECLARATION.nestedClass("Timing");
        if (timing.equals(SystemModel.Timing.DEFAULT)) {
            return CodeBlock.of("$T.DEFAULT", type);
        }
        return CodeBlock.of(
                "new $T($L, $L, $L, $L, $L, $L)",
                type,
                Specs.strings(timing.after()),
                Specs.strings(timing.before()),
                timing.late(),
                timing.afterEvents(),
                timing.every(),
                timing.onDemand());
    }
}
