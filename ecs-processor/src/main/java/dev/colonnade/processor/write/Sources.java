package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Generated;
import javax.lang.model.element.TypeElement;

/** The source files for each kind of declaration. */
public final class Sources {
    /** Warnings that a game could do nothing about, since they would point into generated code. */
    private static final List<String> SUPPRESSED = List.of("deprecation", "removal", "EnumOrdinal", "unused");

    private Sources() {}

    public static List<JavaFile> of(RecordModel record) {
        List<TypeSpec.Builder> types = new ArrayList<>();
        types.add(new TypeWriter(record).type());
        types.add(new ViewWriter(record).view());
        types.add(new ViewWriter(record).ref());
        if (record.resource()) {
            types.add(new DeferredWriter(record).reduction());
        } else {
            types.add(new ColumnsWriter(record).view());
            types.add(new ColumnsWriter(record).columns());
            types.add(new LookupWriter(record).lookup());
            types.add(new LookupWriter(record).editor());
            types.add(new DeferredWriter(record).commands());
        }
        return types.stream().map(type -> file(record.element(), type)).toList();
    }

    public static JavaFile of(TypeElement owner, List<SystemModel> systems) {
        return file(owner, LoopsWriter.loops(owner, systems));
    }

    private static JavaFile file(TypeElement origin, TypeSpec.Builder type) {
        AnnotationSpec.Builder suppression = AnnotationSpec.builder(SuppressWarnings.class);
        SUPPRESSED.forEach(warning -> suppression.addMember("value", "$S", warning));
        type.addOriginatingElement(origin)
                .addAnnotation(suppression.build())
                .addAnnotation(AnnotationSpec.builder(Generated.class)
                        .addMember("value", "$S", "dev.colonnade.processor.ColonnadeProcessor")
                        .build());
        return JavaFile.builder(ClassName.get(origin).packageName(), type.build())
                .indent("    ")
                .build();
    }
}
