package org.ripplescope.ui.posts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reactions;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;

/** The two commonest papers, each from a dropped folder, in no more than twelve actions. */
class EventStudyTest extends WindowFixture {
  private static final int MOST_ACTIONS = 12;

  private int actions;

  @Test
  void rumoursAgainstTheRestAsFourPanelsAndATableOfTests() {
    importEvent();
    press(".ask-shapes");
    press("#aid-by");
    act(() -> click("label"));
    press("#start");
    await(() -> text(".finding").contains("deeper"));
    look("shapes");
    Report report = latestReport();
    assertThat(((Panels) report.figures().getFirst().plot()).figures()).hasSize(4);
    act(() -> click("#item-tests"));
    await(() -> text("#row-count").startsWith("9 "));
    look("tests");
    assertThat(actions).isLessThanOrEqualTo(MOST_ACTIONS - 2);
  }

  @Test
  void oneMonthOfAnEventWithItsStagesItsLargestTreeAndItsWords() {
    importEvent();
    act(() -> click("#item-posts"));
    act(() -> fill("#filter", selection()));
    await(() -> text("#row-count").contains(" of "));
    look("filter");
    press(".keep-rows");
    await(
        () ->
            project().manifest().ofKind(Content.StoredDataset.class).size() == 2
                && !Pilot.shown(".opening-list .post-link").isEmpty());
    Dataset subset = Datasets.load(project(), project().manifest().entries().getLast());
    assertThat(subset.posts().text().stream()).isNotEmpty().allMatch(text -> text.contains(word()));

    press(".opening-list .post-link");
    int largest = Reactions.of(subset).largest(1)[0];
    await(() -> text(".post-text").equals(subset.posts().text().get(largest)));
    look("card");
    press(".whole-tree");
    await(() -> text(".tree-finding").contains(subset.posts().label(largest)));
    look("tree");
    act(() -> click("Key spreaders"));
    shown(".tree-page .table-pane");
    look("spreaders");

    act(() -> click("#item-about"));
    press(".ask-timeline");
    press("#start");
    await(() -> !text(".finding").isEmpty());
    look("timeline");
    assertThat(latestReport().table("stages").orElseThrow().column("words").anyPresent()).isTrue();
    assertThat(actions).isLessThanOrEqualTo(MOST_ACTIONS);
  }

  @Test
  void aConditionIsBuiltByClickingAndCardsLeadToEachOther() {
    Dataset event = SimulatedEvent.of(400, 40, 1, Progress.NONE);
    open(event);
    click(".tile-button");
    click("#item-posts");
    press("#filter-add");
    Node column = shown("#condition-column");
    interact(
        () ->
            ((ComboBox<?>) column)
                .getSelectionModel()
                .select(((ComboBox<?>) column).getItems().indexOf("label")));
    ComboBox<?> value = (ComboBox<?>) shown("#condition-value");
    await(() -> value.getItems().contains("rumor"));
    interact(() -> value.getEditor().setText("rumor"));
    look("condition");
    click("Add");
    long rumours =
        event.posts().extras().find("label").orElseThrow().stream().filter("rumor"::equals).count();
    await(() -> text("#row-count").startsWith(rumours + " of 40"));

    fill("#filter", "post = p7");
    await(() -> text("#row-count").startsWith("1 of 40"));
    click("p7");
    await(() -> text(".post-text").equals(event.posts().text().get(6)));
    press(".post-card .user-link");
    await(
        () ->
            Pilot.shown(".user-card .post-link").stream()
                .anyMatch(
                    link ->
                        ((Labeled) link)
                            .getText()
                            .startsWith(event.posts().text().get(6).substring(0, 8))));
    look("user");
  }

  Path crawl() {
    Project source = Project.at(home.resolve("source"));
    Entry event =
        Datasets.add(source, "event", SimulatedEvent.of(1500, 150, 1, Progress.NONE), List.of());
    DatasetFiles.write(
        source,
        event,
        Pseudonymiser.REAL,
        new Destination(source, home.resolve("event"), false),
        Progress.NONE);
    return home.resolve("event");
  }

  String word() {
    return "水";
  }

  String selection() {
    return "time = 2024-07 and text matches " + word();
  }

  /** Where a picture of the window is worth taking. */
  void look(String moment) {}

  private void importEvent() {
    Path folder = crawl();

    act(() -> interact(() -> commands.drop(List.of(folder))));
    Node confirm = shown("#confirm");
    await(() -> !confirm.isDisabled());
    press("#confirm");
    shown(".opening-figure");
    look("opening");
  }

  private void act(Runnable action) {
    actions++;
    action.run();
  }

  /** Whether or not the page has to be scrolled to it. */
  private void press(String selector) {
    await(() -> !Pilot.shown(selector).isEmpty());
    act(() -> interact(() -> ((ButtonBase) Pilot.shown(selector).getFirst()).fire()));
  }

  private static String text(String selector) {
    return Pilot.shown(selector).stream()
        .map(node -> ((Labeled) node).getText())
        .collect(joining());
  }

  private Project project() {
    return Project.open(session.workspace().get().orElseThrow().project().folder());
  }

  private Report latestReport() {
    return Entries.report(project(), project().manifest().entries().getLast());
  }
}
