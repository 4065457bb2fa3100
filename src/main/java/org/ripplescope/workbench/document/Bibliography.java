package org.ripplescope.workbench.document;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.Names;

/** Where each method comes from, and the works that one report has cited so far. */
final class Bibliography {
  static final String BIBTEX = "bibtex";

  private static final Pattern ENTRY = Pattern.compile("(?s)@\\w+\\{(\\w+),.*?\\n}");
  private static final Pattern FIELD = Pattern.compile("(?m)^\\s+(\\w+) = \\{(.*)},?$");

  /** How a method relates to the works that are cited for it. */
  enum Standing {
    PUBLISHED,
    /** From a description that lacks its formulas, or with parts left out. */
    RECONSTRUCTED,
    /** Changed where it fails as printed, unless {@code variant=printed}. */
    REPAIRED,
    /** Ripplescope's own; its works are those that it builds on. */
    OWN,
    /** Too simple to have a source. */
    BASELINE
  }

  record Credit(Standing standing, List<String> works) {}

  record Work(String bibtex) {
    /** As a reference list prints it. */
    String reference() {
      Map<String, String> fields = new HashMap<>();
      for (Matcher field = FIELD.matcher(bibtex); field.find(); ) {
        fields.put(field.group(1), field.group(2).replaceAll("[{}]", "").replace("--", "–"));
      }
      String authors =
          fields.getOrDefault("author", "").replace(" and others", " et al").replace(" and ", "; ");
      String issue = fields.containsKey("number") ? "(" + fields.get("number") + ")" : "";
      String place =
          Stream.of(
                  fields.getOrDefault(
                      "journal",
                      fields.getOrDefault("booktitle", fields.getOrDefault("publisher", ""))),
                  fields.getOrDefault("volume", "") + issue,
                  fields.getOrDefault("pages", ""),
                  fields.getOrDefault("year", ""),
                  fields.containsKey("doi") ? "doi:" + fields.get("doi") : "")
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(", "));
      return authors.replaceFirst("\\.$", "") + ". " + fields.get("title") + ". " + place + ".";
    }
  }

  private final Map<String, Work> works = new HashMap<>();
  private final Map<String, Credit> credits = new HashMap<>();
  private final List<String> cited = new ArrayList<>();

  Bibliography() {
    ENTRY
        .matcher(resource("works.bib"))
        .results()
        .forEach(entry -> works.put(entry.group(1), new Work(entry.group())));
    resource("credits.txt")
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> List.of(line.split(" +")))
        .forEach(
            words ->
                credits.put(
                    words.getFirst(),
                    new Credit(
                        Names.find(Standing.class, words.get(1)).orElseThrow(),
                        words.subList(2, words.size()))));
  }

  /** The methods that have a credit, as {@code ANALYSIS.METHOD}. */
  Iterable<String> credited() {
    return credits.keySet();
  }

  Credit credit(String analysis, String method) {
    return Objects.requireNonNull(credits.get(analysis + "." + method), method);
  }

  /** Adds the works to the list of references, and returns their numbers as in "[1, 2]". */
  String cite(List<String> keys) {
    keys.stream().filter(key -> !cited.contains(key)).forEach(cited::add);
    return keys.stream().map(key -> cited.indexOf(key) + 1).sorted().toList().toString();
  }

  List<Work> cited() {
    return cited.stream().map(key -> Objects.requireNonNull(works.get(key), key)).toList();
  }

  static String resource(String name) {
    try (InputStream in =
        Objects.requireNonNull(
            Bibliography.class.getResourceAsStream("/org/ripplescope/dossier/" + name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
