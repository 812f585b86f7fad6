package org.lifestudio;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final List<String> PACKAGES =
            List.of("core", "engine", "format", "analysis", "library", "render", "export", "simulation", "ui", "cli");
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.lifestudio");

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "engine, core",
        "format, core",
        "analysis, core engine format library",
        "library, core format",
        "render, core",
        "export, core engine format analysis render",
        "simulation, core engine format analysis library render export",
        "ui, core engine format analysis library render export simulation",
        "cli, core engine format analysis library render export simulation"
    })
    void aPackageUsesOnlyThoseListed(String name, String allowed) {
        String[] forbidden = PACKAGES.stream()
                .filter(other ->
                        !other.equals(name) && !List.of(allowed.split(" ")).contains(other))
                .map(other -> "org.lifestudio." + other + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage("org.lifestudio." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(SOURCE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.lifestudio.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void theCoreUsesOnlyTheJdk() {
        noClasses()
                .that()
                .resideInAPackage("org.lifestudio.core..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("java..", "org.jspecify..", "org.lifestudio.core..")
                .check(SOURCE);
    }
}
