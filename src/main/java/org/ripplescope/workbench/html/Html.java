package org.ripplescope.workbench.html;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.Message;

/** A piece of a page. Text becomes one only by being escaped, so none can act as markup. */
record Html(String markup) {
  static final Html NONE = new Html("");

  static Html text(String text) {
    return new Html(
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;")
            .replaceAll("[\\p{Cc}&&[^\\n\\t]]", ""));
  }

  static Html text(Message message) {
    return text(message.format());
  }

  static Html say(String key, Object... args) {
    return text(Message.of(key, args));
  }

  static Html of(Html... parts) {
    return of(List.of(parts));
  }

  static Html of(List<Html> parts) {
    return each(parts.stream(), Function.identity());
  }

  static <T> Html each(Stream<T> values, Function<T, Html> part) {
    return new Html(values.map(part).map(Html::markup).collect(Collectors.joining()));
  }

  /**
   * This piece inside an element.
   *
   * @param tag its name, perhaps followed by attributes that hold no user's text
   */
  Html in(String tag) {
    String name = tag.split(" ", 2)[0];
    String end = name.matches("a|b|td|th|span") ? ">" : ">\n";
    return new Html("<" + tag + ">" + markup + "</" + name + end);
  }

  /** The same, or nothing if this piece is empty. */
  Html ifAnyIn(String tag) {
    return markup.isEmpty() ? NONE : in(tag);
  }

  /** Shows a sentence under the pointer. */
  Html explained(Message help) {
    return help.format().isEmpty() ? this : in("span title=\"" + text(help).markup() + "\"");
  }
}
