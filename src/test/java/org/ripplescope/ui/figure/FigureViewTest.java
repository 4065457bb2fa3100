package org.ripplescope.ui.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Doubles;
import org.ripplescope.render.Examples;
import org.ripplescope.render.network.NetworkDrawing;
import org.ripplescope.report.Column;
import org.ripplescope.report.Network;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.ui.view.ViewHarness;

class FigureViewTest extends ViewHarness {
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private FigureView view;

  @BeforeEach
  void open() {
    interact(
        () -> {
          view = new FigureView(dark, user);
          root.getChildren().setAll(view);
        });
  }

  @Test
  void aBarTellsItsValueAndSelectsItsUser() throws Exception {
    show(Examples.bars(5, 1, false));
    await(() -> !easel().drawing().of("u1").isEmpty());
    Rectangle2D bar = read(() -> easel().drawing().of("u1").getFirst().bounds());
    moveTo(read(() -> easel().localToScreen(bar.getCenterX(), bar.getCenterY())));
    assertThat(textOf(".figure-tip")).startsWith("Alice Fisher\nPositive: 5 ± 0.3");
    clickOn();
    assertThat(user.get()).isEqualTo("u1");
    assertThat(lookup(".figure-selection").queryAs(Rectangle.class).getY()).isEqualTo(bar.getY());
  }

  @Test
  void showsTheLastOfManyFiguresAndFollowsThemeAndSize() throws Exception {
    interact(
        () ->
            IntStream.rangeClosed(1, 200)
                .forEach(n -> view.setFigure(Examples.figure("live", Examples.bars(n, 1, false)))));
    await(() -> !easel().drawing().of("u199").isEmpty());
    interact(
        () -> {
          dark.set(true);
          view.setMaxWidth(500);
        });
    await(
        () ->
            pixel(2, 2) == 0xff0d1117
                && easel().drawing().of("u0").getFirst().bounds().getMaxX() < 500);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 1500})
  void aNetworkIsDrawnClickedDraggedAndZoomed(int nodes) throws Exception {
    Network network = Examples.cascade(nodes);
    show(network);
    await(() -> drawing() != null);
    assertThat(lookup("#graph-stream").query().isVisible()).isEqualTo(nodes <= 500);
    // GraphStream's camera and ours must agree, far from the middle too.
    NetworkDrawing first = read(this::drawing);
    int outermost =
        IntStream.range(0, nodes)
            .boxed()
            .min(Comparator.comparingDouble(n -> first.place(n).getY()))
            .orElseThrow();
    for (int node : new int[] {0, outermost}) {
      assertThat(read(() -> pixel(first.place(node).getX(), first.place(node).getY())))
          .isEqualTo(first.colour(node).getRGB());
    }
    clickOn(place(0));
    assertThat(user.get()).isEqualTo("u0");
    Point2D target = place(0).add(250, 40);
    drag(place(0)).dropTo(target);
    await(() -> place(0).distance(target) < 2);
    assertThat(shown().nodes().x().get(0)).isGreaterThan(network.nodes().x().get(0));
    assertThat(shown().nodes().x().get(1)).isEqualTo(network.nodes().x().get(1));
    double whole = shown().view().width();
    // The headless robot does not scroll where its pointer is.
    Point2D inScene = read(() -> easel().localToScene(easel().screenToLocal(target)));
    interact(
        () ->
            easel()
                .fireEvent(
                    new ScrollEvent(
                        null,
                        easel(),
                        ScrollEvent.SCROLL,
                        inScene.getX(),
                        inScene.getY(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        120,
                        0,
                        120,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null)));
    await(() -> drawing().projection().window().getWidth() < whole);
    assertThat(place(0).distance(target)).isLessThan(3);
    clickOn("#fit");
    assertThat(shown().view().width()).isGreaterThanOrEqualTo(whole);
  }

  @Test
  void theSliderAndPlayShowACascadeGrowing() throws Exception {
    show(Examples.cascade(4));
    await(() -> drawing() != null);
    interact(() -> lookup("#time").queryAs(Slider.class).setValue(1));
    assertThat(textOf("#moment")).isEqualTo("1 hours after the post · 2 of 4");
    assertThat(shown().nodes().x().stream().filter(Double::isFinite)).hasSize(2);
    assertThat(read(view::shown).title().format()).endsWith(", 1 hours after the post");
    await(() -> drawing().nodes().length == 2);
    clickOn("#play");
    await(() -> drawing().nodes().length == 4);
  }

  @Test
  void findsAUserShowsTheirNeighboursAndSizesByAColumn() throws Exception {
    show(Examples.cascade(30));
    Table scores =
        new Table(
            "scores",
            Message.NONE,
            Message.NONE,
            List.of(
                Column.of("user", Message.NONE, Column.Role.USER, Examples.users(30)),
                Column.of(
                    "score", Message.NONE, Column.Role.MEASURE, Doubles.generate(30, i -> i))));
    interact(() -> view.setTables(List.of(scores)));
    await(() -> drawing() != null);
    interact(() -> lookup("#size").queryAs(MenuButton.class).getItems().getLast().fire());
    await(() -> drawing().nodes()[0] == 29);
    clickOn("#find").write("user 29", 0).type(KeyCode.ENTER);
    await(() -> "u29".equals(user.get()));
    clickOn("#neighbours");
    await(() -> drawing().nodes().length == 2);
    assertThat(shown().view().sizeLabel().format()).isEqualTo("Score");
  }

  private void show(Plot plot) {
    interact(() -> view.setFigure(Examples.figure("test", plot)));
  }

  private FigureCanvas easel() {
    return (FigureCanvas) view.lookup(".easel");
  }

  private NetworkDrawing drawing() {
    return easel() != null && easel().drawing() instanceof NetworkDrawing drawing ? drawing : null;
  }

  private Network shown() {
    return (Network) read(view::shown).plot();
  }

  private Point2D place(int node) {
    return easel().localToScreen(drawing().place(node).getX(), drawing().place(node).getY());
  }

  private int pixel(double x, double y) {
    Point2D at = easel().localToScene(x, y);
    return root.getScene()
        .snapshot(null)
        .getPixelReader()
        .getArgb((int) at.getX(), (int) at.getY());
  }
}
