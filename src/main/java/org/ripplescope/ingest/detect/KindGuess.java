package org.ripplescope.ingest.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;

/**
 * Tells from a table's headers, and where they fall short from its rows and name, what it holds.
 */
final class KindGuess {
  private final Sheet sheet;
  private final List<String> keys;
  private final Map<Role, Integer> chosen;

  /**
   * @param chosen the columns whose role the user gave
   */
  KindGuess(Sheet sheet, List<String> keys, Map<Role, Integer> chosen) {
    this.sheet = sheet;
    this.keys = keys;
    this.chosen = chosen;
  }

  /** One kind if it is clear, several if the user must choose, none if nothing is recognised. */
  List<TableKind> candidates() {
    boolean someone = has(Role.USER) || has(Role.NAME);
    boolean root = Aliases.ROOT.stream().anyMatch(keys::contains);
    boolean parent = has(Role.PARENT_USER) || has(Role.PARENT_NAME);
    if (has(Role.A) && has(Role.B) && !keys.contains("c")) {
      return List.of(TableKind.ANCHORS);
    } else if (has(Role.TOPIC) && has(Role.QUERY)) {
      return List.of(TableKind.TOPICS);
    } else if (has(Role.USER) && (has(Role.GAIN) || keys.contains("judge")) && !has(Role.POST)) {
      return List.of(TableKind.GOLD);
    } else if (has(Role.WORD) && has(Role.POLARITY)) {
      return List.of(TableKind.LEXICON);
    } else if (chosen.containsKey(Role.TOKEN) || keys.contains("token")) {
      return List.of(TableKind.TOKENS);
    } else if (CommentColumns.areAmong(keys)
        || (someone
            && (CommentColumns.has(Role.ID, keys)
                || (CommentColumns.has(Role.TEXT, keys) && !has(Role.PARENT_ID))))) {
      return List.of(TableKind.INTERACTIONS);
    } else if (isEdges() && !(has(Role.USER) && has(Role.POST))) {
      return List.of(
          has(Role.RATING) || has(Role.SENTIMENT) || has(Role.POST)
              ? TableKind.INTERACTIONS
              : TableKind.FOLLOWS);
    } else if (someone && root && (has(Role.ID) || has(Role.POST))) {
      return List.of(TableKind.TIMELINE);
    } else if (someone
        && has(Role.ID)
        && !has(Role.POST)
        && (has(Role.PARENT_ID) || parentsAreIds())) {
      return List.of(TableKind.TIMELINE);
    } else if (someone
        && has(Role.POST)
        && has(Role.PARENT_ID)
        && !has(Role.ID)
        && refersToOwnRows()) {
      return List.of(TableKind.TIMELINE);
    } else if (someone && !parent && namesSourcesOfSomeRows()) {
      return List.of(TableKind.TIMELINE);
    } else if (someone
        && (parent
            || root
            || (!has(Role.POST)
                && !has(Role.ID)
                && (has(Role.SOURCE_USER) || has(Role.SOURCE_NAME))))) {
      return List.of(TableKind.INTERACTIONS);
    } else if (has(Role.TOKEN)
        && (has(Role.USER) || has(Role.POST))
        && !has(Role.TEXT)
        && !has(Role.TIME)) {
      return List.of(TableKind.TOKENS);
    } else if (someone && has(Role.POST)) {
      return postsOrInteractions();
    } else if (has(Role.TEXT)
        && has(Role.LABEL)
        && !someone
        && !has(Role.POST)
        && !has(Role.TIME)) {
      return List.of(TableKind.LABELLED);
    }
    return singleKey(someone);
  }

  boolean isEdges() {
    return has(Role.FOLLOWEE) && (has(Role.FOLLOWER) || has(Role.USER));
  }

  /** Whether a column called just {@code parent} holds the ids of rows, not of users. */
  boolean parentsAreIds() {
    if (!keys.contains("parent") || chosen.containsKey(Role.PARENT_USER) || !has(Role.ID)) {
      return false;
    }
    return shared(keys.indexOf("parent"), column(Role.ID))
        > (has(Role.USER) ? shared(keys.indexOf("parent"), column(Role.USER)) : 0);
  }

  /** Whether a column like {@code tweet_id} is each row's own id, which other rows answer. */
  private boolean refersToOwnRows() {
    return isKey(column(Role.POST)) && !postHasSeveralUsers();
  }

  /** Whether rows with ids of their own are originals or reposts by whether they name an author. */
  private boolean namesSourcesOfSomeRows() {
    int source = column(has(Role.SOURCE_USER) ? Role.SOURCE_USER : Role.SOURCE_NAME);
    return source >= 0
        && has(Role.POST) != has(Role.ID)
        && ColumnSample.of(sheet, column(has(Role.POST) ? Role.POST : Role.ID)).isUnique()
        && ColumnSample.of(sheet, source).values().size() < sheet.sample().size();
  }

  private long shared(int column, int other) {
    Set<String> values = new HashSet<>(sheet.values(other));
    return sheet.values(column).stream().filter(values::contains).count();
  }

  /** Rows about users or posts name each one once; otherwise a column went unrecognised. */
  private List<TableKind> singleKey(boolean someone) {
    boolean timed = has(Role.TEXT) || has(Role.TIME);
    if (has(Role.POST) || (has(Role.ID) && timed)) {
      return isKey(column(has(Role.POST) ? Role.POST : Role.ID))
          ? List.of(TableKind.POSTS)
          : List.of(TableKind.INTERACTIONS, TableKind.POSTS);
    }
    if (!someone && !has(Role.ID)) {
      return List.of();
    }
    int key = has(Role.USER) ? column(Role.USER) : column(has(Role.ID) ? Role.ID : Role.NAME);
    if (isNamedUsers(sheet) || (isKey(key) && !timed)) {
      return List.of(TableKind.USERS);
    } else if (has(Role.TEXT)) {
      // Texts without ids are comments on one post, or posts that still need an id.
      return keys.get(column(Role.TEXT)).matches("comment|评论")
          ? List.of(TableKind.INTERACTIONS)
          : List.of();
    }
    return List.of(TableKind.INTERACTIONS, TableKind.FOLLOWS, TableKind.USERS);
  }

  private List<TableKind> postsOrInteractions() {
    boolean onlyInteractions =
        keys.contains("kind")
            || has(Role.COUNT)
            || has(Role.RATING)
            || has(Role.PARENT_ID)
            || (has(Role.ID) && !keys.contains("id"));
    boolean onlyPosts = has(Role.PARENT_POST);
    if (onlyInteractions != onlyPosts) {
      return List.of(onlyPosts ? TableKind.POSTS : TableKind.INTERACTIONS);
    }
    if (postHasSeveralUsers()
        || name(sheet)
            .matches(".*(interaction|event|repost|retweet|comment|repl[yi]|like|转发|评论|点赞).*")) {
      return List.of(TableKind.INTERACTIONS);
    }
    if (name(sheet).matches(".*(post|tweet|微博|帖).*")
        || keys.contains("author")
        || keys.contains("发布时间")
        || has(Role.LOCATION)
        || (has(Role.TEXT)
            && !has(Role.ID)
            && sheet.sample().size() >= 10
            && ColumnSample.of(sheet, column(Role.POST)).isUnique()
            && keys.get(column(Role.POST)).matches("tweetid|statusid|weiboid|微博id|帖子id|笔记id"))) {
      return List.of(TableKind.POSTS);
    }
    return has(Role.ID)
        ? List.of(TableKind.INTERACTIONS)
        : List.of(TableKind.INTERACTIONS, TableKind.POSTS);
  }

  private boolean postHasSeveralUsers() {
    int post = column(Role.POST);
    int user = column(has(Role.USER) ? Role.USER : Role.NAME);
    Map<String, String> first = new HashMap<>();
    boolean[] several = {false};
    sheet
        .rows()
        .scan(
            row -> {
              if (!row.cell(post).isEmpty() && !row.cell(user).isEmpty()) {
                several[0] =
                    !first
                        .computeIfAbsent(row.cell(post), _ -> row.cell(user))
                        .equals(row.cell(user));
              }
              return !several[0];
            });
    return several[0];
  }

  /** Whether hardly any value of the column occurs in two rows that differ. */
  private boolean isKey(int column) {
    long rows =
        sheet.sample().stream()
            .filter(row -> !row.cell(column).isBlank())
            .map(row -> List.of(row.cells()))
            .distinct()
            .count();
    return sheet.values(column).stream().distinct().count() >= 0.9 * rows;
  }

  static boolean isNamedUsers(Sheet sheet) {
    return name(sheet).matches(".*(user|account|node|vert|用户).*")
        && !name(sheet).matches(".*user[_-].*");
  }

  private static String name(Sheet sheet) {
    String base = Source.baseName(sheet.name()).toLowerCase(Locale.ROOT);
    // A sheet's own name says more than its workbook's.
    return base.matches(".*\\[(?!sheet).*]") ? base.substring(base.lastIndexOf('[')) : base;
  }

  private boolean has(Role role) {
    return column(role) >= 0;
  }

  private int column(Role role) {
    return chosen.containsKey(role)
        ? chosen.get(role)
        : Aliases.of(role).stream()
            .mapToInt(keys::indexOf)
            .filter(
                c ->
                    c >= 0
                        && !chosen.containsValue(c)
                        && ColumnRoles.plausible(role, sheet, c, keys.get(c)))
            .findFirst()
            .orElse(-1);
  }
}
