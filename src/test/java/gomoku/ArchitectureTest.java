package gomoku;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass.Predicates;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the package directions of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses GAME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/gomoku/tools/"))
          .importPackages("gomoku");

  // "engine" is the facade alone; "engine.." includes what lies behind it.
  @ParameterizedTest
  @CsvSource({
    "concurrent.., ''",
    "rules..,    ''",
    "rating..,   ''",
    "shape..,    rules",
    "engine..,   shape rules",
    "record..,   rules",
    "store..,    record rules rating",
    "database.., store record rules",
    "coach..,    engine shape rules rating",
    "match..,    store record engine rules",
    "club..,     match store record rules rating",
    "lobby..,    club match store record engine rules rating",
    "terminal.., ''",
    "ui..,       terminal lobby club match coach database store record engine shape rules rating",
    "ssh..,      terminal store",
    "protocol.., engine rules",
    "arena..,    terminal engine rules",
    "cli..,      arena protocol ssh ui.. terminal lobby club match coach database store record engine rules rating"
  })
  void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
    String[] packages =
        Arrays.stream((name + " concurrent " + allowed).split(" "))
            .map(each -> "gomoku." + each)
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage("gomoku." + name)
        .should()
        .onlyDependOnClassesThat(
            Predicates.resideInAnyPackage(packages)
                .or(Predicates.resideOutsideOfPackage("gomoku..")))
        .allowEmptyShould(true)
        .check(GAME);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("gomoku.(**)").should().beFreeOfCycles().check(GAME);
  }

  @Test
  void noStaticFieldIsMutable() {
    fields().that().areStatic().should().beFinal().check(GAME);
  }
}
