package org.ripplescope.ui.controller;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Entry;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.PostCard;

/** Reads the posts of the dataset behind an entry, and leads to their cards and trees. */
public record PostController(ProjectContext context, Entry shown) {
  /** Gives the card, unless the dataset has been deleted. */
  public void card(String post, Consumer<PostCard> show) {
    dataset()
        .ifPresent(
            dataset ->
                context.jobs().load(() -> PostCard.of(context.project(), dataset, post), show));
  }

  public void selectUser(String id) {
    ObjectProperty<@Nullable String> selected = context.workspace().selectedUser(shown);
    // Their card comes to the front even if they were selected already.
    selected.set(null);
    selected.set(id);
  }

  /** Opens the dataset on the post's whole tree. */
  public void showTree(String post) {
    dataset()
        .ifPresent(
            dataset -> {
              context.navigator().open(dataset);
              ObjectProperty<@Nullable String> drawn = context.workspace().drawnPost(dataset);
              drawn.set(null);
              drawn.set(post);
            });
  }

  public void keep(String post) {
    new DatasetController(context, shown).derivePost(post);
  }

  /** To be called off the FX thread. */
  public Dataset data() {
    return Datasets.load(context.project(), shown);
  }

  private Optional<Entry> dataset() {
    return new DatasetController(context, shown).dataset();
  }
}
