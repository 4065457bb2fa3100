package org.ripplescope.ingest.detect;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Source;

/**
 * What is known about the files of one exporter.
 *
 * @param file matches the file's name
 * @param needs the file has one header of each list
 * @param headers by role; the first of these columns that is not empty gives a row's value
 * @param quirk adjusts each row's values before they are read
 */
public record SourceProfile(
    String id,
    TableKind kind,
    Pattern file,
    List<List<String>> needs,
    Map<Role, List<String>> headers,
    Set<Trait> traits,
    Consumer<Fields> quirk) {

  public enum Trait {
    /** Times without a zone are UTC+8. */
    CHINA_TIME,
    /** Rows may end before the header does. */
    SHORT_ROWS,
    /** The author's id is the long number in the file's name. */
    AUTHOR_IN_NAME,
    /** The post's id is the file's name. */
    POST_IN_NAME,
    /** Every interaction is a comment. */
    COMMENTS,
    /** The texts' chains are not used, because no nickname could be matched to an id. */
    NO_CHAINS,
    /** Columns without a role are dropped. */
    ONLY_ROLES,
    /** The file has no header; the headers of the profile are column numbers. */
    HEADERLESS,
    /** Each line is one value, whatever it contains. */
    WHOLE_LINES
  }

  /**
   * @param needs like {@code a b|c}
   * @param headers like {@code user=uid|user._id time=date}
   */
  static SourceProfile of(String id, TableKind kind, String needs, String headers) {
    List<List<String>> needed =
        words(needs, " ").stream()
            .map(any -> words(any, "\\|").stream().map(Keywords::key).toList())
            .toList();
    return new SourceProfile(
        id, kind, Pattern.compile(".*"), needed, byRole(headers), Set.of(), _ -> {});
  }

  static Map<Role, List<String>> byRole(String headers) {
    Map<Role, List<String>> byRole = new EnumMap<>(Role.class);
    for (String entry : words(headers, "\\s+")) {
      String[] sides = entry.split("=", 2);
      byRole.put(Role.find(sides[0]).orElseThrow(), words(sides[1], "\\|"));
    }
    return byRole;
  }

  SourceProfile named(String pattern) {
    return new SourceProfile(
        id,
        kind,
        Pattern.compile(pattern, Pattern.CASE_INSENSITIVE),
        needs,
        headers,
        traits,
        quirk);
  }

  SourceProfile with(Trait first, Trait... more) {
    return new SourceProfile(id, kind, file, needs, headers, EnumSet.of(first, more), quirk);
  }

  SourceProfile with(Consumer<Fields> adjustment) {
    return new SourceProfile(id, kind, file, needs, headers, traits, adjustment);
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean fits(String name, List<String> keys) {
    return needs.stream().allMatch(any -> any.stream().anyMatch(keys::contains))
        && file.matcher(Source.baseName(name)).matches();
  }

  private static List<String> words(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).filter(word -> !word.isEmpty()).toList();
  }
}
