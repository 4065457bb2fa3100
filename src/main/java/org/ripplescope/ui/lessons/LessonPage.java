package org.ripplescope.ui.lessons;

import static org.ripplescope.ui.kit.Controls.say;
import static org.ripplescope.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** Any lesson: its text on the left, and its toy with sliders and formulas on the right. */
public final class LessonPage extends VBox {
  private static final KeyCombination EXPORT = KeyCombination.valueOf("Shortcut+E");

  private final LessonState player;

  /**
   * A page at the start of the lesson.
   *
   * @param onward leads from the toy in its last state to the lesson's sample, or to the sandbox
   */
  public LessonPage(
      Lesson lesson,
      ObservableBooleanValue dark,
      Consumer<Figure> export,
      Consumer<ToyState> onward) {
    player = new LessonState(lesson);
    getStyleClass().add("lesson");
    Label story = Controls.paragraph("", "story");
    ToyView figure = new ToyView(player, dark);
    FormulaSheet formulas = new FormulaSheet();

    player
        .frame()
        .subscribe(
            shown ->
                shown.ifPresent(
                    frame -> {
                      story.setText(frame.story().format());

                      formulas.show(frame.equations());
                    }));
    Runnable exportShown = () -> figure.figure().ifPresent(export);

    VBox drawing = styled(new VBox(story, Controls.grow(figure)), "drawing");
    HBox toy =
        new HBox(
            stretched(drawing), styled(Controls.scrolling(new SliderPanel(player)), "knob-pane"));
    VBox stage =
        new VBox(
            stretched(toy),
            Controls.shownWhen(formulas, player.chapter().isNotEqualTo(Chapter.IDEA)));
    ToggleButton hideText =
        Views.icon(new ToggleButton(), "lesson-text", Feather.SIDEBAR, say("lesson.text"));
    // A new part starts with its text.
    player.chapter().subscribe(_ -> hideText.setSelected(false));
    HBox body =
        new HBox(
            Controls.shownWhen(
                new LessonGuide(player, () -> onward.accept(player.toyState().get())),
                hideText.selectedProperty().not()),
            stretched(stage));
    getChildren().addAll(header(hideText, exportShown), stretched(body));

    addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (EXPORT.match(key)) {
            exportShown.run();
            key.consume();
          }
        });
    // A running clock would keep the closed page in memory.
    sceneProperty().subscribe((_, _) -> player.pause());
  }

  public Lesson lesson() {
    return player.lesson();
  }

  /** Goes to the part and the state that another page of the lesson shows. */
  public LessonPage takingOver(LessonPage old) {
    player.open(old.player.chapter().get());
    player.setUp(old.player.toyState().get());
    player.arrange(old.player.moved().get());
    return this;
  }

  /** Takes the room that is left, and asks for none. */
  private static Region stretched(Region region) {
    region.setMinSize(0, 0);
    region.setPrefSize(0, 0);
    return Controls.grow(region);
  }

  private Node header(Node textToggle, Runnable export) {
    Button play = button("play", "", Feather.PLAY, player::playOrPause);
    player
        .playing()
        .subscribe(
            on -> {
              play.setText(say(on ? "lesson.pause" : "lesson.play"));
              play.setGraphic(Controls.icon(on ? Feather.PAUSE : Feather.PLAY));
            });
    Label place = Controls.label("", Styles.TEXT_MUTED, "place");
    Runnable count =
        () ->
            place.setText(
                say(
                    "lesson.step.of",
                    player.toyState().get().step() + 1,
                    player.toy().lastStep() + 1));
    count.run();
    player.toyState().subscribe(count);
    player.chapter().subscribe(count);
    Button back =
        Controls.iconButton(say("lesson.step.back"), Feather.SKIP_BACK, () -> player.step(-1));
    Button share = Controls.iconButton(say("lesson.export"), Feather.SHARE, export);
    share.setId("lesson-export");
    return styled(
        Controls.row(
            textToggle,
            chapters(),
            Controls.spacer(),
            place,
            back,
            styled(
                button("step", say("lesson.step"), Feather.SKIP_FORWARD, () -> player.step(1)),
                Styles.ACCENT),
            play,
            Controls.explained(
                button("reset", say("lesson.reset"), Feather.ROTATE_CCW, player::reset),
                say("lesson.reset.help")),
            share),
        "lesson-header");
  }

  static Button button(String id, String text, Feather icon, Runnable action) {
    Button button = Controls.button(text, icon, action);
    button.setId("lesson-" + id);
    return button;
  }

  /** Radio buttons, because the arrow keys then walk them and a second click keeps the choice. */
  private Node chapters() {
    ToggleGroup group = new ToggleGroup();
    HBox tabs = styled(new HBox(), "chapters");
    for (Chapter chapter : Chapter.values()) {
      RadioButton tab =
          new RadioButton(
              say("lesson.chapter", chapter.ordinal() + 1, player.lesson().title(chapter)));
      tab.getStyleClass().setAll("chapter");
      tab.setId("chapter-" + Names.of(chapter));
      tab.setToggleGroup(group);
      player.chapter().subscribe(open -> tab.setSelected(open == chapter));
      tab.selectedProperty()
          .subscribe(
              (_, selected) -> {
                if (selected && player.chapter().get() != chapter) {
                  player.open(chapter);
                }
              });
      tabs.getChildren().add(tab);
    }
    return tabs;
  }
}
