package org.ripplescope.analysis;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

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

  /** With the method's title, which is among the messages of this area. */
  public Message label(String area) {
    return label(area, toString());
  }

  /** The same for a spelling that starts with the method, and may go on with further settings. */
  public Message label(String area, String spelling) {
    Message title = Message.of(area + ".method." + method);
    String rest = spelling.substring(method.length()).replaceAll(":(?=[\\w-]+=)", ", ");
    return title.translatable()
        ? Message.titled(spelling, Message.of("analysis.candidate", title, rest))
        : Message.text(spelling);
  }
}
