package org.ripplescope.ingest.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.schema.Role;

/**
 * One of a profile's changes to a row's values. It acts only where all its conditions match.
 *
 * @param set new values, in which {@code $1}, {@code $2}... are the groups of all conditions
 * @param skip if present the row is skipped, as being of this type
 */
record Rule(
    List<Condition> when,
    Map<Role, String> set,
    Optional<Replacement> replacement,
    Optional<String> skip) {
  private static final Pattern GROUP = Pattern.compile("\\$(\\d)");

  /** A role's value, or else the cell under a normalised header, matches the pattern. */
  record Condition(Optional<Role> role, String key, Pattern pattern) {}

  record Replacement(List<Role> in, Pattern find, String with) {}

  void apply(Fields row) {
    List<String> groups = new ArrayList<>();
    for (Condition condition : when) {
      String value =
          condition.role.isPresent()
              ? row.get(condition.role.get()).strip()
              : row.cell(condition.key);
      Matcher match = condition.pattern.matcher(value);
      if (!match.matches()) {
        return;
      }
      addGroups(match, groups);
    }
    if (skip.isPresent()) {
      throw BadRow.of(
          Cause.OTHER_TYPE, "ingest.row.other-type", BadRow.excerpt(filled(skip.get(), groups)));
    }
    set.forEach(
        (role, template) -> {
          if (!row.isChosen(role)) {
            row.set(role, filled(template, groups));
          }
        });
    replacement.ifPresent(
        change ->
            change.in.forEach(
                role ->
                    row.change(
                        role,
                        value ->
                            change
                                .find
                                .matcher(value)
                                .replaceAll(
                                    match ->
                                        Matcher.quoteReplacement(
                                            filled(
                                                change.with,
                                                addGroups(match, new ArrayList<>())))))));
  }

  private static List<String> addGroups(MatchResult match, List<String> groups) {
    for (int group = 1; group <= match.groupCount(); group++) {
      groups.add(Objects.requireNonNullElse(match.group(group), ""));
    }
    return groups;
  }

  private static String filled(String template, List<String> groups) {
    return GROUP
        .matcher(template)
        .replaceAll(
            mark -> {
              int group = Integer.parseInt(mark.group(1)) - 1;
              return Matcher.quoteReplacement(
                  group >= 0 && group < groups.size() ? groups.get(group) : mark.group());
            });
  }
}
