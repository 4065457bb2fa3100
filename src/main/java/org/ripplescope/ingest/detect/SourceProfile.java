package org.ripplescope.ingest.detect;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.task.Message;

/**
 * What is known about the files of one exporter. docs/import-profiles.md describes its file.
 *
 * @param file matches the file's name, or its path if it has a slash
 * @param needs the file has one header of each list, normalised
 * @param headers by role, as written; the first of these columns that is not empty gives the value
 * @param keep the names of further columns, by normalised header
 * @param keepOfUser the same for what a row says about its user
 * @param paths every header that it reads, as written
 */
public record SourceProfile(
    String id,
    TableKind kind,
    Pattern file,
    List<List<String>> needs,
    Map<Role, List<String>> headers,
    Map<String, String> keep,
    Map<String, String> keepOfUser,
    Map<Setting, String> settings,
    Set<Trait> traits,
    List<Rule> rules,
    Optional<ExtraCells> extraCells,
    List<String> paths) {

  public enum Trait {
    /** It stands for options that a user gave, and says nothing about who wrote the file. */
    MAPPING,
    /** Times without a zone are UTC+8. */
    CHINA_TIME,
    /** Rows may end before the header does. */
    SHORT_ROWS,
    /** Rows may go on after the header ends. */
    LONG_ROWS,
    /** A post has several rows by design. */
    REPEATS,
    /** The author's id is the long number in the file's name. */
    AUTHOR_IN_NAME,
    /** The file is one user's, whom it does not name. */
    AUTHOR_ASKED,
    /** The post's id is the file's name. */
    POST_IN_NAME,
    /** Every interaction is a comment. */
    COMMENTS,
    /** The texts' chains are not used, because no nickname could be matched to an id. */
    NO_CHAINS,
    /** A text that starts {@code RT @name:} repeats a post of that user. */
    RETWEET_PREFIX,
    /** The id of a post holds that of its author, as on Bluesky. */
    AT_URIS,
    /** Times may be off by the shift of summer time, which a tweet's id puts right. */
    TIME_IN_ID,
    /** Texts are HTML. */
    HTML_TEXT,
    /** Texts are HTML or plain, by a setting of the crawler that only their tags show. */
    HTML_IF_TAGGED,
    /** Texts have HTML entities. */
    ESCAPED_TEXT,
    /** Columns that the profile does not name are dropped. */
    ONLY_ROLES,
    /** The file has no header; the headers of the profile are column numbers. */
    HEADERLESS,
    /** Each line is one value, whatever it contains. */
    WHOLE_LINES
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The name that the user sees. */
  Message label() {
    Message translated = Message.of("ingest.format." + id);
    return !has(Trait.MAPPING) && translated.translatable() ? translated : Message.text(id);
  }

  boolean fitsHeaders(Set<String> keys) {
    for (List<String> any : needs) {
      if (Collections.disjoint(keys, any)) {
        return false;
      }
    }
    return true;
  }

  boolean fitsName(String name) {
    return matcher(name).matches();
  }

  /** The values that the file's name gives through groups that are named after roles. */
  public Map<Role, String> valuesInName(String name) {
    Map<Role, String> values = new EnumMap<>(Role.class);
    groupsIn(name)
        .forEach((group, value) -> roleOf(group).ifPresent(role -> values.put(role, value)));
    return values;
  }

  /** The further columns of a row's post, from the groups of the name that are no role here. */
  public Map<String, String> postColumnsInName(String name) {
    Map<String, String> values = groupsIn(name);
    values.keySet().removeIf(group -> roleOf(group).isPresent());
    return values;
  }

  private Map<String, String> groupsIn(String name) {
    Map<String, String> values = new TreeMap<>();
    Matcher matcher = matcher(name);
    if (!file.namedGroups().isEmpty() && matcher.matches()) {
      for (String group : file.namedGroups().keySet()) {
        if (matcher.group(group) != null) {
          values.put(group, matcher.group(group));
        }
      }
    }
    return values;
  }

  private Optional<Role> roleOf(String group) {
    return Role.find(group).filter(kind.roles()::contains);
  }

  /** Whether a rule gives this role its value. */
  boolean sets(Role role) {
    return rules.stream().anyMatch(rule -> rule.set().containsKey(role));
  }

  private Matcher matcher(String name) {
    String whole = Source.withoutPart(name);
    return file.matcher(file.pattern().contains("/") ? "/" + whole : Source.baseName(whole));
  }
}
