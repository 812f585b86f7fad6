package org.lifestudio.format.read;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Each step of reading knows nothing of the next. */
class ReadingStepsTest {
    private static final JavaClasses FORMAT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.lifestudio.format");

    @Test
    void unwrappingKnowsNoFormat() {
        noClasses()
                .that()
                .resideInAPackage("..unwrap")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..read", "..homemade")
                .check(FORMAT);
    }

    @Test
    void noReaderOfAStandardFormatCanGuess() {
        noClasses()
                .that()
                .resideInAPackage("..read")
                .and()
                .haveNameNotMatching(".*\\.(Interpretation|HomeMadeReader|LongList|RuleNotes)\\b.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..homemade")
                .check(FORMAT);
    }
}
