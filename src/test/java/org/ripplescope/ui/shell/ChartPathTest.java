package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Workbench;

/** From a column of the user's own to a finished chart. */
class ChartPathTest extends WindowFixture {
  private static final String CHART = "posts-chart";

  @Test
  void aGroupedChartTakesFourClicksAndThenItsLastEdits() throws IOException {
    Project project = open(posts());
    doubleClickOn(shown("toy"));
    click("#item-posts");
    fill("#filter", "likes < 40");
    await(() -> lookup("#row-count").queryAs(Label.class).getText().startsWith("40"));

    click(".chart-rows");
    choose("#chart-x", "city");
    choose("#chart-group", "label");
    click("#confirm");

    await(() -> project.manifest().find(CHART).isPresent());
    assertThat(((Bars) figure(project).plot()).series())
        .extracting(Bars.Series::values)
        .containsExactly(Doubles.of(20, 10), Doubles.of(0, 10));

    click(".edit-chart");
    choose("#chart-y", "likes");
    click("#chart-box");
    click("#confirm");
    await(
        () ->
            Objects.requireNonNull(entry(project).as(Content.StoredFigure.class).chart())
                .settings()
                .get("kind")
                .equals("box"));
    await(
        () ->
            lookup(".caption").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("quartiles")));

    click("#style");
    fill("#series-name-1", "谣言");
    interact(
        () -> lookup("#series-colour-1").queryAs(ColorPicker.class).setValue(Color.web("#123456")));
    interact(() -> lookup("#series-up-1").queryButton().fire());
    Map<String, String> series =
        Map.of("rename", "rumor=谣言", "colours", "rumor=#123456", "order", "rumor,other");
    await(() -> entry(project).style("figure").equals(series));

    reveal("#annotation-add");
    pick("#annotation-add", 2);
    reveal("#annotation-place-0");
    Node paper = shown(".figure-paper");
    Bounds sheet = paper.localToScreen(paper.getLayoutBounds());
    await(() -> line(project).x() > 0);
    double middle = line(project).x();
    clickOn(sheet.getMinX() + 0.9 * sheet.getWidth(), sheet.getCenterY());
    await(() -> line(project).x() > middle + 10);
    fill("#annotation-place-0", "x=12.5");
    await(() -> line(project).x() == 12.5);

    pick("#style-saved", 0);
    fill("#style-name", "paper");
    click("#confirm");
    await(() -> lookup("#style-saved").queryAs(MenuButton.class).getItems().size() == 2);
    click("#style-reset");
    await(() -> entry(project).style("figure").isEmpty());
    pick("#style-saved", 1);
    await(() -> entry(project).style("figure").equals(series));
  }

  /** Scrolls a control into sight. */
  private void reveal(String query) {
    await(() -> lookup(query).tryQuery().isPresent());
    interact(() -> Focus.reveal(lookup(query).query()));
    shown(query);
  }

  private Dataset posts() throws IOException {
    Path file =
        Files.writeString(
            home.resolve("posts.csv"),
            IntStream.range(0, 60)
                .mapToObj(
                    i ->
                        "p%s,u%s,2023-05-01 10:%02d,text,%s,%s,%s\n"
                            .formatted(
                                i,
                                i % 7,
                                i,
                                i % 4 == 3 ? "rumor" : "other",
                                i % 2 == 0 ? "北京" : "上海",
                                i))
                .collect(Collectors.joining("", "post,user,time,text,label,city,likes\n", "")));
    Workbench.Result imported = Workbench.at(home.resolve("imported")).importFiles("posts", file);
    return Datasets.load(imported.project(), imported.entry());
  }

  private void choose(String list, String column) {
    Node owner = shown(list);
    await(() -> from(owner).lookup(column).tryQuery().isPresent());
    clickOn(from(owner).lookup(column).queryAs(Node.class));
  }

  private void pick(String menu, int item) {
    interact(() -> lookup(menu).queryAs(MenuButton.class).getItems().get(item).fire());
  }

  private Annotation line(Project project) {
    return Annotations.of(figure(project)).stream()
        .findFirst()
        .orElse(Annotation.vertical(Message.NONE, 0));
  }

  private static Entry entry(Project project) {
    return project.manifest().named(CHART);
  }

  private static Figure figure(Project project) {
    return Figures.report(project, entry(project)).figures().getFirst();
  }
}
