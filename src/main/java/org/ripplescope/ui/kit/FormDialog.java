package org.ripplescope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.background.Workers;

/**
 * A dialog that stays open, with the cause in red, when what the user entered is refused. It is
 * never larger than its window or the screen: its content scrolls instead.
 */
public final class FormDialog extends Dialog<ButtonType> {
  private final Label problem = Controls.problem();
  private final Button confirm;

  /** Carries out the dialog, and then calls one of {@link #close} and {@link #refuse}. */
  public interface Submit {
    void accept(FormDialog dialog);
  }

  public FormDialog(Window owner, String title, String confirmText, Node content, Submit submit) {
    setDialogPane(new FittingPane(owner));
    initOwner(owner);
    setTitle(title);
    setResizable(true);
    ButtonType ok = new ButtonType(confirmText, ButtonBar.ButtonData.OK_DONE);
    ButtonType cancel =
        new ButtonType(Controls.say("window.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    getDialogPane().getButtonTypes().addAll(ok, cancel);
    StackPane measured =
        new StackPane(content) {
          // A scroll pane asks without a width, at which every paragraph is one line.
          @Override
          protected double computePrefHeight(double width) {
            return super.computePrefHeight(
                width < 0 ? getDialogPane().getContent().prefWidth(-1) : width);
          }
        };
    ScrollPane middle = Controls.scrolling(Controls.styled(measured, "dialog-middle"));
    middle.setFitToHeight(true);
    getDialogPane()
        .setContent(
            Controls.styled(
                new VBox(Controls.paragraph(title, Styles.TITLE_4), Controls.grow(middle), problem),
                "form",
                "dialog-form"));
    confirm = (Button) getDialogPane().lookupButton(ok);
    confirm.setId("confirm");
    confirm.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          event.consume();
          attempt(() -> submit.accept(this));
        });
    addEventHandler(DialogEvent.DIALOG_SHOWING, _ -> holdHeight());
    setOnShown(
        _ -> {
          if (content.lookup(".text-field") instanceof TextField first) {
            first.requestFocus();
          }
        });
  }

  /**
   * Some window managers first report a window of one pixel. A dialog's pane then shrinks to its
   * least height and takes the window along, unless that is the height that it should have.
   */
  private void holdHeight() {
    DialogPane pane = getDialogPane();
    pane.applyCss();
    double height = Math.floor(pane.prefHeight(pane.prefWidth(-1)));
    pane.setMinHeight(height);
    ((Stage) pane.getScene().getWindow()).setMinHeight(height);
  }

  /** A dialog whose texts have the keys {@code KEY.title} and {@code KEY.confirm}. */
  public static FormDialog of(Window owner, String key, Node content, Submit submit) {
    return new FormDialog(
        owner, Controls.say(key + ".title"), Controls.say(key + ".confirm"), content, submit);
  }

  /** Shows something that there is only to read and close. */
  public static void tell(Window owner, String title, Node content, String style) {
    FormDialog dialog =
        new FormDialog(owner, title, Controls.say("keys.close"), content, FormDialog::close);
    dialog.getDialogPane().getButtonTypes().removeLast();
    Controls.styled(dialog.getDialogPane(), style);
    dialog.showGradually();
  }

  /** Shows a dialog of many controls in several turns of the FX thread, none of them long. */
  public void showGradually() {
    FrameScheduler.later(getDialogPane()::applyCss);
    FrameScheduler.later(() -> Workers.later(this::show));
  }

  /** Starts what carries out the dialog, as its confirming button does. */
  public void attempt(Runnable start) {
    problem.setText("");
    confirm.setDisable(true);
    try {
      start.run();
    } catch (InputException e) {
      refuse(e.message());
    }
  }

  /** Carries out the dialog as a task: success closes it, and closing it cancels the task. */
  public <T> void run(Jobs jobs, Message title, Function<Progress, T> work, Consumer<T> done) {
    Job job =
        jobs.start(
            title,
            work,
            result -> {
              close();
              done.accept(result);
            },
            this::refuse);
    setOnHidden(_ -> job.cancel());
  }

  /** Shows why the dialog could not be carried out, and lets the user try again. */
  public void refuse(Message cause) {
    problem.setText(cause.format());
    allowRetry();
    getDialogPane().getScene().getWindow().sizeToScene();
  }

  public void allowRetry() {
    confirm.setDisable(false);
  }

  public StringProperty confirmText() {
    return confirm.textProperty();
  }

  private static final class FittingPane extends DialogPane {
    /** For the title bar and a margin. */
    private static final double FRAME = 56;

    private final double widest;
    private final double tallest;

    FittingPane(Window owner) {
      Rectangle2D screen =
          Screen.getScreensForRectangle(owner.getX(), owner.getY(), 1, 1).stream()
              .findFirst()
              .orElseGet(Screen::getPrimary)
              .getVisualBounds();
      widest = Math.min(screen.getWidth(), owner.getWidth()) - FRAME;
      tallest = Math.min(screen.getHeight(), owner.getHeight()) - FRAME;
      FocusRing.install(this);
      Hints.install(this);
    }

    @Override
    protected double computePrefWidth(double height) {
      return Math.min(widest, super.computePrefWidth(height));
    }

    @Override
    protected double computePrefHeight(double width) {
      return Math.min(tallest, super.computePrefHeight(width));
    }
  }
}
