package org.ripplescope.project;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.ripplescope.task.InputException;

/**
 * One thing in a project.
 *
 * @param id stays the same through renaming and appending
 * @param name what the user calls it; distinct in the project in any letter case
 * @param styles the settings of its figures, by figure and then by setting
 */
public record Entry(
    String id,
    String name,
    Instant created,
    Content content,
    Map<String, Map<String, String>> styles) {
  public Entry {
    Map<String, Map<String, String>> sorted = new TreeMap<>();
    styles.forEach(
        (figure, style) -> sorted.put(figure, Collections.unmodifiableMap(new TreeMap<>(style))));
    sorted.values().removeIf(Map::isEmpty);
    styles = Collections.unmodifiableMap(sorted);
  }

  public static Entry of(String name, Content content) {
    return new Entry(
        newId(), name, Instant.now().truncatedTo(ChronoUnit.SECONDS), content, Map.of());
  }

  /** A random id. */
  public static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  public Entry withName(String other) {
    return new Entry(id, other, created, content, styles);
  }

  public Entry withContent(Content other) {
    return new Entry(id, name, created, other, styles);
  }

  /** The stored style of one of its figures. */
  public Map<String, String> style(String figure) {
    return styles.getOrDefault(figure, Map.of());
  }

  /** With the styles of these figures replaced; the others stay. */
  public Entry withStyles(Map<String, Map<String, String>> changed) {
    Map<String, Map<String, String>> all = new HashMap<>(styles);
    all.putAll(changed);
    return new Entry(id, name, created, content, all);
  }

  /** The datasets that it shows, as they were when it was made. */
  public List<Origin.Input> datasets() {
    return switch (content) {
      case Content.StoredDataset own -> List.of(new Origin.Input(id, name, own.file()));
      case Content.Result result -> result.origin().datasets();
      case Content.StoredFigure figure ->
          figure.panels().stream().flatMap(panel -> panel.datasets().stream()).distinct().toList();
      case Content.StoredPins pins ->
          pins.copies().flatMap(copy -> copy.datasets().stream()).distinct().toList();
      case Content.StoredReference _ -> List.of();
    };
  }

  /** Whether it is a figure whose panels can be chosen. */
  public boolean isCombined() {
    return content instanceof Content.StoredFigure figure && figure.chart() == null;
  }

  /** The content, which must be of this kind. */
  public <C extends Content> C as(Class<C> kind) {
    if (!kind.isInstance(content)) {
      throw InputException.of(
          "project.entry.wrong-kind", name, Content.label(content.getClass()), Content.label(kind));
    }
    return kind.cast(content);
  }
}
