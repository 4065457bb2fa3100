package org.ripplescope.ingest.schema;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * One answer that a question offers: a way to read a table.
 *
 * @param columns roles by header
 */
public record Proposal(Map<Setting, String> settings, Map<String, Role> columns) {
  /** Lets the table be imported although it raises doubts. */
  public static final Proposal AS_IT_IS = of(Setting.DOUBTS, "ignore");

  public static Proposal of(Setting setting, String value) {
    return new Proposal(Map.of(setting, value), Map.of());
  }

  public static Proposal of(TableKind kind) {
    return of(Setting.AS, Names.of(kind));
  }

  public static Proposal of(Role role, String header) {
    return new Proposal(Map.of(), Map.of(header, role));
  }

  public Proposal with(Role role, String header) {
    Map<String, Role> more = new LinkedHashMap<>(columns);
    more.put(header, role);
    return new Proposal(settings, more);
  }

  /** As the command line takes it. */
  public String options() {
    return Stream.concat(
            settings.entrySet().stream()
                .map(each -> "--" + Names.of(each.getKey()) + " " + quoted(each.getValue())),
            columns.entrySet().stream()
                .map(each -> "--column " + quoted(each.getValue().header() + "=" + each.getKey())))
        .collect(Collectors.joining(" "));
  }

  /** As the window shows it. */
  public Message label() {
    return Stream.concat(
            settings.entrySet().stream().map(each -> label(each.getKey(), each.getValue())),
            columns.entrySet().stream()
                .map(
                    each ->
                        Message.of(
                            "ingest.proposal.column", each.getKey(), each.getValue().label())))
        .reduce((first, second) -> Message.of("ingest.proposal.and", first, second))
        .orElse(Message.NONE);
  }

  private static Message label(Setting setting, String value) {
    return switch (setting) {
      case AS -> Names.find(TableKind.class, value).orElseThrow().label();
      case DOUBTS -> Message.of("ingest.proposal.as-it-is");
      case NOBODY -> Message.of("ingest.proposal.nobody", value);
      default -> Message.of("ingest.proposal.column", setting.label(), value);
    };
  }

  private static String quoted(String word) {
    return word.matches("[\\p{L}\\p{N}_.=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
