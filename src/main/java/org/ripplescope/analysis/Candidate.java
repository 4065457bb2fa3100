package org.ripplescope.analysis;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ripplescope.task.InputException;

/**
 * A method with settings of its own, as one row of a comparison: {@code sent-lis:negatives=all}.
 */
public record Candidate(String method, Map<String, String> settings) {
  public Candidate {
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
  }

  public static Candidate parse(String text) {
    String[] parts = text.split(":", -1);
    Map<String, String> settings = new TreeMap<>();
    for (int i = 1; i < parts.length; i++) {
      String[] setting = parts[i].split("=", 2);
      if (setting.length < 2) {
        throw InputException.of("analysis.candidate.unreadable", text);
      }
      settings.put(setting[0].strip(), setting[1].strip());
    }
    return new Candidate(parts[0].strip(), settings);
  }

  @Override
  public String toString() {
    return settings.entrySet().stream()
        .map(setting -> ":" + setting.getKey() + "=" + setting.getValue())
        .collect(Collectors.joining("", method, ""));
  }
}
