package org.ripplescope.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** A small dialog that stays open, with the cause in red, when what the user entered is refused. */
public final class FormDialog extends Dialog<ButtonType> {
  private final Label problem = Controls.problem();
  private final Button confirm;

  /** Carries out the dialog, and then calls one of {@link #close} and {@link #refuse}. */
  public interface Submit {
    void accept(FormDialog dialog);
  }

  public FormDialog(Window owner, String title, String confirmText, Node content, Submit submit) {
    initOwner(owner);
    setTitle(title);
    setResizable(true);
    ButtonType ok = new ButtonType(confirmText, ButtonBar.ButtonData.OK_DONE);
    ButtonType cancel =
        new ButtonType(Controls.say("window.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    getDialogPane().getButtonTypes().addAll(ok, cancel);
    getDialogPane()
        .setContent(
            Controls.styled(
                new VBox(Controls.label(title, Styles.TITLE_4), content, problem),
                "form",
                "dialog-form"));
    confirm = (Button) getDialogPane().lookupButton(ok);
    confirm.setId("confirm");
    confirm.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          event.consume();
          problem.setText("");
          confirm.setDisable(true);
          try {
            submit.accept(this);
          } catch (InputException e) {
            refuse(e.message());
          }
        });
    setOnShown(
        _ -> {
          if (content.lookup(".text-field") instanceof TextField first) {
            first.requestFocus();
          }
        });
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
}
