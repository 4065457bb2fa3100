package org.ripplescope.ui.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.scene.Node;

/** What the user has chosen on a page, which is there again when the page is next opened. */
public final class PageChoices {
  private final Map<String, String> values;

  /** Serves all that lies in {@code page}. */
  public PageChoices(Node page, Map<String, String> earlier) {
    values = new HashMap<>(earlier);
    page.getProperties().put(PageChoices.class, this);
  }

  /**
   * Gives {@code choice} its earlier value once {@code view} is on a page, and notes each new one.
   */
  public static void keep(Node view, String key, Property<String> choice) {
    view.sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null && !view.getProperties().containsKey(key)) {
                view.getProperties().put(key, choice);
                Views.inherited(view, PageChoices.class).ifPresent(page -> page.keep(key, choice));
              }
            });
  }

  public void keep(String key, Property<String> choice) {
    Optional.ofNullable(values.get(key)).ifPresent(choice::setValue);
    choice.subscribe((_, value) -> values.compute(key, (_, _) -> value));
  }

  public Map<String, String> values() {
    return Map.copyOf(values);
  }
}
