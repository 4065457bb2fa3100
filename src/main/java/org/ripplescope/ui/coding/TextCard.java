package org.ripplescope.ui.coding;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.ripplescope.study.coding.Documents;
import org.ripplescope.text.OwnWords;
import org.ripplescope.ui.kit.Controls;

/** A text to label: its writer's own words, what they quote, and the post that they answer. */
final class TextCard extends VBox {
  /** Laying out more would hold up the next key. */
  private static final int LONGEST = 5000;

  private final Label own = Controls.named("coding-text", Controls.paragraph("", "coding-text"));
  private final Label quoted = Controls.paragraph("", Styles.TEXT_MUTED);
  private final Label context = Controls.paragraph("", "coding-context");

  TextCard() {
    Controls.styled(this, "coding-card");
    getChildren()
        .addAll(
            own,
            Controls.shownWhen(quoted, quoted.textProperty().isNotEmpty()),
            Controls.shownWhen(context, context.textProperty().isNotEmpty()));
  }

  void show(Documents documents, int document) {
    String text = documents.text(document);
    String answered = documents.context(document);
    int end = OwnWords.end(text);
    own.setText(shortened(text.substring(0, end)));
    quoted.setText(shortened(text.substring(end)));
    context.setText(answered.isEmpty() ? "" : say("coding.page.context", shortened(answered)));
  }

  private static String shortened(String text) {
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
  }
}
