package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Samples;

/** On a screen of 1366 by 768, less a task bar and a title bar. */
class RoomTest extends WindowFixture {
  private static final double WIDTH = 1366;
  private static final double HEIGHT = 705;

  private Pilot pilot;

  @BeforeEach
  void shrink() {
    pilot = new Pilot(window, session, commands);
    pilot.act(
        () -> {
          window.setWidth(WIDTH);
          window.setHeight(HEIGHT);
        });
  }

  @Test
  void everySampleOpensOnItsAnswerAndAMainItemThatHasTheRoom() {
    for (Samples.Sample sample : Samples.all()) {
      pilot.act(() -> commands.openSample(sample));
      for (Entry entry : Project.open(sample.folder()).manifest().ofKind(Content.Result.class)) {
        String name = sample.folder().getFileName() + "/" + entry.name();
        pilot.act(() -> pilot.view().open(entry));
        assertThat(Pilot.fx(() -> shareOfMain())).as(name).isGreaterThanOrEqualTo(0.5);
        assertThat(
                Pilot.fx(() -> ((Label) Pilot.shown(".lead-figure .title-4").getFirst()).getText()))
            .as(name)
            .isNotEqualTo(Message.of("recovery.figure").format());
        assertThat(Pilot.fx(() -> Pilot.shown(".glance-words .answer > .label")))
            .as(name)
            .allMatch(RoomTest::whole);
        assertThat(Pilot.fx(() -> Pilot.shown(".contents-line"))).as(name).hasSizeLessThan(11);

        pilot.act(() -> session.presenting().set(true));
        assertThat(Pilot.fx(() -> shareOfMain())).as(name).isGreaterThanOrEqualTo(0.75);
        pilot.act(() -> session.presenting().set(false));
      }
    }
  }

  @Test
  void oneSwitchChangesTheSentimentAndAllIsBackAfterARestart() {
    pilot.act(() -> commands.openSample(Samples.named("simulated-cascades")));
    pilot.act(() -> Pilot.press("#item-rates-positive"));
    pilot.act(() -> Pilot.press("#sentiment-negative"));
    pilot.act(() -> Pilot.press("#item-norms-positive"));
    assertThat(Pilot.fx(() -> Pilot.shown("#item-norms-negative"))).isEmpty();
    String title = Pilot.fx(RoomTest::itemTitle);
    assertThat(title).endsWith("Negative");
    await(() -> session.window().filter(place -> place.height() == HEIGHT).isPresent());
    Path folder = session.recent().getFirst();
    pilot.close();

    try (Pilot next = Pilot.launch(home)) {
      next.act(() -> next.session.fail(Message.text("an old error")));
      next.act(() -> next.commands.open(folder));
      assertThat(Pilot.fx(RoomTest::itemTitle)).isEqualTo(title);
      assertThat(next.stage().getHeight()).isEqualTo(HEIGHT);
      assertThat(next.session.notices()).isEmpty();
    }
  }

  private static String itemTitle() {
    return ((Label) Pilot.shown(".item .title-4").getFirst()).getText();
  }

  /** Of the canvas or the table itself, without its title and buttons; 0 if a part is cut off. */
  private static double shareOfMain() {
    Node main =
        Stream.of(".lead-figure .easel", ".lead-figure .table-pane")
            .flatMap(kind -> Pilot.shown(kind).stream())
            .findFirst()
            .orElseThrow();
    Bounds box = main.getLayoutBounds();
    return whole(main) ? box.getWidth() * box.getHeight() / (WIDTH * HEIGHT) : 0;
  }

  private static boolean whole(Node node) {
    return new BoundingBox(0, 0, WIDTH + 1, HEIGHT + 1)
        .contains(node.localToScene(node.getLayoutBounds()));
  }
}
