package org.ripplescope.ui.coding;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.data.Ints;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.study.coding.Coder;
import org.ripplescope.study.coding.Codes;
import org.ripplescope.study.coding.Coding;
import org.ripplescope.study.coding.CodingStudy;
import org.ripplescope.study.coding.Sample;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.CodingController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.Views;

/**
 * Shows one text at a time, to be labelled with a key. Neither coder sees the other's label or the
 * classifier's, which would sway them.
 */
public final class CodingPage extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final ProjectContext project;
  private final CodingController controller;
  private final Entry run;
  private final int target;
  private final LatestTaskRunner loading = new LatestTaskRunner();
  private final TextCard card = new TextCard();
  private final ScrollPane reading = Controls.scrolling(card);
  private final Label position =
      Controls.named("coding-position", Controls.label("", Styles.TEXT_BOLD));
  private final Label hint = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
  private final List<Button> choices = new ArrayList<>();
  private final VBox scores = Controls.named("coding-scores", new VBox());
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private Coding coding;
  private IntUnaryOperator labeller = _ -> Ints.MISSING;
  private Coder coder = Coder.FIRST;
  private int place;

  /** Counts the labels given here, so that a version read before the latest is not shown. */
  private int given;

  private int stored;

  private record Stored(Coding coding, IntUnaryOperator labeller, Answer answer) {}

  public static Node of(ProjectContext project, Entry run) {
    return Views.loaded(
        progress -> new CodingController(project).open(run, progress),
        coding -> new CodingPage(project, run, coding));
  }

  private CodingPage(ProjectContext project, Entry run, Coding first) {
    this.project = project;
    this.run = run;
    controller = new CodingController(project);
    coding = first;
    target =
        Math.min(
            first.sample().size(), run.as(Content.StoredRun.class).options().get(CodingStudy.SIZE));
    Controls.styled(this, "explore", "coding");
    reading.setPrefSize(0, 0);
    ScrollPane results = Controls.styled(Controls.scrolling(scores), "coding-scores");
    results.setPrefHeight(0);
    VBox work =
        Controls.styled(
            new VBox(steps(), Controls.grow(Controls.styled(reading, "framed")), choices(), hint),
            "cards");
    work.setMinWidth(0);
    work.setPrefWidth(0);
    HBox body = new HBox(12, Controls.grow(work), results);
    body.setMinHeight(0);
    body.setPrefHeight(0);
    getChildren().addAll(bar(), Controls.grow(body));
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    addEventFilter(KeyEvent.KEY_RELEASED, key -> held.remove(key.getCode()));
    setOnMousePressed(_ -> reading.requestFocus());
    focusWithinProperty()
        .subscribe(
            () -> {
              held.clear();
              show();
            });
    Views.follow(this, project.workspace().manifest(), this::reload);
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                Focus.afterLayout(scene, () -> takeFocus(scene));
              }
            });
    resume();
  }

  /** Not from somebody who is going down the contents with the arrow keys. */
  private void takeFocus(Scene scene) {
    if (scene.getFocusOwner() == null || !scene.getFocusOwner().isFocusVisible()) {
      reading.requestFocus();
    }
  }

  private Node bar() {
    ToggleGroup group = new ToggleGroup();
    FlowPane bar = new FlowPane(8, 4);
    for (Coder each : Coder.values()) {
      ToggleButton button =
          Controls.styled(new ToggleButton(say("coding.page." + Names.of(each))), Styles.SMALL);
      button.setId("coding-" + Names.of(each));
      button.setToggleGroup(group);
      button.setSelected(each == coder);
      button.setOnAction(
          _ -> {
            button.setSelected(true);
            coder = each;
            resume();
          });
      bar.getChildren()
          .add(Controls.explained(button, say("coding.page." + Names.of(each) + ".help")));
    }
    Button rest =
        Controls.button(
            say("coding.page.rest"),
            Feather.COLUMNS,
            () -> controller.labelRest(run, coding.categories().isSentiment()),
            Styles.SMALL);
    bar.getChildren().add(Controls.named("coding-rest", rest));
    return bar;
  }

  private Node steps() {
    return Controls.row(
        position,
        Controls.spacer(),
        Controls.iconButton(say("coding.page.back"), Feather.CHEVRON_LEFT, () -> go(place - 1)),
        Controls.iconButton(say("coding.page.on"), Feather.CHEVRON_RIGHT, () -> go(place + 1)),
        Controls.iconButton(say("coding.page.clear"), Feather.DELETE, () -> label(Ints.MISSING)));
  }

  private Node choices() {
    FlowPane row = new FlowPane(6, 6);
    for (int category : IntStream.range(0, coding.categories().size()).toArray()) {
      Button button =
          Controls.styled(
              new Button(CategoryKeys.title(coding.categories(), category)), "coding-choice");
      button.setMnemonicParsing(false);
      button.setOnAction(_ -> label(category));
      choices.add(button);
    }
    row.getChildren().addAll(choices);
    return row;
  }

  private void pressed(KeyEvent key) {
    OptionalInt category = CategoryKeys.category(key, coding.categories());
    if (category.isPresent()) {
      // A key that is held down would label texts that nobody has read.
      if (held.add(key.getCode())) {
        label(category.getAsInt());
      }
    } else if (key.isShortcutDown() || key.isAltDown()) {
      return;
    } else {
      switch (key.getCode()) {
        case LEFT -> go(place - 1);
        case RIGHT -> go(place + 1);
        case DELETE, BACK_SPACE -> label(Ints.MISSING);
        default -> {
          return;
        }
      }
    }
    key.consume();
  }

  /** The classifier is checked from the far end, on texts that the coders will not soon meet. */
  private int document(int at) {
    Sample sample = coding.sample();
    return sample.document(coder == Coder.CORRECTION ? sample.size() - 1 - at : at);
  }

  /** The last place that can be shown: a coder passes over no text. */
  private int last() {
    int end = coding.sample().size() - 1;
    return coder == Coder.CORRECTION
        ? end
        : Math.min(end, coding.sample().coded(coding.codes(), coder));
  }

  private void resume() {
    go(coder == Coder.CORRECTION ? 0 : last());
  }

  private void go(int to) {
    place = Math.clamp(to, 0, last());
    reading.setVvalue(0);
    show();
  }

  private void label(int category) {
    int document = document(place);
    if (category != coding.codes().get(coder, document)) {
      coding = coding.with(coding.codes().with(coder, Map.of(document, category)));
      given++;
      controller.label(
          run,
          coder,
          coding.sample().documents().item(document),
          category,
          () -> {
            stored++;
            reload();
          });
    }
    go(category == Ints.MISSING ? place : place + 1);
  }

  private void show() {
    int document = document(place);
    card.show(coding.sample().documents(), document);
    int chosen = coding.codes().get(coder, document);
    if (coder == Coder.CORRECTION) {
      chosen = chosen == Ints.MISSING ? labeller.applyAsInt(document) : chosen;
      position.setText(
          say("coding.page.checking", place + 1, coding.codes().documents(coder).length));
      hint.setText(
          coding.trainable()
              ? say("coding.page.correction.help")
              : say("coding.page.untrained", Coding.LEAST));
    } else {
      int done = coding.sample().coded(coding.codes(), coder);
      position.setText(say("coding.page.position", place + 1, done, target));
      hint.setText(
          say(
              done == coding.sample().size()
                  ? "coding.page.all"
                  : done >= target ? "coding.page.enough" : "coding.page.keys"));
    }
    if (!isFocusWithin()) {
      hint.setText(say("coding.page.unfocused"));
    }
    for (int category = 0; category < choices.size(); category++) {
      choices.get(category).pseudoClassStateChanged(CHOSEN, category == chosen);
    }
  }

  /** Shows what is stored, so that Undo and other programs' changes show too. */
  private void reload() {
    int turn = given;
    project
        .manifest()
        .withId(run.id())
        .ifPresent(
            now ->
                loading.submit(
                    progress -> {
                      Coding read = controller.open(now, progress);
                      return new Stored(
                          read,
                          read.labeller(progress),
                          new ReportController(project).load(now).report().answer());
                    },
                    stored == turn ? read -> take(read, turn) : this::score,
                    cause -> scores.getChildren().setAll(Controls.failure(cause))));
  }

  private void take(Stored read, int turn) {
    score(read);
    if (turn == given) {
      Codes before = coding.codes();
      coding = read.coding();
      labeller = read.labeller();
      // After Undo, the text whose label went is the one to look at.
      place =
          IntStream.rangeClosed(0, last())
              .filter(
                  at ->
                      before.has(coder, document(at))
                          && before.get(coder, document(at))
                              != coding.codes().get(coder, document(at)))
              .findFirst()
              .orElse(Math.min(place, last()));
      show();
    }
  }

  /** Only what says how the work is going: the shares so far would sway the coder. */
  private void score(Stored read) {
    Answer answer = read.answer();
    List<Headline> headlines =
        answer.headlines().stream().filter(h -> h.verdict() != Headline.Verdict.UNRANKED).toList();
    scores
        .getChildren()
        .setAll(new AnswerView(new Answer(answer.doubts(), Message.NONE, headlines)));
  }
}
