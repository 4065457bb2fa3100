package org.ripplescope.ui.cascades;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.PlantedCascades;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.ui.view.ViewHarness;

class ForecastPageTest extends ViewHarness {
  private static final Dataset DATA = PlantedCascades.small(60, 1);

  /** Cascades from p50 on are held out; p58 is the latest long one, with 14 users. */
  private static final CascadeModel MODEL =
      Scripts.fit(
          "ranker",
          new CascadeAnalysis()
              .protocol()
              .folds(
                  Inputs.of(DATA),
                  Holdout.of(Split.parse("time:1600180000,1600180000")),
                  Options.DEFAULTS,
                  1)
              .getFirst()
              .training()
              .dataset());

  private final List<Item> exported = new ArrayList<>();

  @BeforeEach
  void open() throws TimeoutException {
    Function<Progress, CascadeForecasts> source =
        _ -> new CascadeForecasts(MODEL, DATA, Options.DEFAULTS, 1);
    interact(
        () ->
            root.getChildren()
                .add(
                    ForecastPage.of(
                        source,
                        null,
                        new ViewContext(new SimpleBooleanProperty(), user, exported::add))));
    await(() -> shows("It really reached 14"));
  }

  private boolean shows(String text) {
    return lookup(".label").queryAllAs(Label.class).stream()
        .anyMatch(label -> label.isVisible() && Objects.toString(label.getText()).contains(text));
  }

  private void type(String post) {
    interact(() -> lookup("#forecast-post").<String>queryComboBox().setValue(post));
  }

  @Test
  void opensOnAHeldOutCascadeAndFollowsTheSlider() throws TimeoutException {
    assertThat(textOf("#forecast-provenance")).contains("never saw");
    Slider slider = lookup("#time").query();
    interact(() -> slider.setValue(0));
    TablePane table = lookup(".table-pane").query();
    await(() -> table.shown().caption().format().contains("first 1 users"));
    Cascades cascades = Cascades.of(DATA);
    String rootUser = DATA.users().id().get(cascades.user(cascades.start(58)));
    Table shown = read(table::shown);
    assertThat(IntStream.range(0, shown.rows()).mapToObj(shown.column("user")::text))
        .hasSize(100)
        .doesNotContain(rootUser);
    assertThat(read(() -> shows(DATA.users().id().get(cascades.user(cascades.start(58) + 1)))))
        .isTrue();

    interact(() -> slider.setValue(slider.getMax()));
    await(() -> shows("The cascade ended here"));
    clickOn(".export-shown");
    await(() -> exported.size() == 1);
    assertThat(exported.getFirst().name()).isEqualTo("forecast-tree");
  }

  @Test
  void saysWhenACascadeWasTrainedOnOrDoesNotExist() throws TimeoutException {
    type("p3");
    await(() -> shows("It really reached 13"));
    assertThat(textOf("#forecast-provenance")).contains("was trained on");
    type("nothing");
    await(() -> shows("\"nothing\" has no cascade"));
  }

  @Test
  void candidatesHaveTheirNames() {
    Texts ids = DATA.users().id();
    Users users = new Users(ids, Texts.generate(ids.size(), u -> "名" + ids.get(u)), Extras.NONE);
    Dataset named =
        new Dataset(
            users, DATA.posts(), DATA.interactions(), DATA.follows(), DATA.tokens(), DATA.clock());
    Table table =
        new CascadeForecasts(MODEL, named, Options.DEFAULTS, 1)
            .replay("p58", Progress.NONE)
            .orElseThrow()
            .after(2, Progress.NONE)
            .candidates();
    assertThat(IntStream.range(0, table.rows()))
        .isNotEmpty()
        .allMatch(
            row -> table.column("name").text(row).equals("名" + table.column("user").text(row)));
  }
}
