package org.ripplescope;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Scroller;

class ArchitectureTest {
  /** Each package may depend only on those before it. */
  private static final List<String> ORDER =
      List.of(
          "task",
          "math",
          "graph",
          "data",
          "option",
          "text",
          "ingest",
          "report",
          "selection",
          "evaluation",
          "chart",
          "spread",
          "analysis",
          "synthetic",
          "lesson",
          "study",
          "experiment",
          "render",
          "project",
          "export",
          "workbench",
          "spark",
          "cli",
          "ui",
          "launch");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.ripplescope");

  private static String tree(String name) {
    return "org.ripplescope." + name + "..";
  }

  @Test
  void packagesDependOnlyOnThoseBeforeThem() {
    for (int i = 0; i < ORDER.size() - 1; i++) {
      String[] later =
          ORDER.stream().skip(i + 1).map(ArchitectureTest::tree).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(tree(ORDER.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .allowEmptyShould(ORDER.get(i).equals("spark"))
          .check(PRODUCT);
    }
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("org.ripplescope.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  /** The slices above leave out the root package. */
  @Test
  void nothingDependsOnTheEntryPoint() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Main.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.ripplescope")
        .check(PRODUCT);
  }

  @Test
  void everyClassIsInAKnownPackage() {
    String[] known =
        Stream.concat(Stream.of("org.ripplescope"), ORDER.stream().map(ArchitectureTest::tree))
            .toArray(String[]::new);
    noClasses().should().resideOutsideOfPackages(known).check(PRODUCT);
  }

  @Test
  void theWindowDoesNotUseTheCommandLine() {
    noClasses()
        .that()
        .resideInAPackage(tree("ui"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(tree("cli"))
        .check(PRODUCT);
  }

  @Test
  void onlyTheWindowUsesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage(tree("ui"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(PRODUCT);
  }

  @Test
  void nothingDependsOnSparkOrOnItsAdapter() {
    noClasses()
        .that()
        .resideOutsideOfPackage(tree("spark"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(tree("spark"), "org.apache.spark..", "scala..")
        .check(PRODUCT);
  }

  @Test
  void everyScrollPaneIsOneThatLeavesNoPictureBehind() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Scroller.class)
        .should()
        .callConstructorWhere(target(owner(equivalentTo(ScrollPane.class))))
        .check(PRODUCT);
  }

  @Test
  void noAnalysisUsesAnother() {
    slices()
        .matching("org.ripplescope.analysis.(*)..")
        .should()
        .notDependOnEachOther()
        .check(PRODUCT);
  }

  @Test
  void theSameRoleHasTheSameNameAndPlaceInEveryAnalysis() {
    for (Analysis<?> analysis : Studies.analyses()) {
      String home = "org.ripplescope.analysis." + analysis.id();
      String stem = analysis.getClass().getSimpleName().replace("Analysis", "");
      assertThat(
              List.of(
                  stem + "Model",
                  "scoring." + stem + "Protocol",
                  "scoring." + stem + "Fold",
                  "scoring." + stem + "Metric",
                  "views." + stem + "Report"))
          .allSatisfy(
              role ->
                  assertThat(PRODUCT.contain(home + "." + role)).as(home + "." + role).isTrue());
    }
  }

  /** What matters about a message is declared by its mark. Only old files have none. */
  @Test
  void noLogicReadsAMessagesKey() {
    noClasses()
        .that()
        .resideOutsideOfPackage(tree("project.legacy"))
        .and()
        .doNotBelongToAnyOf(Message.class)
        .should()
        .callMethod(Message.class, "key")
        .check(PRODUCT);
  }

  @Test
  void onlyTheShellKnowsTheProjectsView() {
    noClasses()
        .that()
        .resideOutsideOfPackage(tree("ui.shell"))
        .or()
        .haveSimpleNameEndingWith("Page")
        .should()
        .dependOnClassesThat()
        .haveSimpleName("ProjectView")
        .check(PRODUCT);
  }

  /** Its classes need Java 25. Its constants are copied when we compile. */
  @Test
  void nothingCallsAtlantaFx() {
    noClasses().should().accessClassesThat().resideInAPackage("atlantafx..").check(PRODUCT);
  }

  @Test
  void nothingIsStoredByJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
        .check(PRODUCT);
  }

  @Test
  void everyPackageDeclaresItsNullness() {
    assertThat(PRODUCT.stream().map(type -> type.getPackage()).distinct())
        .allSatisfy(
            each -> assertThat(each.isAnnotatedWith(NullMarked.class)).as(each.getName()).isTrue());
  }
}
