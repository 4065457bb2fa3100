package org.ripplescope.ingest.schema;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ripplescope.data.Reference;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What the rows of a table are. */
public enum TableKind {
  USERS("user name", "", "user|name"),
  POSTS(
      "post user time text sentiment location parent_post placeholder",
      "name bid title rating",
      "post|bid"),
  INTERACTIONS(
      "user id post parent_user time kind count text sentiment",
      "name parent_name parent_id rating source_user source_name source_time source_text",
      "user|name post|parent_user|parent_name|source_user|source_name"),
  /** Posts, reposts and replies mixed, as a crawler collects them. */
  TIMELINE(
      "",
      "id bid user name post parent_id thread parent_user parent_name time kind title text sentiment location source_user source_name source_bid source_time source_text",
      "id|bid user|name"),
  FOLLOWS("follower followee time weight", "edge_type name parent_name", "follower followee"),
  TOKENS("token user post value", "", "token user|post"),
  ANCHORS("", "a b", "a b"),
  GOLD("", "user topic gain", "user"),
  TOPICS("", "topic query", "topic query"),
  LABELLED("", "text label", "text label"),
  LEXICON("", "word polarity", "word polarity"),
  TABLE("", "", ""),
  /** Not imported. */
  SKIP("", "", "");

  @SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
  private final Columns columns;

  private record Columns(List<Role> own, List<Role> all, List<List<Role>> needed) {}

  TableKind(String own, String others, String needed) {
    columns =
        new Columns(
            roles(own, " "),
            roles(own + " " + others, " "),
            Arrays.stream(needed.split(" ", -1))
                .filter(any -> !any.isEmpty())
                .map(any -> roles(any, "\\|"))
                .toList());
  }

  public Message label() {
    return Message.of("ingest.kind." + Names.of(this));
  }

  /** The columns with which our own exports begin, in their order. */
  public List<Role> nativeRoles() {
    return columns.own;
  }

  /** Every role that a column of such a table can have, besides further and ignored. */
  public List<Role> roles() {
    return columns.all;
  }

  /** The table needs one role of each list. */
  public List<List<Role>> needs() {
    return columns.needed;
  }

  /** Present for the tables that are kept beside a dataset. */
  public Optional<Reference.Type> reference() {
    return Names.find(Reference.Type.class, Names.of(this));
  }

  private static List<Role> roles(String names, String separator) {
    return Arrays.stream(names.split(separator, -1))
        .flatMap(name -> Names.find(Role.class, name.replace('_', '-')).stream())
        .toList();
  }
}
