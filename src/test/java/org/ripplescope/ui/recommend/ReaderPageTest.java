package org.ripplescope.ui.recommend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.recommend.Tiny;
import org.ripplescope.analysis.recommend.views.Recommendation;
import org.ripplescope.analysis.recommend.views.ServedUsers;
import org.ripplescope.analysis.recommend.views.UserRecommendations;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.synthetic.SimulatedMicroblog;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.view.ViewHarness;

class ReaderPageTest extends ViewHarness {
  private static final Dataset DATA = SimulatedMicroblog.of(64, 100, 600, 1).dataset();
  private static final ServedUsers AUDIENCE =
      ServedUsers.of(Tiny.fit("blend:weights=equal", DATA), DATA);

  private final List<Item> exported = new CopyOnWriteArrayList<>();

  @BeforeEach
  void open() throws TimeoutException {
    interact(
        () ->
            root.getChildren()
                .add(
                    ReaderPage.of(
                        () -> AUDIENCE,
                        new ViewContext(new SimpleBooleanProperty(), user, exported::add))));
    await(() -> textOf("#reader-heading").contains("adoptions"));
  }

  private void type(String name) {
    interact(() -> lookup("#reader-user").<String>queryComboBox().setValue(name));
  }

  @Test
  void followsTheSelectedUserAndExportsTheirReasons() throws TimeoutException {
    interact(() -> user.set("u9"));
    await(() -> textOf("#reader-heading").startsWith("recipe-2 "));
    Recommendation best = UserRecommendations.of(AUDIENCE, "u9", Progress.NONE).posts().getFirst();
    assertThat(textOf("#reader-posts .total .amount"))
        .isEqualTo(Column.Numbers.readable(best.score()));
    interact(() -> lookup(".export-shown").queryButton().fire());
    assertThat(Tiny.rows(exported.getFirst()).getFirst()).contains(best.item().id());
  }

  @Test
  void aTypedNameSelectsTheUserAndAnUnknownOneIsNamed() throws TimeoutException {
    type("Guitar-2");
    await(() -> "u11".equals(user.get()));
    type("nobody");
    await(() -> textOf(".problem").contains("\"nobody\""));
    assertThat(textOf("#reader-heading")).startsWith("guitar-2 ");
  }
}
