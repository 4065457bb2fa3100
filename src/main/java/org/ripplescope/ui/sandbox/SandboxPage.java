package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.SandboxController;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.figure.StillFigure;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The sandbox: tools above, one network or two, and beside them the sliders and the curve. */
public final class SandboxPage extends VBox {
  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
  private static final KeyCombination EXPORT = KeyCombination.valueOf("Shortcut+E");
  private static final List<KeyCombination> REDO =
      List.of(KeyCombination.valueOf("Shortcut+Y"), KeyCombination.valueOf("Shortcut+Shift+Z"));

  private final SandboxState state;
  private final SandboxFiles files;
  private final PlayBar player;

  public SandboxPage(ProjectContext context, SandboxState state) {
    this.state = state;
    ExportController exports = new ExportController(context, state::source);
    SandboxDialogs dialogs = new SandboxDialogs(state, context, new ExportDialogs(exports)::item);
    files = new SandboxFiles(state, new SandboxController(exports), dialogs);
    player = new PlayBar(state);
    ObservableBooleanValue dark = context.session().dark();
    getStyleClass().add("sandbox");

    HBox boards = stretched(new HBox());
    Views.follow(
        this,
        state.sides(),
        () -> {
          int count = state.sides().get().all().size();
          List<Node> panes = boards.getChildren();
          panes.subList(Math.min(count, panes.size()), panes.size()).clear();
          while (panes.size() < count) {
            panes.add(Controls.grow(new SidePane(state, panes.size(), dialogs, dark)));
          }
        });

    StillFigure curve = Controls.styled(new StillFigure(dark), "sandbox-curve");
    Views.follow(
        curve,
        state.frame(),
        () -> state.frame().get().map(SandboxFrame::curve).ifPresent(curve::setFigure));
    VBox panel =
        Controls.styled(
            new VBox(
                Controls.scrolling(new RulesPanel(state, dialogs::sweep)), Controls.grow(curve)),
            "sandbox-panel");
    ToggleButton hide =
        Views.icon(new ToggleButton(), "sandbox-hide", Feather.SIDEBAR, say("sandbox.hide"));
    getChildren()
        .addAll(
            new SandboxToolbar(state, dialogs, files, hide),
            new ExerciseBar(state),
            stretched(
                new HBox(
                    stretched(new VBox(boards, player)),
                    Controls.shownWhen(panel, hide.selectedProperty().not()))));
    addEventHandler(KeyEvent.KEY_PRESSED, this::type);
    // The tabs would take the focus, and Undo would then undo a change to the project.
    addEventHandler(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          if (!isFocusWithin()) {
            requestFocus();
          }
          press.consume();
        });
  }

  public void openExercise(Path file) {
    files.openExercise(file);
  }

  /** Shows the set-ups to which a lesson leads. Undo brings back what was there. */
  public void show(List<SandboxSetup> setups) {
    state.restart(Sides.of(setups));
    state.tool().set(Tool.SEED);
  }

  /** Takes the room that is left, and asks for none. */
  private static <R extends Region> R stretched(R region) {
    region.setMinSize(0, 0);
    region.setPrefSize(0, 0);
    return Controls.grow(region);
  }

  private void type(KeyEvent key) {
    boolean plain = !key.isShortcutDown() && !key.isAltDown();
    int tool = key.getCode().getCode() - KeyCode.DIGIT1.getCode();
    if (UNDO.match(key)) {
      state.undo();
    } else if (REDO.stream().anyMatch(redo -> redo.match(key))) {
      state.redo();
    } else if (EXPORT.match(key)) {
      files.exportMoment();
    } else if (plain && (key.getCode() == KeyCode.PERIOD || key.getCode() == KeyCode.COMMA)) {
      player.step(key.getCode() == KeyCode.PERIOD ? 1 : -1);
    } else if (plain && tool >= 0 && tool < Tool.values().length && state.exercise().isEmpty()) {
      state.tool().set(Tool.values()[tool]);
    } else {
      return;
    }
    key.consume();
  }
}
