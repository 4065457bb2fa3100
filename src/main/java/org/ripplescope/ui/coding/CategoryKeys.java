package org.ripplescope.ui.coding;

import java.util.OptionalInt;
import javafx.scene.input.KeyEvent;
import org.ripplescope.study.coding.Categories;

/** The digit keys that stand for categories: 1 to 9, and then 0. */
public final class CategoryKeys {
  private CategoryKeys() {}

  /** As in "1 Positive". */
  public static String title(Categories categories, int category) {
    return (category + 1) % 10 + "  " + categories.label(category).format();
  }

  /** The category of a key in the top row or on the number pad, if it has one. */
  public static OptionalInt category(KeyEvent key, Categories categories) {
    if (!key.getCode().isDigitKey() || key.isShortcutDown() || key.isAltDown()) {
      return OptionalInt.empty();
    }
    String name = key.getCode().getName();
    int category = (name.charAt(name.length() - 1) - '0' + 9) % 10;
    return category < categories.size() ? OptionalInt.of(category) : OptionalInt.empty();
  }
}
