package org.ripplescope.ui.opinion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.Forums;
import org.ripplescope.analysis.opinion.OpinionMethod;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.data.Dataset;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.view.ViewHarness;

class LeadersPageTest extends ViewHarness {
  private static final Dataset DATA = SimulatedForum.of(80, 400, 3).dataset();

  @Test
  void followsTheTypedTopicAndTheSelectedUser() throws TimeoutException {
    OpinionModel model = Forums.fit(OpinionMethod.TOPIC_EVIDENCE, DATA, "query=篮球");
    Discussion discussion = Discussion.of(Inputs.of(DATA), model.options(), Progress.NONE);
    interact(
        () -> {
          LeadersPage page =
              new LeadersPage(
                  model, DATA, new ViewContext(new SimpleBooleanProperty(), user, _ -> {}));
          root.getChildren().add(page);
          page.open(discussion);
        });
    await(() -> shows("篮球作者"));
    type("law");
    await(() -> shows("law writer"));
    assertThat(textOf("#opinion-status")).contains("ranked on law", "built-in lexicon");
    assertThat(textOf("#opinion-finding")).contains("leads on law");
    interact(() -> user.set("u41"));
    await(() -> shows("celebrity 1:"));
    type("zebra");
    await(() -> shows("No post matches \"zebra\""));
  }

  private void type(String topic) {
    interact(() -> lookup("#opinion-query").queryTextInputControl().setText(topic));
  }

  private boolean shows(String start) {
    return lookup(".label").queryAllAs(Label.class).stream()
        .anyMatch(label -> Objects.toString(label.getText()).startsWith(start));
  }
}
