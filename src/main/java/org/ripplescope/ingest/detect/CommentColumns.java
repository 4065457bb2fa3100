package org.ripplescope.ingest.detect;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;

/** Tells a comment's columns from its post's, where each row has both. */
final class CommentColumns {
  private static final Map<Role, Role> OF_POST =
      new EnumMap<>(
          Map.of(
              Role.USER,
              Role.SOURCE_USER,
              Role.NAME,
              Role.SOURCE_NAME,
              Role.TIME,
              Role.SOURCE_TIME,
              Role.TEXT,
              Role.SOURCE_TEXT));

  private CommentColumns() {}

  /** Whether a header names a commenter. */
  static boolean areAmong(List<String> keys) {
    return has(Role.USER, keys) || has(Role.NAME, keys);
  }

  static boolean has(Role role, List<String> keys) {
    return Aliases.ofComments(role).stream().anyMatch(keys::contains);
  }

  /** Gives the comment's own columns their roles, and those that go with the post theirs. */
  static void assign(Sheet sheet, List<String> keys, ColumnRoles roles) {
    for (Role role : List.of(Role.USER, Role.NAME, Role.ID, Role.TIME, Role.TEXT)) {
      Aliases.ofComments(role).forEach(key -> roles.suggest(role, keys.indexOf(key)));
    }
    roles.suggestByHeader(Role.POST, TableKind.INTERACTIONS);
    int commenter = Math.max(roles.column(Role.USER), roles.column(Role.NAME));
    boolean twoTexts = has(Role.TEXT, keys) && roles.freeColumn(Role.TEXT) >= 0;
    if (twoTexts
        && roles.column(Role.POST) != keys.indexOf("id")
        && (roles.column(Role.POST) < 0
            || Aliases.ROOT.contains(keys.get(roles.column(Role.POST))))) {
      // A crawler's row of a post has that post's own id, and perhaps its source's.
      roles.replace(Role.POST, keys.indexOf("id"));
    }
    Aliases.POST_LINKS.forEach(key -> roles.suggest(Role.POST, keys.indexOf(key)));
    int post = roles.column(Role.POST);
    if (post < 0 || commenter < 0) {
      return;
    }
    boolean shared = !ColumnSample.of(sheet, commenter).followsFrom(post);
    OF_POST.forEach(
        (role, ofPost) -> {
          int column = roles.freeColumn(role);
          if (column >= 0
              && ColumnSample.of(sheet, column).followsFrom(post)
              && (roles.column(role) >= 0 || (shared && role != Role.TIME && role != Role.TEXT))) {
            roles.suggest(ofPost, column);
          }
        });
  }
}
