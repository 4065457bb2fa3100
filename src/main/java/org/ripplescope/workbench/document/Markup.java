package org.ripplescope.workbench.document;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of HTML or XML. Text becomes one only by being escaped, so none can act as markup. */
record Markup(String markup) {
  static final Markup NONE = new Markup("");

  static Markup text(String text) {
    return new Markup(
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;")
            .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]", ""));
  }

  static Markup of(Markup... parts) {
    return of(List.of(parts));
  }

  static Markup of(List<Markup> parts) {
    return each(parts.stream(), Function.identity());
  }

  static <T> Markup each(Stream<T> values, Function<T, Markup> part) {
    return new Markup(values.map(part).map(Markup::markup).collect(Collectors.joining()));
  }

  /**
   * This piece inside an element.
   *
   * @param tag its name, perhaps followed by attributes that hold no user's text
   */
  Markup in(String tag) {
    String name = tag.split(" ", 2)[0];
    String end = name.matches("a|b|td|th|span") ? ">" : ">\n";
    return new Markup("<" + tag + ">" + markup + "</" + name + end);
  }

  /** The same, or nothing if this piece is empty. */
  Markup ifAnyIn(String tag) {
    return markup.isEmpty() ? NONE : in(tag);
  }

  /** Shows a sentence under the pointer. */
  Markup explained(String help) {
    return help.isEmpty() ? this : in("span title=\"" + text(help).markup() + "\"");
  }
}
