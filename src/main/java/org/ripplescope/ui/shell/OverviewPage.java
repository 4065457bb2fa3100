package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.label;
import static org.ripplescope.ui.kit.Controls.paragraph;
import static org.ripplescope.ui.kit.Controls.say;
import static org.ripplescope.ui.kit.Controls.section;
import static org.ripplescope.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ProjectController;
import org.ripplescope.ui.entry.QuestionCard;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.Scroller;
import org.ripplescope.workbench.Readiness;

/** A project's first tab: the questions in plain words, and what the project holds. */
final class OverviewPage extends Scroller {
  private static final int MOST_RESULTS = 6;

  private final ProjectContext context;
  private final ProjectCommands commands;

  OverviewPage(ProjectContext context, ObservableValue<Boolean> inFront, ProjectCommands commands) {
    this.context = context;
    this.commands = commands;
    VBox column = styled(new VBox(), "overview");
    setContent(column);
    setFitToWidth(true);
    ObservableValue<Manifest> manifest = context.workspace().manifest().when(inFront);
    manifest.subscribe((_, latest) -> column.getChildren().setAll(sections(latest)));
    Workers.later(
        () -> {
          if (column.getChildren().isEmpty()) {
            column.getChildren().setAll(sections(manifest.getValue()));
            column.lookupAll("CardGrid").forEach(grid -> FrameScheduler.fill((Pane) grid));
            FrameScheduler.fill(column);
          }
        });
  }

  private List<Node> sections(Manifest manifest) {
    List<Node> sections = new ArrayList<>();
    List<String> lines =
        ProjectController.description(context.workspace().project(), manifest).lines().toList();
    VBox heading =
        new VBox(
            4,
            label(
                lines.isEmpty() ? context.workspace().project().name() : lines.getFirst(),
                Styles.TITLE_2));
    lines.stream()
        .skip(1)
        .forEach(line -> heading.getChildren().add(paragraph(line, Styles.TEXT_MUTED)));
    sections.add(heading);

    List<Entry> datasets = manifest.ofKind(Content.StoredDataset.class);
    if (datasets.isEmpty()) {
      Button choose =
          Controls.button(
              say("window.welcome.choose"), Feather.DOWNLOAD, commands::chooseFiles, Styles.ACCENT);
      sections.add(
          styled(
              Controls.placeholder(Feather.FILE_PLUS, say("window.overview.empty"), choose),
              "drop-zone"));
    }
    CardGrid questions = new CardGrid();
    Optional<Message> lack =
        datasets.isEmpty()
            ? Optional.of(Message.of("window.overview.needs-data"))
            : Optional.empty();
    for (Analysis<?> analysis : Studies.analyses()) {
      questions
          .getChildren()
          .add(new QuestionCard(context, new Readiness(analysis, lack.isEmpty(), lack)));
    }
    sections.add(section("window.overview.ask", questions));
    tiles("window.tree.datasets", datasets).ifPresent(sections::add);
    tiles(
            "window.overview.results",
            manifest.ofKind(Content.Result.class).reversed().stream().limit(MOST_RESULTS).toList())
        .ifPresent(sections::add);
    return sections;
  }

  private Optional<Node> tiles(String key, List<Entry> entries) {
    CardGrid grid = new CardGrid();
    for (Entry entry : entries) {
      grid.getChildren()
          .add(
              Controls.tile(
                  ProjectTree.icon(entry),
                  EntryController.title(entry),
                  label(EntryController.details(entry)),
                  () -> context.navigator().open(entry)));
    }
    return entries.isEmpty() ? Optional.empty() : Optional.of(section(key, grid));
  }
}
