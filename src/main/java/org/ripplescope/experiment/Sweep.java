package org.ripplescope.experiment;

import java.util.List;
import org.ripplescope.task.InputException;

/** The values that a comparison tries for one option. */
public record Sweep(String option, List<String> values) {
  public Sweep {
    values = values.stream().map(String::strip).distinct().toList();
  }

  /** Reads {@code KEY=V1,V2}. */
  public static Sweep parse(String text) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2 || parts[0].isBlank() || parts[1].matches("[\\s,，]*")) {
      throw InputException.of("experiment.sweep.unreadable", text);
    }
    return new Sweep(parts[0].strip(), List.of(parts[1].split("[,，]")));
  }

  @Override
  public String toString() {
    return option + "=" + String.join(",", values);
  }
}
