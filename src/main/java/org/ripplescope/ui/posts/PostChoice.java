package org.ripplescope.ui.posts;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import org.ripplescope.ui.kit.Choices;

/**
 * A list of posts by their opening words. Typed words find the largest post that has them, and so
 * does an id.
 */
public final class PostChoice {
  public static final int MOST_LISTED = 300;

  private PostChoice() {}

  /**
   * A box that lists posts by their opening words.
   *
   * @param labels of the listed posts, by id
   * @param picked gets an id, or whatever was typed
   */
  public static ComboBox<String> of(SequencedMap<String, String> labels, Consumer<String> picked) {
    Map<String, String> ids = new LinkedHashMap<>();
    // Copies of one text are told apart by their ids.
    labels.forEach(
        (id, label) ->
            ids.put(ids.containsKey(label) ? say("card.bracketed", label, id) : label, id));
    ComboBox<String> box =
        Choices.picker(
            "post-picker",
            say("window.item.pick-post"),
            chosen -> picked.accept(ids.getOrDefault(chosen, chosen)));
    box.getItems().setAll(ids.keySet());
    return box;
  }
}
