package org.ripplescope.task;

/**
 * Names that files and commands spell in one way, such as columns and the values of options, as a
 * person reads them in the current language. One without a translation is shown as it is spelled.
 */
public final class Terms {
  private Terms() {}

  public static Message column(String name) {
    return lookUp("term.column.", name);
  }

  /** A fixed word in a cell or an option, such as {@code positive} or {@code no match}. */
  public static Message word(String word) {
    return lookUp("term.word.", word);
  }

  /** A cell that holds such a word, or the name of a measure. */
  public static Message keyword(String word) {
    return word(word).equals(Message.text(word)) ? column(word) : word(word);
  }

  /** A label with the spelling that commands take, unless that is plain from the label itself. */
  public static String withId(Message label, String id) {
    String text = label.format();
    return letters(text).equalsIgnoreCase(letters(id))
        ? text
        : Message.of("term.with-id", text, id).format();
  }

  private static Message lookUp(String prefix, String name) {
    Message term = Message.of(prefix + name.replace(' ', '-'));
    return term.translatable() ? term : Message.text(name);
  }

  private static String letters(String text) {
    return text.replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
