package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.BehaviorModel;
import dev.colonnade.processor.internal.model.EntityClassModel;
import dev.colonnade.processor.internal.model.Marker;
import dev.colonnade.processor.internal.model.RecordModel;
import dev.colonnade.processor.internal.model.SystemModel;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Generated;
import javax.lang.model.element.TypeElement;

/** The source files for each kind of declaration. */
public final class Sources {
    /** Warnings that a game could do nothing about, since they would point into generated code. */
    private static final List<String> SUPPRESSED =
            List.of("all", "deprecation", "removal", "unchecked", "rawtypes", "cast", "static", "NullAway");

    private Sources() {}

    public static List<JavaFile> of(RecordModel record) {
        List<TypeSpec.Builder> types = new ArrayList<>();
        if (record.kind() == Marker.EVENT) {
            EventWriter event = new EventWriter(record);
            types.addAll(List.of(event.type(), event.view(), event.events(), new EmitterWriter(record).emitter()));
        } else {
            ViewWriter views = new ViewWriter(record);
            types.addAll(List.of(new TypeWriter(record).type(), views.view(), views.ref()));
        }
        if (record.kind() == Marker.RESOURCE) {
            types.add(new DeferredWriter(record).reduction());
        } else if (record.kind() != Marker.EVENT) {
            ColumnsWriter columns = new ColumnsWriter(record);
            LookupWriter lookups = new LookupWriter(record);
            types.addAll(List.of(columns.view(), columns.columns(), lookups.lookup(), lookups.editor()));
            types.add(new DeferredWriter(record).commands());
        }
        return types.stream().map(type -> file(record.element(), type)).toList();
    }

    public static JavaFile of(TypeElement owner, List<SystemModel> systems) {
        return file(owner, LoopsWriter.loops(owner, systems));
    }

    public static JavaFile of(EntityClassModel entityClass) {
        return file(entityClass.element(), SpawnWriter.spawn(entityClass));
    }

    public static JavaFile operationsOf(BehaviorModel behavior) {
        return file(behavior.element(), OpsWriter.operations(behavior));
    }

    public static JavaFile runnerOf(BehaviorModel behavior) {
        return file(behavior.element(), new RunnerWriter(behavior).runner());
    }

    private static JavaFile file(TypeElement origin, TypeSpec.Builder type) {
        AnnotationSpec.Builder suppression = AnnotationSpec.builder(SuppressWarnings.class);
        SUPPRESSED.forEach(warning -> suppression.addMember("value", "$S", warning));
        type.addOriginatingElement(origin)
                .addAnnotation(suppression.build())
                .addAnnotation(AnnotationSpec.builder(Engine.REVISION)
                        .addMember("value", "$T.CURRENT", Engine.REVISION)
                        .build())
                .addAnnotation(AnnotationSpec.builder(Generated.class)
                        .addMember("value", "$S", "dev.colonnade.processor.ColonnadeProcessor")
                        .build());
        return JavaFile.builder(ClassName.get(origin).packageName(), type.build())
                .indent("    ")
                .build();
    }
}
